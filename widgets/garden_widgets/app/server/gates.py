"""What a student sees on the way into a class."""

import htpy as h
from tornado.web import RequestHandler

from garden_widgets.app.server.plain_pages import form, problem_line
from garden_widgets.app.server.sending import page_name
from garden_widgets.classroom.names import spaced
from garden_widgets.classroom.register import Class, Student

_OWN_CODE = "If you have joined before, type your own code instead."


def ask_for_code(
    asking: RequestHandler, action: str, typed: str, denied: str, problem: str, is_teacher: bool
) -> h.Node:
    """`denied` is the id of a student whom they have said that they are not."""
    return [
        h.h1["Join your class"],
        is_teacher
        and h.p(".problem")[
            "Joining would sign you out as the teacher. ",
            h.a(href="/preview/join")["Open the student view instead"],
        ],
        _code_form(asking, action, typed, denied, "Join", is_main=True),
        problem_line(problem),
        h.p[
            "Press Join if you are new. "
            if typed and not problem
            else "Type the code on the board. ",
            _OWN_CODE,
        ],
        h.p(".quiet")["You will get a made-up name. ", h.a(href="/teacher")["I am the teacher"]],
    ]


def are_you(
    asking: RequestHandler, action: str, known: Student, own: Class, other: Class | None, typed: str
) -> h.Node:
    """If the teacher is with an `other` class, joining that one comes first."""
    yes = h.button(".go-second" if other else ".go-main", name="yes", value=known.id)
    confirming = form(asking, action, yes["Yes, that is me"])
    if other:  # A class's usual name has its code in it, which is for those in the room.
        return [
            h.h1["Join your class" if other.code in other.name else f"Join {other.name}"],
            _code_form(asking, action, typed, "", "Join", is_main=True),
            h.p["Type the code on the board. ", _OWN_CODE],
            h.div(".otherwise")[h.h2[f"Are you {known.nickname} in {own.name}?"], confirming],
        ]
    return [
        h.h1[f"Are you {known.nickname}", h.small[f" in {own.name}?"]],
        confirming,
        h.div(".otherwise")[
            h.h2["No, I am someone else"],
            _code_form(asking, action, typed, str(known.id), "Join", is_main=False),
            h.p["Use the code on the board. ", _OWN_CODE],
        ],
    ]


def welcome(asking: RequestHandler, student: Student, group: Class, onward: str) -> h.Node:
    leave = h.button(".plain", name="leave", value="1")["That is not me, or not my class"]
    return [
        h.p[f"In {group.name}, you are"],
        h.h1[student.nickname],
        h.p["Write down your own code. It brings your work back on any computer."],
        h.p(".code")[spaced(student.code)],
        h.a(".go-main", href=f"/{onward or '?joined'}")[
            f"Go to {page_name(onward)}" if onward else "Choose a lesson or a game"
        ],
        form(asking, "/join", leave),
    ]


def _code_form(
    asking: RequestHandler, action: str, typed: str, denied: str, words: str, is_main: bool
) -> h.Node:
    box = h.input(
        name="code",
        value=typed[:20],
        required=True,
        autofocus=is_main,
        maxlength=20,
        autocomplete="off",
        autocapitalize="characters",
        spellcheck="false",
    )
    return form(
        asking,
        action,
        h.input(type="hidden", name="not", value=denied),
        h.label["Code", box],
        h.button(".go-main" if is_main else ".go-second")[words],
    )
