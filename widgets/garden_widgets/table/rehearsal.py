"""The page that a click would lead to, made while the player is still deciding."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

from garden_engines.errors import BadInput, GardenError
from garden_engines.game import Choice
from garden_widgets.drawing.scene import Scene
from garden_widgets.table.board import Board
from garden_widgets.table.clock import Clock
from garden_widgets.table.commands import Moves
from garden_widgets.table.crowd import is_crowded
from garden_widgets.table.dealer import Dealer
from garden_widgets.table.page import Contents, Page, contents
from garden_widgets.table.pointer import press_on
from garden_widgets.table.session import Session

_BREATHER, _LONGEST_WAIT = 0.04, 0.32
"""Seconds. Moving pieces come to rest first, but a card that turns over takes too long."""


@dataclass(frozen=True)
class Rehearsal:
    original: Session
    stand_in: Dealer
    scene: Scene
    contents: Contents

    @property
    def keeps_secrets(self) -> bool:
        """Whether the browser may have it before the press.

        It may hold the next roll, which a player could see anyway by rolling and going back.
        """
        before, after, presenter = self.original, self.stand_in.session, self.stand_in.presenter
        if not presenter.has_secrets(before.game):
            return True
        sight = self.stand_in.sight()
        own_choice = isinstance(before.prompt, Choice) and before.viewer == before.acting
        reveals = sight.result or sight.luck.heading or after.viewer not in (before.viewer, None)
        return not reveals and (own_choice or not presenter.hands)

    def came_true(self, dealer: Dealer) -> bool:
        return dealer.session is self.original and _mark(dealer) == _mark(self.stand_in)


class Understudy:
    """Rehearses the click that the browser says is likeliest, and sends the result ahead."""

    def __init__(
        self, dealer: Dealer, page: Page, board: Board, clock: Clock, on_show: Callable[[], bool]
    ) -> None:
        self._dealer, self._page, self._board, self._clock = dealer, page, board, clock
        self._game_is_on_show = on_show
        self._aimed: tuple[Sequence[str], int] | None = None
        self._rehearsal: Rehearsal | None = None

    def aim(self, button: Sequence[str]) -> None:
        self._aimed = button, self._dealer.session.step
        wait = min(self._board.seconds_to_rest, _LONGEST_WAIT) + _BREATHER
        self._clock.later("rehearse", wait, partial(self.rehearse, *button))

    def start_afresh(self) -> None:
        """Takes back what was sent ahead. Call it whenever the page has been shown."""
        self._page.ahead = {}
        self._clock.cancel("rehearse")
        if self._aimed and self._aimed[1] == self._dealer.session.step:
            self.aim(self._aimed[0])

    def rehearse(
        self, command: str, value: str = "", *, hurried: bool = False, offer: bool = True
    ) -> None:
        self._clock.cancel("rehearse")
        dealer = self._dealer
        settled = dealer.solving.done and not dealer.session.looking_back
        if not (settled and self._game_is_on_show()) or is_crowded():
            return
        self._rehearsal = made = _rehearse(dealer, partial(self._try_out, command, value), hurried)
        self._page.ahead = {}
        if offer and made and made.keeps_secrets and (canvas := self._board.expect(made.scene)):
            self._page.offer([command, value], made.contents, canvas)

    def show_if_true(self) -> bool:
        rehearsal = self._rehearsal
        if not (rehearsal and self._game_is_on_show() and rehearsal.came_true(self._dealer)):
            return False
        self._rehearsal = None
        self._dealer.session.learn_from(rehearsal.stand_in.session)
        self._page.show(rehearsal.contents)
        self._board.show(rehearsal.scene)
        return True

    def _try_out(self, command: str, value: str, stand_in: Dealer) -> None:
        if command == "board" and (item := self._board.item_at(*map(float, value.split()))):
            press_on(item, stand_in, stand_in.sight())
        elif hasattr(Moves, command) and not command.startswith("_"):
            getattr(Moves(lambda: stand_in), command)(*filter(None, [value]))
        else:
            raise BadInput("Only a move can be rehearsed.")


def _rehearse(dealer: Dealer, move: Callable[[Dealer], None], hurried: bool) -> Rehearsal | None:
    """Nothing of the real game is touched. None unless the move is legal."""
    stand_in = dealer.copy()
    stand_in.screen.notice = None
    try:
        move(stand_in)
        stand_in.settle_pace()
        sight = replace(stand_in.sight(), hurried=hurried)
        scene = sight.scene()
        return Rehearsal(dealer.session, stand_in, scene, contents(sight, scene, {}))
    except GardenError:
        return None


def _mark(dealer: Dealer) -> tuple[object, ...]:
    """Everything that a page depends on, given the game and its seed."""
    session = dealer.session
    return session.actions, session.step, session.viewer, session.open_hands, dealer.screen
