"""The pages under a real JupyterHub, every part of it on loopback."""

import re
import sys

import pytest
from playwright.sync_api import expect

from tests.browser.lesson import LessonPage
from tests.browser.servers import PROGRAMS, free_port, running, until
from tests.browser.test_class import begin_a_game

pytestmark = [
    pytest.mark.browser,
    pytest.mark.skipif(sys.platform == "win32", reason="JupyterHub needs POSIX"),
]


def test_a_student_logs_in_and_plays_and_carries_on(visit, tmp_path):
    settings = {
        "JupyterHub.ip": "127.0.0.1",
        "JupyterHub.hub_ip": "127.0.0.1",
        "JupyterHub.hub_port": free_port(),
        "JupyterHub.authenticator_class": "dummy",
        "JupyterHub.spawner_class": "simple",
        "Authenticator.allow_all": True,
        "ConfigurableHTTPProxy.api_url": f"http://127.0.0.1:{free_port()}",
        "ConfigurableHTTPProxy.command": [str(PROGRAMS / "configurable-http-proxy")],
        "SimpleLocalProcessSpawner.home_dir_template": str(tmp_path / "{username}"),
        "Spawner.default_url": "/garden-odds/",
        "Spawner.args": ["--allow-root"],
        "Spawner.env_keep": ["PATH", "GARDEN_ODDS_CACHE"],
        "Spawner.http_timeout": 120,
    }
    lines = (f"c.{name} = {value!r}\n" for name, value in settings.items())
    (tmp_path / "jupyterhub_config.py").write_text("".join(lines))
    with running("jupyterhub", cwd=tmp_path) as hub:
        until(lambda: "JupyterHub is now running" in hub.log, seconds=90)
        page = visit(f"{hub.url}/hub/login")
        page.get_by_label("Username").fill("student")
        page.keyboard.press("Enter")
        page.get_by_role("link", name="Can my Turtle go forward?").click(timeout=120_000)
        LessonPage(page).type("1/2")
        expect(page.get_by_text("Locked in")).to_be_visible()

        table, story = begin_a_game(page, f"{hub.url}/user/student/garden-odds")
        kernel = re.search(r'"kernelId": "([\w-]+)"', page.content())[1]
        with page.expect_response(re.compile("pulse")) as pulse:
            pass
        assert pulse.value.json()["page"] == "open"
        next(each for each in hub.processes if kernel in " ".join(each.cmdline())).kill()
        page.get_by_role("button", name="Carry on").click()
        expect(table.region("play")).to_contain_text("Your game is back", timeout=90_000)
        expect(table.region("story")).to_have_text(story)
        table.expect_painted()
        table.control("dialog", "share").click()
        address = page.get_by_label("The link", exact=True).input_value()
        page.goto(address)
        expect(table.region("play")).to_contain_text("came from a link", timeout=90_000)
        page.close()
