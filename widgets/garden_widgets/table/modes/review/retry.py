"""A turning point, played again at the table."""

from dataclasses import replace

from garden_engines import files
from garden_engines.game import PERSON
from garden_engines.odds.review import Change
from garden_engines.seeds import fresh_seed
from garden_widgets.table.model.kept import Retry
from garden_widgets.table.model.view_model import panel_ids
from garden_widgets.table.modes.review.words import Words

_GIVEAWAYS = {"moves", "hint"}
"""The panels that are hidden until the move has been tried."""


def record_before(words: Words, change: Change) -> files.AnyRecord:
    """A person takes the seat. The luck is new, unless the choice alone is on trial."""
    old, seat = words.review.record, words.review.seat
    players = [PERSON if s == seat else player for s, player in enumerate(old.game.players)]
    game = files.changed(old.game, {"players": players})
    seed = old.seed if _same_luck(words, change) else fresh_seed()
    return replace(old, game=game, seed=seed, actions=old.actions[: change.step])


def _same_luck(words: Words, change: Change) -> bool:
    """Where there are hands, the same luck would be cards that are now known."""
    return change.mistake and not words.presenter.hands


def retry_of(game: str, words: Words, change: Change) -> Retry:
    """`game` is the id of the one under review."""
    luck = "the same luck" if _same_luck(words, change) else "new luck"
    before = f"Turn {change.turn} again, with {luck}. Last time: {words.event(change)}"
    seat, point = words.review.seat, (change.step, change.cause)
    if not change.mistake:
        return Retry(game, seat, point, before)
    cost, best = words.cost(change.amount) + words.write.points, words.best(change)
    found = "best move found" if words.review.games else "best move"
    after = dict.fromkeys(
        map(str, change.as_good), f"Yes! That is the {found}: better than last time by {cost}."
    )
    after[str(change.action)] = f"That is the same move as before. “{best}” is better by {cost}."
    otherwise = f"The {found} was “{best}”, better than last time’s by {cost}."
    hides = [panel for panel in panel_ids(words.presenter) if panel in _GIVEAWAYS]
    return Retry(game, seat, point, f"{before} Find a better move.", after, otherwise, hides)
