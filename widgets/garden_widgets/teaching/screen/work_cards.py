"""What every page of a student's work has: its bar, whether it is kept, and the file to hand in."""

import htpy as h

from garden_engines.documents import MAX_FILE_BYTES
from garden_widgets.kit import commands as do
from garden_widgets.kit.controls import command, html, notice_line, saved_mark
from garden_widgets.kit.keeping import to_json
from garden_widgets.kit.notices import Notice
from garden_widgets.kit.ports import LessonSurface
from garden_widgets.teaching.model.work import LONGEST_NAME
from garden_widgets.teaching.screen.entries import focus
from garden_widgets.teaching.screen.session import NAME, WORK, WorkSession

_CAUGHT_UP = Notice("You have worked on this in another tab. That work is here now too.")
_DOUBTS = {
    "again": ("This clears all your answers here.", do.START_AGAIN, "Clear them"),
    "replace": ("That file would replace the answers that are here.", do.REPLACE, "Replace them"),
}


def bar(
    session: WorkSession,
    home: str | None,
    title: h.Node,
    progress: tuple[str, int, int] | None = None,
) -> h.Node:
    """`progress` is an address, and so many done out of so many. The home page shows it."""
    known = progress and home and session.restored and not session.nickname
    name = "" if session.nickname else session.work.name
    opener = command(do.MENU, "" if session.menu else "open", pressed=bool(session.menu))
    return h.div(".go-bar", data_progress=to_json(progress) if known else None)[
        home and h.a(".go-brand", href=f"{home}#lessons")["Garden Odds"],
        h.h1[title],
        saved_mark(),
        h.div(".go-menu")[
            name and command(do.MENU, "again", style="go-not-me")["Not ", h.b[name], "?"],
            opener["My work"],
        ],
    ]


def waiting() -> h.Node:
    return h.p(".go-card.go-gate")["Getting your questions ready…"]


def keeping(session: WorkSession) -> h.Node:
    if session.unkept:
        return h.div(role="alert")[
            notice_line(Notice(session.unkept, "error", download=do.DOWNLOAD))
        ]
    return session.caught_up and h.div(role="status")[notice_line(_CAUGHT_UP)]


def my_work(session: WorkSession, title: str) -> h.Node:
    if session.menu in _DOUBTS:
        warning, order, words = _DOUBTS[session.menu]
        actions: h.Node = [
            h.b[warning],
            command(do.DOWNLOAD, style="go-button")["Download them first"],
            command(order, style="go-button")[words],
            h.button(
                ".go-main",
                focus(session, "menu"),
                type="button",
                data_do=do.MENU.name,
                data_value="open",
            )["Keep them"],
        ]
    elif session.nickname or session.store.visitor.on_platform:
        is_unread = not (session.nickname or session.restored)
        actions = [
            session.may_download and command(do.DOWNLOAD, style="go-button")["Download a copy"],
            is_unread and command(do.MENU, "again", style="go-button")["Start again"],
        ]
    else:
        actions = [
            h.label(".go-name", data_key=session.sitting)[
                "Name for the file",
                h.input(
                    data_types=do.NAME.name,
                    data_filling=session.fillings[NAME],
                    value=session.work.name,
                    maxlength=LONGEST_NAME,
                ),
            ],
            command(do.DOWNLOAD, style="go-main")["Download my answers"],
            command(do.PICK_FILE, style="go-button")["Open saved answers…"],
            command(do.MENU, "again", style="go-button")["Start again"],
        ]
    kept = " This browser keeps your answers, even if you reload." * session.restored
    kept += " This browser is not keeping them." * bool(session.unkept)
    if session.nickname and not session.unkept:
        kept = f" Your teacher has your answers already, as {session.nickname}."
    if session.store.visitor.on_platform and not session.unkept:
        kept = " Your school’s platform has your answers and your score."
    return h.section(".go-card.go-quiz")[
        h.h2(".go-small-heading")[title],
        h.p[
            session.score,
            kept if session.unkept else h.span(".go-if-saved")[kept],
        ],
        h.div(".go-row")[actions],
        h.div(role="alert")[notice_line(session.notices.get(WORK))],
        h.input(type="file", hidden=True, data_limit=MAX_FILE_BYTES),
    ]


def show_only(title: str, words: str, home: str | None, surface: LessonSurface) -> None:
    """The static site draws its first screen with no link, so the words wait for the browser."""

    def show(card: h.Node) -> None:
        bar = h.div(".go-bar")[home and h.a(".go-brand", href=home)["Garden Odds"], h.h1[title]]
        surface.lay_out([html([bar, h.div(".go-gap"), card])])

    surface.listen(lambda *message: show(h.p(".go-card.go-gate", role="status")[words]))
    show(waiting())
