"""Lesson 9: Bayes' rule."""

from collections.abc import Collection, Mapping, Sequence
from fractions import Fraction

import htpy as h
from markupsafe import Markup

from garden_engines import Dist, Getaway, Record
from garden_engines.checks import listed
from garden_engines.files import AnyRecord
from garden_engines.game import PERSON
from garden_engines.getaway import Deal, Move
from garden_engines.getaway.setup import RED, YELLOW
from garden_engines.problems.clues import (
    OWN,
    PRIOR,
    SUSPECTS,
    YOU,
    Clue,
    clues_in,
    holder_question,
    two_clues,
)
from garden_engines.problems.counting import updated
from garden_widgets.kit.presenter import Label
from garden_widgets.teaching.lessons import materials
from garden_widgets.teaching.lessons.getaway import animal, race_kit
from garden_widgets.teaching.model.figures import board, named, table, together
from garden_widgets.teaching.model.plan import LessonExperiment, Plan, Rounds, SoFar, Tally, assumed
from garden_widgets.teaching.model.questions import (
    NO_FIGURE,
    CheckedQuestion,
    KnownMistake,
    chance,
    choice,
)
from garden_widgets.teaching.model.wording import chance_words, equals, pct

_GAMES, _MOVES = 8, 3
_RIGHT, _WRONG = "right", "wrong"


def plan(red: Sequence[str] = RED, yellow: Sequence[str] = YELLOW) -> Plan:
    game = Getaway(players=["loyal", PERSON], cards="secret", red=red, yellow=yellow)
    record, first, second = two_clues(game)
    suspect, other = sorted(first.after, key=lambda name: -first.after[name])
    answer, name = first.after[suspect], suspect.title()
    prediction = chance(
        f"What is the chance that the bot’s card is the {name}?",
        answer,
        f"A {name} bot makes that move with chance {first.likelihoods[suspect]}, and a "
        f"{other.title()} bot with chance {first.likelihoods[other]}.",
        (),
        KnownMistake(
            "two-left-so-half-each",
            Fraction(1, 2),
            "Two cards are left, but they do not explain the move equally well.",
            label="two left, so half each",
        ),
        KnownMistake(
            "took-the-move-as-proof", 1, f"A {other.title()} bot might have made that move too."
        ),
        KnownMistake("ignored-the-move", PRIOR[suspect], "That was the chance before it moved."),
    )

    def start(seed: int) -> AnyRecord:
        return Record(game, seed, (Deal((SUSPECTS[seed % len(SUSPECTS)], OWN)),))

    rolled = [Record(game, 0, record.actions[:steps]) for steps in (2, 6)]
    return Plan(
        settings={"red": game.red, "yellow": game.yellow},
        answer=answer,
        facts={"offered": [move.animal for move in first.offered], "moved": first.move.animal},
        situation=(
            f"You hold the {OWN.title()}, so the bot has the "
            f"{_any_of(SUSPECTS)}. It goes first. {_seen(first)}"
        ),
        figure=board(rolled[0], YOU),
        predictions={"prediction": prediction},
        play=Rounds(
            task=(
                f"Race until the bot has made {_MOVES} moves, then name its animal. Do that for "
                f"{_GAMES} games. Watch what it passes over, as well as what it picks."
            ),
            start=start,
            stops=_enough,
            calls={each: each.title() for each in SUSPECTS},
            says=_judged,
            aside=lambda so_far: _notebook(so_far, bool(so_far.call)),
            again="Another game",
            by_hand=1,
            calls_count=True,
        ),
        tally=Tally(
            seen=lambda so_far: (
                [_RIGHT if so_far.call == _held(so_far) else _WRONG] * bool(so_far.call)
            ),
            outcomes={_RIGHT: Label("Named it", None), _WRONG: Label("Missed it", None)},
            goal=_GAMES,
            unit="games",
            focus=_RIGHT,
            theory=None,
            question="In what fraction of your games did you name the bot’s animal?",
        ),
        on_paper=(
            "Work in pairs, with two ordinary dice that you can tell apart and four counters. "
            f"One of you has the {OWN.title()}. The other draws a secret card and moves exactly "
            "as the bot does, rolling a die out of sight on every turn, in case of a tie. After "
            f"its {_MOVES} moves, "
            f"name the card. Play {_GAMES} games, taking turns to be the bot."
        ),
        kit=race_kit(game),
        cut_outs=materials.cut_outs(map(animal, SUSPECTS)),
        experiments={
            "trials": LessonExperiment(
                task=(
                    "Each trial deals the bot a card and gives it the same roll. It is kept only "
                    "if the bot makes the move that you saw. Run 1, then 10,000. Which card "
                    "never appears, and why?"
                ),
                on_paper=(
                    "Add up the tallies of your table, and then of the whole class. Then set up "
                    "the position of the prediction. Deal the bot a card and make its move, 12 "
                    "times. Of the times that it makes the move shown, how often did it hold "
                    "each card?"
                ),
                game=game,
                questions=[
                    holder_question(
                        "one-move", "Given its first move, which card has the bot?", first
                    ),
                    holder_question(
                        "two-moves", "Given its first two moves, which card has it?", first, second
                    ),
                ],
                follow=(suspect,),
                sample_size=30,
            )
        },
        questions=_first_move(first, suspect, other, board(rolled[0], YOU))
        | _second_move(second, suspect, other, board(rolled[1], YOU))
        | _elsewhere(first, suspect),
        printed={
            "evidence": _bayes(first, 1),
            **dict.fromkeys(("ruled-out", "likelihood", "posterior", "stretch"), NO_FIGURE),
        },
        explanation=[
            f"Before any move, each of the three cards has chance {PRIOR[suspect]}.",
            "Multiply each card’s chance by the chance that a bot with that card makes the move "
            "that you saw.",
            f"Those products add up to {first.evidence}. Divide by that, and the {name} has "
            f"{chance_words(answer)}.",
            f"Those results are the priors for the second move, which takes the {name} to "
            f"{chance_words(second.after[suspect])}.",
        ],
        explained=together(
            _bayes(first, 4, caption="The first move"), _bayes(second, 4, caption="The second move")
        ),
        table=Rounds(
            task=(
                "Play a whole game, with Bayes’ rule applied after each of the bot’s moves. "
                "Which moves change nothing? Which settle it at once?"
            ),
            start=start,
            aside=lambda so_far: _notebook(so_far, True),
        ),
        assumed=assumed(game, "dice"),
    )


def _any_of(animals: Sequence[str]) -> str:
    """To follow "the"."""
    return listed((f"the {name.title()}" for name in animals), "or").removeprefix("the ")


def _move(move: Move) -> str:
    return f"{move.animal.title()} {'+1' if move.step > 0 else '−1'}"


def _seen(clue: Clue) -> str:
    offered = listed((f"the {move.animal.title()}" for move in clue.offered), "or")
    return f"Its roll lets it move {offered} forward. It moves the {clue.move.animal.title()}."


def _clues(so_far: SoFar) -> list[Clue]:
    return clues_in(so_far.game, so_far.states, so_far.actions)


def _enough(so_far: SoFar) -> bool:
    return len(_clues(so_far)) >= _MOVES


def _held(so_far: SoFar) -> str:
    return str(so_far.states[-1].favourites[0])


def _judged(so_far: SoFar) -> str:
    if not so_far.call:
        return "Which animal is the bot’s?"
    verdict = "Yes" if so_far.call == _held(so_far) else "No"
    fair = _clues(so_far)[-1].after.chance(so_far.call.__eq__)
    return (
        f"{verdict}: it had the {_held(so_far).title()}. "
        f"Its moves gave your guess a chance of {pct(fair)}."
    )


def _notebook(so_far: SoFar, with_chances: bool) -> h.Node:
    """The bot's latest moves, and perhaps what they add up to."""
    clues = _clues(so_far)[-4:]
    moves = (
        h.li[
            h.b[_move(clue.move)],
            f" over {listed(rest, 'or')}"
            if (rest := [_move(m) for m in clue.offered if m != clue.move])
            else ", its only choice",
        ]
        for clue in clues
    )
    before, after = (clues[-1].before, clues[-1].after) if clues else (PRIOR, PRIOR)
    rows = (
        [named(animal(name)), *(pct(belief.chance(name.__eq__)) for belief in (before, after))]
        for name in SUSPECTS
    )
    return h.section(".go-card.go-clues")[
        h.h2["The bot’s moves"],
        h.ul[moves] if clues else h.p(".go-note")["None yet."],
        with_chances and table(["Its card", "Before the last", "Now"], rows),
    ]


def _bayes(
    clue: Clue, filled: int, lit: Collection[tuple[int, int]] = (), caption: str = ""
) -> Markup:
    """Its first `filled` columns have numbers."""

    def row(name: str) -> list[h.Node]:
        before, likelihood = clue.before.chance(name.__eq__), clue.likelihoods[name]
        cells = [before, likelihood, before * likelihood, before * likelihood / clue.evidence]
        return [named(animal(name)), *map(str, cells[:filled]), *["?"] * (4 - filled)]

    return table(
        ["Its card", "Prior", "Likelihood", "Product", "Posterior"],
        map(row, SUSPECTS),
        lit,
        caption,
    )


def _why(clue: Clue, name: str) -> str:
    liked = [move.animal.title() for move in clue.choices(name)]
    if name.title() in liked:
        return f"A {name.title()} bot moves its own animal when it can"
    tie = " at random, since they are level" * bool(liked[1:])
    return (
        f"A {name.title()} bot cannot move its own, so it moves the one furthest behind: the "
        f"{_any_of(liked)}{tie}"
    )


def _first_move(
    clue: Clue, suspect: str, other: str, position: Markup
) -> dict[str, CheckedQuestion]:
    out = next(name for name in SUSPECTS if name not in clue.after)
    likely, row, answer = clue.likelihoods, SUSPECTS.index(suspect), clue.after[suspect]
    products = _bayes(clue, 3, [(n, 2) for n in range(3)])
    sums = " + ".join(f"{PRIOR[name]} × {likely[name]}" for name in SUSPECTS)
    return {
        "ruled-out": choice(
            f"Go back to the position of your prediction. {_seen(clue)} Which card does that rule "
            "out?",
            {n: (n.title(), f"{_why(clue, n)}. So it could make that move.") for n in SUSPECTS}
            | {"none": ("None of them", "One of them would have made another move for certain.")},
            SUSPECTS.index(out),
            f"{_why(clue, out)}.",
            ["Take each card in turn. What would a bot with that card do?"],
            position,
        ),
        "likelihood": chance(
            f"Suppose that the bot has the {other.title()}. With that roll, what is the chance "
            f"that it moves the {clue.move.animal.title()}?",
            likely[other],
            f"{_why(clue, other)}. This is the likelihood of the move, for that card.",
            ["Can it move its own animal? If not, which of the others is furthest behind?"],
            KnownMistake(
                "thought-that-it-never-would",
                0,
                "It has to move something, even if its own animal is not on offer.",
            ),
            KnownMistake(
                "swapped-the-two",
                clue.after[other],
                "That is the chance of the card, given the move. Here you are given the card.",
            ),
            KnownMistake(
                "missed-the-tie", 1, "The animals on offer are level, so it picks at random."
            ),
            figure=position,
        ),
        "evidence": chance(
            "You do not know its card. With that roll, what was the chance that it would move "
            f"the {clue.move.animal.title()}?",
            clue.evidence,
            f"{equals(sums, clue.evidence)}.",
            [
                "Multiply each prior by its likelihood.",
                "Only one card can be its own, so add the products.",
            ],
            KnownMistake(
                "added-the-likelihoods",
                sum(likely.values()),
                "Weigh each likelihood by its prior first.",
                products,
            ),
            KnownMistake(
                "took-one-card",
                PRIOR[suspect] * likely[suspect],
                "More than one card can lead to that move.",
                products,
            ),
            figure=_bayes(clue, 2),
            solved=products,
        ),
        "posterior": chance(
            f"It did move the {clue.move.animal.title()}. What is the chance now that it has the "
            f"{suspect.title()}?",
            answer,
            "Its product, over the sum of the products: "
            f"{equals(f'{PRIOR[suspect] * likely[suspect]} ÷ {clue.evidence}', answer)}.",
            [f"Of all the ways to get that move, what share have the {suspect.title()}?"],
            KnownMistake(
                "two-left-so-half-each",
                Fraction(1, 2),
                "Two cards are left, but look at their products: they are not equal.",
                products,
                label="two left, so half each",
            ),
            KnownMistake(
                "gave-the-likelihood",
                likely[suspect],
                "That is the chance of the move, given the card. You want it the other way round.",
                _bayes(clue, 3, [(row, 1)]),
            ),
            KnownMistake(
                "did-not-divide",
                PRIOR[suspect] * likely[suspect],
                "The products do not add up to 1. Divide by their sum.",
                products,
            ),
            figure=_bayes(clue, 3),
            solved=_bayes(clue, 4, [(row, 3)]),
        ),
    }


def _second_move(
    clue: Clue, suspect: str, other: str, position: Markup
) -> dict[str, CheckedQuestion]:
    likely, before, answer = clue.likelihoods, clue.before, clue.after[suspect]
    afresh, row = updated(PRIOR, likely)[suspect], SUSPECTS.index(suspect)
    terms = [f"{before[name]} × {likely[name]}" for name in (suspect, other)]
    return {
        "second": chance(
            f"You move, and the bot rolls again, as shown. {_seen(clue)} What is the chance of "
            f"the {suspect.title()} now?",
            answer,
            f"{equals(f'{terms[0]} ÷ ({terms[0]} + {terms[1]})', answer)}.",
            [
                "Your last posteriors are the new priors.",
                f"{_why(clue, suspect)}. {_why(clue, other)}.",
            ],
            KnownMistake(
                "forgot-the-first-move",
                afresh,
                "That starts from equal priors again, and forgets the first move.",
                _bayes(clue, 2, [(n, 0) for n in range(3)]),
            ),
            KnownMistake(
                "did-not-update",
                before[suspect],
                "The two cards explain this move unequally well, so the chances shift.",
                _bayes(clue, 2, [(n, 1) for n in range(3)]),
            ),
            KnownMistake(
                "took-the-move-as-proof",
                1,
                f"A {other.title()} bot could still have made both moves.",
                _bayes(clue, 2),
            ),
            figure=position,
            solved=_bayes(clue, 4, [(row, 3)]),
        ),
        "forced": choice(
            f"On a later turn, the roll allows only one move: the {suspect.title()} forward. The "
            f"bot makes it. What happens to the chance of the {suspect.title()}?",
            {
                "rises": ("It rises", "Every bot would have made that move, whatever its card."),
                "same": ("It stays the same", ""),
                "third": ("It goes back to a third", "New evidence never wipes out the old."),
            },
            1,
            "Every likelihood is 1, so the priors are unchanged. Only a choice is a clue.",
            ["What is the likelihood of that move, for each card?"],
        ),
    }


def _elsewhere(clue: Clue, suspect: str) -> dict[str, CheckedQuestion]:
    def after(prior: Mapping[str, Fraction], likelihoods: Mapping[str, Fraction]) -> Fraction:
        return updated(prior, likelihoods)[next(iter(prior))]

    ill = after(Dist({"ill": 1, "well": 99}), {"ill": Fraction(9, 10), "well": Fraction(1, 20)})
    coin = after(Dist.uniform(["trick", "fair"]), {"trick": Fraction(1), "fair": Fraction(1, 4)})
    blind = Fraction(1, len(clue.offered))
    mixed = {name: Fraction(3, 4) * p + blind / 4 for name, p in clue.likelihoods.items()}
    careless = updated(PRIOR, mixed)[suspect]
    return {
        "coins": chance(
            "A bag has one fair coin, and one with two heads. You take one at random and toss it "
            "twice: heads, heads. What is the chance that it is the two-headed coin?",
            coin,
            f"{equals('1/2 × 1 ÷ (1/2 × 1 + 1/2 × 1/4)', coin)}.",
            ["How likely is heads, heads with each coin?"],
            KnownMistake(
                "two-left-so-half-each",
                Fraction(1, 2),
                "Both coins are still possible, but one explains the tosses better.",
                label="two left, so half each",
            ),
            KnownMistake(
                "used-one-toss", Fraction(2, 3), "That is after one head. There were two."
            ),
            KnownMistake(
                "took-the-likelihood-from-1",
                Fraction(3, 4),
                "That is the chance that a fair coin would not do this.",
            ),
        ),
        "test": chance(
            "1 tree in 100 has a disease. A test flags 90% of the diseased trees, and 5% of the "
            "healthy ones. A tree is flagged. What is the chance that it is diseased?",
            ill,
            f"{equals('0.01 × 0.9 ÷ (0.01 × 0.9 + 0.99 × 0.05)', ill)}. Most flagged trees are "
            "healthy, since most trees are.",
            ["Picture 10,000 trees. How many diseased ones are flagged? How many healthy ones?"],
            KnownMistake(
                "gave-the-likelihood",
                Fraction(9, 10),
                "That is the chance of a flag, given the disease.",
            ),
            KnownMistake(
                "took-the-false-alarms-from-1",
                Fraction(19, 20),
                "That is the chance that a healthy tree passes.",
            ),
            KnownMistake(
                "ignored-the-prior",
                Fraction(90, 95),
                "That takes diseased and healthy trees to be equally common.",
            ),
        ),
        "stretch": chance(
            "Suppose that on one turn in four the bot ignores its card, and picks any move on "
            "offer at random. It makes the same first move. What is the chance of the "
            f"{suspect.title()} now?",
            careless,
            f"The likelihoods become {listed(map(str, mixed.values()))}. The priors are equal, "
            f"so: {equals(f'{mixed[suspect]} ÷ {sum(mixed.values())}', careless)}.",
            [
                f"Each likelihood is 3/4 of what it was, plus 1/4 × {blind}.",
                "No card is ruled out any more.",
            ],
            KnownMistake(
                "kept-the-old-likelihoods",
                clue.after[suspect],
                "A careless bot’s move is a weaker clue.",
            ),
            KnownMistake(
                "left-a-card-ruled-out",
                mixed[suspect] / sum(mixed[name] for name in clue.after),
                "The third card is possible again.",
            ),
            figure=_bayes(clue, 2, caption="The first move, for a bot that is never careless"),
        ),
    }
