"""Skills about what knowing one thing says of another: independence, conditions and Bayes' rule."""

from dataclasses import replace
from fractions import Fraction

from garden_engines.apple_go.setup import SNAIL
from garden_engines.getaway import ANIMALS
from garden_engines.problems.events import event
from garden_engines.trials.bags import Bag, Things
from garden_widgets.kit.notation import several
from garden_widgets.teaching.lessons.getaway import TURTLE, animal, rolls_figure
from garden_widgets.teaching.model.figures import Fork, things, together, tree
from garden_widgets.teaching.model.questions import KnownMistake, chance, choice, compared
from garden_widgets.teaching.model.wording import equals
from garden_widgets.teaching.practice import EASY, STRETCH, USUAL, sources
from garden_widgets.teaching.practice.problems import Luck, Problem, need
from garden_widgets.teaching.practice.sources import DOTS, SNAILS, chance_of


def independence(luck: Luck, level: int) -> Problem:
    return {EASY: _two_dice, USUAL: _after_a_run, STRETCH: _verdict}[level](luck)


def _two_dice(luck: Luck) -> Problem:
    red, yellow = sources.animal_dice(luck)
    first, second, game = luck.pick(red.kinds), luck.pick(yellow.kinds), sources.race(red)
    words = f"red shows {first.words} and yellow shows {second.words}"
    trials = event(
        "and",
        f"Is it true that {words}?",
        (red.bag, yellow.bag),
        lambda faces: first.holds(faces[0]) and second.holds(faces[1]),
    )
    a, b, p = red.hits(first), yellow.hits(second), chance_of(trials)
    question = chance(
        f"{red.doing} What is the chance that {words}?",
        p,
        f"The dice are independent, so multiply: {equals(f'{a}/6 × {b}/6', p)}.",
        ["Find the chance for each die by itself.", "Neither die affects the other, so multiply."],
        KnownMistake(
            "added", Fraction(a + b, 6), "Needing both is harder than needing one. Multiply."
        ),
        KnownMistake(
            "counted-the-twelve-faces",
            Fraction(a + b, 12),
            "A roll is a pair of faces. There are 36 pairs.",
        ),
        figure=together(red.figure(), yellow.figure()),
        solved=rolls_figure(
            game,
            "Those with both are ticked.",
            lambda r, y: first.holds(game.red[r]) and second.holds(game.yellow[y]),
        ),
    )
    return Problem(question, game, [trials])


def _after_a_run(luck: Luck) -> Problem:
    die, run = sources.snail_die(luck), luck.pick((2, 3))
    once = chance_of(die.trials(SNAILS))
    need(once <= Fraction(1, 2))
    trials = event(
        "next",
        f"After {run} rolls with no Snail, are the next two both Snails?",
        (die.bag,) * (run + 2),
        lambda faces: faces[run:] == (SNAIL, SNAIL),
        lambda faces: SNAIL not in faces[:run],
    )
    p = chance_of(trials)
    question = chance(
        f"Your last {run} rolls of this die had no Snail. What is the chance that the next two "
        "are both Snails?",
        p,
        "The die has no memory, so only the next two rolls matter: "
        f"{equals(f'{once} × {once}', p)}.",
        ["Have the earlier rolls changed the die?", "Multiply the chances for the next two rolls."],
        KnownMistake(
            "counted-the-past",
            (1 - once) ** run * p,
            "The earlier rolls have happened already. Leave them out.",
        ),
        KnownMistake("added", 2 * once, "Two Snails are harder to get than one. Multiply."),
        KnownMistake("used-one-roll", once, "That is for one roll. You need two Snails."),
        figure=die.figure(),
        solved=die.figure(SNAILS),
    )
    return Problem(question, die.game, [trials])


def _verdict(luck: Luck) -> Problem:
    hand, known, wanted = (
        sources.hand(luck, luck.pick((6, 8))),
        sources.species(luck),
        sources.number(luck),
    )
    group, hits, both = hand.hits(known), hand.hits(wanted), hand.hits(known, wanted)
    need(1 < group < hand.size and 0 < hits < hand.size)
    trials = [hand.trials(wanted), hand.trials(wanted, known)]
    before, after = map(chance_of, trials)
    # By luck alone, "independent" would seldom be the answer.
    need(compared(after, before) == luck.seed % 3)
    look = "Compare the share in the whole hand with the share among the lit cards."
    question = choice(
        f"{hand.doing} A friend sees that it is {known.words}, and tells you. What does that do "
        f"to the chance that it has {wanted.words}?",
        {
            "rises": ("It rises: the events are not independent", look),
            "same": ("It stays the same: the events are independent", look),
            "falls": ("It falls: the events are not independent", look),
        },
        compared(after, before),
        f"Before, the chance is {hits}/{hand.size}. Afterwards it is {both}/{group}.",
        [
            "Find the chance from the whole hand.",
            f"Now find it from only the cards that are {known.words}.",
        ],
        hand.figure(),
        hand.figure(known),
    )
    return Problem(question, hand.game, trials, "Try both questions in the menu, and compare them.")


def conditional(luck: Luck, level: int) -> Problem:
    if level == STRETCH:
        source, yellow = sources.animal_dice(luck)
        name, game, total = sources.on_both(luck, source, yellow), sources.race(source), 36
        known, asked = f"at least one shows a {name.title()}", "the red die shows one"
        trials = event(
            "red",
            f"Given that {known}, does red show one?",
            (source.bag, yellow.bag),
            lambda faces: faces[0] == name,
            lambda faces: name in faces,
        )
        both = hits = 6 * game.red.count(name)
        group = sum(name in (r, y) for r in game.red for y in game.yellow)
        figure = together(source.figure(), yellow.figure())
        solved = rolls_figure(
            game,
            "Those that are still possible are ticked.",
            lambda r, y: name in (game.red[r], game.yellow[y]),
        )
    else:
        source = sources.snail_die(luck) if level == EASY else sources.hand(luck)
        given, wanted = (
            (DOTS, luck.pick(source.kinds))
            if level == EASY
            else (sources.species(luck), sources.number(luck))
        )
        known, asked, total = (
            f"you have got {given.words}",
            f"you have got {wanted.words}",
            source.size,
        )
        group, hits, both = source.hits(given), source.hits(wanted), source.hits(given, wanted)
        need(0 < both < group)
        trials, figure, solved = source.trials(wanted, given), source.figure(), source.figure(given)
    p = chance_of(trials)
    question = chance(
        f"{source.doing} You are told that {known}. What is the chance that {asked}?",
        p,
        f"Only {group} of the {total} are still possible, and {both} of those will do: "
        f"{equals(f'{both}/{group}', p)}.",
        ["Cross out whatever is no longer possible.", "Count within what is left."],
        KnownMistake(
            "ignored-what-is-known",
            Fraction(hits, total),
            f"That is the chance before you were told. Only {group} are still possible.",
        ),
        KnownMistake(
            "divided-by-everything",
            Fraction(both, total),
            f"Divide by the {group} that are still possible.",
        ),
        KnownMistake(
            "swapped-the-two",
            Fraction(both, hits),
            "That is the other way round. Begin with what you were told.",
        ),
        figure=figure,
        solved=solved,
    )
    return Problem(question, source.game, [trials])


def bayes(luck: Luck, level: int) -> Problem:
    red, yellow = sources.animal_dice(luck)
    name, cards = (
        sources.on_both(luck, red, yellow),
        ANIMALS[: 2 if level == EASY else luck.pick((3, 4))],
    )
    need(name != TURTLE)
    rolls = 2 if level == STRETCH else 1
    seen = f"two {name.title()}s in two rolls" if rolls == 2 else f"a {name.title()}"

    def shows_it(drawn: Things) -> bool:
        return {*(drawn[1 : 1 + rolls] if drawn[0] == TURTLE else drawn[1 + rolls :])} == {name}

    bags = Bag("animal card", "card", cards), *[red.bag] * rolls, *[yellow.bag] * rolls
    trials = event(
        "card",
        f"Given {seen}, has the bot the Turtle card?",
        bags,
        lambda drawn: drawn[0] == TURTLE,
        shows_it,
    )
    ways, others = 6**rolls, len(cards) - 1
    a, b, p = red.bag.counts[name] ** rolls, yellow.bag.counts[name] ** rolls, chance_of(trials)
    need(a + others * b >= len(cards) * ways / 20)

    def fork(words: str, games: int, hits: int) -> Fork:
        return Fork(
            words,
            str(games),
            then=[Fork("Gets that", str(hits), key="lit"), Fork("Does not", str(games - hits))],
        )

    unweighted = KnownMistake(
        "ignored-the-prior",
        Fraction(a, a + b),
        f"The yellow die is rolled {others} times as often as the red. Weigh it by that.",
    )
    question = chance(
        "The bot has one of these cards, dealt at random. With the Turtle card it rolls the red "
        "die, and with any "
        f"other the yellow die. You hear that it got {seen}. What is the chance that it has the "
        "Turtle card?",
        p,
        f"In {len(cards) * ways} games, expect that {several(a, 'time')} with the Turtle card and "
        f"{others * b} without: {equals(f'{a}/{a + others * b}', p)}.",
        [
            f"Imagine {len(cards) * ways} games, with each card dealt equally often.",
            "Count the games with that result. In what share of them is it the Turtle card?",
        ],
        KnownMistake(
            "swapped-the-two",
            Fraction(a, ways),
            "That is the chance of the result, given the card. You need it the other way round.",
        ),
        KnownMistake(
            "ignored-the-evidence",
            Fraction(1, len(cards)),
            "That is the chance before you heard anything.",
        ),
        KnownMistake(
            "divided-by-everything",
            Fraction(a, len(cards) * ways),
            "Divide by only the games with that result.",
        ),
        *[unweighted] * (others > 1),
        figure=together(things("The cards", map(animal, cards)), red.figure(), yellow.figure()),
        solved=tree(
            Fork(
                "Games",
                str(len(cards) * ways),
                then=[
                    fork("Turtle card", ways, a),
                    fork("Another card", others * ways, others * b),
                ],
            ),
            ["lit"],
        ),
    )
    captions = "Its card", *["If Turtle"] * rolls, *["If not"] * rolls
    return Problem(question, red.game, [replace(trials, captions=captions)])
