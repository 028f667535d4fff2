"""The review on the page, and what each of its buttons does."""

from collections.abc import Iterator, Mapping
from functools import partial

from htpy import Node, section

from garden_engines.errors import BadInput
from garden_engines.odds.review import Change, Review, reviewing
from garden_engines.values import Rows
from garden_widgets.drawing.axes import titled
from garden_widgets.drawing.scene import Scene
from garden_widgets.drawing.svg import to_svg
from garden_widgets.kit import commands as do
from garden_widgets.kit import downloads
from garden_widgets.kit.ports import Job
from garden_widgets.kit.presenter import Selection
from garden_widgets.kit.worker import Worker
from garden_widgets.table.model.kept import TurningPoint
from garden_widgets.table.model.runner import Context, GameRunner
from garden_widgets.table.model.view_model import ViewModel
from garden_widgets.table.modes.mode import StudyMode
from garden_widgets.table.modes.review import markup
from garden_widgets.table.modes.review.chart import review_chart
from garden_widgets.table.modes.review.words import Words

_FILE_CHART_WIDTH = 800


class ReviewMode(StudyMode):
    id, title = "review", "Review"

    def __init__(
        self, context: Context, runner: GameRunner, seats: list[int], may_retry: bool
    ) -> None:
        """`seats` are those whose knowledge may be shown."""
        super().__init__(context, runner)
        self.session, self.record = runner.session, runner.session.record()
        self.seats, self.seat, self.may_retry = seats, seats[0], may_retry
        self.chosen: int | None = None
        self._sought: TurningPoint | None = None
        self._worker = Worker(context.clock, context.show)
        self._presenter, self._names = runner.presenter, runner.seats
        self._reviews: dict[int, Review] = {}
        self._reached = 0
        """The step that the work has got to."""

    @property
    def words(self) -> Words | None:
        review, seen = self._reviews.get(self.seat), self.session.perspective(self.seat)
        return Words(review, self._presenter, self._names, seen, self.ui.write) if review else None

    @property
    def changes(self) -> tuple[Change, ...]:
        return self._reviews[self.seat].changes if self.seat in self._reviews else ()

    @property
    def change(self) -> Change | None:
        return (
            self.changes[self.chosen]
            if self.chosen is not None and self.changes[self.chosen :]
            else None
        )

    @property
    def turning_point(self) -> TurningPoint | None:
        """The one that is looked at, or that will be once the review has got there."""
        return (self.change.step, self.change.cause) if self.change else self._sought

    @property
    def finished(self) -> bool:
        review = self._reviews.get(self.seat)
        return review is not None and review.whole and not review.rough

    def begin(self, wait: bool = False) -> None:
        self._worker.stop()
        if not self.finished:
            self._reached, watched = 0, self.context.clock.live and not wait
            self._worker.start(self._work(self.seat, watched), wait)

    @property
    def step(self) -> int:
        """The one on the board. A choice of one's own is shown as it was faced."""
        if change := self.change:
            return change.step + (change.cause not in ("choice", "correction"))
        return self.session.first_step

    def scene(self, vm: ViewModel) -> Scene:
        view = self.session.perspective(self.seat).views[self.step]
        return self._presenter.picture(view, self._names, Selection(), self.ui.width)

    def chart(self, words: Words, width: float, chosen: int | None) -> Scene:
        turns = self.session.turns[: len(self.record.actions) + 1]
        return review_chart(words.review, words.causes, turns, chosen, words.write, width)

    def regions(self, vm: ViewModel) -> Mapping[str, Node]:
        seats, words = {str(seat): self._names.names[seat] for seat in self.seats}, self.words
        chosen, busy = self.chosen if self.change else None, self._worker.busy
        play = markup.controls(seats, self.seat, len(self.changes), chosen, self.ui.notice)
        if words is None:
            waiting = section(".go-card")[markup.waiting(0, 1, busy)]
            return {**super().regions(vm), "play": play, "lab": waiting}
        chart = self.chart(words, self.ui.lab_width - 28, chosen)
        return {
            **super().regions(vm),
            "play": play,
            "story": markup.story(words, self.change),
            "lab": markup.results(words, chart, self.change, self._reached, busy, self.may_retry),
        }

    def speech(self, vm: ViewModel) -> str:
        words, change = self.words, self.change
        if words and change:
            return (
                f"Turn {change.turn}. {words.event(change)} {words.kind(change)}: "
                f"{words.size(change.amount)}."
            )
        return (
            f"The review is ready. {words.summary()}"
            if words and self.finished
            else "Going through the game."
        )

    def handlers(self) -> do.Handlers:
        return {
            **super().handlers(),
            do.SEAT: self._choose_seat,
            do.LOOK_AT: self.look_at,
            do.LOOK_BACK: lambda: self.look_at((self.chosen or 0) - 1),
            do.LOOK_ON: lambda: self.look_at(0 if self.chosen is None else self.chosen + 1),
            do.SAVE: self._save,
        }

    def look_at(self, index: int) -> None:
        within = min(index, len(self.changes) - 1)
        self.chosen, self._sought = within if within >= 0 else None, None

    def seek(self, point: TurningPoint | None) -> None:
        self._sought, self.chosen = point, _nearest(self.changes, point) if point else None

    def rows(self) -> Rows:
        self.begin(wait=True)
        return self._reviews[self.seat].rows

    def leave(self) -> None:
        self._worker.stop()

    def _choose_seat(self, seat: int) -> None:
        if seat in self.seats:
            self.seat, self.chosen, self._sought = seat, None, None
            self.begin()

    def _save(self, file: str) -> None:
        words = self.words
        if not (words and self.finished and words.review.changes):
            raise BadInput("There is nothing to download yet. Wait for the review to finish.")
        text = downloads.to_csv(words.review.rows)
        if file.endswith(".svg"):
            chart = self.chart(words, _FILE_CHART_WIDTH, None)
            small_print = f"Garden Odds, {words.presenter.title}. {words.basis()}"
            text = str(to_svg(titled(chart, f"{words.whose} chance of winning", small_print)))
        self.download(f"{self.record.game.name}-{file}", text)

    def _work(self, seat: int, watched: bool) -> Iterator[Job]:
        for review in reviewing(self.record, seat, watched and not self._is_whole(seat)):
            yield partial(self._take, review)

    def _is_whole(self, seat: int) -> bool:
        return seat in self._reviews and self._reviews[seat].whole

    def _take(self, review: Review) -> None:
        """A rough review stays on show until the sharp one is whole, and the place is kept."""
        self._reached, point = review.steps, self._sought or self.turning_point
        if self._is_whole(review.seat) and not review.whole:
            return
        self._reviews[review.seat] = review
        if review.whole and point:
            self.chosen, self._sought = _nearest(review.changes, point), None


def _nearest(changes: tuple[Change, ...], to: TurningPoint) -> int | None:
    def distance(index: int) -> tuple[int, bool]:
        return abs(changes[index].step - to[0]), changes[index].cause != to[1]

    return min(range(len(changes)), key=distance, default=None)
