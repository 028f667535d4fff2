"""What an experiment asks: the question, the set-ups, where trials begin, and any real data."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Any

from garden_engines.checks import one_of, whole_number
from garden_engines.errors import BadInput
from garden_engines.experiments.games import Played
from garden_engines.experiments.real_data.observed import Data, Observed, Reading
from garden_engines.game import AnyGame
from garden_engines.odds.engine import ENGINES
from garden_engines.seeds import MAX_SEED, game_seed
from garden_engines.trials.bags import Drawn
from garden_engines.trials.question import Question
from garden_engines.trials.results import SAMPLE_SIZES
from garden_engines.values import Odds
from garden_widgets.kit.games import PRESENTERS
from garden_widgets.kit.presenter import Seats
from garden_widgets.kit.working import Working
from garden_widgets.table.model.runner import Context
from garden_widgets.table.modes.experiment.labels import meanings
from garden_widgets.table.modes.experiment.origin import (
    Offer,
    Origin,
    at_start,
    same_but_for_players,
)
from garden_widgets.table.modes.experiment.runner import Arm, TrialRunner
from garden_widgets.table.modes.experiment.watching import Frame, frames, numbered_seats

SENT = "sent"
"""Stands for the question that "Test it" sent."""


def another_seed(seed: int, luck: str) -> int:
    """Short enough to copy from a screen, and with no game in common."""
    return game_seed(seed, -1, luck) % 10**9


@dataclass(frozen=True, kw_only=True)
class Options:
    """How a lesson wants an experiment to begin."""

    setups: Sequence[AnyGame] = ()
    """One, or two to compare, in place of the table's."""
    sample_size: int = 10
    only: Mapping[str, Question] = field(default_factory=dict)
    """These questions, in place of the game's."""
    more_labels: Mapping[str, str] = field(default_factory=dict)
    """Other names for outcomes, which real data may use."""
    brought: Mapping[str, Data] = field(default_factory=dict)
    seed_for: Callable[[str], int] | None = None
    """For questions that each have a seed of their own."""
    theory_waits_for: Callable[["ExperimentState"], str] = lambda experiment: ""
    """What must be done before the theory is shown."""


class ExperimentState:
    runner: TrialRunner
    _offers: list[Offer]

    def __init__(self, origin: Origin, context: Context, seed: int, options: Options) -> None:
        self.origin, self.seed, self._context, self._options = origin, seed, context, options
        self.setups, self.only = [*options.setups] or [origin.setup], options.only
        self.from_here, self.sample_size = False, options.sample_size
        self.show_theory = self.veiled = False
        self.asked = self.focus = self.sent_number = ""
        self.observed: Observed | None = None
        self.draft = Data()
        """What is in the form for real data."""
        self._sent: Working | None = None
        self._sent_from = origin
        self.brought = dict(options.brought)
        """The real data that was given for each question."""
        self._begin("")

    @property
    def theory_waits_for(self) -> str:
        return self._options.theory_waits_for(self)

    @property
    def arms(self) -> list[Arm]:
        return self.runner.arms

    @property
    def comparing(self) -> bool:
        return len(self.setups) > 1

    @property
    def question(self) -> Question:
        return self.arms[0].question

    @property
    def is_mystery(self) -> bool:
        return self.veiled or self.asked in self.mysteries

    @property
    def mysteries(self) -> dict[str, Question]:
        return {m.id: m.question(self.seed) for m in ENGINES[self.origin.setup.name].mysteries}

    @property
    def panel_odds(self) -> Odds | None:
        """The simulated number that is being tested, if that is the question."""
        odds = self._on_trial.odds if self._on_trial else None
        return odds if odds and odds.games else None

    @property
    def begins_here(self) -> bool:
        return self.from_here or self.asked == SENT

    @property
    def start(self) -> Origin:
        """Where trials "from here" begin. The table may have left a tested number's position."""
        return self._sent_from if self.asked == SENT else self.origin

    @property
    def first_view(self) -> Any:
        return (self._on_trial and self._on_trial.start) or self._offers[0].view

    @property
    def seats(self) -> Seats:
        """Named as at the table, if these are its players in its position."""
        game = self.question.game if isinstance(self.question, Played) else self.setups[0]
        at_the_table = self.setups == [self.origin.setup] and self.begins_here
        return Seats.of(game.players) if at_the_table else numbered_seats(game)

    def menu(self) -> dict[str, Question]:
        """What can be asked of every set-up."""
        if self.only and not self.comparing:
            return dict(self.only)
        first, last = self._offers[0].questions, self._offers[-1].questions
        if self.comparing:
            return {name: question for name, question in first.items() if name in last}
        return {**({SENT: self._sent.question} if self._sent else {}), **first, **self.mysteries}

    def ask(self, name: str = "") -> None:
        """Begins afresh. A question that is no longer on offer gives way to one that is."""
        self.runner.stop()
        self._begin(name or self.asked)
        self.reveal(self.show_theory and not self.is_mystery)

    def begin_again(self, from_here: bool, versus: AnyGame | None) -> None:
        self.from_here, self.setups[1:] = from_here, [versus] if versus else []
        self.ask()

    def resume(self, setups: list[AnyGame], from_here: bool, name: str, seed: int) -> None:
        self.setups, self.from_here, self.seed = setups, from_here, seed
        self.ask(name)

    def take_data(self, brought: Mapping[str, Data], draft: Data) -> None:
        self.brought = dict(brought)
        self._settle(self.focus)
        self.draft = draft

    def choose_question(self, name: str) -> None:
        seed = self._options.seed_for(name) if self._options.seed_for else self.seed
        if (name, seed) != (self.asked, self.seed):
            self.seed = seed
            self.ask(name)

    def follow(self, outcome: str) -> None:
        if any(outcome in arm.question.outcomes for arm in self.arms):
            self.focus = outcome

    def veil(self) -> None:
        """Makes a mystery of the die or pile."""
        self.veiled = True

    def choose_sample_size(self, size: str) -> None:
        self.sample_size = int(one_of("", size, [*map(str, SAMPLE_SIZES)], "a sample size"))

    def keep_draft(self, data: Data) -> None:
        self.draft = data

    def test(self, number: str, working: Working) -> None:
        """`number` is the key of the probability that is being tested."""
        self.sent_number, self._sent_from = number, self.origin
        self._sent, self.setups, self.from_here = working, [self.origin.setup], True
        self.brought.pop(SENT, None)
        self.ask(SENT)
        self.focus = working.outcome
        self.reveal(True)

    def move_to(self, origin: Origin) -> None:
        """Trials from the start are still good when the table has moved on."""
        self.origin = origin
        if self.from_here and self.asked != SENT:
            self.ask()

    def change_setup(self, index: int, setup: AnyGame) -> None:
        """Other players make no difference to a roll or a draw, so the question then changes."""
        first, name = self.setups[0], self.question.id
        self.setups[index : index + 1] = [setup]
        only_players = setup.players != first.players and same_but_for_players(setup, first)
        if only_players and isinstance(self.question, Drawn):
            offered = self._offers[0].questions
            name = next((each for each in ("seat", "winner") if each in offered), name)
        self.ask(name)

    def stop_comparing(self) -> None:
        self.runner.stop()
        del self.setups[1:], self._offers[1:], self.arms[1:]
        self._settle(self.focus)
        self.runner.resume()

    def begin_at(self, here: bool) -> None:
        if here and self._why_not_here:
            raise BadInput(self._why_not_here)
        if here != self.begins_here:
            self.from_here = here
            self.ask(self.question.id)

    def reseed(self, seed: object) -> None:
        self.seed = whole_number("Seed", seed, 0, MAX_SEED)
        self.ask()

    def reveal(self, shown: bool, wait: bool = False) -> None:
        self.show_theory = shown and not self.theory_waits_for
        self.runner.want_theory(self.show_theory, wait)

    def read(self, data: Data) -> Reading:
        game = self.question.game if isinstance(self.question, Played) else self.setups[0]
        seatings = Seats.of(game.players), numbered_seats(game)
        labels = meanings(PRESENTERS[game.name], self.question, seatings)
        return Reading(data, self.question, {**self._options.more_labels, **labels})

    def bring(self, reading: Reading) -> Observed:
        self.observed = observed = reading.accepted()
        self.draft = self.brought[self.asked] = reading.data
        if len(observed.groups) > 1:
            usual = observed.results.trials / len(observed.groups)
            self.sample_size = min(SAMPLE_SIZES, key=lambda size: abs(size - usual))
        return observed

    def drop_data(self) -> None:
        self.observed = None
        self.brought.pop(self.asked, None)

    @property
    def _on_trial(self) -> Working | None:
        return self._sent if self.asked == SENT else None

    @property
    def _why_not_here(self) -> str:
        return next(filter(None, map(self.origin.why_not_here, self.setups)), "")

    def _begin(self, name: str) -> None:
        self.from_here &= not self._why_not_here
        self._offers = [self.origin.here(s) if self.from_here else at_start(s) for s in self.setups]
        menu, before = self.menu(), self.asked
        self.asked = name if name in menu else "winner" if name else next(iter(menu))
        asked = _alike([menu[self.asked], *(o.questions[self.asked] for o in self._offers[1:])])
        # The second set-up has luck of its own, as the interval of the difference assumes.
        arms = [*map(Arm, asked, (self.seed, game_seed(self.seed, -2)))]
        self.runner = TrialRunner(arms, self._frames, self._context)
        self._settle(self.focus if self.asked == before else "")

    def _frames(self, number: int) -> list[Frame]:
        return frames(
            self.question, self._offers[0].viewer, self.first_view, self.seats, self.seed, number
        )

    def _settle(self, focus: str) -> None:
        self.focus = focus if focus in self.question.outcomes else self.question.outcomes[0]
        self.observed = None
        if self.asked in self.brought and not self.comparing:
            self.draft = self.brought[self.asked]
            with suppress(BadInput):  # The set-up has changed. The form will say what is wrong.
                self.bring(self.read(self.draft))


def _alike(asked: list[Question]) -> list[Question]:
    """A face that only one die has is an outcome of both."""
    every = tuple(dict.fromkeys(outcome for question in asked for outcome in question.outcomes))
    return [replace(q, outcomes=every) if isinstance(q, Drawn) else q for q in asked]
