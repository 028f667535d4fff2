"""My games: what is on a shelf, a page at a time."""

from collections.abc import Callable
from datetime import UTC, datetime
from functools import lru_cache
from typing import NamedTuple

import htpy as h
import msgspec

from garden_engines.errors import GardenError
from garden_engines.game import Over
from garden_widgets.drawing.svg import to_svg
from garden_widgets.kit import commands as do
from garden_widgets.kit.controls import command
from garden_widgets.kit.games import presenter_of
from garden_widgets.kit.naming import setup_changes
from garden_widgets.kit.ports import Visitor
from garden_widgets.kit.presenter import Seats, Selection
from garden_widgets.kit.shelf import MOST_SHELVED, Shelf
from garden_widgets.table.model.kept import KeptGame, read
from garden_widgets.table.model.session import Session

MOVED_ON = {
    "included": "This has moved on in another tab. It is now up to date.",
    "shelved": "This has moved on in another tab. What you just did here is kept in My games.",
}

_A_PAGE, _PICTURE_WIDTH = 6, 720
_KEPT = {
    "while open": "The latest {most} are kept until this cell is run again.",
    "a month": "The latest {most} are kept for this browser, each for 30 days from its last move.",
    "always": "The latest {most} are kept.",
}


class ShelfCard(NamedTuple):
    picture: h.Node
    title: str
    about: str


def my_games(
    shelf: Shelf, card_of: Callable[[str], ShelfCard], current: str, visitor: Visitor, page: int
) -> h.Node:
    ids = sorted(shelf.ids(), key=lambda id: id != current)
    page = min(page, max(len(ids) - 1, 0) // _A_PAGE)
    shown = ids[page * _A_PAGE :][:_A_PAGE]
    return [
        h.ul(".go-shelf")[(h.li[_entry(shelf, id, card_of, id == current)] for id in shown)],
        h.div(".go-heading")[
            h.p(".go-note")[_KEPT[visitor.keeps].format(most=MOST_SHELVED)],
            page > 0 and command(do.MY_GAMES, str(page - 1), style="go-button")["Later"],
            bool(ids[(page + 1) * _A_PAGE :])
            and command(do.MY_GAMES, str(page + 1), style="go-button")["Earlier"],
        ],
    ]


def _entry(shelf: Shelf, id: str, card_of: Callable[[str], ShelfCard], current: bool) -> h.Node:
    kept = shelf.load(id)
    try:
        card = card_of(kept.text)
    except (GardenError, msgspec.DecodeError) as error:
        return h.p(".go-note")[f"This one cannot be opened: {error}"]
    when = datetime.fromtimestamp(kept.saved, UTC)
    return command(do.OPEN_GAME, id, style="go-shelved")[
        h.span(".go-shelved-picture", aria_hidden="true")[card.picture],
        h.span[h.b[card.title], " ", current and h.span(".go-badge")["on the table"]],
        h.small[card.about],
        # The browser writes it again in its own time zone.
        h.time(datetime=when.isoformat(timespec="seconds"))[f"{when:%Y-%m-%d %H:%M} UTC"],
    ]


@lru_cache(maxsize=2 * _A_PAGE)
def game_card(text: str) -> ShelfCard:
    """The picture is what the table would show of it, so it has no secret."""
    kept = read(text, KeptGame)
    session = Session(kept.read(), open_hands=kept.open_hands)
    game, turn = session.game, session.turns[-1]
    view, seats = game.view(session.state, session.viewer), Seats.of(game.players, session.names)
    scene = presenter_of(game).picture(view, seats, Selection(), _PICTURE_WIDTH)
    title = f"At turn {turn}" if session.begun else "Not begun"
    if session.position and not turn:
        title = "A position"
    if isinstance(session.prompt, Over):
        title = f"Finished at turn {turn}"
    origins = {"From your teacher": kept.sent, "A move tried again": kept.retry}
    about = [*(words for words, true in origins.items() if true), *setup_changes(game)]
    return ShelfCard(
        to_svg(scene),
        "A board being edited" if kept.draft else title,
        "; ".join(about) or "The usual set-up",
    )
