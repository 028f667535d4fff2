"""Lesson 8: expected value."""

from collections.abc import Collection, Hashable, Sequence
from dataclasses import asdict
from fractions import Fraction
from functools import partial

import htpy as h
from markupsafe import Markup

from garden_engines import Arboretum, BadInput, Dist
from garden_engines.arboretum import Card
from garden_engines.arboretum.cards import HAND_SIZE
from garden_engines.arboretum.values import Discard, Plant
from garden_engines.checks import listed
from garden_engines.problems.counting import all_from, expected
from garden_engines.problems.last_turn import OAK, LastTurn, Option
from garden_engines.trials.bags import NO, YES
from garden_widgets.kit.presenter import Label
from garden_widgets.teaching.lessons import materials
from garden_widgets.teaching.lessons.arboretum import card, cards_figure
from garden_widgets.teaching.model.figures import UNKNOWN, Fork, table, things, together, tree
from garden_widgets.teaching.model.plan import LessonExperiment, Plan, Rounds, SoFar, Tally
from garden_widgets.teaching.model.questions import (
    NO_FIGURE,
    CheckedQuestion,
    KnownMistake,
    amount,
    chance,
    choice,
    compared,
    count,
)
from garden_widgets.teaching.model.wording import amount_words, chance_words, decimal, equals

_GAMES, _HIDDEN = 10, 2 * HAND_SIZE
_SCORED, _LOST = "scored", "lost"


def plan(
    planted: Sequence[int] = (1, 2, 4), hand: Sequence[int] = (5, 7), unseen: Sequence[int] = (3, 6)
) -> Plan:
    turn = LastTurn.read(planted, hand, unseen)
    hold, plant = turn.hold, turn.plant
    if not (hold.chance == 1 > plant.chance > 0):
        raise BadInput(
            "hand, unseen: holding must be safe, and planting a risk. So your two Oaks must add "
            "up to "
            "at least the unseen two, and the one that you keep must match each of those but not "
            "their sum."
        )
    name, oaks = plant.card.title, _oaks(turn)
    prediction = choice(
        "Which gives you more points in the long run?",
        {
            "plant": (
                f"Plant the {name}",
                f"You get the larger prize only {plant.chance} of the time.",
            ),
            "same": ("They come out the same", "Weigh each prize by its chance, and they differ."),
            "hold": (
                "Hold both Oaks",
                "It is true that planting could score nothing. But “could” is not “will”: it "
                "matters how often.",
            ),
        },
        compared(plant.expected, hold.expected),
        f"Holding is a sure {hold.points}. Planting is worth {plant.points} × {plant.chance} = "
        f"{amount_words(plant.expected)}.",
    )
    return Plan(
        settings=asdict(turn),
        answer=plant.expected,
        facts={"points": plant.points},
        situation=(
            "It is the last turn of a game for three. Hold both your Oaks, and your path is sure "
            f"to score {hold.points}. Plant the {name}, and it is worth {plant.points}: but only "
            f"if no rival’s Oaks then add up to more than yours. The {_names(turn.unseen)} are "
            f"somewhere among your two rivals’ {_HIDDEN} cards. No other Oak is in play."
        ),
        figure=oaks,
        predictions={"prediction": prediction},
        play=Rounds(
            task=(
                f"Pick the {name}, plant it so that your path gets longer, and discard a card "
                f"that is not an Oak. Do that {_GAMES} times: the rivals’ cards are dealt afresh "
                "each time. Once, plant another card, and see what holding scores."
            ),
            start=turn.record,
            stops=_is_over,
            says=partial(_result, plant),
            again="Play this turn again",
            by_hand=2,
            picks=partial(_planting, plant),
        ),
        tally=Tally(
            seen=partial(_marks, plant),
            outcomes={_SCORED: Label("Kept the right", None), _LOST: Label("Lost the right", None)},
            goal=_GAMES,
            unit="games",
            focus=_SCORED,
            theory=plant.chance,
            question="In what fraction of these games did you keep the right to score?",
        ),
        on_paper=(
            f"Work in pairs. Cut out the {_HIDDEN} cards. Say that you plant the {name}. Shuffle, "
            f"and deal {HAND_SIZE} to each rival. You score only if neither rival’s Oaks add up "
            "to more than "
            f"{sum(plant.kept)}. Do that {_GAMES} times."
        ),
        kit=Markup(),
        cut_outs=materials.cut_outs(
            [
                *(card(Card(OAK, value)) for value in turn.unseen),
                *[Label("Not an Oak", None)] * (_HIDDEN - 2),
            ]
        ),
        experiments={
            "trials": LessonExperiment(
                task=(
                    "Each trial hides the two Oaks afresh. Run 1, then 10, then 10,000. Where "
                    f"does the mean settle, compared with the sure {hold.points}? The menu has "
                    "the chance of scoring too."
                ),
                on_paper=(
                    "Add up the tallies of your table, and then of the whole class. What was the "
                    "mean score of the games?"
                ),
                game=Arboretum(players=["greedy"] * 3),
                questions=[
                    plant.scored("points", f"What does planting the {name} score?"),
                    plant.question("right", "After planting it, do you keep the right to score?"),
                ],
                follow=(YES,),
                tally_as={_SCORED: YES, _LOST: NO},
            )
        },
        questions=_weighing(turn) | _elsewhere(plant),
        printed={
            "expected": _choices(hold, plant, values=False, chances=False),
            **dict.fromkeys(("even", "must-win"), NO_FIGURE),
        },
        explanation=[
            f"Holding keeps {' + '.join(map(str, hold.kept))} = {sum(hold.kept)}, which no rival "
            f"can beat. It scores {hold.points} every time.",
            f"Planting keeps only {sum(plant.kept)}. You lose the right just when one rival has "
            "both unseen Oaks.",
            f"Wherever the first is, the second has {_HIDDEN - 1} places, and {HAND_SIZE} are in "
            f"the other hand. So you keep the right with chance {plant.chance}.",
            f"The expected score is {plant.points} × {plant.chance} + 0 × {1 - plant.chance} = "
            f"{amount_words(plant.expected)}, against the sure {hold.points}.",
        ],
        explained=_choices(hold, plant, ["plant", "hold"]),
        table=Rounds(
            task=(
                "The game’s own panel is on now. Watch your chance of the right to Oak as you "
                f"plant the {name}, and press it to see the working."
            ),
            start=turn.record,
            panels=("rights",),
            stops=_is_over,
            says=partial(_result, plant),
            again="Play this turn again",
        ),
    )


def _names(values: Sequence[int]) -> str:
    return listed(Card(OAK, value).title for value in values)


def _oaks(turn: LastTurn) -> Markup:
    rows = {"Your path": turn.planted, "In your hand": turn.hand, "In rivals’ hands": turn.unseen}
    figures = (
        cards_figure(words, (Card(OAK, v) for v in values)) for words, values in rows.items()
    )
    return together(h.div(".go-abreast")[figures])


def _planting(plant: Option, moves: Sequence[Hashable]) -> Hashable:
    """The planting that the lesson asks about, and then a discard that is no Oak."""
    cards = plant.view.gardens[0].cards
    return next(
        move
        for move in moves
        if (isinstance(move, Plant) and cards.get(move.place) == move.card)
        or (isinstance(move, Discard) and move.card.species != OAK)
    )


def _is_over(so_far: SoFar) -> bool:
    return bool(so_far.states[-1].revealed)


def _marks(plant: Option, so_far: SoFar) -> list[str]:
    """Only a game that ends with that planting is counted."""
    state = so_far.states[-1]
    contest = state.sheet.contest(OAK)
    if not (
        state.revealed
        and (state.gardens[0].points(OAK), contest.held[0]) == (plant.points, plant.kept)
    ):
        return []
    return [_SCORED if 0 in contest.rights else _LOST]


def _result(plant: Option, so_far: SoFar) -> str:
    contest = so_far.states[-1].sheet.contest(OAK)
    own, *rivals = contest.sums
    aside = (
        f" To tally a game, lengthen your path with the {plant.card.title} and keep the "
        f"{_names(plant.kept)}."
    ) * (not _marks(plant, so_far))
    return (
        f"Your Oaks add up to {own}, and your rivals’ to {listed(map(str, rivals))}. So you "
        f"{'keep' if 0 in contest.rights else 'lose'} the right, and your path scores "
        f"{contest.points[0]}.{aside}"
    )


def _choices(
    hold: Option,
    plant: Option,
    lit: Collection[str] = (),
    values: bool = True,
    chances: bool = True,
) -> Markup:
    ends = [
        Fork(
            "Oaks apart", f"{plant.points} points", str(plant.chance) * chances or "?", key="apart"
        ),
        Fork("Oaks together", "0 points", str(1 - plant.chance) * chances or "?", key="together"),
    ]
    sure = [Fork("Either way", f"{hold.points} points", "1")]
    worth = [f"worth {decimal(each.expected)}" * values for each in (plant, hold)]
    return tree(
        Fork(
            "Your choice",
            then=[
                Fork("Plant", worth[0], then=ends, key="plant"),
                Fork("Hold", worth[1], then=sure, key="hold"),
            ],
        ),
        lit,
    )


def _weighing(turn: LastTurn) -> dict[str, CheckedQuestion]:
    hold, plant, (low, high) = turn.hold, turn.plant, turn.unseen
    p, name, kept = plant.chance, plant.card.title, sum(plant.kept)
    slots = [UNKNOWN] * HAND_SIZE
    first = [card(Card(OAK, low)), *slots[1:]]

    def hands(own: Collection[int] = (), other: Collection[int] = ()) -> Markup:
        return together(
            things(f"The rival who has the Oak {low}", first, own, False),
            things("The other rival", slots, other, False),
        )

    choices, wins = partial(_choices, hold, plant, values=False), 11
    mean = expected(Dist({plant.points: wins, 0: 20 - wins}))
    return {
        "danger": choice(
            f"You plant the {name}, and keep only the Oak {kept}. When do you lose the right to "
            "score?",
            {
                "high": (
                    f"Whenever a rival has the Oak {high}",
                    f"{high} alone does not beat {kept}.",
                ),
                "both": ("Whenever one rival has both unseen Oaks", ""),
                "always": (
                    f"Always, since {low} + {high} is more than {kept}",
                    "Rivals do not add their cards together. Each hand counts by itself.",
                ),
            },
            1,
            f"Neither {low} nor {high} beats {kept}, but {low + high} does.",
            ["Compare your sum with each rival’s, one at a time."],
            _oaks(turn),
        ),
        "mean": amount(
            f"Someone plants the {name} in 20 games. They score {plant.points} in {wins} of them, "
            "and 0 in the rest. What is their mean score?",
            mean,
            f"{plant.points} × {wins} ÷ 20 = {decimal(mean)}. That is also {plant.points} × the "
            "share of games that scored.",
            ["Add up all their points, and divide by the number of games."],
            KnownMistake(
                "took-the-middle",
                Fraction(plant.points, 2),
                "That would need the two scores to be equally common.",
            ),
            KnownMistake("left-out-the-zeros", plant.points, "The games that scored 0 count too."),
            KnownMistake(
                "gave-the-total", plant.points * wins, "That is the total. Divide by the games."
            ),
        ),
        "together": chance(
            f"One rival has the Oak {low}. What is the chance that the Oak {high} is in the same "
            "hand?",
            1 - p,
            f"It has {_HIDDEN - 1} places left, and {HAND_SIZE - 1} are in that hand: "
            f"{chance_words(1 - p)}.",
            [
                f"Count the places where the Oak {high} could be.",
                f"The Oak {low} has taken one place in that hand.",
            ],
            KnownMistake(
                "two-hands-so-half-each",
                Fraction(1, 2),
                f"The Oak {low} fills a place, so that hand has less room than the other.",
                hands(range(1, HAND_SIZE)),
                label="two hands, so half each",
            ),
            KnownMistake(
                "named-the-rival-in-advance",
                (1 - p) / 2,
                "That is for one particular rival. Either of them will do.",
            ),
            KnownMistake(
                "gave-the-opposite",
                p,
                "That is the chance of the other hand.",
                hands(range(1, HAND_SIZE)),
            ),
            figure=hands(),
            solved=hands(range(1, HAND_SIZE)),
        ),
        "right": chance(
            f"So if you plant the {name}, what is the chance that you keep the right to score?",
            p,
            f"You need the Oaks to be apart: {equals(f'1 − {1 - p}', p)}.",
            ["You keep it unless they are together."],
            KnownMistake(
                "gave-the-opposite",
                1 - p,
                "That is the chance of losing it.",
                hands((), range(HAND_SIZE)),
            ),
            KnownMistake(
                "two-hands-so-half-each",
                Fraction(1, 2),
                "Count the lit places, out of all that are free.",
                hands((), range(HAND_SIZE)),
                label="two hands, so half each",
            ),
            figure=hands(),
            solved=hands((), range(HAND_SIZE)),
        ),
        "expected": amount(
            "What is the expected score of planting it: the mean over very many games?",
            plant.expected,
            f"{plant.points} × {p} + 0 × {1 - p} = {amount_words(plant.expected)}. No single game "
            "scores that.",
            ["Multiply each score by its chance, and add."],
            KnownMistake(
                "read-the-chance-as-yes",
                plant.points,
                "That treats a chance as a certainty. Some games score 0.",
                choices(["together"]),
            ),
            KnownMistake(
                "read-the-chance-as-no",
                0,
                "That treats a risk as a certainty. Some games do score.",
                choices(["apart"]),
            ),
            KnownMistake(
                "took-the-middle",
                Fraction(plant.points, 2),
                "The two ends are not equally likely.",
                choices(["apart", "together"]),
            ),
            KnownMistake(
                "used-the-wrong-branch",
                plant.points * (1 - p),
                "The points go with the chance that the Oaks are apart.",
                choices(["apart"]),
            ),
            figure=choices(),
            solved=_choices(hold, plant, ["plant"]),
        ),
        "even": chance(
            "How large would the chance of keeping the right have to be, for planting to be "
            "exactly as good as holding?",
            Fraction(hold.points, plant.points),
            f"{plant.points} × p = {hold.points} when p is "
            f"{chance_words(Fraction(hold.points, plant.points))}.",
            [f"Call it p. Planting is then worth {plant.points} × p."],
            KnownMistake(
                "took-better-than-even",
                Fraction(1, 2),
                "That would be so only if the prize were exactly double.",
            ),
            KnownMistake(
                "gave-the-opposite",
                1 - Fraction(hold.points, plant.points),
                "That is the chance of losing that you could put up with.",
            ),
            figure=choices(),
        ),
        "must-win": choice(
            f"Now suppose that you need at least {hold.points} points to win the game, and that "
            "more would make no difference. What should you do?",
            {
                "hold": ("Hold both Oaks", ""),
                "plant": (
                    f"Plant the {name}",
                    f"That wins only {p} of the time. Holding wins every time.",
                ),
                "same": (
                    "It makes no difference",
                    "One choice is sure to win, and the other is not.",
                ),
            },
            0,
            "What you want now is the chance of winning, and holding makes that 100%.",
            ["Find the chance of winning with each choice."],
            choices(),
        ),
    }


def _elsewhere(plant: Option) -> dict[str, CheckedQuestion]:
    spinner, raffle = Dist({12: 1, 4: 3, 0: 4}), expected(Dist({50: 1, 0: 199}))
    apart = all_from(2 * HAND_SIZE, 3 * HAND_SIZE - 1, 1)
    rows = ([f"{points} points", int(8 * share)] for points, share in spinner.items())
    return {
        "spinner": amount(
            "A spinner has 8 equal parts, which pay as the table shows. What is the expected "
            "score of one spin?",
            expected(spinner),
            f"12 × 1/8 + 4 × 3/8 + 0 × 4/8 = {decimal(expected(spinner))}.",
            ["Multiply each score by its chance, and add."],
            KnownMistake(
                "averaged-the-three-scores",
                Fraction(sum(spinner), 3),
                "The three scores are not equally likely.",
            ),
            KnownMistake(
                "took-the-likeliest-score", 0, "That is the likeliest score, not the mean."
            ),
            figure=table(["Pays", "Parts"], rows),
        ),
        "raffle": count(
            "A raffle sells 200 tickets at 2 coins each, and has one prize of 50 coins. You buy "
            "a ticket in each of 100 such raffles. How many coins should you expect to lose in "
            "all?",
            int(100 * (2 - raffle)),
            f"A ticket is worth 50 × 1/200 = {decimal(raffle)}, so each loses "
            f"{decimal(2 - raffle)} on average.",
            [
                "Find the expected prize of one ticket.",
                "Take it from the price, and multiply by 100.",
            ],
            KnownMistake(
                "read-the-chance-as-no",
                200,
                "You will probably not win any one raffle, but the chance is still worth "
                "something.",
            ),
            KnownMistake(
                "gave-the-gain", -int(100 * (2 - raffle)), "That is your gain. What is the loss?"
            ),
            KnownMistake(
                "gave-the-winnings",
                int(100 * raffle),
                "That is what you expect to win. What did you pay?",
            ),
        ),
        "stretch": amount(
            f"Suppose that the two unseen Oaks were among three rivals’ {3 * HAND_SIZE} cards. "
            f"What would the expected score of planting the {plant.card.title} be?",
            plant.points * apart,
            f"They are apart with chance {2 * HAND_SIZE}/{3 * HAND_SIZE - 1}, and {plant.points} "
            f"× {apart} = {amount_words(plant.points * apart)}.",
            [
                "Put the first Oak anywhere. How many places are left, and how many are in other "
                "hands?"
            ],
            KnownMistake(
                "three-hands-so-a-third-each",
                plant.points * Fraction(2, 3),
                "The first Oak fills a place in its hand.",
                label="three hands, so a third each",
            ),
            KnownMistake(
                "kept-two-rivals",
                plant.expected,
                "With another rival, the Oaks are more often apart.",
            ),
        ),
    }
