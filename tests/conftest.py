import gc
import json
import os
import subprocess
import tempfile

import pytest
from filelock import FileLock
from hypothesis import settings

from garden_widgets.app import notebooks
from tests.browser.servers import LIVE_GAMES, PROGRAMS
from tests.site.cache import CACHE

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=40, database=None)
settings.load_profile("seeded")
gc.set_threshold(100_000, 20, 100)  # At Python's usual rate, collecting takes a fifth of the time.


def pytest_configure(config):
    """Every run solves afresh, and leaves the user's own cache and Jupyter settings alone."""
    scratch = tempfile.TemporaryDirectory(prefix="garden-odds-tests-", ignore_cleanup_errors=True)
    config.add_cleanup(scratch.cleanup)
    for name in (
        "GARDEN_ODDS_CACHE",
        "GARDEN_ODDS_DATA",
        "JUPYTER_CONFIG_DIR",
        "JUPYTER_DATA_DIR",
        "IPYTHONDIR",
    ):
        os.environ[name] = f"{scratch.name}{os.sep}{name.lower()}"


@pytest.fixture(scope="session")
def build_site():
    """Runs the command. Its downloads and kernels are shared, and kept for the next run."""

    def build(*arguments, kind="site"):
        command = [PROGRAMS / "garden-odds", kind, *arguments]
        return subprocess.run(command, env=os.environ | CACHE, capture_output=True, text=True)

    return build


@pytest.fixture(scope="session")
def built_site(build_site, tmp_path_factory):
    """As on the shared server, its live odds stop early. The notebooks' first cells see to that."""
    own = tmp_path_factory.getbasetemp()
    shared = own.parent if "PYTEST_XDIST_WORKER" in os.environ else own
    with FileLock(shared / "site.lock"):  # One build serves every worker.
        if not (shared / "site" / "index.html").exists():
            notebooks.copy_to(edited := tmp_path_factory.mktemp("notebooks"))
            fewer = f"from garden_engines.odds import tally; tally.LIVE_GAMES = {LIVE_GAMES}"
            for path in edited.glob("*/*.ipynb"):
                book = json.loads(path.read_bytes())
                book["cells"].insert(0, {"cell_type": "code", "source": fewer})
                path.write_text(json.dumps(book), encoding="utf-8")
            done = build_site(shared / "site", "--notebooks", edited)
            assert done.returncode == 0, done.stderr
    return shared / "site"
