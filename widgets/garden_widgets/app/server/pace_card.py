"""The teacher's controls for the pace of the room."""

from collections.abc import Sequence
from contextlib import suppress
from time import time

import htpy as h
from tornado.web import RequestHandler

from garden_engines.errors import BadInput
from garden_widgets.app.notebooks import PAGES, folder_holding
from garden_widgets.app.server.plain_pages import form
from garden_widgets.app.server.sending import page_name
from garden_widgets.app.server.site import Site
from garden_widgets.classroom import leading, register
from garden_widgets.teaching.notebook.cells import read_notebook
from garden_widgets.teaching.notebook.script import step_titles

ORDERS = ("pause", "resume", "keep", "free", "hold", "open-all", "gather")


def pace_card(asking: RequestHandler, site: Site, group: register.Class) -> h.Node:
    pace, here, steps = leading.pace(group), asking.request.uri or "", _steps(site, group)
    pausing = ("resume", "Let them go on") if pace.paused else ("pause", "Pause every screen")
    switches = form(
        asking,
        here,
        pace.paused and h.b["Every screen is paused."],
        h.button(class_={"go-main": pace.paused}, name="do", value=pausing[0])[pausing[1]],
        leading.can_be_kept_to(group.address)
        and h.button(
            name="do", value="free" if pace.kept else "keep", aria_pressed=str(pace.kept).lower()
        )[f"Keep students to “{page_name(group.address)}”"],
        bool(leading.projected(group).quotes)
        and h.button(name="do", value="clear-quotes")["Take the writing off the projector"],
        class_="row",
    )
    boxes = (
        h.label[
            h.input(
                type="checkbox", name="open", value=n, checked=n in pace.steps or not pace.steps
            ),
            title,
        ]
        for n, title in enumerate(steps)
    )
    holding = form(
        asking,
        here,
        h.span["Open steps:"],
        boxes,
        h.button(name="do", value="hold")["Hold to these"],
        bool(pace.steps) and h.button(name="do", value="open-all")["Open them all"],
        class_="row",
        data_key=f"{group.address} {pace.steps}",
    )
    bringing = form(
        asking,
        here,
        h.input(type="hidden", name="do", value="gather"),
        h.span["Bring everyone to:"],
        (h.button(name="step", value=n)[title] for n, title in enumerate(steps)),
        class_="row steps",
    )
    return h.section(
        class_={"card": True, "pace": True, "elsewhere": pace.paused},
        aria_label="Pace",
        data_key="pace",
    )[switches, bool(steps) and [holding, bringing]]


def obey(asking: RequestHandler, site: Site, group: register.Class, order: str) -> None:
    known = {str(n): n for n in range(len(_steps(site, group)))}
    match order:
        case "pause" | "resume":
            leading.change_pace(group, paused=order == "pause", paused_at=time())
        case "keep" | "free":
            leading.change_pace(
                group, kept=order == "keep" and leading.can_be_kept_to(group.address)
            )
        case "open-all":
            leading.change_pace(group, steps=())
        case "hold":
            if not (
                steps := tuple(
                    n for name, n in known.items() if name in asking.get_arguments("open")
                )
            ):
                raise BadInput(
                    "Nothing was changed. Tick at least one step, or pause every screen."
                )
            leading.change_pace(group, steps=steps if len(steps) < len(known) else ())
        case "gather" if (step := asking.get_argument("step", "")) in known:
            leading.gather(group, known[step])


def _steps(site: Site, group: register.Class) -> Sequence[str]:
    """Of the lesson that was sent. They are known before any student has opened it."""
    if group.address.startswith("lesson/"):
        with suppress(BadInput):
            book = PAGES[group.address]
            return step_titles(read_notebook(folder_holding(book, site.edited) / book).cells)
    return ()
