"""Plays more games for the simulated odds on show, on a thread, so that clicks never wait."""

from collections.abc import Callable
from math import inf
from time import monotonic

from garden_widgets.table.clock import Clock, Job, Task
from garden_widgets.table.crowd import between_showings, give_way, is_crowded
from garden_widgets.table.estimates import Estimate, bluntest
from garden_widgets.table.sight import Sight
from garden_widgets.table.timeline import charted_steps

_BREATHER = 0.06
"""Lets the browser paint the step first."""
_A_CLICK = 0.4
_ENOUGH_FOR_THE_CHART = 8_000
_PAUSE_IN_A_CROWD, _SLICES_IN_A_CROWD = 1.0, 4


class Sharpener:
    """It asks afresh after each showing, so work on a position ends when the position changes."""

    def __init__(self, clock: Clock, sight: Callable[[], Sight], show: Job) -> None:
        self._clock, self._sight, self._show = clock, sight, show
        self._round = 0

    def start(self) -> None:
        """Call it whenever the page has been shown."""
        self.stop()
        can_wait = is_crowded() and not self._sight().lacks_slow_odds
        self._clock.later("sharpen", _PAUSE_IN_A_CROWD if can_wait else _BREATHER, self.work)

    def pause(self) -> None:
        """Leaves the processor to a browser on the same computer, which is about to paint."""
        if not is_crowded():
            self.stop()
            self._clock.later("sharpen", _A_CLICK, self.work)

    def stop(self) -> None:
        self._round += 1
        self._clock.cancel("sharpen")

    def work(self) -> None:
        """Until the next showing. Outside a kernel, to the end."""
        sight, this_round, crowded = self._sight(), self._round, is_crowded()
        if not sight.has_odds or sight.stale:
            return
        if not sight.lacks_slow_odds and not _most_wanted(sight, crowded):
            return
        spell = 0 if sight.lacks_slow_odds else between_showings()
        until = monotonic() + spell if self._clock.ticking and not crowded else inf

        def sharpen() -> None:
            give_way()
            while self._round == this_round and (estimate := _most_wanted(sight, crowded)):
                if monotonic() >= until:
                    return
                estimate.sharpen()

        def show() -> None:
            if task.error:
                raise task.error
            if self._round == this_round:
                self._show()
                self._clock.later("sharpen", 0, self.work)

        task = Task(sharpen, self._clock, show, 0)
        if not self._clock.ticking:
            show()


def _most_wanted(sight: Sight, crowded: bool) -> Estimate | None:
    asked = [None] * ("chances" not in sight.screen.hidden) + list(sight.weighed_choices)
    on_show = [*map(sight.estimate, asked)]
    if crowded:
        return bluntest(each for each in on_show if each.slices < _SLICES_IN_A_CROWD)
    steps = [] if "race" in sight.screen.hidden else charted_steps(sight)
    charted = map(sight.perspective.estimate, steps)
    return bluntest(on_show) or bluntest(e for e in charted if e.games < _ENOUGH_FOR_THE_CHART)
