"""Homework with no server: links on the static site, and a SCORM package on scorm-again."""

import json
import re
import shutil
from urllib.parse import quote
from xml.etree import ElementTree
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

from garden_widgets.teaching.practice.quiz import Quiz
from tests.browser.lesson import LessonPage
from tests.browser.static_host import hosting
from tests.browser.table import OVERFLOWING, violations
from tests.games import ROOT

pytestmark = pytest.mark.browser

SCORM_AGAIN = ROOT / "node_modules/scorm-again/dist/scorm12.js"
PLATFORM = """<!doctype html><title>Platform</title><link rel="icon" href="data:,">
<script src="scorm12.js"></script>
<script>
  window.API = new Scorm12API({ logLevel: 5 });
  API.loadFromJSON({ cmi: JSON.parse(new URLSearchParams(location.search).get("cmi")) });
  API.on("LMSCommit", () => (window.kept = API.renderCMIToJSONObject().cmi));
</script>
<iframe src="%s" style="width: 100%%; height: 96vh; border: 0"></iframe>"""


def press(page, name):
    page.get_by_role("button", name=name).click(timeout=90_000)


def test_a_link_has_the_teachers_dice_and_its_files_fill_the_markbook(visit, site, tmp_path):
    teacher = visit(f"{site.url}/")
    teacher.get_by_role("link", name="set homework").click()
    press(teacher, "Lesson 3:")
    press(teacher, "Make the link")
    expect(made := teacher.get_by_role("heading", name="Your link")).to_be_visible()
    teacher.get_by_role("group", name="Red die").get_by_label("Face 2").select_option("turtle")
    expect(made).to_be_hidden()
    press(teacher, "Make the link")
    link = teacher.get_by_role("link", name="Open it as a student").evaluate("a => a.href")
    assert violations(teacher) == teacher.evaluate(OVERFLOWING) == []

    lesson = LessonPage(visit(link))
    lesson.predict()
    lesson.go("Work it out")
    lesson.control("turn_to", "red").click()
    expect(lesson.button("Check")).to_be_visible()
    expect(lesson.root.locator("[name=question][value=red]")).to_have_count(1)
    lesson.answer("18")  # Three rows of the grid, where the usual die has two.
    press(lesson.page, "My work")
    lesson.page.get_by_label("Name for the file").fill("<b>Wren")
    with lesson.page.expect_download() as download:
        press(lesson.page, "Download my answers")
    download.value.save_as(file := tmp_path / "wren.html")

    teacher.get_by_role("link", name="pool them").click()
    teacher.locator("[type=file]").set_input_files(file)
    press(teacher, "Pool them")
    marks = teacher.get_by_role("group", name="Marks")
    expect(marks).to_contain_text(re.compile(r"<b>Wren.*1/\d+"), timeout=90_000)
    teacher.locator(".grid td.right button").click()
    expect(teacher.get_by_role("dialog", name="<b>Wren")).to_contain_text("✓ 18")
    assert violations(teacher) == []


def on_a_platform(build_site, activity, folder):
    if not SCORM_AGAIN.exists():
        pytest.skip("Run npm ci first, as `python3 run.py test` does.")
    done = build_site(activity, folder / "package.zip", kind="scorm")
    assert done.returncode == 0, done.stderr
    with ZipFile(folder / "package.zip") as package:
        package.extractall(folder)
        manifest = ElementTree.fromstring(package.read("imsmanifest.xml"))
        listed = {each.get("href") for each in manifest.findall(".//{*}file")}
        assert listed == {*package.namelist()} - {"imsmanifest.xml"}
    shutil.copy(SCORM_AGAIN, folder)
    (folder / "platform.html").write_text(PLATFORM % manifest.find(".//{*}resource").get("href"))
    return hosting(folder)


def launch(visit, host, student, data=""):
    """Each visit is from another computer."""
    cmi = json.dumps({"core": {"student_id": student}, "suspend_data": data})
    page = visit(f"{host.url}/platform.html?cmi={quote(cmi)}")
    return page, page.frame_locator("iframe")


def kept_once(page, condition):
    return page.wait_for_function(f"window.kept && {condition} && kept").json_value()


def test_a_platform_gets_the_score_and_the_answers_follow_the_student(visit, build_site, tmp_path):
    quiz = Quiz.of("one-event", 4, 1, 1, "easy")
    with on_a_platform(build_site, f"https://example.org/test/?with={quiz.code}", tmp_path) as host:
        page, frame = launch(visit, host, "first")
        frame.locator(".go-entry-box input").fill(str(quiz.variant(1)["1"].answer), timeout=90_000)
        press(frame, "Next")
        expect(frame.locator("h3")).to_contain_text("Question 2")
        page.locator("iframe").evaluate("frame => frame.src = 'about:blank'")
        kept = kept_once(page, "API.isTerminated()")
        assert (kept["core"]["lesson_status"], kept["core"]["exit"]) == ("incomplete", "suspend")
        assert kept["core"]["score"]["raw"] == ""

        page, frame = launch(visit, host, "first", kept["suspend_data"])
        press(frame, "Finish")
        page.evaluate("window.commit = API.LMSCommit; API.LMSCommit = () => 'false'; 0")
        press(frame, "Hand it in")
        expect(frame.get_by_role("alert").first).to_contain_text("platform is not answering")
        page.evaluate("API.LMSCommit = commit; 0")
        expect(frame.get_by_text("platform is not answering")).to_have_count(0)
        kept = kept_once(page, "kept.core.lesson_status === 'completed'")
        assert kept["core"]["score"]["raw"] == "25"

        page.goto(page.url.partition("?")[0] + "?cmi={}")  # Someone else, at that computer.
        press(frame, "Finish")
        expect(frame.locator(".go-asking")).to_contain_text("answered 0 of 4")


@pytest.mark.on_request
@pytest.mark.parametrize("activity", ["lesson/3", "practice/one-event"])
def test_lessons_and_practice_are_kept_by_a_platform_too(visit, build_site, tmp_path, activity):
    with on_a_platform(build_site, activity, tmp_path) as host:
        page, frame = launch(visit, host, "first")
        frame.locator(".go-entry-box input").fill("1/97", timeout=90_000)
        page.keyboard.press("Enter")
        expect(frame.locator(".go-lesson")).to_contain_text(re.compile("Next: Play|Not 1/97"))
        page.locator("iframe").evaluate("frame => frame.src = 'about:blank'")
        kept = kept_once(page, "API.isTerminated()")
        page, frame = launch(visit, host, "first", kept["suspend_data"])
        expect(frame.locator(".go-entry-box input")).to_have_value("1/97", timeout=90_000)
