"""Skills about two things at once: sample spaces, the addition rule and trees."""

from dataclasses import replace
from fractions import Fraction
from itertools import product

from garden_engines.apple_go.setup import BACK, SNAIL
from garden_engines.problems.events import event
from garden_widgets.kit.notation import several
from garden_widgets.teaching.lessons.getaway import rolls_figure, rolls_grid
from garden_widgets.teaching.model.figures import Fork, table, together, tree
from garden_widgets.teaching.model.mistakes import opposite
from garden_widgets.teaching.model.questions import KnownMistake, by_hand, chance
from garden_widgets.teaching.model.tasks import tree_of_draws
from garden_widgets.teaching.model.wording import equals
from garden_widgets.teaching.practice import EASY, STRETCH, USUAL, sources
from garden_widgets.teaching.practice.problems import Luck, Problem, need
from garden_widgets.teaching.practice.sources import Getting, chance_of

_SQUARES = [*product(range(6), repeat=2)]


def sample_space(luck: Luck, level: int) -> Problem:
    return {EASY: _shading, USUAL: _matching, STRETCH: _total}[level](luck)


def _shading(luck: Luck) -> Problem:
    red, yellow = sources.animal_dice(luck)
    first, second = luck.pick(red.kinds), luck.pick(yellow.kinds)
    rows, columns = [*map(first.holds, red.bag.things)], [*map(second.holds, yellow.bag.things)]
    hits, grid = sum(rows) * sum(columns), rolls_grid(sources.race(red))
    need(2 <= hits <= 9)
    words, lit = (
        f"red shows {first.words} and yellow shows {second.words}",
        together(red.figure(first), yellow.figure(second)),
    )
    one = rows.index(True), columns.index(True)
    question = by_hand(
        f"Each square is one roll of two dice. Shade every roll in which {words}.",
        grid,
        grid.shading(lambda r, y: rows[r] and columns[y]),
        f"Red has {several(sum(rows), 'row')} and yellow has {several(sum(columns), 'column')}. "
        f"They cross in {hits} squares.",
        ["Find red’s rows, and yellow’s columns. Where do they cross?"],
        KnownMistake(
            "took-and-for-or",
            grid.shading(lambda r, y: rows[r] or columns[y]),
            "“And” needs both at once: only where a row and a column cross.",
            lit,
            "took “and” for “or”",
        ),
        KnownMistake(
            "used-only-red",
            grid.shading(lambda r, y: rows[r]),
            "That is red’s part. Yellow’s must be right too.",
            lit,
        ),
        KnownMistake(
            "counted-alike-faces-once",
            grid.shading(lambda *square: square == one),
            "Two faces that look alike are still two faces.",
            lit,
        ),
    )
    trials = event(
        "and",
        f"Is it true that {words}?",
        (red.bag, yellow.bag),
        lambda faces: first.holds(faces[0]) and second.holds(faces[1]),
    )
    return Problem(
        question, red.game, [trials], "Run many trials. About how many of every 36 say Yes?"
    )


def _matching(luck: Luck) -> Problem:
    red, yellow = sources.animal_dice(luck)
    trials = event(
        "same",
        "Do both dice show the same animal?",
        (red.bag, yellow.bag),
        lambda faces: faces[0] == faces[1],
    )
    p, reds, yellows = chance_of(trials), red.bag.counts, yellow.bag.counts
    need(p)
    pairs = " + ".join(f"{reds[a]} × {yellows[a]}" for a in reds if yellows[a])
    game = sources.race(red)
    question = chance(
        f"{red.doing} What is the chance that they show the same animal?",
        p,
        f"{pairs} of the 36 squares match: {equals(f'{p * 36}/36', p)}.",
        [
            "Make a grid, with red’s faces down the side and yellow’s along the top.",
            "Count the squares whose row and column have the same animal.",
        ],
        KnownMistake(
            "counted-only-the-diagonal",
            Fraction(1, 6),
            "An animal may be on several faces, so look beyond the diagonal.",
        ),
        KnownMistake(
            "counted-kinds",
            Fraction(len(reds.keys() & yellows.keys()), len(reds) * len(yellows)),
            "That counts pairs of animals. It is the 36 squares that are equally likely.",
        ),
        opposite(p, "they differ"),
        figure=together(red.figure(), yellow.figure()),
        solved=rolls_figure(
            game, "The matches are ticked.", lambda r, y: game.red[r] == game.yellow[y]
        ),
    )
    return Problem(question, game, [trials])


def _total(luck: Luck) -> Problem:
    die, wanted = sources.snail_die(luck), luck.pick(range(2, 6))
    dots = {face: 0 if face == SNAIL else int(face) for face in die.bag.things}
    totals = [[dots[a] + dots[b] for b in die.bag.things] for a in die.bag.things]
    trials = event(
        "total",
        f"Do two rolls add up to {wanted}?",
        (die.bag,) * 2,
        lambda faces: sum(map(dots.__getitem__, faces)) == wanted,
    )
    p, lit = chance_of(trials), [(r, c) for r, c in _SQUARES if totals[r][c] == wanted]
    need(p)
    one_order = sum(dots[die.bag.things[r]] <= dots[die.bag.things[c]] for r, c in lit)
    heads = [str(dots[face]) for face in die.bag.things]
    question = chance(
        f"You roll this die twice. A Snail has no dots. What is the chance of {wanted} dots in "
        "all?",
        p,
        f"{len(lit)} of the 36 rolls: {equals(f'{len(lit)}/36', p)}.",
        [
            "Make a grid, with the first roll down the side and the second along the top.",
            f"Write the total in each square, and count each {wanted}.",
        ],
        KnownMistake(
            "ignored-the-order",
            Fraction(one_order, 36),
            "Swapping two different rolls gives another square. Count both.",
        ),
        KnownMistake(
            "gave-each-total-an-equal-share",
            Fraction(1, len({total for row in totals for total in row})),
            "The totals are not equally likely. The 36 squares are.",
        ),
        figure=die.figure(),
        solved=table(
            ["", *heads], [[head, *row] for head, row in zip(heads, totals, strict=True)], lit
        ),
    )
    return Problem(question, die.game, [trials])


def addition_rule(luck: Luck, level: int) -> Problem:
    if level == STRETCH:
        red, yellow = sources.animal_dice(luck)
        animal, game = sources.on_both(luck, red, yellow), sources.race(red)
        text = f"{red.doing} What is the chance that at least one shows a {animal.title()}?"
        trials = event(
            "either",
            f"Does a die show a {animal.title()}?",
            (red.bag, yellow.bag),
            lambda faces: animal in faces,
        )
        a, b, total = 6 * game.red.count(animal), 6 * game.yellow.count(animal), 36
        source, both, figure = red, a * b // 36, together(red.figure(), yellow.figure())
        solved = overlap = rolls_figure(
            game,
            "Each die that shows it gives a tick.",
            lambda r, y: (game.red[r] == animal) + (game.yellow[y] == animal),
        )
    else:
        source = sources.pile(luck) if level == EASY else sources.hand(luck)
        first, second = (
            luck.some(source.kinds, 2)
            if level == EASY
            else (sources.species(luck), sources.number(luck))
        )
        either = Getting(
            f"{first.words} or {second.words}", lambda t: first.holds(t) or second.holds(t)
        )
        text = (
            f"{source.doing} What is the chance that you get "
            f"{either.words}{', or both' * (level > EASY)}?"
        )
        a, b, both, total = (
            source.hits(first),
            source.hits(second),
            source.hits(first, second),
            source.size,
        )
        need(level == EASY or 0 < both < min(a, b))
        trials, figure, solved, overlap = (
            source.trials(either),
            source.figure(),
            source.figure(either),
            source.figure(first, second),
        )
    p = chance_of(trials)
    need(p < 1)
    twice = [
        KnownMistake(
            "added-without-the-overlap",
            Fraction(a + b, total),
            f"Both happen in {both} of them. You have counted that overlap twice.",
            overlap,
        ),
        KnownMistake(
            "left-the-overlap-out",
            Fraction(a + b - 2 * both, total),
            f"Both happen in {both} of them. That overlap still counts, once.",
            overlap,
        ),
    ]
    question = chance(
        text,
        p,
        f"{equals(f'{a}/{total} + {b}/{total}' + f' − {both}/{total}' * bool(both), p)}.",
        [
            "Find the chance of each by itself.",
            "Add them. If both can happen at once, take that chance off.",
        ],
        *twice * bool(both),
        KnownMistake(
            "multiplied",
            Fraction(a * b, total**2),
            "Either one is enough, so the chance gets larger. Multiplying makes it smaller.",
        ),
        KnownMistake(
            "added-the-bottoms",
            Fraction(a + b, 2 * total),
            f"The whole is still {total}. Add only the tops.",
        ),
        figure=figure,
        solved=solved,
    )
    return Problem(question, source.game, [trials])


def trees(luck: Luck, level: int) -> Problem:
    pile = sources.pile(luck, range(5, 11))
    thing = luck.pick(pile.bag.things)
    card, hits, total = pile.label(thing), pile.bag.counts[thing], pile.size
    need(2 <= hits <= total - 2 and thing != BACK)
    bags = (pile.bag,) * 2 if level == EASY else (pile.drawing(2),)
    doing = "You draw a card from this pile, " + (
        "put it back, shuffle and draw again."
        if level == EASY
        else "keep it out, and draw another."
    )
    if level < STRETCH:
        blanks = ("aa", "ab", "=aa") if level == EASY else ("aa", "ab", "ba", "bb", "=aa")
        question = tree_of_draws(
            f"{doing} Fill in the tree.", card, hits, total, level == EASY, blanks
        )
        trials = event(
            "two", f"Are both cards {card.text} cards?", bags, lambda cards: cards == (thing, thing)
        )
        return Problem(replace(question, figure=pile.figure()), pile.game, [trials])
    trials = event(
        "one", f"Is exactly one a {card.text}?", bags, lambda cards: cards.count(thing) == 1
    )
    p, rest = chance_of(trials), total - hits

    def fork(name: str, chosen: int, own: int, others: int, lit: int) -> Fork:
        seconds = [
            Fork(n, along=f"{k}/{total - 1}", key="lit" * (at == lit))
            for at, (n, k) in enumerate(((card.text, own), ("Other", others)))
        ]
        return Fork(name, along=f"{chosen}/{total}", then=seconds)

    paths = f"{hits}/{total} × {rest}/{total - 1} + {rest}/{total} × {hits}/{total - 1}"
    question = chance(
        f"{doing} What is the chance that exactly one of the two is a {card.text}?",
        p,
        f"Two paths give it: {equals(paths, p)}.",
        [
            "Draw a tree. How many of its paths have exactly one?",
            "Multiply along each of those paths. Then add them.",
        ],
        KnownMistake(
            "ignored-the-order",
            p / 2,
            f"That is one path. The {card.text} could come first or second.",
        ),
        KnownMistake(
            "put-the-card-back",
            Fraction(2 * hits * rest, total**2),
            "The first card stays out, so the pile is one smaller.",
        ),
        KnownMistake(
            "three-outcomes-so-a-third-each",
            Fraction(1, 3),
            "None, one and two are not equally likely.",
        ),
        figure=pile.figure(),
        solved=tree(
            Fork(
                "Pile",
                then=[
                    fork(card.text, hits, hits - 1, rest, 1),
                    fork("Other", rest, hits, rest - 1, 0),
                ],
            ),
            ["lit"],
        ),
    )
    return Problem(question, pile.game, [trials])
