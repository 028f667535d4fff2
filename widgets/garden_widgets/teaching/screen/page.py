"""A lesson as a page: a step at a time. A step is not sent until the student may see it."""

from collections.abc import Iterator, Sequence
from functools import partial

import htpy as h

from garden_engines.errors import GardenError
from garden_widgets.kit import commands as do
from garden_widgets.kit.controls import command, html
from garden_widgets.kit.ports import LessonSurface, Visitor
from garden_widgets.teaching.lessons import lesson_name
from garden_widgets.teaching.lessons.linked import set_up_by
from garden_widgets.teaching.lessons.outlining import outline_of, progress_in
from garden_widgets.teaching.notebook import parts
from garden_widgets.teaching.notebook.cells import Cell
from garden_widgets.teaching.notebook.prose import as_markup, heading
from garden_widgets.teaching.notebook.script import LessonStep, Script, run
from garden_widgets.teaching.screen import cards, work_cards
from garden_widgets.teaching.screen.entries import focus
from garden_widgets.teaching.screen.layout import LessonScreen
from garden_widgets.teaching.screen.lesson_session import LessonSession
from garden_widgets.teaching.screen.screen import Embedded
from garden_widgets.teaching.screen.trials import ENOUGH_TRIALS


def show_page(
    screen: LessonScreen, surface: LessonSurface, script: Script, home: str | None
) -> None:
    screen.session.steps = [*map(_questions_of, script.steps)]
    if screen.session.nickname:
        steps, address = [step.title for step in script.steps], screen.host.store.visitor.address
        screen.session.join_class(outline_of(script.lesson, steps, address))
    screen.show(surface, partial(_contents, script, screen.session, home))


def script_for(cells: Sequence[Cell], visitor: Visitor) -> Script:
    """A class has the set-up that its teacher is serving, whatever a link says."""
    with set_up_by("" if visitor.nickname else visitor.given):
        return run(cells)


def needs_mending(error: GardenError, visitor: Visitor) -> str:
    if visitor.given and not visitor.nickname:
        return html(
            h.div(".go-prose", role="alert")[h.h1["This link does not open"], h.p[str(error)]]
        )
    heading = h.h1["This lesson’s notebook needs mending"]
    return html(h.div(".go-prose", role="alert")[heading, h.p[f"In the notebook, {error}"]])


def _contents(script: Script, session: LessonSession, home: str | None) -> Iterator[object]:
    steps, last_open = script.steps, _last_open(script, session)
    here = min(session.work.step, last_open)
    step = steps[here]
    usable = [n for n in range(last_open + 1) if n == here or not session.is_closed(n)]
    title: h.Node = [h.small[f"{lesson_name(session.work.lesson)} "], heading(script.title)]
    progress = session.store.visitor.address, *progress_in(session.work, session.lesson.asked)
    yield work_cards.bar(session, home, title, None if session.store.visitor.given else progress)
    yield h.nav(".go-route", aria_label="Steps")[
        h.ol[(_stop(session, each, n, n == here, n in usable) for n, each in enumerate(steps))]
    ]
    yield work_cards.keeping(session)
    if session.menu and not any(isinstance(item, parts.Ending) for item in step.items):
        yield work_cards.my_work(session, "My work")
    yield h.h2(".go-step-title", {"tabindex": -1, **focus(session, "step")})[heading(step.title)]
    if session.untried and _is_unseen_explanation(session, step):
        yield cards.spoiler_gate(session)
    elif spoilt := _spoilt_by(session, step):
        yield cards.spoiler_gate(session, spoilt)
    else:
        for item in step.items:
            if hasattr(item, "model_id"):
                yield Embedded(item)
            else:
                yield item if isinstance(item, parts.Part) else as_markup(item)
    onward = partial(h.button, focus(session, "next"), type="button", data_do=do.GO.name)
    before, after = [n for n in usable if n < here][-1:], [n for n in usable if n > here][:1]
    style = "go-main" if _is_done(session, step) else "go-button"
    yield h.div(".go-onward")[
        (
            command(do.GO, str(n), style="go-button")["Back: ", heading(steps[n].title)]
            for n in before
        ),
        (onward(class_=style, data_value=n)["Next: ", heading(steps[n].title)] for n in after),
        not after
        and here < last_open
        and h.p(".go-note.go-held")["Your teacher will open the next step."],
    ]


def _is_unseen_explanation(session: LessonSession, step: LessonStep) -> bool:
    """A lesson may have gained a question since the student wrote about its explanation."""
    prompts = (item.id for item in step.items if isinstance(item, parts.Writing))
    has_written = any(session.work.notes.get(prompt) for prompt in prompts)
    return not has_written and any(isinstance(item, parts.Explanation) for item in step.items)


def _questions_of(step: LessonStep) -> list[str]:
    return [name for item in step.items if isinstance(item, parts.Questions) for name in item.names]


def _spoilt_by(session: LessonSession, step: LessonStep) -> list[str]:
    """The step's words and code may tell as much as its questions do."""
    names = _questions_of(step)
    return [name for name in session.spoilt_by(names) if name not in names]


def _last_open(script: Script, session: LessonSession) -> int:
    for number, step in enumerate(script.steps):
        if session.waits_for_prediction and any(
            isinstance(i, parts.Prediction) for i in step.items
        ):
            return number
    return len(script.steps) - 1


def _stop(
    session: LessonSession, step: LessonStep, number: int, here: bool, is_open: bool
) -> h.Node:
    done = is_open and _is_done(session, step)
    return h.li[
        h.button(
            type="button",
            class_={"go-done": done},
            data_do=do.GO.name,
            data_value=number,
            aria_current="step" if here else None,
            disabled=not is_open,
            title=None
            if is_open
            else "Lock in your prediction first"
            if session.waits_for_prediction
            else "Your teacher has closed this step",
        )[
            h.b(aria_hidden="true")["✓" if done else number + 1],
            h.span[heading(step.title)],
            done and h.span(".go-unseen")[", done"],
        ]
    ]


def _is_done(session: LessonSession, step: LessonStep) -> bool:
    work = session.work

    def is_done(item: object) -> bool:
        match item:
            case parts.Prediction():
                return not session.waits_for_prediction
            case parts.Play():
                return session.tally_is_full
            case parts.Experiment(name=name):
                return name in work.runs and sum(work.runs[name].trials.values()) >= ENOUGH_TRIALS
            case parts.Questions(names=names):
                return all(work.answer(name).settled for name in names if name != "stretch")
            case parts.Writing(id=prompt):
                return bool(work.notes.get(prompt, "").strip())
        return True

    return all(map(is_done, step.items))
