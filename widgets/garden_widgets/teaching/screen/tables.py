"""The real table inside a lesson: a round at a time, with a tally in place of the odds."""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import replace
from functools import partial

import htpy as h

from garden_engines.errors import GardenError
from garden_engines.files import AnyRecord
from garden_engines.game import Choice
from garden_engines.seeds import game_seed
from garden_widgets.kit import commands as do
from garden_widgets.kit.controls import command, link, notice_line
from garden_widgets.kit.games import PRESENTERS
from garden_widgets.kit.ports import Host, TableSurface
from garden_widgets.table.model.runner import Context, GameRunner
from garden_widgets.table.model.ui_state import UiState
from garden_widgets.table.model.view_model import ViewModel, panel_ids
from garden_widgets.table.modes.play import PlayMode
from garden_widgets.table.shell.controller import Controller
from garden_widgets.table.views import chances, panels, play_area, timeline
from garden_widgets.teaching.model.figures import named
from garden_widgets.teaching.model.plan import Rounds, SoFar, Tally
from garden_widgets.teaching.model.work import Round
from garden_widgets.teaching.screen.lesson_session import LessonSession

ALLOWED = frozenset(
    {
        *(do.CHANCE, do.CHOOSE, do.PICK, do.PEEK, do.RESUME, do.STEP, do.NEW, do.CALL),
        *(do.DIALOG, do.RULE, do.FRAME, do.SEARCH, do.HOW, do.NOTATION, do.OPTION, do.TOGGLE),
        *(do.REVIEW, do.SEAT, do.LOOK_AT, do.LOOK_BACK, do.LOOK_ON, do.SAVE, do.LEAVE, do.TEST_IT),
        *(do.ASK, do.BEGIN_AT, do.RUN, do.STOP, do.AGAIN, do.SEED, do.FOLLOW, do.THEORY),
        *(do.TEN_MORE, do.DETAIL, do.FILL_SEARCH, do.SAVE_RULES),
        *(do.SAMPLE_SIZE, do.CHANGE, do.SUBMIT, do.DEFAULTS, do.STOP_COMPARING),
        *(do.DRAFT, do.DATA, do.UPLOAD, do.CHECK_DATA, do.ROLE, do.ALL_RESULTS, do.FIRST_LINE),
        *(do.SKIP_LINE, do.KEEP_LINE, do.USE_DATA, do.DROP_DATA),
    }
)
"""What a lesson's table obeys. Nothing here can put another game in place of the lesson's."""

_TEN, _ENOUGH_STEPS = 10, 12
_NEED_SOLVING = {"chances", "moves", "race"}


def rounds_table(
    surface: TableSurface,
    host: Host,
    session: LessonSession,
    name: str,
    rounds: Rounds,
    tally: Tally | None,
) -> Controller:
    presenter = PRESENTERS[rounds.opening(0).game.name]
    absent = frozenset(panel_ids(presenter)) - set(rounds.panels)
    mode = partial(RoundMode, session, name, rounds, tally)
    table = Controller(surface, host, UiState(absent, absent, embedded=True), mode, ALLOWED)
    assert isinstance(table.navigator.game, RoundMode)
    table.watchers.append(table.navigator.game.note)
    return table


class RoundRunner(GameRunner):
    """It solves nothing that is not on show, and stops where the round does."""

    def __init__(self, rounds: Rounds, source: AnyRecord, context: Context, call: str) -> None:
        self._rounds, self.call = rounds, call
        super().__init__(source, context, solves=bool(_NEED_SOLVING & set(rounds.panels)))
        self.make_call(call)

    @property
    def so_far(self) -> SoFar:
        return SoFar(self.session.game, self.session.states, self.session.actions, self.call)

    @property
    def stopped(self) -> bool:
        return self._rounds.stops(self.so_far)

    @property
    def runs_by_itself(self) -> bool:
        return not self.stopped and super().runs_by_itself

    def view_model(self) -> ViewModel:
        vm = super().view_model()
        return replace(vm, people=[], choices=(), halted=True) if self.stopped else vm

    def attempt(self, meanings: Sequence[Hashable]) -> None:
        if not self.stopped:
            super().attempt(meanings)

    def make_call(self, call: str) -> None:
        """A call is a guess at a secret card, which can then be turned over."""
        self.call = call
        self.session.show_hands(bool(call) and not self.presenter.hands)


class RoundMode(PlayMode):
    runner: RoundRunner

    def __init__(
        self,
        session: LessonSession,
        name: str,
        rounds: Rounds,
        tally: Tally | None,
        context: Context,
    ) -> None:
        self._session, self._work, self._rounds, self._tally = session, session.work, rounds, tally
        self._name, self._round = name, session.work.rounds.setdefault(name, Round())
        try:
            record = self._start().then(*self._round.actions)
        except GardenError:
            record = self._next_round()
        super().__init__(context, RoundRunner(rounds, record, context, self._round.call))

    def note(self) -> None:
        if self._count():
            self._session.changed()

    def _count(self) -> bool:
        """Puts what has been played into the student's work, and says whether any was new."""
        so_far, kept, marks = self.runner.so_far, self._round, self._work.marks
        actions = [*map(str, so_far.actions[self._given :])]
        if (actions, so_far.call) == (kept.actions, kept.call):
            return False
        counted = kept.counted
        if self._tally:
            seen = self._tally.seen(so_far)
            marks += seen[counted:][: max(self._tally.goal - len(marks), 0)]
            counted = len(seen)
        self._keep(Round(kept.number, actions, so_far.call, counted))
        return True

    def handlers(self) -> do.Handlers:
        # A file or a form would replace the lesson's game. In its experiment they are allowed.
        usual = {
            c: handler
            for c, handler in super().handlers().items()
            if c not in (do.UPLOAD, do.SUBMIT)
        }
        return {**usual, do.NEW: self._play_again, do.CALL: self._call, do.TEN_MORE: self._play_on}

    def open_dialog(self, name: str) -> None:
        if name == "rules" and self._rounds.secret:
            self.ui.say("The full rules would give the die away.")
        elif name in ("", "rules", "how"):
            super().open_dialog(name)

    def regions(self, vm: ViewModel) -> Mapping[str, h.Node]:
        rounds = self._rounds
        earlier = (self._round.number - 1) * rounds.one_turn
        numbered = replace(vm, turns=[turn and turn + earlier for turn in vm.turns])
        return {
            "bar": None,
            "time": None,
            "story": None if rounds.in_brief else panels.story(numbered),
            "play": self._play_area(vm),
            "race": timeline.race(vm) if "race" in rounds.panels else None,
            "chances": [
                _tally_card(self._tally, self._work.marks, self._offer()) if self._tally else None,
                rounds.aside(self.runner.so_far),
                chances.chances(vm) if "chances" in rounds.panels else None,
            ],
        }

    def _start(self) -> AnyRecord:
        start = self._rounds.opening(game_seed(self._work.seed, self._round.number, self._name))
        self._given = len(start.actions)
        return start

    def _keep(self, played: Round) -> None:
        self._round = self._work.rounds[self._name] = played

    def _next_round(self) -> AnyRecord:
        self._keep(Round(self._round.number + 1))
        return self._start()

    def _open_next_round(self) -> None:
        self.runner.open(self._next_round(), "")
        self.runner.make_call("")

    def _play_again(self) -> None:
        self._open_next_round()
        self.ui.say(None)
        self._session.changed()

    def _offer(self) -> str:
        """What the computer will do for a student who has had a few turns by hand."""
        tally, marks, rounds = self._tally, len(self._work.marks), self._rounds
        is_long = len(self._round.actions) >= _ENOUGH_STEPS and not rounds.in_brief
        has_tried = marks >= rounds.by_hand or self._round.number > rounds.by_hand or is_long
        if not (tally and has_tried) or marks >= tally.goal:
            return ""
        if rounds.calls_count:
            return (
                "" if self.runner.stopped and not self.runner.call else "Play the next game for me"
            )
        return "Play ten more for me" if tally.goal - marks >= _TEN else "Play the rest for me"

    def _play_on(self) -> None:
        if not (self._tally and self._offer()):
            return
        runner, rounds, marks = self.runner, self._rounds, self._work.marks
        wanted = min(len(marks) + _TEN, self._tally.goal)
        while len(marks) < wanted:
            session, prompt = runner.session, runner.session.prompt
            if runner.stopped and rounds.calls and not runner.call:
                if rounds.calls_count:
                    break
                runner.make_call(rounds.calls_it(runner.so_far))
            elif runner.stopped or session.acting is None:
                self._open_next_round()
            elif isinstance(prompt, Choice) and prompt.seat in session.people:
                runner.play_by_hand(rounds.picks(prompt.actions))
            else:
                runner.play_by_hand(session.next_action())
            self._count()
        self.ui.say(None)
        self._session.changed()

    def _call(self, call: str) -> None:
        if self.runner.stopped and not self.runner.call and call in self._rounds.calls:
            self.runner.make_call(call)

    def _play_area(self, vm: ViewModel) -> h.Node:
        rounds, runner, again = self._rounds, self.runner, self._rounds.again or "New game"
        notice = None if self.ui.dialog else self.ui.notice
        words, actions = play_area.prompt(vm), play_area.actions(vm)
        over = runner.stopped or vm.acting is None
        if runner.stopped:
            words = h.b(role="status")[rounds.says(runner.so_far)]
        if over:
            actions = [
                command(do.NEW, style="go-main go-primary", key="R")[again],
                "race" in rounds.panels
                and command(do.REVIEW, style="go-button")["Was it luck or skill?"],
            ]
        if runner.stopped and rounds.calls and not runner.call:
            actions = [
                command(
                    do.CALL, call, style="go-move go-option" + " go-primary" * (n == 1), key=str(n)
                )[h.b[label]]
                for n, (call, label) in enumerate(rounds.calls.items(), 1)
            ]
        links = [
            not rounds.secret and link(do.DIALOG, "rules", "Rules"),
            not (over or rounds.again) and link(do.NEW, "", again),
        ]
        return [
            rounds.in_brief and h.div(".go-in-brief")[rounds.in_brief(runner.so_far)],
            h.div(".go-prompt")[notice_line(notice) or h.p[words], h.div(".go-switches")[links]],
            h.div(".go-choices")[actions],
        ]


def _tally_card(tally: Tally, marks: Sequence[str], offer: str) -> h.Node:
    rows = (
        h.tr(class_={"go-now": [key] == marks[-1:]})[
            h.th(scope="row")[named(label)],
            h.td(".go-strokes", aria_hidden="true")[_strokes(marks.count(key))],
            h.td[h.b[marks.count(key)]],
        ]
        for key, label in tally.outcomes.items()
    )
    done = len(marks) >= tally.goal
    return h.section(".go-card.go-tally")[
        h.div(".go-heading")[
            h.h2["Your tally"], h.span[f"{len(marks)} of {tally.goal} {tally.unit}"]
        ],
        h.progress(value=len(marks), max=tally.goal, aria_label="Your tally"),
        offer and command(do.TEN_MORE, style="go-button go-ten-more")[offer],
        h.table[h.tbody[rows]],
        done and h.p(".go-finding")[h.b["Your tally is full."], " Go on to the questions below."],
    ]


def _strokes(count: int) -> h.Node:
    fives, rest = divmod(count, 5)
    return [[h.s["||||"]] * fives, h.span["|" * rest]]
