import asyncio
import inspect

import pytest

from tests.browser.servers import class_server
from tests.classroom.pages import load, new_page, own_database  # noqa: F401


@pytest.hookimpl(tryfirst=True)
def pytest_pyfunc_call(pyfuncitem):
    test = pyfuncitem.obj
    if inspect.iscoroutinefunction(test):
        asyncio.run(
            test(**{name: pyfuncitem.funcargs[name] for name in inspect.signature(test).parameters})
        )
        return True
    return None


@pytest.fixture(scope="package")
def server(tmp_path_factory):
    with class_server(tmp_path_factory.mktemp("class"), "--pages", "12") as running:
        yield running
        assert "Traceback" not in running.log
