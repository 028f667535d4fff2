"""An experiment's state: the question, the set-ups, the trials so far and any real data."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial
from time import monotonic
from typing import Any

from garden_engines.checks import whole_number
from garden_engines.errors import BadInput
from garden_engines.experiments.bags import Drawn
from garden_engines.experiments.games import Played
from garden_engines.experiments.observed import Observed, read_results
from garden_engines.experiments.question import Question, Theory
from garden_engines.experiments.results import MAX_TRIALS, SAMPLE_SIZES, Results
from garden_engines.game import AnyGame
from garden_engines.games import ENGINES
from garden_engines.odds.values import Floats, Odds
from garden_engines.seeds import MAX_SEED, game_seed
from garden_widgets.table.clock import Job
from garden_widgets.table.experiment.origin import Offer, Origin, at_start
from garden_widgets.table.experiment.watching import Film, film, numbered_seats
from garden_widgets.table.how.working import Working
from garden_widgets.table.presenter import Seats
from garden_widgets.table.room import Services
from garden_widgets.table.worker import Worker

SENT = "sent"
"""Stands for the question that "Test it" sent."""

_SECONDS_A_SLICE, _LARGEST_SLICE = 0.06, 20_000


@dataclass
class Arm:
    """One set-up's trials. What may be slow to find out is filled in by the worker."""

    offer: Offer
    question: Question
    seed: int
    results: Results = field(init=False)
    notes: tuple[str, ...] | None = None
    players: tuple[str, ...] = ()
    most: int = MAX_TRIALS
    theory: Theory | None = None
    theory_known: bool = False

    def __post_init__(self) -> None:
        self.results = Results(self.question, self.seed)


class Bench:
    def __init__(self, origin: Origin, services: Services, seed: int) -> None:
        self.origin, self.setups, self.seed = origin, [origin.setup], seed
        self.from_here = self.show_theory = self.veiled = False
        self.asked = self.focus = self.typed = ""
        self.sample_size, self.numbered = 10, False
        self.sent: Working | None = None
        self.observed: Observed | None = None
        self.film: Film | None = None
        self._services, self._worker = services, Worker(services.clock, services.show)
        self.arms: list[Arm] = []
        self.goal = 0
        self._to_watch = False
        self._brought: dict[str, tuple[str, bool]] = {}
        """The real data that was given for each question."""

    @property
    def question(self) -> Question:
        return self.arms[0].question

    @property
    def trials(self) -> int:
        return self.arms[0].results.trials

    @property
    def most(self) -> int:
        return min(arm.most for arm in self.arms)

    @property
    def running(self) -> bool:
        return self._worker.busy and min(self.goal, self.most) > self.trials

    @property
    def is_mystery(self) -> bool:
        return self.veiled or self.asked in self._mysteries()

    @property
    def panel_odds(self) -> Odds | None:
        """The simulated number that is being tested, if that is the question."""
        odds = self.sent.odds if self.sent and self.asked == SENT else None
        return odds if odds and odds.games else None

    @property
    def first_view(self) -> Any:
        sent = self.sent.start if self.sent and self.asked == SENT else None
        return sent or self.arms[0].offer.view

    @property
    def seats(self) -> Seats:
        """Named as at the table, if these are its players in its position."""
        at_the_table = self.setups == [self.origin.setup] and (self.from_here or self.asked == SENT)
        game = self.question.game if isinstance(self.question, Played) else self.setups[0]
        return Seats.of(game.players) if at_the_table else numbered_seats(game)

    @property
    def why_not_here(self) -> str:
        return next(filter(None, map(self.origin.why_not_here, self.setups)), "")

    def menu(self) -> dict[str, Question]:
        """What can be asked of every set-up on the bench."""
        offers = [arm.offer.questions for arm in self.arms]
        shared = {name: q for name, q in offers[0].items() if all(name in each for each in offers)}
        if self.arms[1:]:
            return shared
        return {**({SENT: self.sent.question} if self.sent else {}), **shared, **self._mysteries()}

    def ask(self, name: str = "") -> None:
        """Begins afresh. A question that is no longer on offer gives way to one that is."""
        self.stop()
        self.from_here &= not self.why_not_here
        offers = [self.origin.here(s) if self.from_here else at_start(s) for s in self.setups]
        self.arms = [Arm(offer, offer.questions["winner"], self.seed) for offer in offers]
        menu, before = self.menu(), self.asked
        name = name or before or next(iter(menu))
        if name == SENT and name not in menu and self.sent:
            name = self.sent.question.id
        self.asked = name if name in menu else "winner"
        asked = [menu[self.asked], *(offer.questions[self.asked] for offer in offers[1:])]
        # The second set-up has luck of its own, as the interval of the difference assumes.
        seeds = self.seed, game_seed(self.seed, -1)
        self.arms = [*map(Arm, offers, _alike(asked), seeds)]
        self.goal, self.film = 0, None
        if self.asked != before:
            self.focus = ""
        if self.asked != before or self.asked in self._mysteries():
            self.show_theory &= not self.is_mystery
        self.focus = (
            self.focus if self.focus in self.question.outcomes else self.question.outcomes[0]
        )
        self._reread()
        self.resume()

    def test(self, working: Working) -> None:
        self.sent, self.setups, self.from_here = working, [self.origin.setup], True
        self._brought.pop(SENT, None)
        self.ask(SENT)
        self.focus = working.outcome
        self.reveal(True)

    def move_to(self, origin: Origin) -> None:
        """Trials from the start are still good when the table has moved on."""
        self.origin = origin
        if self.from_here and self.asked != SENT:
            self.ask()

    def change_setup(self, index: int, setup: AnyGame) -> None:
        self.setups[index : index + 1] = [setup]
        self.ask(self._sent_as_usual())

    def stop_comparing(self) -> None:
        self.stop()
        self.setups, self.arms = self.setups[:1], self.arms[:1]
        if self.focus not in self.question.outcomes:
            self.focus = self.question.outcomes[0]
        self._reread()
        self.resume()

    def begin_at(self, here: bool) -> None:
        if here and self.why_not_here:
            raise BadInput(self.why_not_here)
        self.from_here = here
        self.ask(self._sent_as_usual())

    def reseed(self, seed: object) -> None:
        self.seed = whole_number("Seed", seed, 0, MAX_SEED)
        self.ask()

    def reveal(self, shown: bool) -> None:
        self.show_theory = shown
        self.resume()

    def bring(self, text: str, numbered: bool) -> Observed:
        observed = read_results(text, self.question, numbered)
        self.observed, self.typed, self.numbered = observed, text, numbered
        self._brought[self.asked] = text, numbered
        if len(observed.groups) > 1:
            usual = observed.results.trials / len(observed.groups)
            self.sample_size = min(SAMPLE_SIZES, key=lambda size: abs(size - usual))
        return observed

    def drop_data(self) -> None:
        self.observed = None
        self._brought.pop(self.asked, None)

    def run(self, trials: int, wait: bool = False) -> None:
        self.finish_film()
        if self.trials >= self.most:
            raise BadInput(f"That is all {self.most:,} trials. Press Start again for more.")
        self._to_watch = trials == 1 and not (wait or self.running)
        self.goal = min(max(self.goal if self.running else 0, self.trials) + trials, self.most)
        self.resume(wait)

    def stop(self) -> None:
        self.finish_film()
        self._worker.stop()
        self.goal = self.trials if self.arms else 0

    def resume(self, wait: bool = False) -> None:
        """A slice that is under way is done again, so nothing that is asked meanwhile is missed."""
        self._worker.start(self._work(), wait)

    def finish_film(self) -> None:
        self._services.clock.cancel("film")
        if self.film:
            self.film.finish()

    def _sent_as_usual(self) -> str:
        return self.sent.question.id if self.sent and self.asked == SENT else ""

    def _mysteries(self) -> dict[str, Question]:
        return {m.id: m.question(self.seed) for m in ENGINES[self.origin.setup.name].mysteries}

    def _reread(self) -> None:
        self.observed = None
        if self.asked in self._brought and not self.arms[1:]:
            with suppress(BadInput):  # The set-up has changed. The form will say what is wrong.
                self.typed, self.numbered = self._brought[self.asked]
                self.bring(self.typed, self.numbered)

    def _work(self) -> Iterator[Job]:
        """It runs on a thread, so it changes the bench only through the jobs that it yields."""
        size, arms = 1, self.arms
        while True:
            if arm := next((arm for arm in arms if arm.notes is None), None):
                question = arm.question
                players = question.onward.players if isinstance(question, Played) else ()
                yield partial(
                    vars(arm).update,
                    notes=question.notes,
                    most=question.most_trials,
                    players=players,
                )
            elif arm := next((a for a in arms if self.show_theory and not a.theory_known), None):
                yield partial(vars(arm).update, theory=arm.question.theory, theory_known=True)
            elif (left := min(self.goal, self.most) - self.trials) > 0 and not self._filming:
                numbers, began = (
                    range(self.trials + 1, self.trials + min(size, left) + 1),
                    monotonic(),
                )
                values = [arm.question.trials(arm.seed, numbers) for arm in arms]
                pace = _SECONDS_A_SLICE / max(monotonic() - began, 1e-4)
                size = max(1, min(int(len(numbers) * min(pace, 8)), _LARGEST_SLICE))
                add = partial(self._add, values)
                if self._to_watch:
                    start = (arms[0].offer.viewer, self.first_view, self.seats)
                    add = partial(
                        self._roll, film(self.question, *start, self.seed, numbers[0], add)
                    )
                yield add
            else:
                return

    @property
    def _filming(self) -> bool:
        return bool(self.film and not self.film.over)

    def _add(self, values: list[Floats]) -> None:
        for arm, each in zip(self.arms, values, strict=True):
            arm.results.add(each)
        if self.film and self.film.number != self.trials:
            self.film = None

    def _roll(self, made: Film) -> None:
        self.film, self._to_watch = made, False
        if made.frames[1:] and self._services.clock.ticking:
            self._services.clock.later("film", made.pause, self._next_frame)
        else:
            made.finish()

    def _next_frame(self) -> None:
        if self.film:
            self.film.advance()
            if not self.film.over:
                self._services.clock.later("film", self.film.pause, self._next_frame)
            self._services.show()


def _alike(asked: list[Question]) -> list[Question]:
    """A face that only one die has is an outcome of both."""
    every = tuple(dict.fromkeys(outcome for question in asked for outcome in question.outcomes))
    return [replace(q, outcomes=every) if isinstance(q, Drawn) else q for q in asked]
