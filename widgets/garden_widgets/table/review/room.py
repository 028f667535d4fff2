"""The review on the page, and what each of its buttons does."""

from collections.abc import Callable, Iterator
from functools import partial

from htpy import Node, section

from garden_engines.errors import BadInput
from garden_engines.odds.review import Change, Review, reviewing
from garden_engines.odds.values import Rows
from garden_widgets.drawing.axes import titled
from garden_widgets.drawing.scene import Scene
from garden_widgets.drawing.svg import to_svg
from garden_widgets.games import PRESENTERS
from garden_widgets.table import downloads
from garden_widgets.table.clock import Job
from garden_widgets.table.presenter import Seats, Selection
from garden_widgets.table.review import markup
from garden_widgets.table.review.chart import review_chart
from garden_widgets.table.review.words import Words
from garden_widgets.table.room import Services
from garden_widgets.table.session import Session
from garden_widgets.table.sight import Notice
from garden_widgets.table.worker import Worker

_FILE_CHART_WIDTH = 800


class ReviewRoom:
    title = "Review"

    def __init__(
        self,
        session: Session,
        seats: list[int],
        services: Services,
        retry: Callable[[Words, Change], None],
    ) -> None:
        """`seats` are those whose knowledge may be shown."""
        self.session, self.record, self.seats, self.seat = (
            session,
            session.record(),
            seats,
            seats[0],
        )
        self.chosen: int | None = None
        self.may_retry = True
        self.commands = _Commands(self, services, retry)
        self._screen, self._worker = services.screen, Worker(services.clock, services.show)
        self._ticking = services.clock.ticking
        self._presenter, self._names = PRESENTERS[session.game.name], Seats.of(session.game.players)
        self._reviews: dict[int, Review] = {}
        self._reached = 0
        """The step that the work has got to."""

    @property
    def words(self) -> Words | None:
        review, seen = self._reviews.get(self.seat), self.session.perspective(self.seat)
        return (
            Words(review, self._presenter, self._names, seen, self._screen.write)
            if review
            else None
        )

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
    def finished(self) -> bool:
        review = self._reviews.get(self.seat)
        return review is not None and review.whole and not review.rough

    def begin(self, wait: bool = False) -> None:
        self._worker.stop()
        if not self.finished:
            self._reached, watched = 0, self._ticking and not wait
            self._worker.start(self._work(self.seat, watched), wait)

    def scene(self) -> Scene:
        change, step = self.change, self.session.first_step
        if change:
            # A choice of one's own is shown as it was faced.
            step = change.step + (change.cause not in ("choice", "correction"))
        view = self.session.perspective(self.seat).views[step]
        return self._presenter.picture(view, self._names, Selection(), self._screen.width)

    def chart(self, words: Words, width: float, chosen: int | None) -> Scene:
        turns = self.session.turns[: len(self.record.actions) + 1]
        return review_chart(words.review, words.causes, turns, chosen, words.write, width)

    def regions(self) -> dict[str, Node]:
        seats, words = {str(seat): self._names.names[seat] for seat in self.seats}, self.words
        chosen, busy = self.chosen if self.change else None, self._worker.busy
        play = markup.controls(seats, self.seat, len(self.changes), chosen, self._screen.notice)
        if words is None:
            return {"play": play, "lab": section(".go-card")[markup.waiting(0, 1, busy)]}
        chart = self.chart(words, self._screen.lab_width - 28, chosen)
        return {
            "play": play,
            "story": markup.story(words, self.change),
            "lab": markup.results(words, chart, self.change, self._reached, busy, self.may_retry),
        }

    def speech(self) -> str:
        words, change = self.words, self.change
        if self._screen.notice:
            return self._screen.notice.text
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

    def rows(self) -> Rows:
        self.begin(wait=True)
        return self._reviews[self.seat].rows

    def leave(self) -> None:
        self._worker.stop()

    def _work(self, seat: int, watched: bool) -> Iterator[Job]:
        for review in reviewing(self.record, seat, watched and not self._is_whole(seat)):
            yield partial(self._take, review)

    def _is_whole(self, seat: int) -> bool:
        return seat in self._reviews and self._reviews[seat].whole

    def _take(self, review: Review) -> None:
        """A rough review stays on show until the sharp one is whole, and the place is kept."""
        self._reached, looked_at = review.steps, self.change
        if self._is_whole(review.seat):
            if not review.whole:
                return
            if looked_at:
                self.chosen = _nearest(review.changes, looked_at)
        self._reviews[review.seat] = review


def _nearest(changes: tuple[Change, ...], to: Change) -> int | None:
    def distance(index: int) -> tuple[int, bool]:
        return abs(changes[index].step - to.step), changes[index].cause != to.cause

    return min(range(len(changes)), key=distance, default=None)


class _Commands:
    def __init__(
        self, room: ReviewRoom, services: Services, retry: Callable[[Words, Change], None]
    ) -> None:
        self._room, self._services, self._retry = room, services, retry

    def seat(self, seat: str) -> None:
        if int(seat) in self._room.seats:
            self._room.seat, self._room.chosen = int(seat), None
            self._room.begin()

    def look_at(self, index: str) -> None:
        within = min(int(index), len(self._room.changes) - 1)
        self._room.chosen = within if within >= 0 else None

    def look_back(self) -> None:
        self.look_at(str((self._room.chosen or 0) - 1))

    def look_on(self) -> None:
        self.look_at(str(0 if self._room.chosen is None else self._room.chosen + 1))

    def retry(self, index: str) -> None:
        self.look_at(index)
        if (words := self._room.words) and (change := self._room.change):
            self._retry(words, change)

    def save(self, file: str) -> None:
        room, words = self._room, self._room.words
        if not (words and room.finished and words.review.changes):
            raise BadInput("There is nothing to download yet. Wait for the review to finish.")
        name = f"{room.record.game.name}-{file}"
        text = downloads.to_csv(words.review.rows)
        if file.endswith(".svg"):
            chart = room.chart(words, _FILE_CHART_WIDTH, None)
            small_print = f"Garden Odds, {words.presenter.title}. {words.basis()}"
            text = str(to_svg(titled(chart, f"{words.whose} chance of winning", small_print)))
        self._services.download(name, text)
        self._services.screen.notice = Notice(f"Sent to your downloads as {name}.")
