"""What can be asked of Apple Go's die and cards."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from functools import cache, partial

from garden_engines.apple_go import clauses
from garden_engines.apple_go.rules import AppleGo
from garden_engines.apple_go.setup import BACK, CARDS, FACES, SNAIL, Face, Pile
from garden_engines.apple_go.turn import OUTCOMES, Outcome, any_back, outcome_of, total, tree
from garden_engines.apple_go.values import State
from garden_engines.clauses import Clause
from garden_engines.dist import Dist
from garden_engines.trials.bags import (
    NO,
    YES,
    YES_OR_NO,
    Bag,
    Drawn,
    Things,
    mystery_die,
    mystery_pile,
    one_from,
    yes_or_no,
)

_FACES = tuple(map(str, FACES))
MYSTERIES = (mystery_die("die", _FACES), mystery_pile("card", CARDS))
TURN_ENDS: dict[Outcome, str] = {
    "worm": "worm moves",
    "back": "snail can go back",
    "snail": "snail moves",
}

_MOST_CARDS = 3
_FAIR_DIE = "Every face of the die is equally likely."
_SHUFFLED = "Every card in the pile is equally likely to come next."


def draws(game: AppleGo, views: Sequence[State]) -> Iterator[Drawn]:
    view, die = views[-1], _die(game.die)
    yield one_from(
        "die", "What will the die show?", die, _resting(game, _FAIR_DIE, clauses.DIE), _FACES
    )
    if cards := _cards(view.pile if any(view.pile) else view.used):
        rests_on = _resting(game, _SHUFFLED, clauses.PILE)
        yield one_from(
            "card", "Which card comes next?", Bag("card", "card", cards), rests_on, CARDS
        )
    if not view.ending:
        yield from _of_a_turn(game, turn_start(views))


def turn_start(views: Sequence[State]) -> State:
    return next(view for view in reversed(views) if not (view.to_draw or view.hand or view.ending))


def _of_a_turn(game: AppleGo, state: State) -> Iterator[Drawn]:
    branches = cache(partial(tree, state))
    put_back = "Each card is put back" if game.replace else "No card is put back"
    rests_on = (
        _FAIR_DIE,
        f"{_SHUFFLED} {put_back} before the next is drawn.",
        *(clause.text for clause in game.assumptions),
    )
    asking = partial(Drawn, rests_on=rests_on, used=lambda things: 1 + len(_hand(things)))

    def turn(
        name: str, text: str, faces: Sequence[Face], chance: Callable[[Outcome], Fraction]
    ) -> Drawn:
        return asking(
            id=name,
            text=text,
            outcomes=tuple(TURN_ENDS.values()),
            bags=(_die(faces), *_piles(game, state)),
            judge=lambda things: TURN_ENDS[outcome_of(state, _hand(things))],
            exact=lambda: Dist({TURN_ENDS[outcome]: chance(outcome) for outcome in OUTCOMES}),
        )

    def given(face: Face, outcome: Outcome) -> Fraction:
        return next(branch for branch in branches() if branch.face == face).outcomes[outcome]

    yield turn("turn", "What will this turn bring?", game.die, lambda o: total(branches(), o))
    for face in dict.fromkeys(game.die):
        text = f"What will a roll of {str(face).title()} bring?"
        yield turn(f"turn-{face}", text, [face], partial(given, face))
    yield asking(
        id="back",
        text="Will this turn draw a Snail back?",
        outcomes=YES_OR_NO,
        bags=(_die(game.die), *_piles(game, state)),
        judge=lambda things: yes_or_no(BACK in _hand(things)),
        exact=lambda: Dist({YES: any_back(branches()), NO: 1 - any_back(branches())}),
    )


def _hand(things: Things) -> Things:
    return () if things[0] == SNAIL else things[1 : 1 + int(things[0])]


def _piles(game: AppleGo, state: State) -> Iterator[Bag]:
    """Enough cards for any roll: from the pile, and when that runs out from the used ones."""
    if game.replace:
        yield from [Bag("card", "card", _cards(state.pile))] * _MOST_CARDS
        return
    wanted = _MOST_CARDS
    for cards in map(_cards, (state.pile, state.used)):
        if drawn := min(wanted, len(cards)):
            yield Bag("card", "card", cards, drawn)
            wanted -= drawn


def _die(faces: Sequence[Face]) -> Bag:
    return Bag("die", "die", tuple(map(str, faces)))


def _cards(pile: Pile) -> Things:
    return tuple(Counter(pile._asdict()).elements())


def _resting(game: AppleGo, sentence: str, clause: Clause) -> tuple[str, ...]:
    return (sentence, *[clause.text] * (clause in game.assumptions))
