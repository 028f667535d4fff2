"""The slow first odds of a set-up, worked out on a thread while the game is played."""

from garden_engines.errors import GardenError
from garden_engines.odds.speed import is_compiling
from garden_widgets.table.clock import Job, Task
from garden_widgets.table.how.working import Reading
from garden_widgets.table.presenter import Presenter
from garden_widgets.table.session import Session


class Solving(Task):
    _has_compiled = False

    def status(self) -> tuple[str, str]:
        """What it is waiting for, and what went wrong. Either may be empty."""
        if not self.done:
            return self._waiting_for(), ""
        if self.error is None or isinstance(self.error, GardenError):
            return "", str(self.error or "")
        return "", f"The odds could not be worked out: {type(self.error).__name__}: {self.error}"

    def _waiting_for(self) -> str:
        self._has_compiled |= is_compiling()
        if self._has_compiled:
            return "Compiling the code for the odds. It takes up to a minute, the first time only."
        return "Working out the odds for this set-up."


def first_odds(session: Session, presenter: Presenter) -> Job:
    """A spectator's odds and panels at the start need every table that any viewer will."""
    game, step, spectator = session.game, session.first_step, session.perspective(None)

    def work() -> None:
        next(spectator.forecasts[step].estimates())
        for panel in presenter.panels:
            if panel.while_solving:
                panel.body(game, spectator.views[: step + 1], Reading(panel.id))

    return work
