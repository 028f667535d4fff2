"""A game split into luck and skill, as one seat saw it."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise, takewhile
from typing import Any, Literal, get_args

import numpy as np

from garden_engines.checks import whole_number
from garden_engines.errors import BadInput, Unsolvable
from garden_engines.files import AnyRecord, Source, resolve
from garden_engines.game import PERSON, Chance, Choice, Over
from garden_engines.odds.chances import forecasts
from garden_engines.odds.engine import Forecast, engine_of
from garden_engines.odds.notes import person_note
from garden_engines.odds.valuing import Amount, Simulated, Solved, Valuer
from garden_engines.own_game import TurnCounter
from garden_engines.record import Record
from garden_engines.values import Floats, Rows, percent

Cause = Literal["luck", "choice", "others", "information", "correction"]
CAUSES: tuple[Cause, ...] = get_args(Cause)

_A_SLIP, _WORTH_A_LOOK = 0.001, 0.005
_MOST_MISTAKES, _MOST_TURNING_POINTS = 3, 5


@dataclass(frozen=True)
class Change:
    step: int
    """The number of actions before this one."""
    turn: int
    action: Any
    cause: Cause
    amount: Amount
    after: Amount
    as_good: tuple[Any, ...] = ()
    """For the seat's own choice: the best that was found, and any that are level with it."""

    @property
    def best(self) -> Any:
        return self.as_good[0] if self.as_good else None

    @property
    def mistake(self) -> bool:
        return self.cause == "choice" and self.amount.value < -_A_SLIP and self.amount.clear


@dataclass(frozen=True, kw_only=True)
class Review:
    record: AnyRecord
    seat: int
    method: Literal["solved", "simulated"]
    games: int | None
    strategies: tuple[str, ...]
    notes: tuple[str, ...]
    first: Amount
    last: Amount
    changes: tuple[Change, ...]
    sums: dict[Cause, Amount]
    steps: int
    """How many of the record's actions it covers so far."""
    rough: bool = False
    """It comes from few games, to be shown while the real one is worked out."""

    @property
    def start(self) -> float:
        return self.first.value

    @property
    def result(self) -> float:
        return self.last.value

    @property
    def whole(self) -> bool:
        return self.steps == len(self.record.actions)

    @property
    def over(self) -> bool:
        return isinstance(self.record.game.prompt(self.record.state), Over)

    @property
    def totals(self) -> dict[str, float]:
        return {cause: amount.value for cause, amount in self.sums.items()}

    @property
    def turning_points(self) -> list[Change]:
        """The worst mistakes and the largest other swings, in the order of play. None is noise."""
        clear = [
            change
            for change in sorted(self.changes, key=lambda change: -abs(change.amount.value))
            if change.amount.clear and abs(change.amount.value) >= _WORTH_A_LOOK and change.turn
        ]
        mistakes = [change for change in clear if change.mistake][:_MOST_MISTAKES]
        # A fall that a correction takes straight back was the bot's, not the seat's.
        undone = {
            change
            for change, then in pairwise(self.changes)
            if then.cause == "correction" and then.amount.value / (change.amount.value or 1) < -0.5
        }
        swings = [c for c in clear if c.cause not in ("choice", "correction") and c not in undone]
        by_step = {change.step: change for change in reversed(mistakes + swings)}
        chosen = [change for change in mistakes + swings if by_step[change.step] is change]
        return sorted(chosen[:_MOST_TURNING_POINTS], key=lambda change: change.step)

    @property
    def rows(self) -> Rows:
        return [
            {
                "step": change.step,
                "turn": change.turn,
                "action": str(change.action),
                "cause": change.cause,
                "change": change.amount.value,
                "margin": change.amount.margin,
                "chance": change.after.value,
                "best": None if change.best is None else str(change.best),
                "mistake": change.mistake,
            }
            for change in self.changes
        ]

    def __repr__(self) -> str:
        parts = ", ".join(f"{cause} {100 * value:+.1f}" for cause, value in self.totals.items())
        return (
            f"<From {percent(self.start)} to {percent(self.result)}, {self.method}: {parts} points>"
        )


def luck_and_skill(game: Source, seat: int = 0) -> Review:
    """Puts each change in a seat's win chance down to its cause.

    >>> record = Record(Getaway()).then("deal turtle rabbit", "roll turtle rabbit", "rabbit +1")
    >>> luck_and_skill(record).totals["choice"] < 0
    True
    """
    record = resolve(game)
    if not isinstance(record, Record):
        raise BadInput("This is a set-up, with no moves to review. Give a Record or a saved game.")
    engine_of(record.game).forget(record.game)
    seat = whole_number("seat", seat, 0, len(record.game.players) - 1)
    return deque(reviewing(record, seat), maxlen=1)[0]


def reviewing(record: AnyRecord, seat: int, rough_first: bool = False) -> Iterator[Review]:
    """Of more and more of the game. It may begin again, if solving fails part of the way.

    With `rough_first`, a slow review goes through the game twice.
    """
    seen = forecasts(record, seat)
    try:
        yield from _Ledger(record, seat, Solved(seat), seen).entries()
    except Unsolvable:
        valuer = Simulated(seat, seen[0])
        if rough_first and (rough := valuer.rough()):
            for review in _Ledger(record, seat, rough, seen).entries():
                yield replace(review, rough=True)
        yield from _Ledger(record, seat, valuer, seen).entries()


class _Ledger:
    """Every entry is the difference of two values, so the entries add up whatever they are."""

    def __init__(self, record: AnyRecord, seat: int, valuer: Valuer, seen: list[Forecast]) -> None:
        self._record, self._seat, self._valuer, self._seen = record, seat, valuer, seen
        self._first = self._now = valuer.value(seen[0])
        dealt = sum(1 for _ in takewhile(_is_dealing, map(record.game.prompt, record.states())))
        self._strategies, notes = valuer.basis(seen[min(dealt, len(seen) - 1)])
        others = (player for s, player in enumerate(record.game.players) if s != seat)
        about_own = () if PERSON in others else (person_note(engine_of(record.game).stand_in),)
        self._notes = tuple(note for note in notes if note not in about_own)
        self._changes: list[Change] = []
        self._sums: dict[Cause, Floats] = {}
        self._at: tuple[int, int, Any] = (0, 0, None)

    def entries(self) -> Iterator[Review]:
        record, game, counter = self._record, self._record.game, TurnCounter(self._record.game)
        states = list(record.states())
        for step, action in enumerate(record.actions):
            yield self._so_far(step)
            counter.leave(states[step])
            self._at = (step, counter.turns, game.observe(states[step], action, self._seat).action)
            if not (_is_dealing(game.prompt(states[step + 1])) and step + 1 < len(record.actions)):
                self._account(step, states[step], action)
        yield self._so_far(len(record.actions))

    def _so_far(self, steps: int) -> Review:
        return Review(
            steps=steps,
            record=self._record,
            seat=self._seat,
            method="simulated" if self._valuer.games else "solved",
            games=self._valuer.games,
            strategies=self._strategies,
            notes=self._notes,
            first=Amount.of(self._first),
            last=Amount.of(self._now),
            changes=tuple(self._changes),
            sums={
                cause: Amount.of(self._sums.get(cause))
                for cause in CAUSES
                if cause != "correction" or self._valuer.games
            },
        )

    def _account(self, step: int, state: Any, action: Any) -> None:
        prompt = self._record.game.prompt(state)
        before, after, value = self._seen[step], self._seen[step + 1], self._valuer.value
        if isinstance(prompt, Chance):
            # A card that only a rival sees changes nothing yet.
            if prompt.seat is None or self._at[2] == action:
                self._enter("luck", value(after))
            return
        assert isinstance(prompt, Choice)
        if prompt.seat != self._seat and prompt.actions[1:]:
            if (knowing := before.knowing(action)) is not before:
                self._enter("information", value(knowing))
            self._enter("others", value(before, action))
        elif prompt.actions[1:]:
            game = self._record.game
            rivals = engine_of(game).shortlist(game.view(state, self._seat), prompt.actions)
            best, *_ = as_good = self._valuer.best(before, rivals, action)
            self._enter("correction" if self._valuer.games else "information", value(before, best))
            self._enter("choice", self._now if best == action else value(before, action), as_good)
        if (result := self._valuer.result(after)) is not None:
            # Where every simulated game had that result already, the ending told nothing.
            self._now = self._now if (result - self._now).any() else result
            self._enter("information", result)

    def _enter(self, cause: Cause, value: Floats, as_good: tuple[Any, ...] = ()) -> None:
        change, self._now = np.zeros(1) if value is self._now else value - self._now, value
        self._sums[cause] = self._sums.get(cause, 0) + change
        amount = Amount.of(change)
        if amount.value or amount.margin or cause == "choice":
            self._changes.append(Change(*self._at, cause, amount, Amount.of(value), as_good))


def _is_dealing(prompt: object) -> bool:
    return isinstance(prompt, Chance) and prompt.seat is None
