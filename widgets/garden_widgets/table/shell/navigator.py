"""Holds the one mode that a table is in, and every way from one mode to another."""

from collections.abc import Iterable
from dataclasses import replace

from garden_engines import files
from garden_engines.errors import BadInput
from garden_engines.game import AnyGame, Over
from garden_engines.odds.engine import engine_of
from garden_engines.odds.simulation import seed_for
from garden_engines.record import Record
from garden_engines.seeds import fresh_seed
from garden_widgets.kit import commands as do
from garden_widgets.kit.ports import Job
from garden_widgets.kit.working import Working
from garden_widgets.table.model.kept import TurningPoint
from garden_widgets.table.model.session import Session
from garden_widgets.table.model.view_model import ViewModel
from garden_widgets.table.modes.comparison import WEIGH, comparison
from garden_widgets.table.modes.edit import EditMode
from garden_widgets.table.modes.experiment import links
from garden_widgets.table.modes.experiment.base import another_seed
from garden_widgets.table.modes.experiment.mode import ExperimentMode
from garden_widgets.table.modes.experiment.origin import Origin
from garden_widgets.table.modes.experiment.state import ExperimentState, Options
from garden_widgets.table.modes.experiment.trials_mode import TrialsMode
from garden_widgets.table.modes.learn.mode import LearnMode
from garden_widgets.table.modes.mode import Mode, StudyMode
from garden_widgets.table.modes.play import PlayMode
from garden_widgets.table.modes.review.mode import ReviewMode
from garden_widgets.table.modes.review.retry import record_before, retry_of
from garden_widgets.table.views.how_sheet import opened
from garden_widgets.table.views.numbers import numbers


class Earlier:
    """What is left from earlier visits. At a table that is not kept, there is nothing."""

    def game(self, id: str) -> Session | None:
        return None

    def progress(self) -> tuple[int, Iterable[int]]:
        """In the walkthrough: the step, and those that are done."""
        return 0, ()

    def resume(self, experiment: ExperimentState) -> None:
        """Takes a new experiment to where it was left."""


class Navigator:
    """A walkthrough, an experiment and a review are kept when left, to be taken up again."""

    def __init__(self, game: PlayMode) -> None:
        self.mode: Mode = game
        self.game, self._runner, self._context, self._ui = game, game.runner, game.context, game.ui
        self.learning: LearnMode | None = None
        self._way_back: Mode = game
        """Where LEAVE goes."""
        self._experiment: ExperimentMode | None = None
        self._review: ReviewMode | None = None
        self._earlier = Earlier()
        self._show_sampler: Job | None = None
        self._retrying: Session | None = None
        self._hidden_for_retry: frozenset[str] = frozenset()

    def remember(self, earlier: Earlier) -> None:
        self._earlier = earlier

    def offer_sampler(self, show: Job) -> None:
        self._show_sampler = show

    @property
    def playable(self) -> Mode:
        """The mode on show, or the one that an experiment or a review leads back to."""
        return self._way_back

    @property
    def hidden_by_choice(self) -> frozenset[str]:
        return self._ui.hidden - self._hidden_for_retry

    def view_model(self) -> ViewModel:
        """The mode's, with what only the navigator knows."""
        back, way_out = self._way_back, "Back to the game"
        if isinstance(back, StudyMode):
            way_out = "" if self.mode is back else f"Back to {back.title}"
        coaching, vm = self._coaching(), self.mode.view_model()
        return replace(
            vm,
            mode=self.mode.id,
            way_out=way_out,
            coaching=coaching or comparison(vm, self.mode.runner.session),
            is_retry=bool(coaching),
            has_sampler=self._show_sampler is not None,
        )

    def handlers(self) -> do.Handlers:
        return {
            **self.mode.handlers(),
            do.OPEN_LINK: self._open_link,
            do.SAMPLER: self._show_sampler or self.play,
            do.LEARN: self.learn,
            do.STOP_LEARNING: self.play,
            do.EDIT_BOARD: self.edit,
            do.ACCEPT_BOARD: self._accept_board,
            do.LEAVE_EDITOR: self.play,
            do.EXPERIMENT: self.experiment,
            do.TEST_IT: self._test_number,
            do.DRAFT: self._type_data,
            do.REVIEW: self.review,
            do.RETRY: self._try_again,
            do.BACK_TO_REVIEW: self._back_to_review,
            do.LEAVE: lambda: self.enter(self._way_back),
        }

    def enter(self, mode: Mode) -> None:
        if self.mode is not mode:
            self.mode.leave()
        self.mode = mode
        self._ui.close_dialog()
        if not isinstance(mode, StudyMode):
            self._way_back = mode

    def stay(self) -> None:
        """Leaves the present mode with no way out to the game. A notebook asked for it alone."""
        self._way_back = self.mode

    def play(self) -> None:
        self.enter(self.game)

    def learn(self) -> None:
        """Where it was left."""
        if walkthrough := self._runner.presenter.walkthrough:
            last = self.learning
            same = last is not None and last.walkthrough is walkthrough()
            index, done = (last.index, last.done) if last and same else self._earlier.progress()
            self.learning = LearnMode(self._context, walkthrough(), index, done)
            self.enter(self.learning)

    def experiment(
        self, origin: Origin | None = None, seed: int | None = None, options: Options | None = None
    ) -> ExperimentState:
        """The last one, with its results, unless the table has moved on from under it."""
        origin, mode = origin or self.origin(), self._experiment
        if mode is None or mode.experiment.origin.setup != origin.setup:
            # The set-up's own seed would play the table's very games, secret cards and all.
            chosen = seed_for(origin.setup, seed)
            chosen = another_seed(chosen, self._context.visitor.luck) if seed is None else chosen
            state = ExperimentState(origin, self._context, chosen, options or Options())
            mode = self._experiment = ExperimentMode(self._context, self._runner, state)
            self._earlier.resume(state)
        elif mode.experiment.origin != origin:
            mode.experiment.move_to(origin)
        self.enter(mode)
        mode.experiment.runner.resume()
        return mode.experiment

    def review(self, seat: int | None = None, point: TurningPoint | None = None) -> None:
        mode, seats = self._review, self._reviewable(seat)
        # A lesson's table keeps to the game that the lesson asks about.
        may_retry = not (self._secrets_at_stake or self._ui.embedded)
        wanted = self._runner.session.record(), seats, may_retry
        if mode is None or (mode.record, mode.seats, mode.may_retry) != wanted:
            mode = self._review = ReviewMode(self._context, self._runner, seats, may_retry)
            mode.seek(point)
        self.enter(mode)
        mode.begin()

    def edit(self, game: AnyGame | None = None, draft_id: str = "") -> None:
        if draft := self._runner.presenter.draft:
            board = draft(game or self._runner.session.game)
            self.enter(EditMode(self._context, self._runner, board, draft_id))

    def working(self, number: str) -> Working | None:
        """Of a probability on the page, by its key, once the odds are there."""
        self._runner.solving.task.wait()
        vm, (panel, _, key) = self._way_back.view_model(), number.partition(" ")
        found = numbers(vm).get(panel, {}).get(key)
        return found.working(vm.ui.write) if found else None

    def _open_link(self, code: str) -> None:
        """All of it is read before anything changes."""
        runner, game, then = self._runner, files.read_link(code), code.partition("~")[2]
        name = (game.game if isinstance(game, Record) else game).name
        experiment = links.read_linked(then, name) if then not in ("", WEIGH) else None
        if then == WEIGH and isinstance(game, Record):
            game = replace(game, seed=fresh_seed())
        runner.open(game, "" if then else "This game came from a link.")
        self.play()
        if then == WEIGH:
            runner.session.weigh_last_choice()
        else:
            runner.hold()
        if experiment and (words := links.take_up(self.experiment(), experiment, self.working)):
            self._ui.say(words)

    def _accept_board(self) -> None:
        if isinstance(self.mode, EditMode):
            self._runner.change_setup(self.mode.draft.game, "New board.")
            self.play()

    def _test_number(self) -> None:
        vm = self.mode.view_model()
        if shown := opened(vm):
            self.experiment(self.origin(vm.game)).test(f"{shown.panel} {shown.key}", shown.working)

    def _type_data(self, box: do.Form) -> None:
        """What the browser sends again may find the table in another mode."""
        if do.RESENT in box and not isinstance(self.mode, TrialsMode):
            self.experiment()
        if isinstance(self.mode, TrialsMode):
            self.mode.real_data.draft(box)

    def _try_again(self, index: int) -> None:
        if self._secrets_at_stake:
            raise BadInput("Finish the game first: playing it again could show the secret cards.")
        if not isinstance(review := self.mode, ReviewMode):
            return
        review.look_at(index)
        if (words := review.words) and (change := review.change):
            retry = retry_of(review.session.id, words, change)
            self._runner.open(record_before(words, change), "", retry=retry)
            self._ui.say(None)
            self.play()

    def _back_to_review(self) -> None:
        if not (retry := self._runner.session.retry):
            return
        known = self._review and self._review.session
        reviewed = known if known and known.id == retry.game else self._earlier.game(retry.game)
        if reviewed is None:
            raise BadInput("That game is no longer among My games.")
        self._runner.return_to(reviewed)
        if self._review and reviewed is known:
            self.enter(self._review)
            self._review.begin()
        else:
            self.review(retry.seat, retry.point)

    def _coaching(self) -> str:
        """What to say of a move that is being tried again. Once it is made, its panels return."""
        session, retry = self._runner.session, self._runner.session.retry
        waiting = session if retry and not retry.is_tried(session.actions) else None
        if waiting is not self._retrying:
            chosen, self._retrying = self.hidden_by_choice, waiting
            self._hidden_for_retry = frozenset(retry.hides if retry and waiting else ()) - chosen
            self._ui.hide(chosen | self._hidden_for_retry)
        return retry.coaching(session.actions) if retry else ""

    @property
    def _secrets_at_stake(self) -> bool:
        session = self._runner.session
        over = isinstance(session.prompts[-1], Over)
        return self._runner.presenter.has_secrets(session.game) and not (over or session.open_hands)

    def origin(self, solved: AnyGame | None = None) -> Origin:
        """In the editor it is the draft's start, or that of the last draft to be `solved`."""
        if isinstance(self._way_back, EditMode):
            game = solved or self._way_back.draft.game
            return Origin(Record(game), None, game)
        session = self._runner.session
        public = engine_of(session.game).public(session.game)
        return Origin(session.record(session.step), session.viewer, public)

    def _reviewable(self, wanted: int | None) -> list[int]:
        """The first is shown first. Until the end, another seat's review would show its cards."""
        session = self._runner.session
        if len(session.actions) == session.first_step:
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
