"""The slow first odds of a set-up, worked out in the background while the game is played."""

from garden_engines.errors import GardenError
from garden_engines.odds.speed import is_compiling
from garden_widgets.kit.ports import Job, Task
from garden_widgets.kit.presenter import Presenter
from garden_widgets.kit.working import Reading
from garden_widgets.table.model.session import Session


class Solving:
    def __init__(self, task: Task) -> None:
        self.task, self._has_compiled = task, False

    def status(self) -> tuple[str, str]:
        """What it is waiting for, and what went wrong. Either may be empty."""
        if not self.task.done:
            return self._waiting_for(), ""
        error = self.task.error
        if error is None or isinstance(error, GardenError):
            return "", str(error or "")
        return "", f"The odds could not be worked out: {type(error).__name__}: {error}"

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
