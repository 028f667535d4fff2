"""Every answer of the lessons, derived again from the rules, and not by the engines.

A question about a computer's sample is worked from the numbers that the student is shown.
"""

import re
from collections import Counter
from fractions import Fraction
from itertools import combinations, count, permutations, product
from math import comb, sqrt
from typing import NamedTuple

import pytest

from garden_engines.trials.bags import Drawn
from garden_widgets import Lesson
from garden_widgets.teaching.lessons import TOPICS
from garden_widgets.teaching.model.hands_on.base import to_text

T, H, C, R = "turtle", "hedgehog", "caterpillar", "rabbit"
SNAIL, HALF, TRIALS = "snail", Fraction(1, 2), 2_000
DIE = [1, 2, 2, 3, SNAIL, SNAIL]
PILE = {"left": 14, "straight": 15, "right": 14, "back": 6}
RED, YELLOW = [T, H, C, R, f"{T}/{H}", f"{C}/{R}"], [T, H, C, R, "x", "back"]


class Derived(NamedTuple):
    central: Fraction
    answers: dict
    """A choice is given by words that only the right option has."""
    theories: dict


def share(outcomes, event):
    happened = [bool(event(each)) for each in outcomes]
    return Fraction(sum(happened), len(happened))


def shares(outcomes):
    return normalised(Counter(map(str, outcomes)))


def normalised(weights):
    return {key: Fraction(weight) / sum(weights.values()) for key, weight in weights.items()}


def yes(chance):
    return {"yes": chance, "no": 1 - chance}


def successes(trials, p):
    """The chance of each count, one trial at a time."""
    row = [Fraction(1)]
    for _ in range(trials):
        row = [(1 - p) * same + p * less for same, less in zip([*row, 0], [0, *row], strict=True)]
    return row


def squares(shaded, across=6):
    """From a yes or a no for each, row by row."""
    ids = (f"{n // across + 1}{n % across + 1}" for n, each in enumerate(shaded) if each)
    return {"squares": " ".join(ids)}


def branches(pairs, *wanted):
    """From equally likely pairs of "a" and "b"."""
    return {
        path: share(pairs, (*path[1:],).__eq__)
        if "=" in path
        else share([b for a, b in pairs if a == path[0]], path[1].__eq__)
        for path in wanted
    }


def dots(ask):
    """The counts in a dot plot."""
    return [int(at) for n, at in re.findall(r"(\d+) at (\d+)", ask.figure) for _ in range(int(n))]


def numbers(text):
    return [int(each.replace(",", "")) for each in re.findall(r"\d[\d,]*", text)]


def cells(ask):
    return numbers(" ".join(re.findall(r"<td>([\d,]+)</td>", ask.figure)))


def hidden_die(plan, die=DIE):
    p = share(die, lambda face: face == SNAIL)
    rolls_a, snails_a, rolls_b, snails_b = cells(plan.questions["pool"])
    tally = cells(plan.questions["faces"])
    answers = {
        "prediction": p,
        "pool": Fraction(snails_a + snails_b, rolls_a + rolls_b),
        "trust": "1,000",
        "faces": round(6 * tally[-1] / sum(tally)),
        "snail": p,
        "dots": share(die, lambda face: face != SNAIL),
        "expect": 90 * p,
        "exactly": "Nothing odd",
        "place": {"snail": p, "three": share(die, lambda face: face == 3), "dots": 1 - p},
        "bag": share("rrrrrbbbgg", "b".__eq__),
        "pin": Fraction(124, 200),
        "stretch": max(range(21), key=lambda lefts: lefts**139 * (20 - lefts) ** 261),
    }
    return Derived(p, answers, {"die": shares(die)})


def cursed_die(plan, die=DIE):
    snails = [face == SNAIL for face in die]
    p, k, sixes = share(snails, bool), max(3, sum(snails) + 1), Counter(product(snails, repeat=6))

    def chance(event):
        return Fraction(sum(ways for rolls, ways in sixes.items() if event(rolls)), 6**6)

    few, many = chance(lambda rolls: sum(rolls) >= k), sum(successes(60, p)[10 * k :])
    ten, hundred = sum(successes(10, HALF)[7:]), sum(successes(100, HALF)[70:])
    answers = {
        "prediction": "rolls 6 times" if few > many else "rolls 60 times",
        "expect": 60 * p,
        "spread": "closer together",
        "order": chance(lambda rolls: all(rolls[:k]) and not any(rolls[k:])),
        "orders": sum(sum(rolls) == k for rolls in sixes),
        "exactly": chance(lambda rolls: sum(rolls) == k),
        "at-least": few,
        "verdict": "Only the large" if many < 0.05 < few else "Both",
        "coins": "10 tosses" if ten > hundred else "100 tosses",
        "one-in-three": share(product(snails, repeat=3), lambda rolls: sum(rolls) == 1),
        "stretch": 1 - chance(lambda rolls: sum(rolls) < min(sum(snails) + 3, 6)) ** 30,
    }
    return Derived(few, answers, {"die": shares(die), "batch-6": yes(few), "batch-60": yes(many)})


def going_forward(plan, red=RED, yellow=YELLOW):
    rolls = [(T in r, T in y) for r, y in product(red, yellow)]
    p, (made, seen, *_) = share(rolls, any), numbers(plan.questions["estimate"].text)
    football, tennis = set(range(18)), set(range(13, 25))
    answers = {
        "prediction": p,
        "cells": len(rolls),
        "shade": squares(map(any, rolls)),
        "estimate": round(36 * seen / made),
        "red": sum(r for r, _ in rolls),
        "yellow": sum(y for _, y in rolls),
        "either": p,
        "both": share(rolls, all),
        "stuck": share(rolls, lambda roll: not any(roll)),
        "sixes": share(product(range(1, 7), repeat=2), lambda roll: 6 in roll),
        "sports": Fraction(len(football | tennis), 30),
        "stretch": share(product(map(any, rolls), repeat=2), any),
    }
    return Derived(p, answers, {"forward-turtle": yes(p)})


def is_it_due(plan, die=DIE, pile=PILE):
    cards = [*Counter(pile).elements()]
    lefts = [card == "left" for card in cards]
    shown = re.findall(r">(left|straight|right|[^<>]*back)</span>", plan.figure.lower())
    gone = Counter("back" if "back" in card else card for card in shown)
    rest = [*(Counter(pile) - gone).elements()]
    assert numbers(plan.questions["card"].text) == [len(cards) - len(rest)]
    due = shares(rest)["left"]
    answers = {
        "prediction": "Only the Left" if due > share(lefts, bool) else "Neither",
        "fresh": share(lefts, bool),
        "memory": "The cards",
        "roll": shares(die)[SNAIL],
        "card": due,
        "two": share(combinations(lefts, 2), all),
        "tree": branches(
            [*permutations("a" * pile["left"] + "b" * (sum(pile.values()) - pile["left"]), 2)],
            "aa",
            "ab",
            "ba",
            "bb",
        ),
        "put-back": share(product(lefts, repeat=2), all),
        "coin": HALF,
        "sweets": share("mmmmttt", "m".__eq__),
        "stretch": share(combinations(lefts, 4), any),
    }
    theories = dict.fromkeys(("die", "after-rolls"), shares(die))
    return Derived(due, answers, theories | {"card": shares(cards), "after-cards": shares(rest)})


def copying_die(plan, red=RED, yellow=YELLOW):
    rolls = [(T in r, T in (r if y == "x" else y)) for r, y in product(red, yellow)]
    given, otherwise = (share((y for r, y in rolls if r == on), bool) for on in (True, False))
    by_red, by_yellow = (share(die, bool) for die in zip(*rolls, strict=True))
    seen, survey = cells(plan.questions["read"]), cells(plan.questions["survey"])
    both = share(rolls, all)
    answers = {
        "prediction": both,
        "read": Fraction(seen[0], seen[0] + seen[1]),
        "both": sum(map(all, rolls)),
        "product": by_red * by_yellow,
        "given": given,
        "otherwise": otherwise,
        "verdict": "Yes" if both == by_red * by_yellow else "more likely",
        "survey": "Yes" if survey[0] * survey[4] == survey[1] * survey[3] else "different",
        "rain": Fraction("0.3") * Fraction("0.8"),
        "stretch": share((r for r, y in rolls if y), bool),
    }
    who = shares(("neither", "only yellow", "only red", "both")[2 * r + y] for r, y in rolls)
    theories = {"offers": who, "given-yes": yes(given), "given-no": yes(otherwise)}
    return Derived(both, answers, theories)


def die_or_cards(plan, die=DIE, pile=PILE):
    straights = [card == "straight" for card in Counter(pile).elements()]
    stuck = {n: share(combinations(straights, n), all) for n in (1, 2, 3)}
    by_face = {n: stuck[n] * die.count(n) / 6 for n in stuck if n in die}
    causes = {"by the die": shares(die)[SNAIL], "by the cards": sum(by_face.values())}
    (turns,), once_moved = numbers(plan.questions["die-turns"].text), normalised(causes)
    by_die, by_cards = (round(turns * chance) for chance in causes.values())
    answers = {
        "prediction": once_moved["by the die"],
        "one-card": stuck[1],
        "two-cards": stuck[2],
        "sort": {
            turn: "both"
            if turn == SNAIL
            else "second"
            if {*turn.split()[1:]} == {"straight"}
            else "neither"
            for turn in plan.questions["sort"].hands_on.parts
        },
        "die-turns": by_die,
        "moved": by_die + by_cards,
        "given-moved": Fraction(by_die, by_die + by_cards),
        "given-face": 1,
        "late": Fraction(12, 12 + 8),
        "swap": "Not much",
        "stretch": normalised(by_face)[numbers(plan.questions["stretch"].text)[0]],
    }
    every = causes | {"not moved on": 1 - sum(causes.values())}
    theories = {"every-turn": every, "moving-turns": once_moved}
    return Derived(once_moved["by the die"], answers, theories)


def repeats(plan, players=4):
    def different(cards, players=players):
        species = 2 * players + 2
        return Fraction(comb(species, cards) * 8**cards, comb(8 * species, cards))

    size, p = 8 * (2 * players + 2), 1 - different(7)
    oaks = normalised({n: comb(8, n) * comb(size - 8, 7 - n) for n in range(8)})
    answers = {
        "prediction": p,
        "pairs": len([*combinations(range(7), 2)]),
        "certain": "Very likely" if different(7, players=2) else "Certain",
        "second": different(2),
        "three": different(3),
        "different": different(7),
        "repeat": p,
        "oak": share(range(7, size), lambda place: place < 7 * players),
        "choose": len([*combinations(range(8), 3)]),
        "months": 1 - Fraction(sum(1 for _ in permutations(range(12), 5)), 12**5),
        "stretch": sum(oaks[n] for n in range(2, 8)),
    }
    return Derived(p, answers, {f"repeat-{n}": yes(1 - different(7, n)) for n in (2, 3, 4)})


def plant_or_hold(plan, planted=(1, 2, 4), hand=(5, 7), unseen=(3, 6)):
    def points(path):
        return len(path) * (2 if len(path) >= 4 else 1) + (1 in path) + 2 * (8 in path)

    def safe(rivals):
        """The higher Oak is kept, and the unseen ones go to any two places."""
        deals = permutations([*range(rivals)] * 7, 2)
        return share(deals, lambda at: (sum if at[0] == at[1] else max)(unseen) <= max(hand))

    sure, prize, p = points(planted), points([*planted, min(hand)]), safe(2)
    answers = {
        "prediction": f"Plant the Oak {min(hand)}" if prize * p > sure else "Hold",
        "danger": "one rival has both",
        "mean": Fraction(sum([prize] * 11 + [0] * 9), 20),
        "together": share(range(1, 14), lambda place: place < 7),
        "right": p,
        "expected": prize * p,
        "even": Fraction(sure, prize),
        "must-win": "Hold",
        "spinner": Fraction(sum([12, 4, 4, 4, 0, 0, 0, 0]), 8),
        "raffle": 100 * (2 - Fraction(50, 200)),
        "stretch": prize * safe(3),
    }
    return Derived(prize * p, answers, {"points": {"points": prize * p}, "right": yes(p)})


def likelihoods(ask):
    """Of the bot's move for each card, from the board shown, and from its roll in words."""
    text = ask.text.lower()
    offered = re.findall(f"{T}|{H}|{C}|{R}", re.search("lets it move (.*?) forward", text)[1])
    moved = re.search(r"it moves the (\w+)", text)[1]
    tiles = dict(re.findall(r"(\w+) on (?:start|tile (\d))", ask.figure.lower()))
    last = [name for name in offered if tiles[name] == min(map(tiles.get, offered))]
    liked = {card: [card] if card in offered else last for card in (H, C, R)}
    return {card: share(moves, moved.__eq__) for card, moves in liked.items()}, len(offered)


def secret_card(plan, **dice):
    first, offered = likelihoods(plan.questions["ruled-out"])
    second, _ = likelihoods(plan.questions["second"])
    out, other, suspect = sorted(first, key=first.get)
    once, twice = normalised(first), normalised({c: first[c] * second[c] for c in first})
    careless = normalised({card: 3 * p + Fraction(1, offered) for card, p in first.items()})
    heads = [coin for coin in ("HT", "HH") for two in product(coin, repeat=2) if "T" not in two]
    answers = {
        "prediction": once[suspect],
        "ruled-out": "None" if first[out] else out.title(),
        "likelihood": first[other],
        "evidence": sum(first.values()) / 3,
        "posterior": once[suspect],
        "second": twice[suspect],
        "forced": "stays the same",
        "coins": share(heads, "HH".__eq__),
        "test": normalised({"diseased": 1 * 90, "healthy": 99 * 5})["diseased"],
        "stretch": careless[suspect],
    }
    return Derived(once[suspect], answers, {"one-move": once, "two-moves": twice})


def luck_or_skill(plan, red=(T, T, T, T, R, R)):
    def wins(*so_far):
        """Playing on to three rolls does not change who is first to two."""
        rests = product(red, repeat=3 - len(so_far))
        return share(rests, lambda rest: (*so_far, *rest).count(T) >= 2)

    def margin(p, games):
        return 1.96 * sqrt(p * (1 - p) / games)

    answers = {
        "prediction": wins(),
        "judgement": "best move",
        "level": wins(T, R),
        "ahead": wins(T),
        "behind": wins(R),
        "start": wins(),
        "margin": pytest.approx(margin(256 / 400, 400)),
        "seven": "quite often" if sum(successes(10, HALF)[7:]) > 0.05 else "Yes",
        "games": next(n for n in count(1) if round(margin(0.5, n), 12) <= 0.02),
        "length": Fraction(sum(2 if a == b else 3 for a, b in product(red, repeat=2)), 36),
        "choice": "a mistake",
        # Split pairs of points change nothing, so the first other pair decides.
        "stretch": normalised({"won": 6 * 6, "lost": 4 * 4})["won"],
    }
    return Derived(wins(), answers, {})


def how_likely(plan, red=RED):
    def any_of(*names):
        return share(red, lambda face: any(name in face for name in names))

    answers = {
        "prediction": {"turtle": "unlikely", "rabbit": "impossible", "moves": "certain"},
        "half": "fewer than half",
        "never": "Not much",
        "faces": sum(T in face for face in red),
        "chance": any_of(T),
        "place": {
            "any": any_of(T, H),
            "not-turtle": 1 - any_of(T),
            "pair": any_of(f"{T}/{H}"),
            "caterpillar": 0,
        },
        "moved": any_of(T, H, C),
        "numbers": {"rain": Fraction("0.9"), "snow": Fraction(20, 100), "wind": HALF},
        "cannot": "7/6",
        "stretch": next(n for n in count() if Fraction(2 + n, 7 + n) == HALF),
    }
    assert 0 < any_of(T) < HALF
    return Derived(any_of(T), answers, {"turtle": yes(any_of(T))})


def how_many_snails(plan, die=DIE):
    p, seen = share(die, lambda face: face == SNAIL), dots(plan.questions["usual"])
    row, spans = successes(12, p), [*combinations(range(14), 2)]
    _, _, low, high = min(
        (b - a, -sum(row[a:b]), a, b - 1) for a, b in spans if sum(row[a:b]) >= 0.9
    )
    counts = [int(each) for each in plan.questions["surprise"].options.values() if each.isdecimal()]
    answers = {
        "prediction": {"fewest": low, "most": high},
        "expect": 12 * p,
        "sixty": 60 * p,
        "dots": 90 * (1 - p),
        "usual": share(seen, lambda n: n == 12 * p),
        "near": sum(abs(n - 12 * p) <= 1 for n in seen),
        "surprise": next(str(n) for n in counts if successes(60, p)[n] < 0.001),
        "seeds": 120,
        "coin": "40 to 60",
        "stretch": 60 / p,
    }
    assert len(seen) == 30
    assert answers["usual"] < HALF
    return Derived(12 * p, answers, {"snail-12": {"Snails": 12 * p}})


def fair_race(plan, red=(T, T, T, R, R, R), yellow=(T, T, T, R, R, R)):
    rolls = [*product(red, yellow)]
    p, second = share(rolls, lambda roll: T in roll), share(rolls, lambda roll: R not in roll)
    totals = shares(map(sum, product(range(1, 7), repeat=2)))
    fair = plan.questions["fair"]
    for on_red, on_yellow in product(range(7), repeat=2):
        dice = {
            name: [R] * n + [T] * (6 - n) for name, n in (("red", on_red), ("yellow", on_yellow))
        }
        is_fair = share(product(*dice.values()), lambda roll: T in roll) == HALF
        assert (
            fair.mark(to_text({name: " ".join(die) for name, die in dice.items()})).right == is_fair
        )
    answers = {
        "prediction": "the Turtle is likelier" if p > HALF else "Yes",
        "dice": share(red, T.__eq__),
        "evidence": "The rules",
        "shade": squares(T not in roll for roll in rolls),
        "turtle": p,
        "swap": second,
        "fair": {"red": f"{T} {T} {T} {R} {R} {R}", "yellow": " ".join([R] * 6)},
        "spinner": Fraction("0.2"),
        "totals": "you are likelier" if totals["7"] > totals["12"] else "Yes",
        "stretch": (p + second) / 2,
    }
    return Derived(p, answers, {"turtle-first": yes(p), "rabbit-first": yes(second)})


def two_cards(plan, each=2):
    pile, kinds = "lsr" * each, ["left", "straight", "right"]
    pairs, listed = [*product(pile, repeat=2)], [*product(kinds, repeat=2)]
    mixed, lefts = share(pairs, lambda pair: {*pair} == {*"lr"}), share(pairs, ("l", "l").__eq__)
    regions = {(True, True): "both", (True, False): "first", (False, True): "second"}
    answers = {
        "prediction": "A Left and a Right" if mixed > lefts else "equally",
        "outcomes": len({*pairs}),
        "twice": "twice" if mixed == 2 * lefts else "as often",
        "shade": squares(({*pair} == {"left", "right"} for pair in listed), 3),
        "mixed": mixed,
        "tree": branches([*product("abb" * each, repeat=2)], "aa", "ab", "=aa", "=ab"),
        "venn": {" ".join(p): regions.get(("left" in p, "right" in p), "neither") for p in listed},
        "either": share(pairs, lambda pair: {*pair} & {*"lr"}),
        "coins": share(product("HT", repeat=2), lambda pair: {*pair} == {*"HT"}),
        "menu": len([*product("abcd", "xyz")]),
        "stretch": share(permutations(pile, 2), lambda pair: {*pair} == {*"lr"}),
    }
    theory = {"two Lefts": lefts, "a Left and a Right": mixed, "anything else": 1 - lefts - mixed}
    return Derived(mixed, answers, {"pair": theory})


def design_a_game(plan, target=75):
    def wins(faces, own, rival):
        """Rolling on for the longest race does not change who was first."""
        return sum(successes(own + rival - 1, Fraction(faces, 6))[own:])

    design, stretch = plan.questions["design"], plan.questions["stretch"]
    for faces, own, rival in product(range(1, 6), (2, 3, 6), (2, 4, 5)):
        made = to_text(
            {"red": " ".join([T] * faces + [R] * (6 - faces)), T: str(own), R: str(rival)}
        )
        assert design.mark(made).right == (abs(100 * wins(faces, own, rival) - target) <= 5)
        assert stretch.mark(made).right == (
            faces < 3 and abs(100 * wins(faces, own, rival) - 50) <= 5
        )
    for example, aim in (design.answer, target), (stretch.answer, 50):
        assert abs(100 * wins(example["red"].count(T), int(example[T]), int(example[R])) - aim) <= 5
    answers = {
        "prediction": "Very little",
        "model": "A coin",
        "fooled": sum(n >= 7 for n in dots(plan.questions["fooled"])),
        "trust": "2,000",
        "lever": "Rabbit only" if wins(3, 2, 3) > wins(3, 3, 3) == wins(3, 2, 2) else "both",
        "design": design.answer,
        "stretch": stretch.answer,
        "device": 20 * Fraction(3, 10),
        "estimate": Fraction(130, 200),
    }
    return Derived(
        sum(successes(10, HALF)[7:]), answers, {"race-10": {"wins": 5}, "race": yes(HALF)}
    )


TINY_PILE = {"left": 2, "straight": 3, "right": 1, "back": 0}
EDITS = {
    hidden_die: [{"die": [1, 1, 1, 2, 3, SNAIL]}, {"die": [2, *[SNAIL] * 5]}],
    cursed_die: [{"die": [1, 1, 1, 2, 3, SNAIL]}, {"die": [1, 3, *[SNAIL] * 4]}],
    going_forward: [
        {"red": [T, T, f"{T}/{R}", H, C, R], "yellow": [T, f"{T}/{C}", "x", "x", "x", "back"]},
        {"red": [H, H, C, C, R, R]},
    ],
    is_it_due: [{"die": [3, 3, *[SNAIL] * 4], "pile": TINY_PILE}],
    copying_die: [{"yellow": [T, T, H, C, R, "back"]}, {"yellow": [H, C, R, "x", "x", "x"]}],
    die_or_cards: [{"die": [2, 2, 3, 3, 3, SNAIL]}, {"pile": TINY_PILE}],
    repeats: [{"players": 3}],
    plant_or_hold: [
        {"planted": (1, 2, 3, 4), "hand": (5, 8), "unseen": (6, 7)},
        {"planted": (2, 4, 8), "hand": (1, 7), "unseen": (3, 5)},
    ],
    secret_card: [
        {"red": [f"{H}/{C}", f"{T}/{R}"] * 3},
        {"red": [f"{T}/{H}", f"{T}/{R}"] * 3, "yellow": [C, C, H, R, "back", "back"]},
    ],
    luck_or_skill: [{"red": [T, R, R, R, R, R]}, {"red": [T, R] * 3}],
    how_likely: [{"red": [f"{T}/{C}", H, H, f"{H}/{R}", R, R]}],
    how_many_snails: [{"die": [1, 1, 1, 2, 3, SNAIL]}, {"die": [2, *[SNAIL] * 5]}],
    fair_race: [{"red": [T, T, R, R, R, R], "yellow": [R, T, T, T, T, T]}],
    two_cards: [{"each": 4}],
    design_a_game: [{"target": 25}],
}


@pytest.fixture(
    scope="module",
    params=[
        pytest.param((topic.number, derive, edit), id=f"{topic.name}-{n or 'default'}")
        for topic, derive in zip(TOPICS, EDITS, strict=True)
        for n, edit in enumerate([{}, *EDITS[derive]])
    ],
)
def case(request):
    number, derive, edit = request.param
    lesson = Lesson(number, **edit)
    return lesson, derive(lesson._spec.plan, **edit)


def test_every_answer_is_the_derived_one(case):
    lesson, derived = case
    asks = {**lesson._spec.plan.predictions, **lesson._spec.plan.questions}
    assert lesson.answer == derived.central
    assert asks.keys() == derived.answers.keys()
    for name, answer in derived.answers.items():
        if isinstance(answer, str):
            assert [id for id, words in asks[name].options.items() if answer in words] == [
                asks[name].answer
            ]
        elif isinstance(answer, dict):
            assert asks[name].answer.keys() == answer.keys()
            assert not asks[name].hands_on.differences(
                asks[name].answer, {id: str(v) for id, v in answer.items()}
            ), name
        else:
            assert asks[name].answer == answer, name


def test_rolls_and_draws_land_near_the_derived_theory(case):
    lesson, derived = case
    experiments = lesson._spec.plan.experiments.values()
    drawn = {q.id: q for each in experiments for q in each.questions if isinstance(q, Drawn)}
    assert drawn.keys() == derived.theories.keys()
    for name, question in drawn.items():
        theory = dict.fromkeys(question.outcomes, 0) | derived.theories[name]
        assert question.theory == theory, name
        results = question.run(TRIALS, 7)
        for outcome, mean in theory.items():
            spread = results.spread(outcome) if question.unit else sqrt(mean * (1 - mean))
            error = abs(results.count(outcome) / TRIALS - mean)
            assert error <= 4 * spread / sqrt(TRIALS), (name, outcome)
