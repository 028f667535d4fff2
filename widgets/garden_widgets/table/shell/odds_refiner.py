"""Plays more games for the simulated odds on show, in the background, so that clicks never wait."""

from collections.abc import Callable
from math import inf
from time import monotonic

from garden_widgets.kit.clock import Clock
from garden_widgets.kit.ports import Job, Task
from garden_widgets.table.model.estimates import Estimate, bluntest
from garden_widgets.table.model.view_model import ViewModel
from garden_widgets.table.views.timeline import charted_steps

_BREATHER = 0.06
"""Lets the browser paint the step first."""
_A_CLICK = 0.4
_ENOUGH_FOR_THE_CHART = 8_000
_PAUSE_IN_A_CROWD, _SLICES_IN_A_CROWD = 1.0, 4


class OddsRefiner:
    """It asks afresh after each showing, so work on a position ends when the position changes."""

    def __init__(self, clock: Clock, vm: Callable[[], ViewModel], show: Job) -> None:
        self._clock, self._vm, self._show = clock, vm, show
        self._round = 0

    def start(self) -> None:
        """Call it whenever the page has been shown."""
        self.stop()
        can_wait = self._clock.crowded and not self._vm().lacks_slow_odds
        self._clock.later("sharpen", _PAUSE_IN_A_CROWD if can_wait else _BREATHER, self.work)

    def pause(self) -> None:
        """Leaves the processor to a browser on the same computer, which is about to paint."""
        if not self._clock.crowded:
            self.stop()
            self._clock.later("sharpen", _A_CLICK, self.work)

    def stop(self) -> None:
        self._round += 1
        self._clock.cancel("sharpen")

    def work(self) -> None:
        """Until the next showing. With no event loop, to the end."""
        vm, this_round, crowded = self._vm(), self._round, self._clock.crowded
        if not vm.has_odds or vm.stale:
            return
        if not vm.lacks_slow_odds and not _most_wanted(vm, crowded):
            return
        spell = 0 if vm.lacks_slow_odds else self._clock.between_showings
        until = monotonic() + spell if self._clock.live and not crowded else inf

        broke_off, task = False, Task(self.stop)

        def wanted() -> Estimate | None:
            estimate = _most_wanted(vm, crowded) if self._round == this_round else None
            return estimate if monotonic() < until else None

        def sharpen() -> None:
            nonlocal broke_off
            broke_off = False
            while estimate := wanted():
                estimate.sharpen()
                if broke_off := not self._clock.parallel:  # A click may be waiting.
                    return

        def show() -> None:
            nonlocal task
            if task.error:
                raise task.error
            if broke_off:
                task = self._clock.start(sharpen, show)
            elif self._round == this_round:
                self._show()
                self._clock.later("sharpen", 0, self.work)

        task = self._clock.start(sharpen, show)
        if not self._clock.live:
            show()


def _most_wanted(vm: ViewModel, crowded: bool) -> Estimate | None:
    asked = [None] * ("chances" not in vm.ui.hidden) + list(vm.weighed_choices)
    on_show = [*map(vm.estimate, asked)]
    if crowded:
        return bluntest(each for each in on_show if each.slices < _SLICES_IN_A_CROWD)
    steps = [] if "race" in vm.ui.hidden else charted_steps(vm)
    charted = map(vm.perspective.estimate, steps)
    return bluntest(on_show) or bluntest(e for e in charted if e.games < _ENOUGH_FOR_THE_CHART)
