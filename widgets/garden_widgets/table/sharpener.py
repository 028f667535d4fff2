"""Plays more games for the simulated odds on show, between one click and the next."""

from collections.abc import Callable
from time import monotonic

from garden_widgets.table.clock import Clock, Job
from garden_widgets.table.crowd import between_showings, is_crowded
from garden_widgets.table.estimates import Estimate, bluntest
from garden_widgets.table.sight import Sight
from garden_widgets.table.timeline import charted_steps

_BREATHER, _SLICES_IN_A_CROWD = 0.003, 4
_ENOUGH_FOR_THE_CHART = 8_000


class Sharpener:
    """It asks afresh before each slice, so work on a position ends when the position changes."""

    def __init__(self, clock: Clock, sight: Callable[[], Sight], show: Job) -> None:
        self._clock, self._sight, self._show = clock, sight, show
        self._shown_at, self._unshown = 0.0, False

    def start(self) -> None:
        """Call it whenever the page has been shown."""
        self._shown_at, self._unshown = monotonic(), False
        self._clock.later("sharpen", _BREATHER, self.work)

    def stop(self) -> None:
        self._clock.cancel("sharpen")

    def work(self) -> bool:
        """One slice. False if there was none to do."""
        estimate = _most_wanted(self._sight())
        if estimate:
            estimate.sharpen()
            self._unshown = True
            self._clock.later("sharpen", _BREATHER, self.work)
        if self._unshown and (not estimate or monotonic() - self._shown_at > between_showings()):
            self._show()
            self._shown_at, self._unshown = monotonic(), False
        return estimate is not None


def _most_wanted(sight: Sight) -> Estimate | None:
    if not sight.has_odds or sight.stale:
        return None
    hidden = sight.screen.hidden
    asked = [None] * ("chances" not in hidden) + list(sight.weighed_choices)
    if is_crowded():
        # Only where someone will read them: while a bot moves, they are gone in a moment.
        waiting = sight.acting in sight.people or sight.screen.pace == "still"
        wanted = map(sight.estimate, asked if waiting else ())
        return bluntest(each for each in wanted if each.slices < _SLICES_IN_A_CROWD)
    steps = [] if "race" in hidden else charted_steps(sight)
    charted = map(sight.perspective.estimate, steps)
    return bluntest(map(sight.estimate, asked)) or bluntest(
        estimate for estimate in charted if estimate.games < _ENOUGH_FOR_THE_CHART
    )
