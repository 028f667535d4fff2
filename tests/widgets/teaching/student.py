"""Works a lesson's page as lesson.js would, with no browser."""

import json
import re
from unittest.mock import patch

from bs4 import BeautifulSoup
from markupsafe import Markup

from garden_widgets import Table
from garden_widgets.app.api import lesson_page as pages
from garden_widgets.hosts.jupyter.lesson_surface import Sheet
from garden_widgets.kit.controls import html as html_of
from garden_widgets.teaching.lessons import TOPICS
from tests.games import ROOT
from tests.widgets.driver import Driver


def notebook(number):
    return json.loads(
        (ROOT / "notebooks" / TOPICS[number - 1].notebook).read_text(encoding="utf-8")
    )


def edited(number, *changes):
    """Each change is old and new text of the set-up cell."""
    book = notebook(number)
    cell = next(cell for cell in book["cells"] if cell["cell_type"] == "code")
    source = "".join(cell["source"])
    for old, new in changes:
        assert old in source
        source = source.replace(old, new, 1)
    cell["source"] = source
    return book


TWO_TURTLES = edited(3, ('"rabbit", "x"', '"turtle", "x"'))


def write_book(folder, number, book):
    path = folder / TOPICS[number - 1].notebook
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(book), encoding="utf-8")


def words(html):
    html = re.sub(r"<(svg|style|script).*?</\1>", "", html, flags=re.DOTALL)
    return Markup(re.sub(r"<(p|li|h\d|button|th|td|div|label)\b", r" <\1", html)).striptags()


def form_for(question, name, value=None):
    """What a page sends for that answer, or for the right one. It fills the page's own controls."""
    value = question.answer if value is None else value
    if not question.hands_on:
        is_own = isinstance(value, str)
        return {name: value if is_own else re.split(" [=≈] ", question.written(value))[-1]}
    markup = html_of(question.hands_on.markup(name, {**question.answer, **value}, False))
    return {
        box["name"]: box.get("value", "on")
        for box in BeautifulSoup(markup, "html.parser").find_all("input")
        if box.has_attr("checked") or not box.has_attr("type")
    }


class Sheets:
    """Any page that is made of sheets."""

    def __init__(self, stage, stored=None):
        self.stage, self.sheet, self.sent = stage, stage.children[0], []
        self.sheet.send = self.sent.append
        self.press("restore", {"text": stored})

    def press(self, command, value=None, buffers=()):
        self.sheet._handle_custom_msg({"do": command, "value": value}, buffers)

    def download(self):
        self.press("download")
        return self.sent[-1]["download"], self.sent[-1]["text"]

    def upload(self, data, name="mine.html"):
        self.press("upload", [name, len(data), {}], [memoryview(data)])

    @property
    def stored(self):
        return self.sheet.work

    @property
    def html(self):
        return "".join(child.html for child in self.stage.children if isinstance(child, Sheet))

    @property
    def text(self):
        return words(self.html)


class Student(Sheets):
    def __init__(self, book, stored=None):
        book = notebook(book) if isinstance(book, int) else book
        with patch.object(pages, "show_page", wraps=pages.show_page) as shown:
            stage = pages.lesson_page(json.dumps(book["cells"]))
        self.screen = shown.call_args[0][0]
        self.session = self.screen.session
        super().__init__(stage, stored)

    def predict(self, text="1/2"):
        form = {}
        for name, ask in self.session.plan.predictions.items():
            form |= form_for(ask, name, None if ask.hands_on else next(iter(ask.options), text))
        self.press("predict", form)
        return self

    def go(self, title):
        self.press(
            "go", re.search(rf'data-value="(\d+)"[^>]*><b[^>]*>.</b><span>{title}<', self.html)[1]
        )

    def answer(self, name, text=None):
        """With no text, rightly."""
        self.press("check", {"question": name, **form_for(self.session.question(name), name, text)})

    def play(self, enough, lazily=False):
        """Presses the table's first button, and lets the bots move. Gives the number of clicks."""
        table, clicks = self.table, 0
        for _ in range(3_000):
            if enough():
                return clicks
            if lazily and "ten_more" in table.page.chances:
                clicks += 1
                table.press("ten_more")
                continue
            button = re.search(
                r'go-primary[^>]*data-do="(\w+)"(?: data-value="([^"]*)")?', table.page.play
            )
            if self.session.work.lesson == 8 and button[1] == "pick":
                table.press("pick", "oak5")
                for action in "plant oak5 0 3", "discard willow2":
                    table.press("choose", action)
                clicks += 4
                continue
            clicks += bool(button)
            table.press(*button.groups()) if button else table.press("step")
        raise AssertionError("It never happened.")

    @property
    def table(self):
        tables = self.screen.tables.values()
        (table,) = (each for each in tables if each.surface.box in self.stage.children)
        return Driver(opener=lambda: Table(table))
