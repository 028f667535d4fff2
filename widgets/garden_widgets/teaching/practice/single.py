"""Skills about one event: the scale, its chance, and its complement."""

from dataclasses import replace
from fractions import Fraction

from garden_engines.apple_go.setup import SNAIL
from garden_engines.game import PERSON
from garden_engines.getaway import ANIMALS, Getaway
from garden_engines.getaway.setup import RED_FACES, X
from garden_engines.problems.events import event
from garden_engines.problems.finishes import can_escape
from garden_engines.trials.bags import Bag
from garden_widgets.kit.presenter import Label
from garden_widgets.teaching.lessons.getaway import position_figure
from garden_widgets.teaching.model.figures import together
from garden_widgets.teaching.model.hands_on.line import word_for
from garden_widgets.teaching.model.mistakes import half_each, odds, opposite
from garden_widgets.teaching.model.questions import KnownMistake, chance
from garden_widgets.teaching.model.tasks import Placed, on_the_scale
from garden_widgets.teaching.model.wording import equals
from garden_widgets.teaching.practice import EASY, STRETCH, USUAL, sources
from garden_widgets.teaching.practice.problems import Luck, Problem, need
from garden_widgets.teaching.practice.sources import DOTS, SNAILS, Getting, Source, chance_of


def scale(luck: Luck, level: int) -> Problem:
    if level == STRETCH:
        source, events = _position(luck)
        figure = together(position_figure(sources.race(source)), source.figure())
    else:
        source = sources.snail_die(luck) if level == EASY else sources.pile(luck, [8])
        kind, others = luck.pick(source.kinds), [*source.kinds]
        others.append(Getting(f"anything but {kind.words}", lambda thing: not kind.holds(thing)))
        if level == EASY:
            others += [Getting("4 dots", "4".__eq__), Getting("a Snail or dots", bool)]
        events, figure = luck.some(others, 3), source.figure()
    placed = {
        str(n): Placed(
            Label(e.words[0].upper() + e.words[1:], None),
            source.hits(e),
            source.size,
            source.figure(e),
        )
        for n, e in enumerate(events, 1)
    }
    chances = [each.chance for each in placed.values()]
    need(len({*(map(word_for, chances) if level == EASY else chances)}) == 3)
    question = on_the_scale(
        f"{source.doing} Place each event on the scale.",
        placed,
        figure,
        source.size * (level > EASY),
    )
    trials = [
        replace(source.trials(e), text=f"{p.label.text}?")
        for e, p in zip(events, placed.values(), strict=True)
    ]
    return Problem(question, source.game, trials)


def _position(luck: Luck) -> tuple[Source, list[Getting]]:
    faces = sorted((luck.pick([*ANIMALS, *RED_FACES]) for _ in range(6)), key=RED_FACES.index)
    tiles, (own, rival) = tuple(luck.pick((1, 2, 3, 3)) for _ in ANIMALS), luck.some(ANIMALS, 2)
    game = Getaway(
        players=[PERSON, "loyal"],
        favourites=[own, rival],
        tiles=3,
        positions=tiles,
        red=faces,
        yellow=[X] * 6,
    )

    def out(name: str) -> Getting:
        return Getting(
            f"the {name.title()} can reach the Gate", lambda face: name in can_escape(game, face)
        )

    anyone = Getting("some animal can reach the Gate", lambda face: bool(can_escape(game, face)))
    doing = "You roll only the red die, once. An animal that it shows can go one step forward."
    return Source(game, Bag("red die", "die", game.red), "Red die", doing), [
        out(own),
        out(rival),
        anyone,
    ]


def one_event(luck: Luck, level: int) -> Problem:
    if level == STRETCH:
        source, value = sources.hand(luck), luck.pick(range(2, 7))
        wanted, near = sources.above(value), sources.above(value - 1)
        own = KnownMistake(
            "counted-the-number-itself",
            Fraction(source.hits(near), source.size),
            f"A {value} is not above {value}.",
        )
    else:
        source = sources.snail_die(luck) if level == EASY else sources.pile(luck)
        wanted, kinds = luck.pick(source.kinds), len(source.kinds)
        own = KnownMistake(
            "gave-each-kind-an-equal-share",
            Fraction(1, kinds),
            f"There are {kinds} kinds, but it is the {source.size} {source.unit} that are equally "
            "likely.",
        )
    trials, hits = source.trials(wanted), source.hits(wanted)
    p = chance_of(trials)
    need(0 < p < 1)
    question = chance(
        f"{source.doing} What is the chance that you get {wanted.words}?",
        p,
        f"{hits} of the {source.size} {source.unit}: {equals(f'{hits}/{source.size}', p)}.",
        [
            f"Count the {source.unit} that give {wanted.words}.",
            f"Divide that by the number of {source.unit} in all.",
        ],
        own,
        odds(hits, source.size, source.unit),
        opposite(p, "you do not"),
        half_each(),
        figure=source.figure(),
        solved=source.figure(wanted),
    )
    return Problem(question, source.game, [trials])


def complement(luck: Luck, level: int) -> Problem:
    if level == STRETCH:
        return _at_least_one(luck)
    source = sources.pile(luck, range(9, 13)) if level == USUAL else sources.snail_die(luck)
    shunned = luck.some(source.kinds, level)
    names = " or ".join(each.words for each in shunned)
    wanted = Getting(f"anything but {names}", lambda t: not any(e.holds(t) for e in shunned))
    trials, missed = source.trials(wanted), source.size - source.hits(wanted)
    p, kinds = chance_of(trials), len(source.kinds)
    mistakes = [
        opposite(p, f"you do get {names}"),
        KnownMistake(
            "counted-kinds",
            Fraction(kinds - level, kinds),
            f"That counts kinds. Count the {source.unit} themselves.",
        ),
    ]
    if level == USUAL:
        one = 1 - Fraction(source.hits(shunned[0]), source.size)
        mistakes.append(
            KnownMistake("took-off-only-one", one, "Take off the chances of both kinds.")
        )
    question = chance(
        f"{source.doing} What is the chance that you do not get {names}?",
        p,
        f"The two chances add up to 1: {equals(f'1 − {missed}/{source.size}', p)}.",
        [f"First find the chance that you do get {names}.", "Take that away from 1."],
        *mistakes,
        figure=source.figure(),
        solved=source.figure(wanted),
    )
    return Problem(question, source.game, [trials])


def _at_least_one(luck: Luck) -> Problem:
    die, rolls = sources.snail_die(luck), luck.pick((2, 3))
    trials = event(
        "any",
        f"Is there a Snail in {rolls} rolls?",
        (die.bag,) * rolls,
        lambda faces: SNAIL in faces,
    )
    p, once = chance_of(trials), chance_of(die.trials(SNAILS))
    question = chance(
        f"You roll this die {rolls} times. What is the chance of at least one Snail?",
        p,
        "The opposite is dots every time: "
        f"{equals('1 − ' + ' × '.join([str(1 - once)] * rolls), p)}.",
        [
            "What is the opposite of “at least one Snail”?",
            "Multiply to find the chance of dots every time. Take that from 1.",
        ],
        opposite(p, "no roll is a Snail"),
        KnownMistake(
            "added",
            rolls * once,
            "Adding counts some results twice. Work out the chance of no Snail first.",
        ),
        KnownMistake("used-one-roll", once, f"That is for one roll. You have {rolls}."),
        figure=die.figure(),
        solved=die.figure(DOTS),
    )
    return Problem(question, die.game, [trials])
