import gc
import os
import tempfile

from hypothesis import settings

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
