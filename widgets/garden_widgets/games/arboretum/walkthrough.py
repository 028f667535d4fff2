"""Arboretum in five minutes. Its steps are moments of one scripted game."""

from dataclasses import replace
from functools import cache
from itertools import zip_longest

from garden_engines import Record
from garden_engines.arboretum import Arboretum, Card, Plant, Score, View, clauses
from garden_engines.arboretum.garden import awards, points
from garden_engines.arboretum.garden_text import read_garden
from garden_engines.arboretum.values import TOTALS
from garden_engines.checks import listed
from garden_engines.clauses import Clause
from garden_engines.files import AnyRecord
from garden_engines.game import PERSON
from garden_widgets.games.arboretum.outlook import where
from garden_widgets.kit.walkthrough import (
    ChooseOption,
    Moment,
    PlayAction,
    Puzzle,
    PuzzleQuestion,
    Tap,
    TryForbidden,
    Walkthrough,
    WalkthroughStep,
    practice,
)

_PLAYERS = (PERSON, practice)
_HANDS = (
    "cassia2 cassia8 dogwood7 maple5 maple6 oak2 willow1",
    "cassia7 dogwood1 dogwood6 maple1 maple2 oak7 willow8",
)
_GARDENS = (
    "cassia1 cassia3 cassia4\ndogwood2 . cassia6\nmaple3 dogwood8 jacaranda2 jacaranda4",
    "oak1 oak3 oak4 oak8\nwillow2 dogwood3 willow4\n. dogwood5",
)


@cache
def _game(one_cancels_eight: bool = False) -> AnyRecord:
    """Each turn draws the next tree of its garden and a spare card, which it discards."""
    game = Arboretum(players=_PLAYERS, hands=_HANDS, one_cancels_eight=one_cancels_eight)
    rounds = zip_longest(*(read_garden(garden).trees for garden in _GARDENS))
    trees = [tree for pair in rounds for tree in pair if tree]
    spare = [card for card in game.start().pile if card not in [tree.card for tree in trees]]
    turns = (
        ("draw", f"deal {card}", "draw", f"deal {extra}", Plant(card, place), f"discard {extra}")
        for (place, card), extra in zip(trees, spare, strict=True)
    )
    scores = (f"score {part}" for part in (*game.species, "totals"))
    return Record(game).then(*(action for turn in turns for action in turn), *scores)


def _before(action: str, earlier: int = 0, record: AnyRecord | None = None) -> AnyRecord:
    record = record or _game()
    index = next(n for n, played in enumerate(record.actions) if str(played).startswith(action))
    return replace(record, actions=record.actions[: index - earlier])


def _next(at: AnyRecord, count: int) -> PlayAction:
    """The scripted game's next actions."""
    first, *then = map(str, _game().actions[len(at.actions) :][:count])
    return PlayAction(first, then)


@cache
def walkthrough() -> Walkthrough:
    start, late = _before("draw"), _before("plant jacaranda4", 4)
    goal = WalkthroughStep(
        late,
        "You plant trees in paths of rising numbers, and the most points wins. The catch is that "
        "a path only scores if you also keep enough of its kind of tree in your hand.",
        "Tap the Cassia 1, where one of your paths starts.",
        Tap("Cassia 1"),
        [clauses.GOAL],
        ["cassia1"],
    )
    cards = WalkthroughStep(
        start,
        "Each kind of tree, or species, has the cards 1 to 8. Two players use six species, three "
        "use eight, and four use all ten.",
        "Tap the Cassia 8 in your hand.",
        Tap("Cassia 8"),
        [clauses.DEAL],
        ["cassia8"],
    )
    setting_up = [
        WalkthroughStep(
            start,
            "Shuffle, and deal seven cards to each player. Keep yours hidden; the rest "
            "make the pile.",
            "Tap the pile.",
            Tap("The pile"),
            [clauses.DEAL],
            ["pile"],
        ),
        WalkthroughStep(
            start,
            "Whoever watered a plant most recently goes first, and turns go clockwise.",
            "Say that a friend takes the bot’s seat. You watered a plant last week, and they did "
            "today. Who starts?",
            ChooseOption(["You", "Your friend", "The youngest"], "Your friend"),
            [clauses.TURNS],
            ["seat 0", "seat 1"],
        ),
    ]
    covering, path, foreign = _planting()
    chapters = ([goal], [cards], setting_up, [*_turn(start), path], [covering, foreign], _scoring())
    game = Arboretum(players=_PLAYERS)
    return Walkthrough(
        chapters, [Puzzle(game, pose, "greedy") for pose in (_worth, _who_scores, _bonus)]
    )


def _turn(start: AnyRecord) -> list[WalkthroughStep]:
    second_turn = _before("plant cassia3", 4)
    return [
        WalkthroughStep(
            start,
            "A turn is: draw two, plant one, discard one. Draw one card at a time, so you see "
            "the first before you choose the second.",
            "Draw from the pile. Your second card will follow.",
            _next(start, 4),
            [clauses.ONE_BY_ONE, clauses.TURNS],
            ["pile"],
        ),
        WalkthroughStep(
            _before("plant cassia1"),
            "Plant any card from your hand in your own garden.",
            "Pick the Cassia 1, then its place.",
            PlayAction("plant cassia1 0 0"),
            [clauses.PLANT],
            ["cassia1"],
        ),
        WalkthroughStep(
            _before("discard"),
            "Discard any card, face up on your own discard pile. That brings you back to seven.",
            "Discard the Cassia 5.",
            _next(_before("discard"), 1),
            [clauses.DISCARD],
            ["cassia5"],
        ),
        WalkthroughStep(
            second_turn,
            "Either draw can take the top card of any discard pile instead, even your own. "
            "Everyone sees what you take.",
            "Take your rival’s discard.",
            PlayAction("take 2"),
            [clauses.DRAW, clauses.OPEN_DISCARDS],
            [str(second_turn.state.discards[1][-1])],
        ),
    ]


def _planting() -> list[WalkthroughStep]:
    return [
        WalkthroughStep(
            _before("plant cassia3"),
            "Each new tree must share a side with one of yours. A corner will not do.",
            "Can a card cover another? Tap your Cassia 1 to try.",
            TryForbidden(Plant(Card("cassia", 3), (0, 0)), "Cover the Cassia 1"),
            [clauses.PLANT],
            ["cassia1"],
        ),
        WalkthroughStep(
            _before("plant cassia3"),
            "A path is two or more trees side by side, each higher than the last. Numbers can be "
            "skipped, and the path can bend.",
            "Plant the Cassia 3 right of the Cassia 1.",
            PlayAction("plant cassia3 0 1"),
            [clauses.PATH, clauses.PLANT],
            ["cassia3"],
        ),
        WalkthroughStep(
            _before("plant dogwood8"),
            "Only a path’s first and last trees must be of its species. Any tree can stand "
            "between them, and serve other paths too.",
            "Plant the Dogwood 8 right of the Maple 3.",
            PlayAction("plant dogwood8 2 1"),
            [clauses.PATH, clauses.BEST_PATH, clauses.PLANT],
            ["dogwood8"],
        ),
    ]


def _scoring() -> list[WalkthroughStep]:
    last = _before("score", 1)
    spare = last.game.read_action(_next(last, 1).action).card
    return [
        WalkthroughStep(
            last,
            "The turn that empties the pile is the last. Finish it, and then everyone shows "
            "their hand.",
            f"Discard the {spare.title}.",
            _next(last, 1),
            [clauses.LAST_TURN],
            [str(spare), "pile"],
        ),
        WalkthroughStep(
            _before("score cassia"),
            "Take the species one at a time, and add up its cards in each hand. Only the player "
            "with the highest sum has the right to score a path of it.",
            "You hold Cassia 2 and 8, and your rival holds the 7. Who may score Cassia?",
            ChooseOption(["You", "Practice bot", "Both"], "You", then=["score cassia"]),
            [clauses.RIGHT],
            ["cassia2", "cassia8"],
        ),
        WalkthroughStep(
            _before("score dogwood"),
            "Your best path scores 1 point a card, doubled if it has four or more and every one "
            "is of its species. Add 1 if it starts on a 1, and 2 if it ends on an 8.",
            "Tap the card that earns this path an extra point.",
            Tap("Cassia 1"),
            [clauses.LENGTH, clauses.PURE, clauses.FROM_ONE],
            ["cassia1"],
        ),
        _scores(
            _before("score dogwood"),
            "If the highest sums are equal, everyone in the tie has the right. You both hold 7 "
            "in Dogwood.",
            [clauses.TIED_RIGHT, clauses.TO_EIGHT],
            ["dogwood7"],
        ),
        _scores(
            _before("score jacaranda"),
            "If nobody holds a species, everyone may score it.",
            [clauses.TIED_RIGHT],
            ["jacaranda2", "jacaranda4"],
        ),
        WalkthroughStep(
            _before("score totals"),
            "Once every species is scored, the highest total wins. In a tie the most species in "
            "the garden wins, and if that is equal too, the win is shared.",
            "Show the totals.",
            PlayAction("score totals", ["score tie-break"]),
            [clauses.TIE_BREAK, clauses.SHARED_WIN, clauses.GOAL],
            ["seat 0", "seat 1"],
            staged=_between_species,
        ),
        _scores(
            _before("score willow", record=_game(one_cancels_eight=True)),
            "Use this extra rule only if everyone agrees first: an 8 in hand counts 0 if someone "
            "else holds the 1. Here is Willow again, scored that way.",
            [clauses.ONE_CANCELS_EIGHT],
            ["willow1"],
        ),
    ]


def _scores(at: AnyRecord, say: str, rules: list[Clause], lit: list[str]) -> WalkthroughStep:
    species = at.state.next_score
    task = PlayAction(f"score {species}")
    return WalkthroughStep(
        at, say, f"Score {species.title()}.", task, rules, lit, staged=_between_species
    )


def _between_species(view: View) -> View:
    return replace(view, scored=(*view.scored, TOTALS))


def _worth(moment: Moment) -> PuzzleQuestion | None:
    return _path_question(moment, with_bonus=False)


def _bonus(moment: Moment) -> PuzzleQuestion | None:
    return _path_question(moment, with_bonus=True)


def _path_question(moment: Moment, with_bonus: bool) -> PuzzleQuestion | None:
    plant, garden = moment.action, moment.before.gardens[0]
    if not isinstance(plant, Plant):
        return None
    path = garden.improved_by(plant.card, plant.place).get(plant.card.species, ())
    if len(path) < 3 or (points(path) > len(path)) != with_bonus:
        return None
    lowest = max(points(path) - moment.rng.randrange(4), 0)
    route = ", ".join(tree.card.title for tree in path)
    parts = listed(f"{count} for “{rule.title}”" for rule, count in awards(path).items())
    answer = ChooseOption(
        [str(lowest + n) for n in range(4)],
        str(points(path)),
        hint=f"Count the cards of the path {route}. Then check for doubling, a 1 and an 8.",
        working=f"The path is {route}: {parts}.",
    )
    text = (
        f"You plant the {plant.card.title} {where(garden, plant.place)}. "
        f"How many points is your best {plant.card.species.title()} path then worth?"
    )
    rule = list(awards(path))[-1] if with_bonus else clauses.PATH
    return PuzzleQuestion(text, answer, rule, [str(plant.card)])


def _who_scores(moment: Moment) -> PuzzleQuestion | None:
    if not isinstance(moment.action, Score) or moment.before.scored:
        return None
    species, options = moment.action.part, ["You", "Practice bot", "Both"]
    rights = moment.before.sheet.contest(species).rights
    answer = ChooseOption(options, options[-1 if rights[1:] else rights[0]])
    return PuzzleQuestion(
        f"Look at both hands. Who has the right to score {species.title()}?",
        answer,
        moment.events[0].clause,
    )
