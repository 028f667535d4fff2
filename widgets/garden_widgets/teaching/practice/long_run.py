"""Skills about many trials: relative frequency, expected frequency and expected value."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from fractions import Fraction

from markupsafe import Markup

from garden_engines.apple_go.setup import SNAIL
from garden_engines.problems.counting import expected
from garden_engines.problems.events import draws, event, measure, repeated
from garden_engines.trials.bags import YES, Bag, Things, one_from
from garden_widgets.kit.notation import several
from garden_widgets.teaching.lessons.getaway import rolls_figure
from garden_widgets.teaching.model.figures import named, table, together
from garden_widgets.teaching.model.mistakes import odds
from garden_widgets.teaching.model.plan import sample
from garden_widgets.teaching.model.questions import KnownMistake, amount, chance, count
from garden_widgets.teaching.model.wording import amount_words, decimal, equals
from garden_widgets.teaching.practice import EASY, STRETCH, USUAL, sources
from garden_widgets.teaching.practice.problems import Luck, Problem, need
from garden_widgets.teaching.practice.sources import SNAILS, Source, chance_of

_AGAIN = "Try the same die or pile yourself. Short runs differ, and long ones settle."


def relative_frequency(luck: Luck, level: int) -> Problem:
    return {EASY: _one_tally, USUAL: _two_groups, STRETCH: _secret_pile}[level](luck)


def _tally(luck: Luck, source: Source, trials: int, thing: str) -> tuple[int, Markup, Markup]:
    """How often that thing came, and the table: plain, and with that count lit."""
    seen = sample(one_from("", "", source.bag), trials, luck.pick(range(10**6)))
    rows = [[named(source.label(each)), n] for each, n in seen.items()]
    plain, lit = (
        table(["Result", "Times"], rows, cells) for cells in ([], [([*seen].index(thing), 0)])
    )
    need(0 < seen[thing] < trials)
    return seen[thing], plain, lit


def _one_tally(luck: Luck) -> Problem:
    die, rolls = sources.snail_die(luck), luck.pick((10, 20, 25, 40, 50))
    thing = luck.pick(die.bag.things)
    wanted, (hits, plain, lit) = die.getting(thing), _tally(luck, die, rolls, thing)
    p = Fraction(hits, rolls)
    question = chance(
        "These are the results of rolling a die. What is the relative frequency of "
        f"{wanted.words}?",
        p,
        f"It came {several(hits, 'time')} in {rolls} rolls: {equals(f'{hits}/{rolls}', p)}.",
        [
            "Add up the counts, to find how many rolls there were.",
            "Divide this result’s count by that.",
        ],
        odds(hits, rolls, "rolls"),
        KnownMistake(
            "gave-each-kind-an-equal-share",
            Fraction(1, len(die.kinds)),
            "Use the counts in the table.",
        ),
        figure=plain,
        solved=lit,
    )
    return Problem(question, die.game, [die.trials(wanted)], _AGAIN)


def _two_groups(luck: Luck) -> Problem:
    die, few, many = sources.snail_die(luck), luck.pick((5, 10)), luck.pick((30, 40, 70, 90))
    a, b = (sample(die.trials(SNAILS), n, luck.pick(range(10**6)))[YES] for n in (few, many))
    p, shares = Fraction(a + b, few + many), Fraction(a, few) + Fraction(b, many)
    rows = [["Group A", few, a], ["Group B", many, b]]
    question = chance(
        "Two groups rolled the same die. What is the relative frequency of a Snail in all their "
        "rolls?",
        p,
        f"{a} + {b} Snails in {few} + {many} rolls: {equals(f'{a + b}/{few + many}', p)}.",
        ["Add up the Snails. Then add up the rolls."],
        KnownMistake(
            "averaged-the-two-fractions",
            shares / 2,
            "B rolled more often than A. Add the counts first.",
        ),
        KnownMistake("added-the-two-fractions", shares, "Add the counts, not the fractions."),
        figure=table(["", "Rolls", "Snails"], rows),
        solved=table(
            ["", "Rolls", "Snails"], [*rows, ["Together", few + many, a + b]], [(2, 0), (2, 1)]
        ),
    )
    return Problem(question, die.game, [die.trials(SNAILS)], _AGAIN)


def _secret_pile(luck: Luck) -> Problem:
    pile, drawn = sources.pile(luck, (12, 15, 20, 24, 30)), luck.pick((200, 300, 400, 500))
    thing = luck.pick(pile.bag.things)
    name, (hits, plain, lit) = pile.label(thing).text, _tally(luck, pile, drawn, thing)
    estimate = Fraction(hits * pile.size, drawn)
    need(abs(estimate - pile.bag.counts[thing]) <= Fraction(1, 3))
    question = count(
        f"A secret pile has {pile.size} cards. One was drawn and put back, again and again. "
        f"Estimate how many of the cards are {name} cards.",
        round(estimate),
        f"{hits}/{drawn} of {pile.size} cards is {decimal(estimate)}. The nearest whole number is "
        f"{round(estimate)}.",
        ["Find the relative frequency first.", f"Take that share of {pile.size} cards."],
        KnownMistake(
            "gave-the-count-of-draws",
            hits,
            f"That counts draws. The pile has only {pile.size} cards.",
        ),
        KnownMistake(
            "gave-the-percentage",
            round(Fraction(100 * hits, drawn)),
            f"That is out of 100. How many out of {pile.size}?",
        ),
        figure=plain,
        solved=lit,
    )
    return Problem(question, pile.game, [pile.trials(pile.getting(thing))], _AGAIN)


def expected_frequency(luck: Luck, level: int) -> Problem:
    if level == STRETCH:
        source, yellow = sources.animal_dice(luck)
        animal, times = sources.on_both(luck, source, yellow), 36 * luck.pick((1, 2, 3))
        words, total = f"a {animal.title()} on at least one die", 36
        single = event("either", "", (source.bag, yellow.bag), lambda faces: animal in faces)
        red, other = source.bag.things, yellow.bag.things
        figure = together(source.figure(), yellow.figure())
        solved = rolls_figure(
            sources.race(source),
            "Those with it are ticked.",
            lambda r, y: (red[r] == animal) + (other[y] == animal),
        )
        doing, added = (
            f"You roll both of these dice {times} times.",
            (red + other).count(animal) * times // 6,
        )
        own = KnownMistake(
            "added-without-the-overlap", added, "That counts a roll twice if both dice show it."
        )
    else:
        source = sources.snail_die(luck) if level == EASY else sources.pile(luck)
        wanted, total = luck.pick(source.kinds), source.size
        times, words = total * luck.pick((4, 5, 6, 8, 10, 12)), wanted.words
        single, figure, solved = source.trials(wanted), source.figure(), source.figure(wanted)
        doing = f"You roll this die {times} times."
        if level == USUAL:
            doing = (
                f"You draw a card from this pile {times} times. Each time you put it back and "
                "shuffle."
            )
        own = KnownMistake(
            "counted-only-one",
            times // total,
            f"That is for just one of the {source.unit}. Count the lit ones.",
        )
    p = chance_of(single)
    answer = int(p * times)
    question = count(
        f"{doing} About how many times should you expect {words}?",
        answer,
        f"The chance is {p * total}/{total}, and {p * total}/{total} × {times} = {answer}.",
        ["First find the chance for one try.", "Multiply the chance by the number of tries."],
        own,
        KnownMistake(
            "counted-the-others",
            times - answer,
            "That is how often you should expect anything else.",
        ),
        KnownMistake(
            "took-half",
            times // 2,
            "It happens or it does not, but those two need not be equally likely.",
        ),
        figure=figure,
        solved=solved,
    )
    trials = repeated(single, times, f"In {times} tries, how often do you get {words}?", "times")
    return Problem(
        question,
        source.game,
        [trials],
        f"Each trial makes {times} tries. Where is the middle of the counts?",
    )


def expected_value(luck: Luck, level: int) -> Problem:
    if level == USUAL:
        source = sources.pile(luck)
        first, second = luck.some([*source.bag.counts], 2)
        prizes = {first: luck.pick(range(5, 13)), second: luck.pick(range(1, 5))}
        paid = " ".join(f"A {source.label(t).text} scores {n}." for t, n in prizes.items())
        text = (
            f"{source.doing} {paid} Any other card scores 0. What is the expected value of your "
            "score?"
        )
        return _weighed(source, text, (source.bag,), lambda drawn: prizes.get(drawn[0], 0))
    die = sources.snail_die(luck)
    rule = "A face scores its dots, and a Snail scores 0."
    text = f"{die.doing} {rule} What is the expected value of your score?"
    if level == EASY:
        return _weighed(die, text, (die.bag,), _most_dots)
    text = (
        f"You roll this die twice, and keep the better roll. {rule} What is the expected value of "
        "your score?"
    )
    once = KnownMistake(
        "used-one-roll",
        expected(draws(die.bag).map(_most_dots)),
        "That is for one roll. The better of two is higher.",
    )
    return _weighed(die, text, (die.bag,) * 2, _most_dots, once)


def _most_dots(faces: Things) -> int:
    return max(0 if face == SNAIL else int(face) for face in faces)


def _weighed(
    source: Source,
    text: str,
    bags: Sequence[Bag],
    worth: Callable[[Things], int],
    *more: KnownMistake,
) -> Problem:
    scores, ways = draws(*bags).map(worth), source.size ** len(bags)
    answer, counts = expected(scores), Counter({n: int(scores[n] * ways) for n in sorted(scores)})
    terms = " + ".join(f"{n} × {k}/{ways}" for n, k in counts.items())
    question = amount(
        text,
        answer,
        f"Weigh each score by its chance: {terms} gives {amount_words(answer)}.",
        [
            "List each score that you could get, with its chance.",
            "Multiply each score by its chance, and add.",
        ],
        *more,
        KnownMistake(
            "averaged-the-scores",
            Fraction(sum(counts), len(counts)),
            "The scores are not equally likely. Weigh each by its chance.",
        ),
        KnownMistake(
            "gave-the-likeliest",
            counts.most_common(1)[0][0],
            "That is a likeliest score. The expected value is the mean of many scores.",
        ),
        KnownMistake(
            "left-out-the-zeros",
            expected(scores.given(bool)),
            "A score of 0 counts towards the mean too.",
        ),
        figure=source.figure(),
        solved=table(["Score", "Chance"], [[n, f"{k}/{ways}"] for n, k in counts.items()]),
    )
    trials = replace(
        measure("score", "What do you score?", "points", (*bags,), worth), counts=False
    )
    return Problem(question, source.game, [trials], "Run many trials. Where does the mean settle?")
