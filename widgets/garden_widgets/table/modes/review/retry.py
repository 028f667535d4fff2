"""A turning point, played again at the table."""

from dataclasses import dataclass

from garden_engines import files
from garden_engines.game import PERSON
from garden_engines.odds.review import Change
from garden_engines.record import Record
from garden_engines.seeds import fresh_seed
from garden_widgets.table.model.session import Session
from garden_widgets.table.modes.review.words import Words

GIVEAWAYS = {"moves", "hint"}
"""The panels that are hidden until the move has been tried."""


def record_before(words: Words, change: Change) -> files.AnyRecord:
    """A person takes the seat. The luck is new, unless the choice alone is on trial."""
    old, seat = words.review.record, words.review.seat
    players = [PERSON if s == seat else player for s, player in enumerate(old.game.players)]
    game = files.from_settings({**old.game.settings(), "players": players})
    return Record(
        game, old.seed if _same_luck(words, change) else fresh_seed(), old.actions[: change.step]
    )


def _same_luck(words: Words, change: Change) -> bool:
    """Where there are hands, the same luck would be cards that are now known."""
    return change.mistake and not words.presenter.hands


@dataclass(frozen=True)
class Retry:
    words: Words
    change: Change
    session: Session

    @property
    def tried(self) -> bool:
        return len(self.session.actions) > self.change.step

    def coaching(self) -> str:
        words, change = self.words, self.change
        luck = "the same luck" if _same_luck(words, change) else "new luck"
        if not change.mistake:
            return f"Turn {change.turn} again, with {luck}. Last time: {words.event(change)}"
        cost = words.cost(change.amount) + words.write.points
        if not self.tried:
            return (
                f"Turn {change.turn} again, with {luck}. Last time: "
                f"{words.event(change)} Find a better move."
            )
        move = self.session.actions[change.step]
        if move == change.action:
            return f"That is the same move as before. “{words.best(change)}” is better by {cost}."
        if move in change.as_good:
            return (
                f"Yes! That is the best move{' found' * bool(words.review.games)}: "
                f"better than last time by {cost}."
            )
        return (
            f"The best move{' found' * bool(words.review.games)} was “{words.best(change)}”, "
            f"better than last time’s by {cost}."
        )
