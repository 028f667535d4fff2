"""JupyterLab on a folder of notebooks."""

from pathlib import Path

from jupyterlab.labapp import LabApp

from garden_widgets.app.notebooks import PAGES


def open_lab(folder: Path, port: int | None, *, open_browser: bool) -> None:
    options = {
        "ServerApp.root_dir": folder.resolve(),
        "ServerApp.ip": "127.0.0.1",
        "ServerApp.allow_root": True,
        "ServerApp.open_browser": open_browser,
        "LabApp.open_browser": open_browser,
        "LabApp.default_url": f"/lab/tree/{next(iter(PAGES.values()))}",
        # Neither the news nor the update check should reach outside this computer.
        "LabApp.news_url": None,
        "LabApp.check_for_updates_class": "jupyterlab.NeverCheckForUpdate",
    }
    if port:
        options |= {"ServerApp.port": port, "ServerApp.port_retries": 0}
    LabApp.launch_instance([f"--{name}={value}" for name, value in options.items()])
