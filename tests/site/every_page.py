"""Goes through a page of the site as its worker would, with no browser."""

import json
import re
from html import unescape

from garden_widgets.app.site.runtime import Runtime


class Visit:
    def __init__(self, address):
        self.runtime, self.states, self.trouble = Runtime("/", "/work/app"), {}, set()
        self.runtime.open(address, "")
        self.settle()

    def settle(self):
        for _ in range(30):
            for order, widget, *rest in json.loads(self.runtime.messages() or "[]"):
                if order == "set":
                    self.states.setdefault(widget, {}).update(rest[0])
                    self.trouble |= {*re.findall('go-notice-error">([^<]*)', str(rest[0]))}
            wait, has_work, _ = json.loads(self.runtime.status())
            if not (has_work or (wait is not None and wait <= 0)):
                return
            self.runtime.work() if has_work else self.runtime.tick()

    def press(self, widget, command, value=None):
        self.runtime.receive(widget, json.dumps({"do": command, "value": value}))
        self.settle()

    def offered(self, widget, command):
        text = "".join(each for each in self.states[widget].values() if isinstance(each, str))
        return [*map(unescape, re.findall(rf'data-do="{command}" data-value="([^"]*)"', text))]

    def use_table(self, table):
        for trials in self.offered(table, "run")[1:2]:
            self.press(table, "run", trials)
            self.press(table, "run", 100)
            self.press(table, "theory")
        for _ in range(4):
            self.press(table, "step")
        for number in self.offered(table, "how")[:1]:
            self.press(table, "how", number)
            self.press(table, "dialog")


def lesson(number):
    """Gives any errors, and how many tables were used."""
    page, used = Visit(f"lesson/{number}"), set()
    column, sheet = 1, 2
    radios = re.findall(r'type="radio" name="([\w/]+)" value="([^"]*)"', page.states[sheet]["html"])
    boxes = re.findall(r'<input[^>]* name="([^"]+)"', page.states[sheet]["html"])
    page.press(sheet, "predict", dict.fromkeys(boxes, "1/2") | dict(radios))
    page.press(sheet, "skip_ahead")
    for step in dict.fromkeys(page.offered(sheet, "go")):
        page.press(sheet, "go", step)
        for table in (w for w in page.states[column]["children"] if "play" in page.states[w]):
            page.use_table(table)
            used.add(table)
    page.press(sheet, "download")
    return [*page.trouble], len(used)


def fresh_questions(skill):
    """Gives any errors, and the working of one test, which must be the same anywhere."""
    from garden_widgets.teaching.practice.quiz import Quiz

    page = Visit(f"practice/{skill}")
    for order in "hint", "hint", "solution", "test_problem":
        page.press(2, order, re.findall('name="question" value="(.*?)"', page.states[2]["html"])[0])
    (table,) = (w for w in page.states[1]["children"] if "play" in page.states[w])
    page.use_table(table)
    return [*page.trouble], [
        f"{q.text} {q.working}" for q in Quiz.of(skill, 4, 1, 9).variant(1).values()
    ]


def every_skill(skills):
    return [*map(fresh_questions, skills)]


def walkthrough(name):
    """Gives any errors, and how many steps there were."""
    page, steps = Visit(f"learn/{name}"), set()
    for index in range(0, 30, 3):
        page.press(1, "learn_at", index)
        steps |= {*re.findall(r"step (\d+) of|Puzzle", page.states[1]["story"])}
    page.press(1, "stop_learning")
    page.use_table(1)
    for command in ("my_games", 0), ("review",), ("leave",), ("experiment",), ("ask", "length"):
        page.press(1, *command)
    page.use_table(1)
    return [*page.trouble], len(steps)


def every_page(games):
    return [*map(lesson, range(1, 16))], [*map(walkthrough, games)]
