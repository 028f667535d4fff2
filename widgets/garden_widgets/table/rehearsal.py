"""The page that a button would lead to, made while the player is still deciding.

It stays on the server until the button is pressed, so it gives away no roll and no card.
"""

from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from garden_engines.errors import GardenError
from garden_widgets.drawing.scene import Scene
from garden_widgets.table.commands import Moves
from garden_widgets.table.dealer import Dealer
from garden_widgets.table.page import Contents, contents
from garden_widgets.table.session import Session


@dataclass(frozen=True)
class Rehearsal:
    original: Session
    stand_in: Dealer
    scene: Scene
    contents: Contents

    def came_true(self, dealer: Dealer) -> bool:
        return dealer.session is self.original and _mark(dealer) == _mark(self.stand_in)


def rehearse(dealer: Dealer, command: str, *values: Any) -> Rehearsal | None:
    """Nothing of the real game is touched. None unless the command is a legal move."""
    if hasattr(Moves, command) and not command.startswith("_"):
        stand_in = dealer.copy()
        stand_in.screen.notice = None
        with suppress(GardenError):
            getattr(Moves(lambda: stand_in), command)(*values)
            stand_in.settle_pace()
            sight = stand_in.sight()
            scene = sight.scene()
            return Rehearsal(dealer.session, stand_in, scene, contents(sight, scene, {}))
    return None


def _mark(dealer: Dealer) -> tuple[object, ...]:
    """Everything that a page depends on, given the game and its seed."""
    session = dealer.session
    return session.actions, session.step, session.viewer, session.open_hands, dealer.screen
