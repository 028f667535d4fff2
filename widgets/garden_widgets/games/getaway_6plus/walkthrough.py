"""Garden Getaway 6+ in five minutes: the race of ages 4+, then the tiles and objects."""

from functools import cache

from garden_engines import Record
from garden_engines.files import AnyRecord
from garden_engines.getaway import Move
from garden_engines.getaway import clauses as basic
from garden_engines.getaway_6plus import Getaway6Plus, clauses
from garden_engines.getaway_6plus.values import Met
from garden_widgets.games.getaway import walkthrough as both
from garden_widgets.games.getaway.narration import tile_name
from garden_widgets.games.getaway.walkthrough import CARDS, PLAYERS, forward
from garden_widgets.kit.walkthrough import (
    ChooseOption,
    Moment,
    PlayAction,
    Puzzle,
    PuzzleQuestion,
    Tap,
    Walkthrough,
    WalkthroughStep,
)

_TURTLE_LAST = (
    *forward("turtle", "hedgehog", "caterpillar", "rabbit"),
    *("flip hedgehog/rabbit", "hedgehog +1", *forward("caterpillar", "rabbit")),
)
"""The Turtle is alone on tile 1, and the others are on tile 2."""


@cache
def walkthrough() -> Walkthrough:
    game = Getaway6Plus(players=PLAYERS, favourites=CARDS)
    start = Record(game)
    leaving = start.then(*_TURTLE_LAST, *forward("turtle"))
    backs = WalkthroughStep(
        leaving.then("flip lettuce"),
        "Every tile has an effect on its back. Four of them bring in an object: the Lettuce, "
        "the Bush, the Trampoline or the Skateboard.",
        "Tap the tile that shows the Lettuce.",
        Tap("Tile 1"),
        [clauses.BACKS],
        ["tile 1"],
    )
    track = WalkthroughStep(
        start,
        "Without looking at their backs, lay six of the seven garden tiles between Start and "
        "the Gate, plain side up. All four animals begin on Start, and they can share a tile.",
        "Tap Start.",
        Tap("Start"),
        [clauses.TRACK],
        ["tile 0"],
    )
    *skating, escape = _skateboard(leaving)
    chapters = (
        [both.goal(start)],
        [*both.pieces(start), backs],
        [track, both.who_starts(start)],
        [*both.turn(start), *_flipping(start)],
        [*both.yellow_faces(start), *_effects(start, leaving), *skating],
        [escape, both.game_wins(start)],
    )
    poses = (both.allowed, _tiles_flipped, _where_it_ends, both.who_wins)
    return Walkthrough(chapters, [Puzzle(game, pose) for pose in poses])


def _flipping(start: AnyRecord) -> list[WalkthroughStep]:
    leave = WalkthroughStep(
        start.then(*_TURTLE_LAST, "roll turtle hedgehog"),
        "When the last animal leaves a tile behind, that tile flips over. Start has flipped "
        "already.",
        "Move the Turtle, which is last.",
        PlayAction("turtle +1"),
        [basic.ONE_DIE, clauses.FLIP],
        ["turtle"],
    )
    flip = WalkthroughStep(
        leave.end,
        "It is your turn, so you flip the tile and do what it shows. Each tile acts only once.",
        "Flip tile 1.",
        PlayAction("flip turtle/caterpillar"),
        [clauses.FLIP],
        ["tile 1"],
    )
    pair = WalkthroughStep(
        flip.end,
        "This back shows the Turtle and the Caterpillar. You must move one of them, either one.",
        "Move the Caterpillar.",
        PlayAction("caterpillar +1"),
        [clauses.PAIR_TILE],
        ["caterpillar", "tile 1"],
    )
    return [leave, flip, pair]


def _effects(start: AnyRecord, leaving: AnyRecord) -> list[WalkthroughStep]:
    die = WalkthroughStep(
        leaving.then("flip yellow"),
        "A die on a tile means: roll that die alone, and do what it shows. An X does nothing "
        "here, and neither does an arrow with nobody to move back.",
        "Roll the yellow die.",
        PlayAction("roll rabbit"),
        [clauses.DIE_TILE, clauses.NOBODY_BACK],
        ["yellow die", "tile 1"],
    )
    lettuce = WalkthroughStep(
        leaving.then("flip lettuce"),
        "Put the Lettuce on any garden tile. The next animal to land there stops to eat, "
        "and while it eats the others take no notice.",
        "Put it on tile 3, in front of the Caterpillar.",
        PlayAction("lettuce 3", forward("caterpillar")),
        [clauses.LETTUCE, clauses.LETTUCE_PLACE],
        ["tile 3"],
    )
    eating = WalkthroughStep(
        lettuce.end.then("roll caterpillar x"),
        "An animal that is eating loses its next move, forward or back, and stays where it is. "
        "Then the Lettuce is gone.",
        "Use the Caterpillar’s move.",
        PlayAction("caterpillar +1"),
        [clauses.LETTUCE],
        ["caterpillar"],
    )
    bush = WalkthroughStep(
        leaving.then("flip bush", "take bush", *forward("hedgehog"), "roll caterpillar x"),
        "Whoever flips the Bush keeps it. Once in the game, they can give it up to roll both "
        "dice again.",
        "This roll helps your rival. Use the Bush.",
        PlayAction("reroll", ["roll turtle rabbit"]),
        [clauses.BUSH, clauses.BUSH_ROLL],
        ["bush"],
    )
    ahead = start.then(*_TURTLE_LAST, *forward("hedgehog", "hedgehog", "turtle"))
    trampoline = WalkthroughStep(
        ahead.then("flip trampoline", "take trampoline", *forward("turtle"), "roll turtle x"),
        "The Trampoline is put where the leader is, and stays on that tile until the tile flips. "
        "An animal that lands on it going forward bounces one tile further.",
        "Move the Turtle forward.",
        PlayAction("turtle +1"),
        [clauses.TRAMPOLINE, clauses.BOUNCE],
        ["turtle", "trampoline"],
    )
    return [die, lettuce, eating, bush, trampoline]


def _skateboard(leaving: AnyRecord) -> list[WalkthroughStep]:
    others = forward(*["hedgehog"] * 4, *["caterpillar"] * 2, *["rabbit"] * 3)
    rival = ("roll rabbit back", "rabbit -1")
    skate = WalkthroughStep(
        leaving.then("flip skateboard", "take skateboard", *others, "roll turtle x"),
        "The Turtle’s move flipped the Skateboard, so the Turtle keeps it. Each of its forward "
        "moves is now two tiles long, but a move back is still one.",
        "Skate the Turtle forward.",
        PlayAction("turtle +1", ["flip lettuce", "flip trampoline"]),
        [clauses.SKATEBOARD],
        ["turtle"],
    )
    chain = WalkthroughStep(
        skate.end,
        "Two tiles flipped at once. Do their effects one at a time, nearest to Start first.",
        "The Lettuce comes first. Put it on tile 5.",
        PlayAction("lettuce 5", ["take trampoline"]),
        [clauses.CHAIN, clauses.LETTUCE],
        ["tile 5"],
    )
    brake = WalkthroughStep(
        chain.end.then(*rival, "roll turtle x"),
        "A Skateboard cannot roll past uneaten Lettuce. The animal stops there and eats.",
        "Move the Turtle forward.",
        PlayAction("turtle +1"),
        [clauses.SKATEBOARD, clauses.LETTUCE],
        ["turtle", "lettuce"],
    )
    no_bounce = WalkthroughStep(
        skate.end.then("lettuce 1", "take trampoline", *rival, "roll turtle x"),
        "Suppose that the Lettuce had gone somewhere else. A Skateboard never bounces on the "
        "Trampoline.",
        "Move the Turtle forward.",
        PlayAction("turtle +1"),
        [clauses.SKATEBOARD],
        ["turtle", "trampoline"],
    )
    escape = WalkthroughStep(
        no_bounce.end.then("roll rabbit back", "hedgehog -1", "roll turtle x"),
        "The race stops the moment an animal reaches the Gate, and whoever has its card wins. "
        "A step to spare does not matter.",
        "Move your Turtle to the Gate.",
        PlayAction("turtle +1"),
        [basic.ESCAPE, clauses.SKATE_OUT, basic.LENGTH],
        ["turtle"],
    )
    return [skate, chain, brake, no_bounce, escape]


def _tiles_flipped(moment: Moment) -> PuzzleQuestion | None:
    move, before, after = moment.action, moment.before, moment.after
    if not isinstance(move, Move) or move.step < 0 or after.escaped:
        return None
    if before.tile(move.animal) > min(before.positions) or not before.garden.backs:
        return None
    flips = max(min(after.positions) - len(after.garden.backs), 0)
    # Most such moves flip nothing, and that would be too easy to guess.
    if not flips and moment.rng.random() < 0.7:
        return None
    text = f"You move the {move.animal.title()} forward. How many tiles must flip?"
    last = tile_name(after, min(after.positions))
    working = f"The last animal is now on {last}, and only the unflipped tiles behind it flip."
    answer = ChooseOption(["0", "1", "2", "3"], str(flips), working=working)
    return PuzzleQuestion(text, answer, clauses.FLIP, [move.animal])


def _where_it_ends(moment: Moment) -> PuzzleQuestion | None:
    met = [event for event in moment.events if isinstance(event, Met)]
    if not met:
        return None
    move, view = moment.action, moment.before
    start = view.tile(move.animal)
    tiles = [tile for tile in range(start - 2, start + 3) if 0 <= tile <= view.tiles + 1]
    names = {tile: tile_name(view, tile).removeprefix("the ").capitalize() for tile in tiles}
    answer = ChooseOption(list(names.values()), names[moment.after.tile(move.animal)])
    text = f"You pick “{both.move_name(move)}”. Where does it end up?"
    return PuzzleQuestion(text, answer, met[0].clause, [move.animal])
