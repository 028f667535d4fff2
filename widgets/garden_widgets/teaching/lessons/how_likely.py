"""Lesson 11: the probability scale."""

from collections.abc import Callable, Sequence
from fractions import Fraction

from garden_engines import BadInput, Getaway, bag, files
from garden_engines.game import PERSON
from garden_engines.getaway import ANIMALS, Move
from garden_engines.getaway.setup import RED, X
from garden_engines.problems.events import event
from garden_engines.problems.finishes import can_escape, can_move
from garden_engines.trials.bags import NO, YES, Bag, yes_or_no
from garden_widgets.kit.presenter import Label
from garden_widgets.teaching.lessons.getaway import (
    RABBIT,
    TURTLE,
    animal,
    position_figure,
    race_kit,
    red_figure,
    rolls_in,
)
from garden_widgets.teaching.model.figures import together
from garden_widgets.teaching.model.hands_on.line import IN_WORDS, Line, in_parts, word_for
from garden_widgets.teaching.model.mistakes import half_each, odds, opposite
from garden_widgets.teaching.model.plan import LessonExperiment, Plan, Rounds, Tally, assumed
from garden_widgets.teaching.model.questions import (
    CheckedQuestion,
    KnownMistake,
    by_hand,
    chance,
    choice,
    count,
)
from garden_widgets.teaching.model.tasks import Placed, on_the_scale
from garden_widgets.teaching.model.terms import counters
from garden_widgets.teaching.model.wording import equals, pct

_TURNS, _TILES = 20, 3
HEDGEHOG, CATERPILLAR = ANIMALS[1:3]

Face = Callable[[str], object]


def plan(red: Sequence[str] = RED) -> Plan:
    game = Getaway(
        players=[PERSON, "loyal"],
        favourites=[TURTLE, RABBIT],
        tiles=_TILES,
        positions={TURTLE: _TILES, HEDGEHOG: _TILES, CATERPILLAR: _TILES - 1, RABBIT: 1},
        red=red,
        yellow=[X] * 6,
    )

    def turtle(face: str) -> bool:
        return TURTLE in can_escape(game, face)

    trials = event(
        "turtle",
        "Can the Turtle reach the Gate?",
        (Bag("red die", "die", game.red),),
        lambda faces: turtle(faces[0]),
    )
    p, position = trials.exact().chance(YES.__eq__), position_figure(game)
    if not 0 < p < Fraction(1, 2):
        raise BadInput("red: this lesson needs the Turtle on one or two faces.")
    events = {
        "turtle": _placed(game, "Turtle can reach the Gate", TURTLE, turtle),
        "rabbit": _placed(
            game, "Rabbit can reach the Gate", RABBIT, lambda face: RABBIT in can_escape(game, face)
        ),
        "moves": _placed(game, "Some animal moves", "", can_move),
    }
    return Plan(
        settings={"red": game.red},
        answer=p,
        situation="You roll the red die once. One animal that it shows goes one step forward.",
        figure=together(position, red_figure(game)),
        predictions={
            "prediction": on_the_scale(
                "How likely is each of these, on this one roll?", events, red_figure(game)
            )
        },
        play=Rounds(
            task=(
                "Roll, and move an animal. The yellow die only copies the red. Can your Turtle "
                f"get out? Your tally needs {_TURNS} "
                "turns."
            ),
            start=game,
            stops=lambda so_far: any(isinstance(action, Move) for action in so_far.actions),
            says=lambda so_far: (
                f"The Turtle {'could' if turtle(rolls_in(so_far)[0].red) else 'could not'} reach "
                "the Gate."
            ),
            again="Play this turn again",
            one_turn=True,
        ),
        tally=Tally(
            seen=lambda so_far: [yes_or_no(turtle(roll.red)) for roll in rolls_in(so_far)],
            outcomes={YES: Label("It could", animal(TURTLE).art), NO: Label("It could not", None)},
            goal=_TURNS,
            unit="turns",
            focus=YES,
            theory=p,
            question="In what fraction of your turns could the Turtle reach the Gate?",
        ),
        on_paper=(
            "Put four counters where the picture has the animals. Roll an ordinary die, read it by "
            f"this code, and tally whether the Turtle could reach the Gate. Do that {_TURNS} times."
        ),
        kit=race_kit(game, dice=1),
        experiments={
            "trials": LessonExperiment(
                task="Run 1 roll, then 10, then 1,000. Does the line settle at a half?",
                game=game,
                questions=[trials],
                follow=(YES,),
                sample_size=_TURNS,
            )
        },
        questions=_reasons(game, p, turtle) | _counting(game, p, turtle) | _elsewhere(),
        explanation=[
            *(
                f"{each.label.text}: {each.hits} of the 6 faces. The chance is {each.chance}, "
                "which is "
                f"“{IN_WORDS[word_for(each.chance)].lower()}”."
                for each in events.values()
            ),
            "“It can” and “it cannot” are two results, but they have different numbers of faces.",
        ],
        explained=red_figure(game, turtle),
        table=Rounds(
            task=(
                "Play on to the end. Each animal’s chance of winning is between 0 and 100%. "
                "Watch them change."
            ),
            start=game,
            panels=("chances",),
        ),
        assumed=assumed(game, "dice"),
    )


def _placed(game: Getaway, words: str, name: str, happens: Face) -> Placed:
    label = Label(words, animal(name).art if name else None)
    figure = together(position_figure(game), red_figure(game, happens))
    return Placed(label, sum(bool(happens(face)) for face in game.red), 6, figure)


def _reasons(game: Getaway, p: Fraction, turtle: Face) -> dict[str, CheckedQuestion]:
    hits = int(6 * p)
    return {
        "half": choice(
            "A friend says: “The Turtle gets out or it does not. So the chance is 50:50.” Are "
            "they right?",
            {
                "two-results": (
                    "Yes: there are two results",
                    "There are two results. But are there as many faces for one as for the other?",
                ),
                "fewer-faces": ("No: fewer than half of the faces have a Turtle", ""),
                "only-luck": (
                    "Nobody can say: it is only luck",
                    "Nobody can say what one roll will be. But you can count the faces.",
                ),
            },
            1,
            f"{hits} of the 6 faces {'has' if hits == 1 else 'have'} a Turtle, and {6 - hits} do "
            "not.",
            ["Count the faces with a Turtle, and those without."],
            red_figure(game),
            red_figure(game, turtle),
        ),
        "never": choice(
            "Someone rolls 5 times, and the Turtle never shows. What does that tell them?",
            {
                "impossible": (
                    "It is impossible",
                    "Impossible means that no face has a Turtle. Look at the die.",
                ),
                "due": (
                    "It is sure to show next time",
                    "The die does not remember. Each roll has the same chance.",
                ),
                "unlucky": ("Not much: that can easily happen", ""),
            },
            2,
            f"With this die, 5 rolls have no Turtle {pct((1 - p) ** 5)} of the time. Unlikely is "
            "not impossible.",
            ["Start again, and run 1 roll at a time. How long do you wait for a Turtle?"],
            red_figure(game),
        ),
    }


def _counting(game: Getaway, p: Fraction, turtle: Face) -> dict[str, CheckedQuestion]:
    hits, plain, lit = int(6 * p), red_figure(game), red_figure(game, turtle)
    events = {
        "any": _placed(
            game, "Some animal can reach the Gate", "", lambda face: can_escape(game, face)
        ),
        "not-turtle": _placed(
            game, "Turtle cannot reach the Gate", TURTLE, lambda face: not turtle(face)
        ),
        "pair": _placed(
            game,
            "Either of two animals could reach it",
            "",
            lambda face: len(can_escape(game, face)) > 1,
        ),
        "caterpillar": _placed(
            game,
            "Caterpillar can reach the Gate",
            CATERPILLAR,
            lambda face: CATERPILLAR in can_escape(game, face),
        ),
    }
    later = files.changed(
        game, {"positions": {TURTLE: _TILES, HEDGEHOG: _TILES, CATERPILLAR: _TILES, RABBIT: 1}}
    )
    assert isinstance(later, Getaway)
    out = _placed(later, "", "", lambda face: can_escape(later, face))
    shown = sum(len(can_escape(later, face)) for face in game.red)
    return {
        "faces": count(
            "On how many of the die’s 6 faces is there a Turtle?",
            hits,
            "A face with two animals counts for each of them.",
            ["Look at the faces with two animals too."],
            KnownMistake(
                "missed-a-pair-face",
                game.red.count(TURTLE),
                "A face with two animals can have a Turtle too.",
                lit,
            ),
            KnownMistake("counted-the-others", 6 - hits, "Those are the faces without one.", lit),
            figure=plain,
            solved=lit,
        ),
        "chance": chance(
            "So what is the chance that the Turtle can reach the Gate?",
            p,
            f"{hits} of the 6 equally likely faces: {equals(f'{hits}/6', p)}.",
            ["Put the number of faces with a Turtle over the number of faces."],
            half_each(lit),
            KnownMistake(
                "one-animal-in-four",
                Fraction(1, 4),
                "There are four animals, but it is the 6 faces that are equally likely.",
                lit,
            ),
            odds(hits, 6, "faces", lit),
            opposite(p, "it cannot", lit),
            figure=plain,
            solved=lit,
        ),
        "place": on_the_scale(
            "Place each event on the probability scale.",
            events,
            together(position_figure(game), plain),
            6,
        ),
        "moved": chance(
            "Later, the Caterpillar is on the last tile too. What is the chance now that some "
            "animal can reach the Gate?",
            out.chance,
            f"{out.hits} of the 6 faces: {equals(f'{out.hits}/6', out.chance)}.",
            [
                "Which animals are one step from the Gate?",
                "Count each face that has any of them, once.",
            ],
            KnownMistake(
                "counted-animals",
                Fraction(3, 4),
                "That is 3 of the 4 animals. Count the faces.",
                out.figure,
            ),
            KnownMistake(
                "counted-a-face-twice",
                Fraction(shown, 6),
                "A face with two of them is still one face.",
                out.figure,
            ),
            KnownMistake(
                "used-the-old-position",
                events["any"].chance,
                "The Caterpillar’s faces count now, too.",
                out.figure,
            ),
            figure=together(position_figure(later), plain),
            solved=out.figure,
        ),
    }


def _elsewhere() -> dict[str, CheckedQuestion]:
    forecasts = {"rain": ("Rain", "0.9"), "snow": ("Snow", "20%"), "wind": ("Wind", "1/2")}
    places = {"rain": Fraction(9, 10), "snow": Fraction(20, 100), "wind": Fraction(1, 2)}
    line = Line(
        {part: Label(f"{name}: {written}", None) for part, (name, written) in forecasts.items()},
        in_parts(10),
    )
    counts = {"r": 2, "b": 5}
    more = next(n for n in range(10) if bag(counts | {"r": counts["r"] + n})["r"] == Fraction(1, 2))
    return {
        "numbers": by_hand(
            "A forecast gives these chances. Place each on the scale.",
            line,
            {part: str(place) for part, place in places.items()},
            "0.9 is 9 tenths, 20% is 2 tenths, and a half is 5 tenths.",
            ["Turn each one into tenths."],
            KnownMistake(
                "likely-as-certain", {"rain": "1"}, "0.9 is very likely, but it is not certain."
            ),
            KnownMistake(
                "read-the-bottom-number",
                {"wind": "1/5"},
                "1/2 is not 2 tenths. It is halfway along.",
            ),
            KnownMistake(
                "unlikely-as-impossible", {"snow": "0"}, "20% is unlikely, but it can happen."
            ),
        ),
        "cannot": choice(
            "Which of these cannot be a chance?",
            {
                "zero": ("0", "0 is the chance of something impossible."),
                "tiny": ("0.001", "That is tiny, but it is between 0 and 1."),
                "over-one": ("7/6", ""),
                "all": ("100%", "100% is the chance of something certain."),
            },
            2,
            "7/6 is more than 1, and nothing is more than certain.",
            ["Where does the scale begin, and where does it end?"],
        ),
        "stretch": count(
            "A bag has 2 red counters and 5 blue ones. How many red ones must you add, to give "
            "red an even chance?",
            more,
            f"An even chance needs as many red as blue: 2 + {more} = 5.",
            ["How many reds would there have to be?"],
            KnownMistake(
                "gave-the-new-total",
                5,
                "That is how many reds you need in all. There are 2 already.",
            ),
            KnownMistake(
                "two-colours-so-half-each", 0, "There are two colours, but more counters are blue."
            ),
            figure=counters("The bag", "rrbbbbb"),
        ),
    }
