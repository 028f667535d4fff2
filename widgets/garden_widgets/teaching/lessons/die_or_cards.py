"""Lesson 6: frequency trees and conditional probability."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import partial

from markupsafe import Markup

from garden_engines import AppleGo, BadInput
from garden_engines.apple_go import Draw
from garden_engines.apple_go.setup import CARDS, DIE, PILE, SNAIL, Face, Pile
from garden_engines.problems.counting import all_from
from garden_engines.problems.snails import BY_CARDS, BY_DIE, NO_MOVE, Causes, snail_chance
from garden_widgets.kit.presenter import Label
from garden_widgets.teaching.lessons.apple_go import (
    card,
    die_code,
    die_figure,
    face,
    pile_cut_outs,
    pile_figure,
    rolls_in,
)
from garden_widgets.teaching.model.figures import Fork, things, together, tree
from garden_widgets.teaching.model.hands_on.venn import BOTH, FIRST, NEITHER, Venn, region
from garden_widgets.teaching.model.plan import LessonExperiment, Plan, Rounds, SoFar, Tally, assumed
from garden_widgets.teaching.model.questions import (
    NO_FIGURE,
    CheckedQuestion,
    KnownMistake,
    by_hand,
    chance,
    choice,
    count,
)
from garden_widgets.teaching.model.wording import equals, pct

_TURNS = 24
_BLOCKED_AHEAD = "...A...\n.......\n.......\n.......\n..###..\n...W..."
_RESULTS = {
    BY_DIE: "The die moved the Snail on.",
    BY_CARDS: "The cards moved the Snail on: they were all Straights.",
    NO_MOVE: "You had a card to use, so the Snail was not forced on.",
}


@dataclass(frozen=True)
class _Imagined:
    """So many turns, each branch with its expected number to the nearest whole turn."""

    turns: int
    by_die: int
    by_cards: int
    sums: str

    @classmethod
    def of(cls, causes: Causes) -> "_Imagined":
        chances = causes.chances
        turns = next(600 * 10**n for n in range(9) if 600 * 10**n * chances[BY_CARDS] >= 20)
        dots = (b for b in causes.branches if b.face != SNAIL)
        sums = " + ".join(f"{turns * b.chance} × {b.outcomes['snail']}" for b in dots)
        return cls(turns, round(turns * chances[BY_DIE]), round(turns * chances[BY_CARDS]), sums)

    @property
    def moved(self) -> int:
        return self.by_die + self.by_cards

    def figure(self, lit: Collection[str] = (), filled: bool = True) -> Markup:
        def number(turns: int) -> str:
            return f"{turns:,}" if filled else "?"

        die = Fork("Snail moves on", number(self.by_die), key="die")
        cards = Fork("Snail moves on", f"{self.by_cards:,}", key="cards")
        free = Fork("You can act", number(self.turns - self.moved))
        faces = [
            Fork("Snail face", number(self.by_die), then=[die], key="face"),
            Fork("Dots", number(self.turns - self.by_die), then=[cards, free]),
        ]
        return tree(Fork("Turns", f"{self.turns:,}", then=faces, key="all"), lit)


def plan(die: Sequence[Face] = DIE, pile: Mapping[str, int] | Pile = PILE) -> Plan:
    game = AppleGo(die=die, pile=pile, board=_BLOCKED_AHEAD, must_lay=True)
    p, straights, size = snail_chance(game), game.pile.straight, sum(game.pile)
    if straights < 3 or not game.pile.left + game.pile.right:
        raise BadInput("pile: this lesson needs at least 3 straight cards, and a left or a right.")
    causes = Causes(game)
    answer, turns = causes.once_moved[BY_DIE], _Imagined.of(causes)
    prediction = chance(
        "You look up, and see that the Snail has moved on. What is the chance that it was the die?",
        answer,
        f"In {turns.turns:,} turns it moves on about {turns.moved:,} times, and {turns.by_die:,} "
        "of those are the die’s doing.",
        (),
        KnownMistake(
            "swapped-the-two",
            1,
            "A Snail face always moves the Snail. But a moved Snail does not always mean a Snail "
            "face.",
        ),
        KnownMistake(
            "ignored-what-is-known",
            p,
            "That is the chance of a Snail face before you look. Seeing the Snail move makes it "
            "likelier.",
        ),
        KnownMistake(
            "two-causes-so-half-each",
            Fraction(1, 2),
            "There are two causes, but they do not happen equally often.",
            label="two causes, so half each",
        ),
    )

    def cause(so_far: SoFar) -> str:
        drawn = (action.card for action in so_far.actions if isinstance(action, Draw))
        return causes.cause((*rolls_in(so_far), *drawn))

    return Plan(
        settings={"die": game.die, "pile": game.pile._asdict()},
        answer=answer,
        situation=(
            "Dots say how many cards you draw. The Snail moves on if the die shows a Snail, or if "
            "you draw only Straights, which do not fit here. "
            f"{straights} of the {size} cards are Straights."
        ),
        figure=together(
            die_figure(game),
            things("The kinds of card", map(card, CARDS), [CARDS.index("straight")]),
        ),
        predictions={"prediction": prediction},
        play=Rounds(
            task=(
                f"Play this one turn, and see if the Snail moves on. Your tally needs {_TURNS} "
                "turns."
            ),
            start=game,
            stops=_turn_is_over,
            says=lambda so_far: _RESULTS[cause(so_far)],
            again="Play this turn again",
            one_turn=True,
        ),
        tally=Tally(
            seen=lambda so_far: [cause(so_far)] if _turn_is_over(so_far) else [],
            outcomes={
                BY_DIE: Label("Snail moved by the die", face(SNAIL).art),
                BY_CARDS: Label("Snail moved by the cards", face(SNAIL).art),
                NO_MOVE: Label("You had a card to use", card("left").art),
            },
            goal=_TURNS,
            unit="turns",
            focus=BY_DIE,
            theory=answer,
            left_out=NO_MOVE,
            question=(
                "Look only at the turns that moved the Snail on. On what fraction of those was "
                "it the die?"
            ),
        ),
        on_paper=(
            "Work in pairs. Cut out the cards, and shuffle them. Roll an ordinary die and read "
            "it by this code. For dots, draw that many cards. Tally what happened, put the cards "
            f"back and shuffle. Do that {_TURNS} times."
        ),
        kit=die_code(game),
        cut_outs=pile_cut_outs(game),
        experiments={
            "trials": LessonExperiment(
                task=(
                    "Run 10,000 turns of each question in the menu. What happens to the die’s "
                    "share?"
                ),
                on_paper=(
                    "Count only the turns that moved the Snail on. Add them up for your table, "
                    "and then for the whole class."
                ),
                game=game,
                questions=[causes.every_turn, causes.moving_turns],
                follow=(BY_DIE,),
                sample_size=30,
            )
        },
        questions=_cards(game)
        | _on_the_tree(game, turns, answer)
        | _elsewhere(causes)
        | {"sort": _sorting(causes)},
        printed=dict.fromkeys(
            ("two-cards", "moved", "given-moved", "given-face", "stretch"), NO_FIGURE
        ),
        explanation=[
            f"Imagine {turns.turns:,} turns. The die moves the Snail on in {turns.by_die:,}, and "
            f"the cards in about {turns.by_cards:,}.",
            f"You saw it move, so yours is one of those {turns.moved:,} turns. The rest no longer "
            "matter.",
            f"P(Snail face, given that it moved) is about {turns.by_die:,}/{turns.moved:,}. "
            f"Without rounding the turns, it is {pct(answer)}.",
            f"P(it moved, given a Snail face) is {turns.by_die:,}/{turns.by_die:,}, or 100%. The "
            "top is the same, but the bottom is not.",
        ],
        explained=turns.figure(["die", "cards"]),
        table=Rounds(
            task=(
                "The game’s own tree is on now, with a branch for each face. Lay a card, and see "
                "how “Snail moves” changes when the way ahead is clear."
            ),
            start=game,
            panels=("tree",),
        ),
        assumed=assumed(game, "die", "pile"),
    )


def _turn_is_over(so_far: SoFar) -> bool:
    state = so_far.states[-1]
    return bool(so_far.actions and (state.ending or so_far.game.opens_turn(state)))


def _sorting(causes: Causes) -> CheckedQuestion:
    game = causes.game
    dots = sorted({each for each in game.die if isinstance(each, int)})
    usable = "left" if game.pile.left else "right"
    turns = [(SNAIL,)] + [
        (str(n), *["straight"] * (n - 1), last) for n in dots[:2] for last in ("straight", usable)
    ]
    shown = {" ".join(turn): [face(turn[0]), *map(card, turn[1:])] for turn in turns}
    moved = {" ".join(turn): causes.cause(turn) for turn in turns}
    by_cards = next(part for part, cause in moved.items() if cause == BY_CARDS)
    return by_hand(
        "The Worm is blocked straight ahead, so a Straight alone is no use. Each tile is one "
        "turn: the die, and then any cards. Sort them into the Venn diagram.",
        Venn("Snail face", "Snail moves on", shown),
        {part: region(cause == BY_DIE, cause != NO_MOVE) for part, cause in moved.items()},
        "Every Snail face moves the Snail on. But the Snail also moves on after some turns with "
        "no Snail face.",
        [
            "Ask two things of each turn. Did the die show a Snail? Did the Snail move on?",
            "It moves on if all the cards are Straights.",
        ],
        KnownMistake(
            "left-the-overlap-empty",
            {SNAIL: FIRST},
            "A Snail face also moves the Snail on, so it is in both circles.",
        ),
        KnownMistake(
            "forgot-the-cards",
            {by_cards: NEITHER},
            "With only Straights you cannot act, so the Snail moves on.",
        ),
        KnownMistake(
            "swapped-the-two",
            {by_cards: BOTH},
            "The Snail moved on in that turn, but the die showed dots.",
        ),
    )


def _cards(game: AppleGo) -> dict[str, CheckedQuestion]:
    straights, size = game.pile.straight, sum(game.pile)
    one, two = all_from(straights, size, 1), all_from(straights, size, 2)
    pile = partial(pile_figure, {"Cards": game.pile})
    return {
        "one-card": chance(
            "Suppose that you draw 1 card from the full pile. What is the chance that it is a "
            "Straight, so that the Snail moves on?",
            one,
            f"{equals(f'{straights}/{size}', one)}.",
            ["Count the Straights, and count all the cards."],
            KnownMistake(
                "gave-each-kind-an-equal-share",
                Fraction(1, 4),
                "Count cards, not kinds.",
                pile([(1, 0), (4, 0)]),
            ),
            KnownMistake(
                "left-out-the-snail-backs",
                Fraction(straights, size - game.pile.back),
                "The Snail-back cards are in the pile too.",
                pile([(1, 0), (4, 0)]),
                label="left out the Snail backs",
            ),
            figure=pile(),
        ),
        "two-cards": chance(
            "Suppose that you draw 2 cards. What is the chance that both are Straights?",
            two,
            f"{equals(f'{straights}/{size} × {straights - 1}/{size - 1}', two)}. More cards make "
            "it harder to be stuck.",
            [
                "The first Straight stays out of the pile.",
                "Multiply the chances for the first card and the second.",
            ],
            KnownMistake(
                "put-the-card-back",
                one**2,
                "After the first card there is one Straight fewer, and one card fewer.",
                pile([(1, 0), (4, 0)]),
            ),
            KnownMistake("added", 2 * one, "Two Straights are harder to get than one. Multiply."),
            figure=pile(),
        ),
    }


def _on_the_tree(game: AppleGo, t: _Imagined, exact: Fraction) -> dict[str, CheckedQuestion]:
    both, share = t.figure(["die", "cards"]), Fraction(t.by_die, t.moved)
    return {
        "die-turns": count(
            f"Imagine playing this turn {t.turns:,} times. On how many would you expect a Snail "
            "face?",
            t.by_die,
            f"{snail_chance(game)} × {t.turns:,} = {t.by_die:,}. For the cards, each face’s turns "
            f"are multiplied by its chance of only Straights: {t.sums}, which is about "
            f"{t.by_cards:,}.",
            ["Multiply the chance of a Snail face by the number of turns."],
            KnownMistake(
                "split-it-in-half",
                t.turns // 2,
                "The two branches are not equally likely. Count the faces.",
                die_figure(game, SNAIL),
            ),
            KnownMistake(
                "took-one-face", t.turns // 6, "Count every Snail face.", die_figure(game, SNAIL)
            ),
            figure=together(die_figure(game), t.figure(filled=False)),
            solved=t.figure(["face"]),
        ),
        "moved": count(
            "On how many of these turns does the Snail move on, for either reason?",
            t.moved,
            f"{t.by_die:,} + {t.by_cards:,} = {t.moved:,}.",
            ["Two boxes say “Snail moves on”."],
            KnownMistake("left-out-the-cards", t.by_die, "The cards can move it too.", both),
            KnownMistake("left-out-the-die", t.by_cards, "The die can move it too.", both),
            figure=t.figure(),
            solved=both,
        ),
        "given-moved": chance(
            "The Snail has moved on. What is the chance that the die showed a Snail?",
            share,
            f"Of the {t.moved:,} turns on which it moves, {t.by_die:,} had a Snail face: "
            f"{equals(f'{t.by_die}/{t.moved}', share)}.",
            [
                "Which boxes could your turn be in?",
                "Of all the turns in those boxes, how many had a Snail face?",
            ],
            KnownMistake(
                "swapped-the-two",
                1,
                "That is the chance that it moves, given a Snail face. Look: it also moves in "
                "the other lit box.",
                both,
            ),
            KnownMistake(
                "ignored-what-is-known",
                Fraction(t.by_die, t.turns),
                "That divides by every turn. You know that yours is in a lit box.",
                both,
            ),
            KnownMistake(
                "two-causes-so-half-each",
                Fraction(1, 2),
                "The two lit boxes are not the same size.",
                both,
                label="two causes, so half each",
            ),
            KnownMistake("gave-the-other-cause", 1 - share, "That is the cards’ share.", both),
            figure=t.figure(),
            solved=both,
            also=[exact],
        ),
        "given-face": chance(
            "Now the other way round. The die has shown a Snail. What is the chance that the "
            "Snail moves on?",
            Fraction(t.by_die, t.by_die),
            f"It moves on all {t.by_die:,} of those turns. This is not the same as the last "
            "answer.",
            ["Start from the box that says “Snail face”."],
            KnownMistake(
                "swapped-the-two",
                share,
                "That answers the last question. This time you know the face.",
                t.figure(["face", "die"]),
            ),
            KnownMistake(
                "ignored-what-is-known",
                Fraction(t.moved, t.turns),
                "That is for a turn of which you know nothing.",
                t.figure(["face", "die"]),
            ),
            figure=t.figure(),
            solved=t.figure(["face", "die"]),
        ),
    }


def _elsewhere(causes: Causes) -> dict[str, CheckedQuestion]:
    def ways(late: int, of: int, key: str) -> list[Fork]:
        return [Fork("Late", str(late), key=key), Fork("On time", str(of - late))]

    by = [
        Fork("Bus", "40", then=ways(12, 40, "bus")),
        Fork("Walk", "160", then=ways(8, 160, "walk")),
    ]
    school = partial(tree, Fork("Students", "200", then=by))
    stuck = {b.face: b.chance * b.outcomes["snail"] for b in causes.branches if b.face != SNAIL}
    fewest, by_cards = min(stuck), causes.chances[BY_CARDS]
    share = stuck[fewest] / by_cards
    branch = next(b for b in causes.branches if b.face == fewest)
    sums = f"{branch.chance} × {branch.outcomes['snail']}"
    return {
        "late": chance(
            "A student is late. What is the chance that they came by bus?",
            Fraction(12, 12 + 8),
            f"12 of the 20 who are late: {equals('12/20', Fraction(12, 20))}.",
            ["Add up everyone who is late."],
            KnownMistake(
                "swapped-the-two",
                Fraction(12, 40),
                "That is the chance of being late, given the bus.",
                school(["bus", "walk"]),
            ),
            KnownMistake(
                "divided-by-everyone",
                Fraction(12, 200),
                "Divide only by those who are late.",
                school(["bus", "walk"]),
            ),
            KnownMistake(
                "ignored-what-is-known",
                Fraction(40, 200),
                "That is for any student. This one is late.",
                school(["bus", "walk"]),
            ),
            figure=school(),
            solved=school(["bus", "walk"]),
        ),
        "swap": choice(
            "Nearly all professional basketball players are tall. What follows about a tall "
            "person whom you meet?",
            {
                "professional": (
                    "They are probably a professional player",
                    "That swaps the two. There are far more tall people than professional players.",
                ),
                "even": ("It is 50:50", "Two possibilities need not be equally likely."),
                "base-rate": ("Not much, until you know how many tall people do not play", ""),
            },
            2,
            "P(tall, given a player) can be large while P(a player, given tall) is tiny.",
            ["Sketch a tree for a whole country. Which “tall” box is bigger?"],
        ),
        "stretch": chance(
            "Back to the game. You hear that the cards moved the Snail on. What is the chance "
            f"that the die showed {fewest}?",
            share,
            "That face and only Straights: "
            f"{equals(sums, stuck[fewest])}. All the "
            f"faces with dots together give {pct(by_cards)}. Dividing gives {pct(share)}.",
            [
                "For each number of dots, multiply its chance by the chance that all its cards "
                "are Straights.",
                "Divide this face’s result by the sum of them all.",
            ],
            KnownMistake(
                "swapped-the-two",
                branch.outcomes["snail"],
                "That is the chance of being stuck, given that face.",
            ),
            KnownMistake(
                "ignored-what-is-known",
                branch.chance,
                "That is the face’s chance before you hear anything.",
            ),
            figure=together(die_figure(causes.game), pile_figure({"Cards": causes.game.pile})),
        ),
    }
