"""The API reference, written from the exported package's signatures and docstrings. Nothing is imported."""

import ast
import re
from pathlib import Path

PACKAGE = Path(__file__).resolve().parents[1] / "textocvp"

type Definition = ast.FunctionDef | ast.ClassDef


def definitions(tree: ast.Module | ast.ClassDef) -> list[Definition]:
    return [node for node in tree.body if isinstance(node, ast.FunctionDef | ast.ClassDef)]


def signature(node: Definition, lines: list[str]) -> str:
    """A definition as it is written, up to its body. For a dataclass, the fields and their comments follow."""
    first = min(part.lineno for part in [node, *node.decorator_list])
    body = node.body[0]
    last = min(part.lineno for part in [body, *getattr(body, "decorator_list", [])]) - 1
    shown = lines[first - 1 : max(last, node.lineno)]
    if isinstance(node, ast.ClassDef):
        for field in node.body:
            if isinstance(field, ast.AnnAssign):
                shown += lines[field.lineno - 1 : field.end_lineno]
    return "\n".join(line[node.col_offset :] for line in shown).strip()


def entry(node: Definition, lines: list[str], level: int) -> list[str]:
    """The paragraphs for a function, or for a class and its documented methods."""
    paragraphs = [f"{'#' * level} `{node.name}`", f"```python\n{signature(node, lines)}\n```"]
    paragraphs.append(ast.get_docstring(node) or "")
    if isinstance(node, ast.ClassDef):
        for method in definitions(node):
            if method.name == "__init__" or ast.get_docstring(method):
                paragraphs += entry(method, lines, level + 1)
    return paragraphs


def module_section(path: Path) -> list[str]:
    source = path.read_text(encoding="utf-8")
    name = ".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts)
    notebook = re.findall(r"File to edit: \S*?(nbs/\S+\.ipynb)", source)[0]
    paragraphs = [f"## {name}", f"[Its notebook](../{notebook}) explains this module."]
    for node in definitions(ast.parse(source)):
        paragraphs += entry(node, source.splitlines(), level=3)
    return paragraphs


def main_section() -> list[str]:
    """The names that `import textocvp` gives."""
    paragraphs = ["These names come with `import textocvp`. [The manual](../docs/api.md) shows them in use."]
    for statement in ast.parse((PACKAGE / "__init__.py").read_text(encoding="utf-8")).body:
        if isinstance(statement, ast.ImportFrom) and statement.module:
            source = (PACKAGE / f"{statement.module.replace('.', '/')}.py").read_text(encoding="utf-8")
            imported = {alias.name for alias in statement.names}
            for node in definitions(ast.parse(source)):
                if node.name in imported:
                    paragraphs += entry(node, source.splitlines(), level=2)
    return paragraphs


def pages() -> dict[str, str]:
    """The text of each page by its file's name: the main names, and then one page for each folder."""
    found = {"0-main.md": ["# textocvp", *main_section()]}
    for folder in [PACKAGE, *sorted(PACKAGE.iterdir())]:
        modules = sorted(folder.glob("[a-z]*.py"))
        if modules and folder.name != "tests":
            name = "1-modules.md" if folder == PACKAGE else f"{folder.name}.md"
            found[name] = ["# The chapters' modules" if folder == PACKAGE else f"# textocvp.{folder.name}"]
            for path in modules:
                found[name] += module_section(path)
    return {name: "\n\n".join(paragraphs) + "\n" for name, paragraphs in found.items()}
