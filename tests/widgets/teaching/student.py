"""Works a lesson's page as lesson.js would, with no browser."""

import json
import re
from unittest.mock import patch

from markupsafe import Markup

from garden_widgets import Table
from garden_widgets.app.api import lesson_page as pages
from garden_widgets.hosts.jupyter.lesson_surface import Sheet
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


class Student:
    def __init__(self, book, stored=None):
        book = notebook(book) if isinstance(book, int) else book
        with patch.object(pages, "show_page", wraps=pages.show_page) as shown:
            self.stage = pages.lesson_page(json.dumps(book["cells"]))
        self.screen, self.sheet = shown.call_args[0][0], self.stage.children[0]
        self.session = self.screen.session
        self.sent = []
        self.sheet.send = self.sent.append
        self.press("restore", {"text": stored})

    def press(self, command, value=None, buffers=()):
        self.sheet._handle_custom_msg({"do": command, "value": value}, buffers)

    def predict(self, text="1/2"):
        asks = self.session.plan.predictions.items()
        self.press("predict", {name: next(iter(ask.options), text) for name, ask in asks})
        return self

    def go(self, title):
        self.press(
            "go", re.search(rf'data-value="(\d+)"[^>]*><b[^>]*>.</b><span>{title}<', self.html)[1]
        )

    def answer(self, name, text):
        self.press("check", {"question": name, name: text})

    def download(self):
        self.press("download")
        return self.sent[-1]["download"], self.sent[-1]["text"]

    def upload(self, data, name="mine.html"):
        self.press("upload", [name, len(data), {}], [memoryview(data)])

    def play(self, enough):
        """Presses the table's first button, and lets the bots move."""
        table = self.table
        for _ in range(3_000):
            if enough():
                return
            button = re.search(
                r'go-primary[^>]*data-do="(\w+)"(?: data-value="([^"]*)")?', table.page.play
            )
            if self.session.work.lesson == 8 and button[1] == "pick":
                table.press("pick", "oak5")
                for action in "plant oak5 0 3", "discard willow2":
                    table.press("choose", action)
                continue
            table.press(*button.groups()) if button else table.press("step")
        raise AssertionError("It never happened.")

    @property
    def table(self):
        tables = self.screen.tables.values()
        (table,) = (each for each in tables if each.surface.box in self.stage.children)
        return Driver(opener=lambda: Table(table))

    @property
    def stored(self):
        return self.sheet.work

    @property
    def html(self):
        return "".join(child.html for child in self.stage.children if isinstance(child, Sheet))

    @property
    def text(self):
        return words(self.html)
