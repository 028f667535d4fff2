"""The short addresses, for the stand-alone server and for Jupyter's alike."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from jupyter_server.base.handlers import JupyterHandler
from jupyter_server.services.contents.filemanager import FileContentsManager
from tornado import web
from traitlets.config import Config
from voila.configuration import VoilaConfiguration
from voila.paths import collect_template_paths
from voila.tornado.handler import TornadoVoilaHandler

from garden_widgets.app import home
from garden_widgets.app.notebooks import PAGES, folder_holding

TEMPLATE = "garden-odds"


def voila_config() -> Config:
    return Config(
        VoilaConfiguration={
            "template": TEMPLATE,
            "allow_template_override": "NO",
            "allow_theme_override": "NO",
            "file_allowlist": [],
        },
        # With less patience, a busy server sends pages without their widget.
        VoilaExecutor={"iopub_timeout": 60},
    )


class _Site(JupyterHandler):
    def initialize(self, root: str) -> None:
        self.root = root


class Home(_Site):
    @web.authenticated
    def get(self) -> None:
        self.finish(home.home_page(self.root))


class Missing(_Site):
    @web.authenticated
    def get(self) -> None:
        self.set_status(404)
        self.finish(home.missing_page(self.root))


class NotebookPage(TornadoVoilaHandler):  # type: ignore[misc]
    def initialize(self, edited: Sequence[Path], **options: Any) -> None:
        self._folder = folder_holding(options["notebook_path"], edited)
        # Whoever edits a notebook needs to see what is wrong with it.
        shown = VoilaConfiguration(config=options["config"], show_tracebacks=self._folder in edited)
        super().initialize(**options, voila_configuration=shown)

    @property
    def contents_manager(self) -> FileContentsManager:
        return FileContentsManager(root_dir=str(self._folder.resolve()))

    async def get(self) -> None:
        # Reading the token sets its cookie. Without that, a closed tab cannot end its kernel.
        _ = self.xsrf_token
        await super().get()


def routes(root: str, edited: Sequence[Path]) -> list[Any]:
    """`root` is the home page's address, with its closing slash."""
    os.environ["GARDEN_ODDS_HOME"] = root
    page = {
        "edited": edited,
        "config": voila_config(),
        "template_paths": collect_template_paths(["voila", "nbconvert"], TEMPLATE),
    }
    return [
        (f"{root}?", Home, {"root": root}),
        *(
            (f"{root}{address}/?", NotebookPage, {**page, "notebook_path": notebook})
            for address, notebook in PAGES.items()
        ),
        (f"{root}.*", Missing, {"root": root}),
    ]
