"""Apple Go's die and pile: batches of rolls, runs, and why the Snail moved."""

from collections import Counter
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from itertools import zip_longest

from garden_engines.apple_go import AppleGo
from garden_engines.apple_go.questions import TURN_ENDS, draws
from garden_engines.apple_go.setup import CARDS, SNAIL
from garden_engines.apple_go.turn import Branch, tree
from garden_engines.dist import Dist
from garden_engines.errors import BadInput
from garden_engines.problems.counting import at_least
from garden_engines.trials.bags import NO, YES, YES_OR_NO, Bag, Drawn, Things, yes_or_no

LEFT = CARDS[0]
BY_DIE, BY_CARDS, NO_MOVE = CAUSES = ("by the die", "by the cards", "not moved on")

_RAREST_RUN = Fraction(1, 50)


def asked(game: AppleGo, name: str) -> Drawn:
    return next(question for question in draws(game, [game.start()]) if question.id == name)


def snail_chance(game: AppleGo) -> Fraction:
    chance = asked(game, "die").exact().chance(SNAIL.__eq__)
    if chance in (0, 1):
        raise BadInput('die: this lesson needs a "snail" face, and a face with dots.')
    return chance


def batch(game: AppleGo, rolls: int, snails: int) -> Drawn:
    chance = at_least(snails, rolls, snail_chance(game))
    return Drawn(
        id=f"batch-{rolls}",
        text=f"Will {rolls} rolls bring {snails}{' or more' * (snails < rolls)} Snails?",
        outcomes=YES_OR_NO,
        bags=asked(game, "die").bags * rolls,
        judge=lambda faces: yes_or_no(faces.count(SNAIL) >= snails),
        exact=lambda: Dist({YES: chance, NO: 1 - chance}),
        rests_on=asked(game, "die").notes,
        most=10_000,
    )


def usual_run(game: AppleGo, longest: int) -> int:
    """So many rolls without a Snail happen often enough to be waited for."""
    miss = 1 - snail_chance(game)
    return max(length for length in range(1, longest + 1) if miss**length >= _RAREST_RUN)


def after_a_run(game: AppleGo, length: int) -> Drawn:
    """A trial waits for a real run, so it does not assume what it is meant to show."""
    die = asked(game, "die")
    return Drawn(
        id="after-rolls",
        text=f"After {length} rolls with no Snail, what comes next?",
        outcomes=die.outcomes,
        bags=die.bags * (length + 1),
        given=lambda faces: SNAIL not in faces[:length],
        judge=lambda faces: faces[-1],
        exact=die.exact,
        rests_on=("Each trial rolls afresh until it begins with such a run.", *die.notes),
        captions=(*[""] * length, "Next"),
        most=100_000,
    )


def cards_without_left(game: AppleGo, most: int) -> Things:
    """A run that could come off the pile, with the other kinds taking turns."""
    kinds = ([card] * count for card, count in game.pile._asdict().items() if card != LEFT)
    return tuple(card for turn in zip_longest(*kinds) for card in turn if card)[:most]


def next_card(game: AppleGo, gone: Things) -> Drawn:
    rest = Bag("card", "card", tuple(Counter(game.pile.plus(gone, -1)._asdict()).elements()))
    return replace(
        asked(game, "card"),
        id="after-cards",
        text=f"After {len(gone)} cards with no Left, what comes next?",
        bags=(rest,),
        exact=lambda: Dist(rest.counts),
    )


@dataclass(frozen=True)
class Causes:
    """The first turn of a game whose players act whenever they can."""

    game: AppleGo

    @cached_property
    def branches(self) -> tuple[Branch, ...]:
        return tree(self.game.start())

    @cached_property
    def chances(self) -> Dist[str]:
        moved = {b.face: b.chance * b.outcomes["snail"] for b in self.branches}
        by_die, either = moved[SNAIL], sum(moved.values())
        return Dist({BY_DIE: by_die, BY_CARDS: either - by_die, NO_MOVE: 1 - either})

    @property
    def once_moved(self) -> Dist[str]:
        return Dist({cause: chance for cause, chance in self.chances.items() if cause != NO_MOVE})

    def cause(self, things: Things) -> str:
        """From the face and then the cards."""
        if things[0] == SNAIL:
            return BY_DIE
        return BY_CARDS if self._turn.judge(things) == TURN_ENDS["snail"] else NO_MOVE

    @property
    def every_turn(self) -> Drawn:
        return replace(
            self._turn,
            id="every-turn",
            text="Every turn: is the Snail moved on, and by what?",
            outcomes=CAUSES,
            judge=self.cause,
            exact=lambda: self.chances,
        )

    @property
    def moving_turns(self) -> Drawn:
        return replace(
            self.every_turn,
            id="moving-turns",
            text="Only turns that move the Snail on: what moved it?",
            outcomes=(BY_DIE, BY_CARDS),
            given=lambda things: self.cause(things) != NO_MOVE,
            exact=lambda: self.once_moved,
            rests_on=("A turn that does not move it on is thrown away.", *self._turn.notes),
        )

    @cached_property
    def _turn(self) -> Drawn:
        return asked(self.game, "turn")
