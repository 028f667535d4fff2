"""Sending a whole class to a page, a set-up or a position."""

from dataclasses import replace
from functools import lru_cache
from textwrap import shorten

import htpy as h
from tornado.web import RequestHandler

from garden_engines import files
from garden_engines.documents import MAX_FILE_BYTES
from garden_engines.errors import BadInput
from garden_engines.game import AnyGame
from garden_engines.record import Record
from garden_engines.sampler.choices import is_design, read_design, to_text
from garden_engines.sampler.design import Design
from garden_engines.sampler.wording import procedure, question_text
from garden_widgets.app.notebooks import FOR_THE_TEACHER, PAGES
from garden_widgets.app.server.plain_pages import form
from garden_widgets.classroom import register
from garden_widgets.classroom.leading import send_to
from garden_widgets.classroom.visit import samplers_of, tables_of
from garden_widgets.kit.games import PRESENTERS
from garden_widgets.kit.naming import game_name, numbered, setup_changes, turn_of, with_details
from garden_widgets.table.model.kept import SAMPLER, KeptGame
from garden_widgets.teaching.lessons import COURSES, TOPICS
from garden_widgets.teaching.practice import SKILLS

_AGAIN = "again"
_NAMES = {
    SAMPLER: "The sampler",
    "puzzles": "Puzzles",
    "practice": "Practice",
    "test": "The latest test",
    "quiz": "Making a test",
    "homework": "Setting homework",
}


def page_name(address: str) -> str:
    kind, _, name = address.rpartition("/")
    if kind == "lesson":
        return f"Lesson {name}: {TOPICS[int(name) - 1].title}"
    if kind == "practice":
        return f"Practice: {SKILLS[name].title}"
    if name in _NAMES:
        return _NAMES[name]
    if name not in PRESENTERS:
        return "Scoring Arboretum"
    return f"Learn {game_name(name)}" if kind else game_name(name)


def sending_form(asking: RequestHandler, group: register.Class, browser: str) -> h.Node:
    lessons = [f"lesson/{number}" for course in COURSES.values() for number in course]
    lessons_first = [
        *lessons,
        *(each for each in PAGES if each not in (*lessons, *FOR_THE_TEACHER)),
    ]
    tables, sent_page = _positions(browser), "" if group.pushed else group.address
    names = numbered(map(_described, tables.values()))
    choices = h.select(name="what")[
        h.optgroup(label="Pages")[
            (
                h.option(value=each, selected=each == sent_page)[page_name(each)]
                for each in lessons_first
            )
        ],
        h.optgroup(label="The position on your own table")[
            [
                h.option(value=topic, data_key=topic)[name]
                for topic, name in zip(tables, names, strict=True)
            ]
            or h.option(disabled=True)["Open a game in another tab first"]
        ],
        bool(group.pushed) and h.option(value=_AGAIN, selected=True)["What was sent last"],
    ]
    sent = _described(group.pushed) if group.pushed else group.address and page_name(group.address)
    return form(
        asking,
        f"/teacher/{group.id}",
        h.label["Send everyone to ", choices],
        h.label[
            "or to a set-up, saved game or sampler ",
            h.input(type="file", name="file", accept=".toml,.json", data_most_bytes=MAX_FILE_BYTES),
        ],
        h.button(".go-main", name="do", value="send")["Send"],
        h.span(".quiet")[
            f"Sent: {sent}" if sent else "To send a position, first open that game in another tab."
        ],
        enctype="multipart/form-data",
        class_="row card",
    )


def send(asking: RequestHandler, group: register.Class, browser: str) -> None:
    choice, text = asking.get_argument("what", ""), ""
    if uploads := asking.request.files.get("file"):
        text = _as_text(_read(uploads[0].body, uploads[0].filename))
    elif choice not in PAGES:
        text = {**_positions(browser), _AGAIN: group.pushed}.get(choice, "")
        if not text:
            raise BadInput("Nothing was sent. Choose a page, one of your own games or a file.")
    if text:
        sent = _read(text.encode(), "That game")
        game = sent.game if isinstance(sent, Record) else sent
        choice = SAMPLER if isinstance(game, Design) else game.name
    send_to(group, choice, text)


def _positions(browser: str) -> dict[str, str]:
    games = {topic: _as_far_as(*table) for topic, table in sorted(tables_of(browser).items())}
    return games | {topic: to_text(design) for topic, design in samplers_of(browser).items()}


def _read(data: bytes, name: str) -> Design | AnyGame | files.AnyRecord:
    return read_design(data, name) if is_design(data) else files.read(data, name)


def _as_text(thing: Design | AnyGame | files.AnyRecord) -> str:
    return to_text(thing) if isinstance(thing, Design) else files.to_text(thing)


@lru_cache(maxsize=32)
def _as_far_as(record: str, step: int | None) -> str:
    whole = KeptGame(record).read()
    return files.to_text(replace(whole, actions=whole.actions[:step]))


@lru_cache(maxsize=32)
def _described(text: str) -> str:
    thing = _read(text.encode(), "That game")
    if isinstance(thing, Design):
        return shorten(f"Sampler: {procedure(thing)} {question_text(thing)}", 90, placeholder="…")
    if not isinstance(thing, Record):
        return with_details(f"{page_name(thing.name)}, with your set-up", setup_changes(thing))
    return with_details(
        f"{page_name(thing.game.name)}, at turn {turn_of(thing)}", setup_changes(thing.game)
    )
