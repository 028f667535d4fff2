"""Plays more games for the simulated odds on show, between one click and the next."""

from collections.abc import Callable
from threading import Lock
from time import monotonic

from garden_widgets.table.clock import Clock, Job, Task
from garden_widgets.table.crowd import between_showings, give_way, is_crowded
from garden_widgets.table.estimates import Estimate, bluntest
from garden_widgets.table.sight import Sight
from garden_widgets.table.timeline import charted_steps

_BREATHER = 0.003
_ENOUGH_FOR_THE_CHART = 8_000
_PAUSE_IN_A_CROWD, _SLICES_IN_A_CROWD = 1.0, 4


class Sharpener:
    """It asks afresh before each slice, so work on a position ends when the position changes."""

    def __init__(self, clock: Clock, sight: Callable[[], Sight], show: Job) -> None:
        self._clock, self._sight, self._show = clock, sight, show
        self._shown_at, self._unshown = 0.0, False
        self._round, self._working = 0, Lock()

    def start(self) -> None:
        """Call it whenever the page has been shown."""
        self.stop()
        self._shown_at, self._unshown = monotonic(), False
        if is_crowded():
            self._clock.later("sharpen", _PAUSE_IN_A_CROWD, self._work_quietly)
        else:
            self._clock.later("sharpen", _BREATHER, self.work)

    def stop(self) -> None:
        self._round += 1
        self._clock.cancel("sharpen")

    def work(self) -> bool:
        """One slice. False if there was none to do."""
        estimate = _most_wanted(self._sight())
        if estimate:
            with self._working:
                estimate.sharpen()
            self._unshown = True
            self._clock.later("sharpen", _BREATHER, self.work)
        if self._unshown and (not estimate or monotonic() - self._shown_at > between_showings()):
            self._show()
            self._shown_at, self._unshown = monotonic(), False
        return estimate is not None

    def _work_quietly(self) -> None:
        """A few slices, on a thread that gives way, and one showing at the end."""
        this_round = self._round
        wanted = [
            e for e in _on_show(self._sight()) if not e.finished and e.slices < _SLICES_IN_A_CROWD
        ]

        def sharpen() -> None:
            give_way()
            with self._working:
                while self._round == this_round and (estimate := bluntest(wanted)):
                    if estimate.slices >= _SLICES_IN_A_CROWD:
                        wanted.remove(estimate)
                    else:
                        estimate.sharpen()

        if wanted:
            Task(sharpen, self._clock, lambda: self._round == this_round and self._show(), 0)


def _on_show(sight: Sight) -> list[Estimate]:
    if not sight.has_odds or sight.stale:
        return []
    asked = [None] * ("chances" not in sight.screen.hidden) + list(sight.weighed_choices)
    return [*map(sight.estimate, asked)]


def _most_wanted(sight: Sight) -> Estimate | None:
    charting = sight.has_odds and not sight.stale and "race" not in sight.screen.hidden
    charted = map(sight.perspective.estimate, charted_steps(sight) if charting else [])
    return bluntest(_on_show(sight)) or bluntest(
        estimate for estimate in charted if estimate.games < _ENOUGH_FOR_THE_CHART
    )
