"""JupyterLab on a folder of notebooks."""

from pathlib import Path

import nbformat
from jupyterlab.labapp import LabApp
from nbformat.sign import NotebookNotary

from garden_widgets.app.notebooks import PAGES, bundled_notebooks


def open_lab(folder: Path, port: int | None, *, open_browser: bool) -> None:
    # Unless its stored outputs are trusted, a notebook loses its board on every reload.
    # A signature covers contents, so this trusts only notebooks that are exactly as shipped.
    notary = NotebookNotary()
    for path in bundled_notebooks():
        notary.sign(nbformat.read(path, as_version=4))
    options = {
        "ServerApp.root_dir": folder.resolve(),
        "ServerApp.ip": "127.0.0.1",
        "ServerApp.allow_root": True,
        "ServerApp.open_browser": open_browser,
        "LabApp.open_browser": open_browser,
        "LabApp.default_url": f"/lab/tree/{next(iter(PAGES.values()))}",
    }
    if port:
        options |= {"ServerApp.port": port, "ServerApp.port_retries": 0}
    LabApp.launch_instance([f"--{name}={value}" for name, value in options.items()])
