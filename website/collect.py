"""Collect the README, the docs, the notebooks and the API reference as a Quarto project. `make site` renders it."""

import json
import re
import shutil
from pathlib import Path
from typing import Any

import reference

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent
DIRECTIVE = re.compile(r"^#\|.*\n?", re.MULTILINE)

type Cell = dict[str, Any]


def for_quarto(markdown: str, prefix: str = "") -> str:
    """Turn the first heading into the page's title, and point links at the files' names on the site."""
    markdown = markdown.replace("index.ipynb", "tour.ipynb").replace("README.md", "index.md")
    if not markdown.startswith("# "):
        return markdown
    heading, _, rest = markdown.partition("\n")
    return f"---\ntitle: {json.dumps(prefix + heading.removeprefix('# '))}\n---\n{rest}"


def markdown_cell(text: str, name: str) -> Cell:
    return {"cell_type": "markdown", "id": name, "metadata": {}, "source": [text]}


def shown(cell: Cell, prefix: str) -> list[Cell]:
    """A cell as the site shows it: without nbdev's directives, and folded away if it is a solution."""
    source = "".join(cell["source"])
    if cell["cell_type"] == "markdown":
        return [cell | {"source": for_quarto(source, prefix).splitlines(keepends=True)}]
    code = DIRECTIVE.sub("", source)
    plain = cell | {"source": code.splitlines(keepends=True), "metadata": {}}
    if code.startswith("# Solution"):
        opening = markdown_cell('::: {.callout-tip collapse="true" title="Solution"}', f"{cell['id']}-open")
        return [opening, plain, markdown_cell(":::", f"{cell['id']}-close")]
    return [plain] if code.strip() else []


def collect(project: Path) -> None:
    shutil.rmtree(project, ignore_errors=True)
    shutil.copytree(ROOT / "docs", project / "docs")
    shutil.copytree(ROOT / "nbs" / "figures", project / "nbs" / "figures")
    pages = {path.relative_to(ROOT).as_posix(): path.read_text("utf-8") for path in (ROOT / "docs").rglob("*.md")}
    pages["index.md"] = (ROOT / "README.md").read_text("utf-8")
    pages["CHANGELOG.md"] = (ROOT / "CHANGELOG.md").read_text("utf-8")
    pages |= {f"reference/{name}": text for name, text in reference.pages().items()}
    files = {name: for_quarto(text) for name, text in pages.items()}

    for path in [*ROOT.glob("nbs/*.ipynb"), *ROOT.glob("nbs/[!.]*/*.ipynb")]:
        book = json.loads(path.read_text("utf-8"))
        is_chapter = path.parent.name == "nbs" and path.stem != "index"
        prefix = f"{path.stem[:2]} · " if is_chapter else ""
        book["cells"] = [each for cell in book["cells"] for each in shown(cell, prefix)]
        files[for_quarto(path.relative_to(ROOT).as_posix())] = json.dumps(book)

    for name, text in files.items():
        (project / name).parent.mkdir(exist_ok=True)
        (project / name).write_text(text, "utf-8")

    # Quarto would show a pattern's folder as one more level of the sidebar, so the patterns become lists.
    def listed(pattern: re.Match[str]) -> str:
        return json.dumps(sorted(path.relative_to(project).as_posix() for path in project.glob(pattern[0])))

    settings = (HERE / "_quarto.yml").read_text("utf-8")
    (project / "_quarto.yml").write_text(re.sub(r"(?<=contents: )\S+", listed, settings), "utf-8")
    shutil.copy(HERE / "style.css", project)


if __name__ == "__main__":
    collect(ROOT / "build" / "quarto")
