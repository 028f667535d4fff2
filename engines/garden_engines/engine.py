"""What a game supplies beside its rules: a reader, strategies, odds and a fast path."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Protocol

from garden_engines.experiments.bags import Drawn, Mystery
from garden_engines.game import Observation, Strategy
from garden_engines.odds.model import Model
from garden_engines.odds.onward import Onward
from garden_engines.odds.values import Batch, Odds


class Forecast(Protocol):
    """One viewer's odds at one moment. It is fed views and observations, never a state."""

    def after(self, seen: Observation[Any], view: Any) -> "Forecast":
        """The forecast one step later."""

    def estimates(self, choice: Any = None) -> Iterator[Odds]:
        """The odds now, or once `choice` is made: solved, or simulated ever more sharply.

        The very first of a set-up may take seconds. Every other takes a few milliseconds.
        """

    def onward(self, choice: Any = None, strongest: int | None = None) -> Onward:
        """Games from here, or from `choice` on. Seat `strongest` gets the best quick strategy."""

    def model(self, choice: Any = None) -> Model:
        """The solved position, now or once `choice` is made. Raises Unsolvable."""

    def knowing(self, choice: Any) -> "Forecast":
        """With what it gives away that the seat to move is about to make this choice."""


@dataclass(frozen=True)
class Engine:
    """Each function but `read` and `shortlist` takes the game as its first argument."""

    read: Callable[[Mapping[str, object]], Any]
    strategies: Callable[[Any], Mapping[str, Strategy[Any, Any]]]
    stand_in: str
    """The strategy that odds and simulations put in a person's seat."""
    needs_solving: tuple[str, ...]
    """The strategies whose first move waits for the solver."""
    solve: Callable[[Any], Odds]
    """The odds of a set-up from its start. Raises Unsolvable."""
    forecast: Callable[[Any, Any], Forecast]
    """The forecast for a view of the start."""
    play_fast: Callable[[Any, int, range], Batch | None]
    """Plays the numbered games of a seed, or gives None where only the readable rules can."""
    draws: Callable[[Any, Sequence[Any]], Iterable[Drawn]]
    """The questions about rolls and draws, from a viewer's views so far."""
    mysteries: tuple[Mystery, ...]
    endings: tuple[str, ...]
    """Which of `experiments.games.ENDINGS` can be asked of whole games."""
    team: bool = False
    public: Callable[[Any], Any] = lambda game: game
    """The set-up without any secret cards that it chooses."""
    shortlist: Callable[[Any, tuple[Any, ...]], tuple[Any, ...]] = lambda view, choices: choices
    """Of the mover's choices, those among which a review looks for the best."""
    effort: Callable[[Any], int] = lambda game: 1
    """Roughly how many ordinary fast games take as long as one of these."""
    within_reach: Callable[[Any], Any] = lambda game: game
    """The set-up, with the stand-in for any bot that would keep a table waiting too long."""
    forget: Callable[[Any], None] = lambda game: None
    """Drops what was learnt about users' functions, whose globals may since have changed."""
