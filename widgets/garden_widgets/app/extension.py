"""Puts the dashboards at /garden-odds/ on a Jupyter server, which is how Binder serves them."""

import os
from pathlib import Path

from jupyter_server.serverapp import ServerApp

from garden_widgets.app.server.routes import routes
from garden_widgets.app.server.site import Site


def _jupyter_server_extension_points() -> list[dict[str, str]]:
    return [{"module": __name__}]


def _load_jupyter_server_extension(server: ServerApp) -> None:
    folder = Path(server.root_dir)
    root = os.environ["GARDEN_ODDS_HOME"] = f"{server.base_url}garden-odds/"
    handlers = routes(Site(root, [folder, folder / "notebooks"]))
    server.web_app.add_handlers(".*$", handlers)  # type: ignore[no-untyped-call]
