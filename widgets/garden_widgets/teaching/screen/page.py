"""A lesson as a page: a step at a time. A step is not sent until the student may see it."""

from collections.abc import Iterator
from functools import partial

import htpy as h
import msgspec
from ipywidgets import Widget

from garden_engines.errors import GardenError
from garden_widgets.table.controls import command
from garden_widgets.table.hosting import home_address, log
from garden_widgets.table.page import html
from garden_widgets.teaching import parts
from garden_widgets.teaching.prose import as_markup, heading
from garden_widgets.teaching.screen import cards
from garden_widgets.teaching.screen.desk import Desk
from garden_widgets.teaching.screen.question_cards import focus
from garden_widgets.teaching.screen.stage import FirstSheet, Stage
from garden_widgets.teaching.screen.trials import ENOUGH_TRIALS
from garden_widgets.teaching.script import Cell, Script, Step, run


def lesson_page(cells: str) -> Widget:
    """From a notebook's cells, as JSON."""
    try:
        script = run(msgspec.json.decode(cells, type=list[Cell]))
    except GardenError as error:
        log(error)
        problem = h.div(".go-prose", role="alert")[
            h.h1["This lesson’s notebook needs mending"], h.p[f"In the notebook, {error}"]
        ]
        return FirstSheet(html=html(problem))
    script.lesson._desk.join_class([step.title for step in script.steps])
    stage = Stage(script.lesson._desk, lambda desk: [*_contents(script, desk)])
    stage.add_class("go-whole-page")
    return stage


def _contents(script: Script, desk: Desk) -> Iterator[object]:
    steps, last_open = script.steps, _last_open(script, desk)
    here = min(desk.work.step, last_open)
    step = steps[here]
    yield _bar(script, desk)
    yield h.nav(".go-route", aria_label="Steps")[
        h.ol[(_stop(desk, each, n, n == here, n <= last_open) for n, each in enumerate(steps))]
    ]
    yield cards.unkept(desk)
    if desk.menu and not any(isinstance(item, parts.Ending) for item in step.items):
        yield cards.my_work(desk, "My work")
    yield h.h2(".go-step-title", {"tabindex": -1, **focus(desk, "step")})[heading(step.title)]
    if desk.untried and any(isinstance(item, parts.Explanation) for item in step.items):
        yield cards.spoiler_gate(desk)
    elif spoilt := _spoilt_by(desk, step):
        yield cards.spoiler_gate(desk, spoilt)
    else:
        for item in step.items:
            yield item if isinstance(item, parts.Part | Widget) else as_markup(item)
    onward = partial(h.button, focus(desk, "next"), type="button", data_do="go")
    yield h.div(".go-onward")[
        here > 0
        and command("go", str(here - 1), style="go-button")[
            "Back: ", heading(steps[here - 1].title)
        ],
        here < last_open
        and onward(class_="go-main" if _is_done(desk, step) else "go-button", data_value=here + 1)[
            "Next: ", heading(steps[here + 1].title)
        ],
    ]


def _spoilt_by(desk: Desk, step: Step) -> list[str]:
    """The step's words and code may tell as much as its questions do."""
    names = [name for i in step.items if isinstance(i, parts.Questions) for name in i.names]
    return [name for name in desk.spoilt_by(names) if name not in names]


def _last_open(script: Script, desk: Desk) -> int:
    for number, step in enumerate(script.steps):
        if desk.waits_for_prediction and any(isinstance(i, parts.Prediction) for i in step.items):
            return number
    return len(script.steps) - 1


def _bar(script: Script, desk: Desk) -> h.Node:
    home = home_address()
    return h.div(".go-bar")[
        home and h.a(".go-brand", href=f"{home}#lessons")["Garden Odds"],
        h.h1[h.small[f"Lesson {desk.work.lesson} "], heading(script.title)],
        h.div(".go-menu")[
            command("menu", "" if desk.menu else "open", pressed=bool(desk.menu))["My work"]
        ],
    ]


def _stop(desk: Desk, step: Step, number: int, here: bool, is_open: bool) -> h.Node:
    done = is_open and _is_done(desk, step)
    return h.li[
        h.button(
            type="button",
            class_={"go-done": done},
            data_do="go",
            data_value=number,
            aria_current="step" if here else None,
            disabled=not is_open,
            title=None if is_open else "Lock in your prediction first",
        )[
            h.b(aria_hidden="true")["✓" if done else number + 1],
            h.span[heading(step.title)],
            done and h.span(".go-unseen")[", done"],
        ]
    ]


def _is_done(desk: Desk, step: Step) -> bool:
    work = desk.work

    def is_done(item: object) -> bool:
        match item:
            case parts.Prediction():
                return not desk.waits_for_prediction
            case parts.Play():
                return desk.tally_is_full
            case parts.Experiment(name=name):
                return name in work.runs and sum(work.runs[name].trials.values()) >= ENOUGH_TRIALS
            case parts.Questions(names=names):
                return all(work.answer(name).settled for name in names if name != "stretch")
            case parts.Writing(prompt=prompt):
                return bool(work.notes.get(prompt, "").strip())
        return True

    return all(map(is_done, step.items))
