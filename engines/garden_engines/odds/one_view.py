"""A game as one seat sees it: with no history, and made-up cards in place of the hidden ones."""

from contextlib import suppress
from random import Random

from garden_engines import files
from garden_engines.errors import BadInput, IllegalMove
from garden_engines.game import PERSON, Over
from garden_engines.odds.engine import engine_of
from garden_engines.positions import HasPositions
from garden_engines.record import Record

_TRIES = 10_000


def this_turn(record: files.AnyRecord) -> files.AnyRecord:
    """The position in which the latest turn began, and what has been done since."""
    game, states = record.game, [*record.states()]
    began = [step for step, state in enumerate(states) if game.opens_turn(state)]
    if not (began and isinstance(game, HasPositions)):
        raise BadInput("This game has no position to give.")
    position = game.position_of(states[began[-1]])
    return Record(game, record.seed, record.actions[began[-1] :], position, record.names)


def seen_by(record: files.AnyRecord, seat: int, seed: int) -> files.AnyRecord:
    """That seat is its only person. Nothing in it depends on what they have not seen."""
    engine, turn = engine_of(record.game), this_turn(record)
    others = (engine.stand_in if each == PERSON else each for each in record.game.players)
    players = [PERSON if n == seat else each for n, each in enumerate(others)]
    game = files.changed(engine.public(record.game), {"players": players, "seed": None})
    prompt, view = game.prompt(turn.start), record.game.view(turn.start, seat)
    assert isinstance(game, HasPositions)
    assert not isinstance(prompt, Over)
    # Another seat's half-finished turn may have drawn a hidden card.
    actions = turn.actions if prompt.seat == seat else ()
    rng = Random(seed)
    for _ in range(_TRIES):
        # A card that they have since drawn must not be in an imagined hand.
        with suppress(IllegalMove):
            position = game.position_of(game.imagine(view, rng))
            return Record(game, seed, (), position, record.names).then(*actions)
    raise BadInput("This turn cannot be shared as one view. Try again when it is over.")
