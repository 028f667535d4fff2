"""The real table inside a lesson: a round at a time, with a tally in place of the odds."""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

import htpy as h

from garden_engines.errors import GardenError
from garden_engines.files import AnyRecord
from garden_engines.seeds import game_seed
from garden_widgets.games import PRESENTERS
from garden_widgets.table import chances, panels, play_area, timeline
from garden_widgets.table.clock import Clock, Job
from garden_widgets.table.controller import Controller
from garden_widgets.table.controls import command, link
from garden_widgets.table.dealer import Dealer
from garden_widgets.table.sight import Notice, Screen, Sight, panel_ids
from garden_widgets.teaching.figures import named
from garden_widgets.teaching.plan import Rounds, SoFar, Tally
from garden_widgets.teaching.screen.desk import Desk
from garden_widgets.teaching.work import Round

_NEED_SOLVING = {"chances", "moves", "race"}


class RoundDealer(Dealer):
    """It solves nothing that is not on show, and stops where the round does."""

    def __init__(
        self, rounds: Rounds | None, source: AnyRecord, screen: Screen, clock: Clock, solved: Job
    ) -> None:
        self._rounds, self.call = rounds, ""
        self._solves = bool(rounds and _NEED_SOLVING & set(rounds.panels))
        super().__init__(source, screen, clock, solved)

    @property
    def so_far(self) -> SoFar:
        return SoFar(self.session.game, self.session.states, self.session.actions, self.call)

    @property
    def stopped(self) -> bool:
        return bool(self._rounds and self._rounds.stops(self.so_far))

    @property
    def runs_by_itself(self) -> bool:
        return not self.stopped and super().runs_by_itself

    def sight(self) -> Sight:
        sight = super().sight()
        sight = sight if self._solves else replace(sight, waiting_for="The odds come later.")
        return replace(sight, people=[], choices=(), halted=True) if self.stopped else sight

    def attempt(self, meanings: Sequence[Hashable]) -> None:
        if not self.stopped:
            super().attempt(meanings)

    def _warm_up(self) -> Job:
        return super()._warm_up() if self._solves else lambda: None


class RoundsTable(Controller):
    def __init__(self, desk: Desk, name: str, rounds: Rounds, tally: Tally | None) -> None:
        self._desk, self._work, self._rounds, self._tally = desk, desk.work, rounds, tally
        self._name, self._round = name, desk.work.rounds.setdefault(name, Round())
        record = self._start()
        try:
            record = record.then(*self._round.actions)
        except GardenError:
            record = self._next_round()
        absent = set(panel_ids(PRESENTERS[record.game.name])) - set(rounds.panels)
        screen = Screen(hidden=set(absent), absent=frozenset(absent), embedded=True)
        super().__init__(record, screen, dealer=self._seat)

    def _seat(self, *given: Any) -> RoundDealer:
        self._dealer = RoundDealer(self._rounds, *given)
        self._dealer.call = self._round.call
        return self._dealer

    def refresh(self) -> None:
        self._note()
        # A call is a guess at a secret card, which can then be turned over.
        self.dealer.session.open_hands = bool(self._dealer.call) and not self.dealer.presenter.hands
        super().refresh()

    def _start(self) -> AnyRecord:
        start = self._rounds.opening(game_seed(self._work.seed, self._round.number, self._name))
        self._given = len(start.actions)
        return start

    def _next_round(self) -> AnyRecord:
        self._round = self._work.rounds[self._name] = Round(self._round.number + 1)
        return self._start()

    def _note(self) -> None:
        so_far, kept, marks = self._dealer.so_far, self._round, self._work.marks
        actions = [*map(str, so_far.actions[self._given :])]
        if (actions, so_far.call) == (kept.actions, kept.call):
            return
        kept.actions, kept.call = actions, so_far.call
        if self._tally:
            seen = self._tally.seen(so_far)
            marks += seen[kept.counted :][: max(self._tally.goal - len(marks), 0)]
            kept.counted = len(seen)
        self._desk.changed()

    def _obey(self, name: str, *values: Any) -> None:
        wanted = (name, *values[:1])
        if name == "new":
            self._dealer.call = ""
            self._dealer.open(self._next_round(), "")
            self.screen.notice = None
            self._desk.changed()
        elif name == "call":
            if self._dealer.stopped and not self._dealer.call and values[0] in self._rounds.calls:
                self._dealer.call = values[0]
        elif wanted == ("dialog", "setup") or name in ("learn", "retry", "setting", "upload"):
            self.screen.notice = Notice(
                "That is for the game’s own page. This table is the lesson’s."
            )
        elif wanted == ("dialog", "rules") and self._rounds.secret:
            self.screen.notice = Notice("The full rules would give the die away.")
        else:
            super()._obey(name, *values)

    def _own_regions(self, sight: Sight) -> Mapping[str, h.Node]:
        rounds, shown = self._rounds, partial(self._if_shown, sight)
        return {
            "bar": None,
            "time": None,
            "story": None if rounds.in_brief else panels.story(self._numbered(sight)),
            "play": self._play_area(sight),
            "race": shown("race", timeline.race),
            "chances": [
                _tally_card(self._tally, self._work.marks) if self._tally else None,
                rounds.aside(self._dealer.so_far),
                shown("chances", chances.chances),
            ],
        }

    def _numbered(self, sight: Sight) -> Sight:
        earlier = (self._round.number - 1) * self._rounds.one_turn
        return replace(sight, turns=[turn and turn + earlier for turn in sight.turns])

    def _if_shown(self, sight: Sight, panel: str, make: Any) -> h.Node:
        return make(sight) if panel in self._rounds.panels else None

    def _play_area(self, sight: Sight) -> h.Node:
        rounds, dealer = self._rounds, self._dealer
        notice = None if self.screen.dialog else self.screen.notice
        words, actions = play_area.prompt(sight), play_area.actions(sight)
        over = dealer.stopped or sight.acting is None
        if dealer.stopped:
            words = h.b(role="status")[rounds.says(dealer.so_far)]
        if over:
            actions = [
                command("new", style="go-main go-primary", key="R")[rounds.again],
                "race" in rounds.panels
                and command("review", style="go-button")["Was it luck or skill?"],
            ]
        if dealer.stopped and rounds.calls and not dealer.call:
            actions = [
                command(
                    "call", call, style="go-move go-option" + " go-primary" * (n == 1), key=str(n)
                )[h.b[call]]
                for n, call in enumerate(rounds.calls, 1)
            ]
        links = [
            not rounds.secret and link("dialog", "rules", "Rules"),
            not over and rounds.again == Rounds.again and link("new", "", rounds.again),
        ]
        return [
            rounds.in_brief and h.div(".go-in-brief")[rounds.in_brief(dealer.so_far)],
            h.div(".go-prompt")[
                play_area.notice_line(notice) or h.p[words], h.div(".go-switches")[links]
            ],
            h.div(".go-choices")[actions],
        ]


def _tally_card(tally: Tally, marks: Sequence[str]) -> h.Node:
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
        h.table[h.tbody[rows]],
        done and h.p(".go-finding")[h.b["Your tally is full."], " Go on to the questions below."],
    ]


def _strokes(count: int) -> h.Node:
    fives, rest = divmod(count, 5)
    return [[h.s["||||"]] * fives, h.span["|" * rest]]
