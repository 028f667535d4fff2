"""The working behind each number of the turn's tree."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import partial
from math import prod

from htpy import Node, p

from garden_engines.apple_go import AppleGo, State
from garden_engines.apple_go.questions import TURN_ENDS, draws, turn_start
from garden_engines.apple_go.setup import BACK, CARDS, SNAIL
from garden_engines.apple_go.turn import Outcome
from garden_engines.checks import listed
from garden_engines.trials.bags import YES, Drawn
from garden_widgets.games.apple_go.outlook import CARD_NAMES, thing
from garden_widgets.kit.counting import by_counting
from garden_widgets.kit.notation import Notation, several
from garden_widgets.kit.working import Number, Numbers, equation, exact, sum_table


def tree_numbers(game: AppleGo, views: Sequence[State]) -> Numbers:
    if views[-1].ending:
        return {}
    asked, state = {each.id: each for each in draws(game, views)}, turn_start(views)
    die, found = asked["die"], dict[str, Number]()
    for outcome, end in TURN_ENDS.items():
        name = end.capitalize()
        steps = partial(_over_the_faces, die, partial(_after_a_roll, asked, end))
        found[outcome] = exact(name, f"{name} this turn", asked["turn"], end, steps)
    backs = partial(_over_the_faces, die, partial(_a_back, asked["back"]))
    found["any"] = exact(
        "A Snail back comes up", "A Snail back comes up this turn", asked["back"], YES, backs
    )
    for face, number in by_counting(die, partial(thing, "die"), "faces").items():
        found[f"roll {face}"] = Number(f"Roll {number.name}", number.working)
        for outcome, end in TURN_ENDS.items() if f"turn-{face}" in asked else ():
            name, given = (
                f"{end.capitalize()}, after a roll of {face.title()}",
                asked[f"turn-{face}"],
            )
            found[f"{outcome} {face}"] = exact(
                name, name, given, end, partial(_given, state, given, face, outcome)
            )
    return found


def _over_the_faces(die: Drawn, then: Callable[[str], Fraction | float], write: Notation) -> Node:
    write, faces = write.finer, {face: chance for face, chance in die.theory.items() if chance}
    rows = (
        (
            thing("die", face).text,
            write(chance),
            f"× {write(then(face))}",
            write.result(chance * then(face)),
        )
        for face, chance in faces.items()
    )
    total = sum(chance * then(face) for face, chance in faces.items())
    return [
        p["Follow each branch of the tree: multiply along it, and then add the branches up."],
        sum_table(
            ("The die shows", "Its chance", "This, after that roll", "Share"),
            rows,
            ("Added up", write(total)),
        ),
    ]


def _after_a_roll(asked: dict[str, Drawn], end: str, face: str) -> Fraction | float:
    return asked[f"turn-{face}"].theory[end]


def _all_among(question: Drawn, face: str, cards: Sequence[str]) -> tuple[str, Fraction]:
    """That every card drawn is one of these: as a product, and its value."""
    steps = [
        (max(sum(bag.counts[card] for card in cards) - taken, 0), len(bag.things) - taken)
        for bag in question.bags[1:]
        for taken in range(bag.draws)
    ][: 0 if face == SNAIL else int(face)]
    value = prod((Fraction(*step) for step in steps), start=Fraction(1))
    return " × ".join(f"{good}/{left}" for good, left in steps) or "1", value


def _a_back(question: Drawn, face: str) -> Fraction:
    return 1 - _all_among(question, face, [card for card in CARDS if card != BACK])[1]


def _given(state: State, question: Drawn, face: str, outcome: Outcome, write: Notation) -> Node:
    if face == SNAIL:
        return p["A Snail on the die draws no card, so the Snail always moves."]
    misfits = [card for card in CARDS if not state.fits(card)]
    useless = [card for card in misfits if card != BACK]
    none_fits, stuck = _all_among(question, face, misfits), _all_among(question, face, useless)
    fitting = listed(CARD_NAMES[card] for card in CARDS if card not in misfits)
    opening = f"This roll draws {several(int(face), 'card')}. From here, {fitting} would fit. "
    ways = {
        "worm": (
            "The Worm can move unless none of them fits.",
            f"1 − {none_fits[0]}",
            1 - none_fits[1],
        ),
        "back": (
            "This needs no card to fit, less the hands that have no Snail back either.",
            f"{none_fits[0]} − {stuck[0]}",
            none_fits[1] - stuck[1],
        ),
        "snail": ("The Snail moves if no card fits and none is a Snail back.", *stuck),
    }
    words, sums, value = ways[outcome]
    return [
        p[opening, words],
        equation(sums, f"= {value}", write.result(value)),
        p(".go-note")[
            "Each fraction is one draw: the cards of that sort that are left, "
            "out of all that are left."
        ],
    ]
