"""What an experiment on a game asks: the question, the set-ups, and where trials begin."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from garden_engines.errors import BadInput
from garden_engines.experiments.games import Played
from garden_engines.experiments.real_data.observed import Data
from garden_engines.game import AnyGame
from garden_engines.odds.engine import engine_of
from garden_engines.own_game import NOBODY
from garden_engines.seeds import game_seed
from garden_engines.trials.bags import Drawn
from garden_engines.trials.question import Question
from garden_engines.values import Odds
from garden_widgets.kit.games import presenter_of
from garden_widgets.kit.presenter import Label, Seats
from garden_widgets.kit.working import Working
from garden_widgets.table.model.runner import Context
from garden_widgets.table.modes.experiment.base import Experiment
from garden_widgets.table.modes.experiment.labels import meanings, outcome_label
from garden_widgets.table.modes.experiment.origin import (
    Offer,
    Origin,
    same_but_for_players,
)
from garden_widgets.table.modes.experiment.runner import Arm, TrialRunner
from garden_widgets.table.modes.experiment.watching import Frame, frames, numbered_seats

SENT = "sent"
"""Stands for the question that "Test it" sent."""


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
    brief: str = ""
    """It begins in brief, with this chart beside the tally."""


class ExperimentState(Experiment):
    _offers: list[Offer]

    def __init__(self, origin: Origin, context: Context, seed: int, options: Options) -> None:
        super().__init__(seed, options.sample_size, options.brought)
        self.origin, self._context, self._options = origin, context, options
        self.setups, self.only = [*options.setups] or [origin.setup], options.only
        self.brief, self.from_here, self.veiled = options.brief, False, False
        self.sent_number = ""
        self._sent: Working | None = None
        self._sent_from = origin
        self._begin("")

    @property
    def theory_waits_for(self) -> str:
        return self._options.theory_waits_for(self)

    @property
    def comparing(self) -> bool:
        return len(self.setups) > 1

    @property
    def is_mystery(self) -> bool:
        return self.veiled or self.asked in self.mysteries

    @property
    def mysteries(self) -> dict[str, Question]:
        return {m.id: m.question(self.seed) for m in engine_of(self.origin.setup).mysteries}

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
        return (
            Seats.of(game.players, self.origin.record.names)
            if at_the_table
            else numbered_seats(game)
        )

    def labels(self) -> dict[str, Label]:
        presenter, seats = presenter_of(self.origin.setup), self.seats
        if self.comparing:
            seats = numbered_seats(max(self.setups, key=lambda setup: len(setup.players)))
        every = {outcome: arm.question for arm in self.arms for outcome in arm.question.outcomes}
        in_order = sorted(every, key=NOBODY.__eq__)
        return {name: outcome_label(presenter, every[name], seats, name) for name in in_order}

    def meanings(self) -> dict[str, str]:
        game = self.question.game if isinstance(self.question, Played) else self.setups[0]
        seatings = Seats.of(game.players), numbered_seats(game)
        return {
            **self._options.more_labels,
            **meanings(presenter_of(game), self.question, seatings),
        }

    def thing(self, source: str, name: str) -> Label:
        return presenter_of(self.origin.setup).thing(source, name)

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

    def choose_question(self, name: str) -> None:
        seed = self._options.seed_for(name) if self._options.seed_for else self.seed
        if (name, seed) != (self.asked, self.seed):
            self.seed = seed
            self.ask(name)

    def veil(self) -> None:
        """Makes a mystery of the die or pile."""
        self.veiled = True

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

    @property
    def _on_trial(self) -> Working | None:
        return self._sent if self.asked == SENT else None

    @property
    def _why_not_here(self) -> str:
        return next(filter(None, map(self.origin.why_not_here, self.setups)), "")

    def _begin(self, name: str) -> None:
        self.from_here &= not self._why_not_here
        begin = self.origin.here if self.from_here else self.origin.at_start
        self._offers = [*map(begin, self.setups)]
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


def _alike(asked: list[Question]) -> list[Question]:
    """A face that only one die has is an outcome of both."""
    every = tuple(dict.fromkeys(outcome for question in asked for outcome in question.outcomes))
    return [replace(q, outcomes=every) if isinstance(q, Drawn) else q for q in asked]
