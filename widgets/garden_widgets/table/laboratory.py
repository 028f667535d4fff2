"""The ways between the game and its rooms. The game is left alone while one is open."""

from garden_engines.errors import BadInput
from garden_engines.game import AnyGame, Over
from garden_engines.games import ENGINES
from garden_engines.odds.review import Change
from garden_engines.odds.simulation import seed_for
from garden_engines.record import Record
from garden_widgets.table.dealer import Dealer
from garden_widgets.table.experiment.bench import Bench, another_seed
from garden_widgets.table.experiment.origin import Origin
from garden_widgets.table.experiment.room import ExperimentRoom
from garden_widgets.table.how.working import Working
from garden_widgets.table.review.retry import GIVEAWAYS, Retry, record_before
from garden_widgets.table.review.room import ReviewRoom
from garden_widgets.table.review.words import Words
from garden_widgets.table.room import Room, Services
from garden_widgets.table.sight import panel_ids


class Laboratory:
    def __init__(self, dealer: Dealer, services: Services) -> None:
        self.room: Room | None = None
        self.home: Room | None = None
        """The room that a notebook asked for by itself. It has no way out to a game."""
        self._dealer, self._services, self._screen = dealer, services, services.screen
        self._experiment: ExperimentRoom | None = None
        self._review: ReviewRoom | None = None
        self._retry: Retry | None = None

    @property
    def way_out(self) -> str:
        if self.home is None:
            return "Back to the game"
        return "" if self.room is self.home else f"Back to {self.home.title}"

    def enter(self, room: Room | None) -> None:
        if self.room and self.room is not room:
            self.room.leave()
        self.room, self._screen.dialog = room, ""

    def leave(self) -> None:
        self.enter(self.home)

    def experiment(self, origin: Origin | None = None, seed: int | None = None) -> Bench:
        """The last one, with its results, unless the table has moved on from under it."""
        origin, room = origin or self._origin(), self._experiment
        if room is None or room.bench.origin.setup != origin.setup:
            # The set-up's own seed would play the table's very games, secret cards and all.
            chosen = seed_for(origin.setup, seed)
            bench = Bench(origin, self._services, another_seed(chosen) if seed is None else chosen)
            room = self._experiment = ExperimentRoom(bench, self._services)
        elif room.bench.origin != origin:
            room.bench.move_to(origin)
        self.enter(room)
        room.bench.runner.resume()
        return room.bench

    def test(self, working: Working, draft: AnyGame | None) -> None:
        """`draft` is the set-up in the board editor, if that is where the number came from."""
        self.experiment(Origin(Record(draft), None, draft) if draft else None).test(working)

    def review(self, seat: int | None = None) -> None:
        session, room = self._dealer.session, self._review
        seats = self._reviewable(seat)
        if room is None or (room.record, room.seats) != (session.record(), seats):
            room = self._review = ReviewRoom(session, seats, self._services, self._try_again)
        # A lesson's table keeps to the game that the lesson asks about.
        room.may_retry = not (self._secrets_at_stake or self._screen.embedded)
        self.enter(room)
        room.begin()

    def back_to_review(self) -> None:
        if self._review:
            self._dealer.return_to(self._review.session)
            self.enter(self._review)
            self._review.begin()

    def coaching(self) -> str:
        """What to say of a move that is being tried again. Call it before the page is shown."""
        retry = self._retry
        if retry and (retry.tried or retry.session is not self._dealer.session):
            self._screen.hidden -= retry.hid
            retry.hid = set()
        if retry and retry.session is not self._dealer.session:
            self._retry = None
        return self._retry.coaching() if self._retry else ""

    @property
    def _secrets_at_stake(self) -> bool:
        session = self._dealer.session
        over = isinstance(session.prompts[-1], Over)
        return self._dealer.presenter.has_secrets(session.game) and not (over or session.open_hands)

    def _origin(self) -> Origin:
        session = self._dealer.session
        public = ENGINES[session.game.name].public(session.game)
        return Origin(session.record(session.step), session.viewer, public)

    def _reviewable(self, wanted: int | None) -> list[int]:
        """The first is shown first. Until the end, another seat's review would show its cards."""
        session = self._dealer.session
        if len(session.actions) <= session.first_step:
            raise BadInput(
                "There is nothing to review yet. Play a few turns, or open a saved game."
            )
        every = [*session.people, *range(len(session.game.players))]
        if wanted is not None:
            every.insert(0, wanted)
        if self._secrets_at_stake:
            if wanted is None and len(session.people) != 1:
                raise BadInput("A review would show someone’s secret cards. Finish the game first.")
            return every[:1]
        return [*dict.fromkeys(every)]

    def _try_again(self, words: Words, change: Change) -> None:
        if self._secrets_at_stake:
            raise BadInput("Finish the game first: playing it again could show the secret cards.")
        self._dealer.open(record_before(words, change), "")
        hid = (
            GIVEAWAYS & set(panel_ids(words.presenter)) - self._screen.hidden
            if change.mistake
            else set()
        )
        self._screen.hidden |= hid
        self._retry, self._screen.notice = Retry(words, change, self._dealer.session, hid), None
        self.home = None
        self.enter(None)
