"""What a loyal bot's moves say about its secret card."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import Any

from garden_engines.dist import Dist
from garden_engines.errors import BadInput
from garden_engines.files import AnyRecord
from garden_engines.getaway import ANIMALS, Deal, Getaway, Move, Roll, State
from garden_engines.getaway.rules import possible, roll_moves, rolls
from garden_engines.getaway.strategies import loyal
from garden_engines.problems.counting import updated
from garden_engines.record import Record
from garden_engines.trials.bags import ORDINARY_DIE, Bag, Drawn, Things

BOT, YOU = 0, 1
OWN, *SUSPECTS = ANIMALS
PRIOR = Dist.uniform(SUSPECTS)


@dataclass(frozen=True)
class Clue:
    game: Getaway
    state: State
    """After the bot's roll."""
    move: Move
    before: Dist[str]

    @property
    def offered(self) -> tuple[Move, ...]:
        assert self.state.roll
        return possible(roll_moves(self.state.roll), self.state)

    def choices(self, animal: str) -> Dist[Move]:
        """Those of a bot that holds this card."""
        seen = self.game.view(self.state, YOU)
        return loyal(self.game.view(self.game.with_cards(seen, (animal, OWN)), BOT), self.offered)

    @cached_property
    def likelihoods(self) -> dict[str, Fraction]:
        return {animal: self.choices(animal).chance(self.move.__eq__) for animal in SUSPECTS}

    @property
    def evidence(self) -> Fraction:
        return sum((p * self.likelihoods[animal] for animal, p in self.before.items()), Fraction(0))

    @property
    def after(self) -> Dist[str]:
        return updated(self.before, self.likelihoods)


def clues_in(game: Getaway, states: list[State], actions: list[Any]) -> list[Clue]:
    """One for each of the bot's moves."""
    found: list[Clue] = []
    for state, action in zip(states, actions, strict=False):
        if isinstance(action, Move) and state.to_move == BOT:
            found.append(Clue(game, state, action, found[-1].after if found else PRIOR))
    return found


def two_clues(game: Getaway) -> tuple[AnyRecord, Clue, Clue]:
    """The simplest opening that leaves two suspects at uneven odds, and then shifts those."""
    start = game.apply(game.start(), Deal((SUSPECTS[0], OWN)))[0]
    for first in _uneven(game, start, PRIOR):
        between = game.apply(first.state, first.move)[0]
        for rolled, move in _turns(game, between):
            for second in _uneven(game, game.apply(rolled, move)[0], first.after):
                deal = Deal((max(second.after, key=second.after.__getitem__), OWN))
                turns = (first.state.roll, first.move, rolled.roll, move, second.state.roll)
                return Record(game).then(deal, *map(str, (*turns, second.move))), first, second
    raise BadInput(
        "red, yellow: with these dice, no opening leaves two animals at uneven odds. "
        "Put at least three different animals on them, with two on each die."
    )


def _turns(game: Getaway, state: State) -> Iterator[tuple[State, Move]]:
    """Forward moves only, from the rolls that offer fewest."""
    for roll in sorted(rolls(game.red, game.yellow), key=_complexity):
        if all(move.step > 0 for move in roll_moves(roll)):
            yield from ((game.apply(state, roll)[0], move) for move in roll_moves(roll))


def _complexity(roll: Roll) -> tuple[int, int]:
    return len(roll_moves(roll)), (roll.red + roll.yellow).count("/")


def _uneven(game: Getaway, state: State, before: Dist[str]) -> Iterator[Clue]:
    for rolled, move in _turns(game, state):
        clue = Clue(game, rolled, move, before)
        by_die = all(len(ORDINARY_DIE.things) % len(clue.choices(a)) == 0 for a in SUSPECTS)
        after = clue.after if by_die and clue.evidence else before
        if after != before and len(after) == len(set(after.values())) == 2:
            yield clue


def holder_question(name: str, text: str, *clues: Clue) -> Drawn:
    """A trial deals the bot a card and lets it choose, until it makes the moves that were seen."""

    def as_seen(things: Things) -> bool:
        animal, *faces = things
        middles = (Fraction(2 * int(face) - 1, 12) for face in faces)
        return all(
            clue.choices(animal).pick(float(middle)) == clue.move
            for clue, middle in zip(clues, middles, strict=True)
        )

    return Drawn(
        id=name,
        text=text,
        outcomes=tuple(SUSPECTS),
        bags=(Bag("animal card", "card", tuple(SUSPECTS)), *[ORDINARY_DIE] * len(clues)),
        given=as_seen,
        judge=lambda things: things[0],
        exact=lambda: clues[-1].after,
        rests_on=(
            "The bot is dealt a card at random, gets the same rolls, and settles any tie by a die.",
            "A trial in which it moves differently is thrown away.",
        ),
        captions=("Its card", *["Its die for ties"] * len(clues)),
    )
