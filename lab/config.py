"""JupyterLab's settings for this workbook. `make lab` uses them."""

from pathlib import Path

from jupyter_server.services.kernels.kernelmanager import AsyncMappingKernelManager

HERE = Path(__file__).resolve().parent


class KernelsAtRoot(AsyncMappingKernelManager):
    """Starts every notebook in the repository's root, so that `runs/mine` means what it does in the README."""

    def cwd_for_path(self, path, **options):
        return self.root_dir


def keep_pictures(model, **_):
    """Save a widget as its picture. A saved widget has no kernel, and would open as an error."""
    if model["type"] == "notebook":
        for cell in model["content"]["cells"]:
            for output in cell.get("outputs", []):
                if "image/png" in output.get("data", {}):
                    output["data"].pop("application/vnd.jupyter.widget-view+json", None)


c = get_config()  # noqa: F821
c.ServerApp.root_dir = str(HERE.parent)
c.ServerApp.allow_root = True  # as in a container
c.ServerApp.kernel_manager_class = KernelsAtRoot
c.ContentsManager.pre_save_hook = keep_pictures
c.LabApp.default_url = "/lab/tree/nbs/index.ipynb"
c.LabApp.app_settings_dir = str(HERE)  # whose overrides.json opens the docs rendered
