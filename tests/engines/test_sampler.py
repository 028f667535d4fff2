"""The sampler's exact answers against brute force, and its trials against those."""

from collections import Counter
from fractions import Fraction
from itertools import groupby, permutations, product
from math import prod
from random import Random

import icepool
import pytest
from msgspec.structs import replace

from garden_engines import BadInput
from garden_engines.sampler.choices import events_on_offer, read_design, settled, to_text
from garden_engines.sampler.design import Design, Device
from garden_engines.sampler.exact import exact
from garden_engines.sampler.examples import EXAMPLES, NEW, device_of, places_for
from garden_engines.sampler.question import Sampled
from garden_engines.sampler.rules import records_on_offer, stops_on_offer
from tests.games import SAMPLES

DIE = NEW["die"]


def record(design, things):
    numbers = [*map(int, things)] if design.is_numeric else []
    return {
        "length": lambda: len(things) // sum(device.times for device in design.devices),
        "total": lambda: sum(numbers),
        "product": lambda: prod(numbers),
        "count": lambda: things.count(design.thing),
        "pattern": lambda: things,
        "mix": lambda: tuple(sorted(things, key=design.names.index)),
        "highest": lambda: max(numbers),
        "lowest": lambda: min(numbers),
        "difference": lambda: max(numbers) - min(numbers),
        "different": lambda: len(set(things)),
        "run": lambda: max(len([*run]) for _, run in groupby(things)),
        "same": lambda: len(set(things)) == 1,
        "repeat": lambda: len(set(things)) < len(things),
    }[design.record]()


def stops(design, things, last_round):
    runs = [len([*run]) for thing, run in groupby(things) if thing == design.until_thing]
    return {
        "once": lambda: True,
        "thing": lambda: sum(runs) >= design.until_number,
        "row": lambda: max(runs, default=0) >= design.until_number,
        "repeat": lambda: len(set(things)) < len(things),
        "every": lambda: set(things) == set(design.names),
        "total": lambda: sum(map(int, things)) >= design.until_number,
        "same": lambda: len(set(last_round)) == 1,
        "round": lambda: sum(map(int, last_round)) == design.until_number,
    }[design.until]()


def brute_force(design):
    """Every order in which every device could give its things. A bag must limit the rounds."""
    lasting = [d.size // d.times for d in design.devices if not d.replace]
    rounds = 1 if design.until == "once" else min(lasting)
    orders = (
        product(d.each, repeat=rounds * d.times)
        if d.replace
        else permutations(d.each, rounds * d.times)
        for d in design.devices
    )
    counts = Counter()
    for order in product(*orders):
        things = ()
        for n in range(rounds):
            parts = (
                own[n * d.times :][: d.times] for own, d in zip(order, design.devices, strict=True)
            )
            things += (last := sum(parts, ()))
            if stops(design, things, last):
                break
        counts[record(design, things)] += 1
    return {value: Fraction(count, counts.total()) for value, count in counts.items()}


def random_design(seed):
    rng = Random(seed)
    names = rng.choice([["-1", "0", "2"], ["1", "2", "3"], ["red", "blue", "7"]])

    def device(kind, most):
        counts = {name: rng.randint(1, most) for name in rng.sample(names, rng.randint(2, 3))}
        return replace(Device.of(kind, counts), times=rng.randint(1, 2))

    bag = replace(device("bag", 2), replace=False)
    waits = seed % 2
    other = (
        replace(Device.of("die", dict.fromkeys(names[:2], 1))) if waits else device("spinner", 2)
    )
    devices = rng.choice([(bag,), (bag, other), (other, bag), *[(other,)] * (not waits)])
    design = Design(devices=devices, until_number=rng.randint(1, 3), number=rng.randint(0, 3))
    design = replace(design, until=rng.choice(stops_on_offer(design)[1:]) if waits else "once")
    design = settled(
        replace(
            design,
            record=rng.choice(records_on_offer(design)),
            thing=rng.choice(design.names),
            until_thing=rng.choice(design.names),
            pattern=tuple(rng.choices(names, k=4)),
        )
    )
    return replace(design, event=rng.choice(events_on_offer(design)))


def test_the_exact_answer_is_that_of_brute_force():
    designs = [*map(random_design, range(250))]
    assert len({d.record for d in designs}) == 13
    assert len({d.until for d in designs}) == 8
    for design in designs:
        found = exact(design)
        assert {v: found.chance(v) for v in found.weights} == brute_force(design), design


def test_the_trials_fit_the_theory():
    for seed in range(120):
        question = Sampled.of(random_design(seed))
        results = question.run(600, seed)
        for outcome, theory in question.theory.items():
            spread = results.spread(outcome) if question.unit else (theory * (1 - theory)) ** 0.5
            gap = abs(results.estimate(outcome).value - theory)
            assert gap <= 4.5 * spread / 600**0.5 + 1e-9, question.design


def theory(**design):
    return [*Sampled.of(settled(Design(**design))).theory.values()]


def test_waits_that_may_go_on_for_ever():
    six = {"devices": (DIE,), "until": "thing", "until_thing": "6", "record": "length"}
    assert theory(**six, event="mean") == pytest.approx([6], abs=1e-8)
    assert theory(**six, event="is", number=3)[0] == Fraction(25, 216)
    assert theory(**six, event="least", number=4)[0] == Fraction(125, 216)
    assert theory(**six, event="not", number=1) == [Fraction(5, 6), Fraction(1, 6)]
    assert theory(**six | {"record": "total"}, event="mean") == pytest.approx([21], abs=1e-7)
    assert theory(**six | {"until": "every"}, event="mean") == pytest.approx([14.7], abs=1e-8)
    two_heads = {"devices": (NEW["coin"],), "until": "row", "until_number": 2}
    assert theory(**six | two_heads, event="mean") == pytest.approx([6], abs=1e-8)
    double_six = {"devices": (DIE, DIE), "until": "round", "until_number": 12}
    assert theory(**six | double_six, event="mean") == pytest.approx([36], abs=1e-7)


def test_a_wait_for_the_impossible_is_cut_short():
    design = settled(Design(devices=(DIE, DIE), until="round", until_number=1, record="length"))
    assert (exact(design).cut_short, exact(design).chance(1_000)) == (1, 1)
    assert len(Sampled.of(design).trial(1, 1)) == 2_000


def test_a_hundred_dice_are_those_of_icepool():
    wanted = (100 @ icepool.d6 >= 370).probability(True)
    assert theory(devices=(replace(DIE, times=100),), event="least", number=370)[0] == wanted


def test_past_the_limit_it_is_only_simulated():
    d20 = replace(Device.of("die", {str(n): 1 for n in range(1, 21)}), times=30)
    question = Sampled.of(settled(Design(devices=(d20,), record="different")))
    (row,) = question.run(2_000, 1).rows
    assert question.theory is None
    assert row["low"] < 20 * (1 - 0.95**30) < row["high"]


def test_the_examples_by_hand():
    found = {name: Sampled.of(settled(each)).theory for name, each in EXAMPLES.items()}
    assert found["socks"]["yes"] == Fraction(3 * 2 + 2 * 1, 20)
    assert found["birthdays"]["no"] == Fraction(12 * 11 * 10 * 9 * 8, 12**5)
    assert found["spinner"]["blue · heads"] == Fraction(1, 4)


def test_a_die_fits_the_games_whose_faces_it_has():
    def fits(die):
        return [(place.game, place.key) for place in places_for(die) if place.setup]

    assert fits(device_of("apple-go", "die")) == [("apple-go", "die")]
    assert fits(device_of("getaway", "yellow")) == [
        ("getaway", "yellow"),
        ("getaway-6plus", "yellow"),
    ]
    assert fits(DIE) == []


def test_format_1_of_its_file_opens_whole():
    text = (SAMPLES / "sampler-1.json").read_text(encoding="utf-8")
    design = read_design(text.encode(), "mine")
    assert to_text(design) == text
    assert Sampled.of(design).theory["yes"] == Fraction(3, 5)
    for saved in text.encode("utf-16"), text.replace("\n", "\r\n").encode("utf-8-sig"):
        assert read_design(saved, "mine") == design


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ('"format": 1', '"format": 2', "newer"),
        ('"devices"', '"setup"', "not a sampler"),
        ('"kind": "bag"', '"kind": "urn"', "damaged"),
        ('"kind": "bag"', '"kind": "die"', "cannot run out"),
        ('"count": 3', '"count": 3000', "whole number from 1 to 1,000"),
        ('"name": "blue"', '"name": "red"', "twice"),
        ('"name": "blue"', '"name": "Red"', "too alike"),
        ('"name": "blue"', '"name": "a, b"', "commas"),
        ('"times": 1', '"times": 9', "holds only 5"),
        ('"record": "length"', '"record": "total"', '"record" does not suit'),
        ("]\n}", "", "cut short"),
    ],
)
def test_a_damaged_file_is_refused(old, new, words):
    text = (SAMPLES / "sampler-1.json").read_text(encoding="utf-8")
    assert old in text
    with pytest.raises(BadInput, match=f"^mine: .*{words}"):
        read_design(text.replace(old, new).encode(), "mine")
