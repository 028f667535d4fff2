"""Every skill's answers, found again by listing outcomes. It reads only what a student is shown."""

import re
from fractions import Fraction
from hashlib import sha256
from itertools import combinations, permutations, product
from math import sqrt

import pytest

from garden_engines.trials.bags import YES
from garden_widgets.kit.controls import html
from garden_widgets.teaching.model.hands_on.base import to_text
from garden_widgets.teaching.practice import LEVELS, SKILLS
from garden_widgets.teaching.practice.problems import problem
from tests.games import SAMPLES

SEEDS = 200
every_level = pytest.mark.parametrize(("skill", "level"), [*product(SKILLS, LEVELS)])


def rows_of(question):
    """Each die, pile or hand in the picture, as the words under its things."""
    lists = re.findall("<ul>(.*?)</ul>", question.figure)
    return [re.findall("<span>([^<]+)</span></li>", each) for each in lists]


def cells_of(question):
    rows = re.findall('<th scope="row">(.*?)</th>(.*?)</tr>', question.figure)
    return {
        re.sub("<.*?>", "", name): [*map(int, re.findall(r">(\d+)<", cells))]
        for name, cells in rows
    }


def number_on(thing):
    return int(re.search(r"\d|$", thing)[0] or 0)


def gives(words, thing):
    words = words[0].lower() + words[1:]
    if words.startswith("anything but "):
        return not gives(words.removeprefix("anything but "), thing)
    if " or " in words:
        return any(gives(each, thing) for each in words.split(" or "))
    if words.startswith("a number above"):
        return number_on(thing) > number_on(words)
    if words == "an even number":
        return number_on(thing) % 2 == 0
    if words == "dots":
        return "dot" in thing
    name = re.sub("^an? ", "", words)
    return name in (thing, re.sub(r" \d$", "", thing))


def share(outcomes, event):
    happened = [bool(event(each)) for each in outcomes]
    return Fraction(sum(happened), len(happened))


def part(pattern, question):
    found = re.search(pattern, question.text).groups()
    return found if found[1:] else found[0]


def scale(q, level):
    (things,) = rows_of(q)
    near = re.findall(r"(\w+) on 3", q.figure) if level == 3 else []

    def happens(words, thing):
        if level < 3:
            return gives(words, thing)
        return any(name in thing and (name in words or "Some" in words) for name in near)

    chances = {
        id: share(things, lambda t, w=words: happens(w, t))
        for id, words in q.hands_on.parts.items()
    }
    if level > 1:
        return {id: str(p) for id, p in chances.items()}
    named = {0: "impossible", 0.5: "even", 1: "certain"}
    return {id: named.get(p, "likely" if p > 0.5 else "unlikely") for id, p in chances.items()}


def one_event(q, level):
    return share(rows_of(q)[0], lambda thing: gives(part(r"you get (.*)\?", q), thing))


def complement(q, level):
    (things,) = rows_of(q)
    if level < 3:
        return share(things, lambda thing: not gives(part(r"do not get (.*)\?", q), thing))
    return share(
        product(things, repeat=int(part(r"(\d) times", q))), lambda rolls: "Snail" in rolls
    )


def relative_frequency(q, level):
    cells = cells_of(q)
    if level == 2:
        rolls, snails = map(sum, zip(*cells.values(), strict=True))
        return Fraction(snails, rolls)
    results = [name for name, (times,) in cells.items() for _ in range(times)]
    if level == 1:
        return share(results, lambda thing: gives(part(r"frequency of (.*)\?", q), thing))
    size, name = int(part(r"has (\d+) cards", q)), part("cards are (.*) cards", q)
    return min(range(size + 1), key=lambda n: abs(Fraction(n, size) - share(results, name.__eq__)))


def expected_frequency(q, level):
    times, wanted = (
        int(part(r"(\d+) times", q)),
        part(r"expect (.*?)(?: on at least one die)?\?", q),
    )
    return times * share(product(*rows_of(q)), lambda things: any(gives(wanted, t) for t in things))


def sample_space(q, level):
    if level == 1:
        red, yellow = part(r"red shows a (\w+) and yellow shows a (\w+)", q)
        squares = re.findall(
            r'name="/(\d\d)" aria-label="(.*?)"', html(q.hands_on.markup("", {}, False))
        )
        assert len(squares) == 36
        return {
            "squares": " ".join(
                id for id, words in squares if words == f"red {red}, yellow {yellow}"
            )
        }
    if level == 2:
        return share(product(*rows_of(q)), lambda faces: faces[0] == faces[1])
    total = int(part(r"of (\d) dots", q))
    return share(
        product(rows_of(q)[0], repeat=2), lambda rolls: sum(map(number_on, rolls)) == total
    )


def addition_rule(q, level):
    wanted = part(r"(?:you get|one shows) (.*?)(?:, or both)?\?", q)
    return share(product(*rows_of(q)), lambda things: any(gives(wanted, each) for each in things))


def trees(q, level):
    (cards,) = rows_of(q)
    pairs = [*(product(cards, repeat=2) if "put it back" in q.text else permutations(cards, 2))]
    if level == 3:
        return share(pairs, lambda pair: pair.count(part(r"is a (\w+)\?", q)) == 1)
    name = q.hands_on.a.text
    paths = [[card if card == name else "Other" for card in pair] for pair in pairs]

    def chance(words):
        if ", then " in words:
            return share(paths, words.split(", then ").__eq__)
        second, first = re.fullmatch(r"(\w+) after (\w+)", words).groups()
        return share([b for a, b in paths if a == first], second.__eq__)

    assert Fraction(q.hands_on.given["a"]) == share(cards, name.__eq__)
    return {id: chance(words) for id, words in q.hands_on.parts.items()}


def independence(q, level):
    rows = rows_of(q)
    if level == 1:
        return share(product(*rows), part(r"red shows a (\w+) and yellow shows a (\w+)", q).__eq__)
    if level == 2:
        run, snails = int(part(r"last (\d)", q)), [face == "Snail" for face in rows[0]]
        following = (
            rolls[run:] for rolls in product(snails, repeat=run + 2) if not any(rolls[:run])
        )
        return share(following, all)
    known, wanted = part(r"that it is (.*?), and .* it has (.*)\?", q)
    before = share(rows[0], lambda card: gives(wanted, card))
    after = share(
        [card for card in rows[0] if gives(known, card)], lambda card: gives(wanted, card)
    )
    words = "rises" if after > before else "falls" if after < before else "stays"
    return next(id for id, option in q.options.items() if words in option)


def conditional(q, level):
    if level == 3:
        name = part(r"shows a (\w+)", q)
        return share(
            [red for red, yellow in product(*rows_of(q)) if name in (red, yellow)], name.__eq__
        )
    known, wanted = part(r"have got (.*?)\. .* have got (.*)\?", q)
    return share([t for t in rows_of(q)[0] if gives(known, t)], lambda thing: gives(wanted, thing))


def counting(q, level):
    (cards,) = rows_of(q)
    if level == 1:
        kinds = {*part(r"one (\w+) and one (\w+)", q)}
        return sum({a.split()[0], b.split()[0]} == kinds for a, b in combinations(cards, 2))
    choose = combinations if "order does not matter" in q.text else permutations
    return len({*choose(cards, int(part(r"(\d) of these", q)))})


def expected_value(q, level):
    prizes = {name: int(n) for name, n in re.findall(r"A ([A-Z][a-z ]+?) scores (\d+)", q.text)}
    scores = [prizes.get(thing, number_on(thing)) for thing in rows_of(q)[0]]
    results = [*map(max, product(scores, repeat=1 + ("twice" in q.text)))]
    return Fraction(sum(results), len(results))


def bayes(q, level):
    cards, red, yellow = rows_of(q)
    name, rolls = part(r"got (?:a|two) (\w+?)s?\b", q), 1 + ("two rolls" in q.text)
    worlds = (
        (card, seen)
        for card in cards
        for seen in product(red if card == "Turtle" else yellow, repeat=rolls)
    )
    return share([card for card, seen in worlds if {*seen} == {name}], "Turtle".__eq__)


@every_level
def test_the_answer_is_the_counted_one_and_no_known_mistake_gives_it(skill, level):
    seen = set()
    for seed in range(SEEDS):
        question = problem(skill, level, seed).question
        counted = globals()[skill.replace("-", "_")](question, level)
        if question.hands_on:
            assert counted.keys() == question.answer.keys()
            assert question.mark(to_text({id: str(each) for id, each in counted.items()})).right, (
                seed
            )
        else:
            assert question.answer == counted, seed
        wrong = [m for m in question.mistakes if not (question.options and m.id == question.answer)]
        assert wrong
        assert question.hints
        for mistake in wrong:
            value = mistake.value
            marked = question.mark(
                to_text({**question.answer, **value}) if question.hands_on else str(value)
            )
            assert (marked.right, bool(marked.mistake), bool(mistake.figure)) == (
                False,
                True,
                True,
            ), (seed, mistake.id)
        seen.add((question.text, question.figure, repr(question.hands_on)))
    assert len(seen) > 15


@every_level
def test_its_experiment_lands_near_its_theory_which_is_the_answer(skill, level):
    made = problem(skill, level, 1)
    for trials in made.trials:
        results, outcome = trials.run(1_000, 5), trials.outcomes[0]
        mean = trials.theory[outcome]
        spread = results.spread(outcome) if trials.unit else sqrt(mean * (1 - mean))
        assert abs(results.count(outcome) / 1_000 - mean) <= 4 * spread / sqrt(1_000)
    if skill != "relative-frequency" and made.question.kind in ("chance", "count", "amount"):
        assert made.question.answer == (1 / trials.theory[YES] if skill == "counting" else mean)


def test_a_seed_gives_the_question_that_it_always_has():
    """Stored tests and practice have only the seed. A new kind of question needs a new format."""

    def facts(question):
        answer = question.answer if question.options else question.written(question.answer)
        return sha256(repr((rows_of(question), cells_of(question), answer)).encode()).hexdigest()[
            :8
        ]

    lines = [
        f"{skill} {level} "
        f"{' '.join(facts(problem(skill, level, seed).question) for seed in range(8))}"
        for skill, level in product(SKILLS, LEVELS)
    ]
    assert lines == (SAMPLES / "fresh-questions-1.txt").read_text(encoding="utf-8").splitlines()


def test_no_known_mistake_is_marked_right_once_it_is_rounded():
    for level, seed in product(LEVELS, range(40)):
        question = problem("relative-frequency", level, seed).question
        for mistake in question.known_mistakes if question.kind == "chance" else ():
            if mistake.value <= 1:  # Any other is no chance at all.
                assert not question.mark(f"{float(mistake.value):.2g}", strictly=False).right
