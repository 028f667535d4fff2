"""What every experiment has: its trials, what is followed, the theory, and any real data."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from contextlib import suppress

from garden_engines.checks import one_of, whole_number
from garden_engines.errors import BadInput
from garden_engines.experiments.real_data.observed import Data, Observed, Reading
from garden_engines.seeds import MAX_SEED, game_seed
from garden_engines.trials.question import Question
from garden_engines.trials.results import SAMPLE_SIZES
from garden_engines.values import Odds
from garden_widgets.kit.presenter import Label
from garden_widgets.table.modes.experiment.runner import Arm, TrialRunner


def another_seed(seed: int, luck: str) -> int:
    """Short enough to copy from a screen, and with no game in common."""
    return game_seed(seed, -1, luck) % 10**9


class Experiment(ABC):
    runner: TrialRunner
    without_theory = "This cannot be solved, so trials are the only way to find out."

    def __init__(self, seed: int, sample_size: int, brought: Mapping[str, Data]) -> None:
        self.seed, self.sample_size, self.show_theory = seed, sample_size, False
        self.asked = self.focus = ""
        self.observed: Observed | None = None
        self.draft = Data()
        """What is in the form for real data."""
        self.brought = dict(brought)
        """The real data that was given for each question."""

    @abstractmethod
    def ask(self, name: str = "") -> None:
        """Begins afresh."""

    @abstractmethod
    def labels(self) -> dict[str, Label]:
        """Of every arm's outcomes."""

    @abstractmethod
    def meanings(self) -> dict[str, str]:
        """The outcome or face that each other name in real data stands for."""

    def thing(self, source: str, name: str) -> Label:
        """A face of a die."""
        return Label(name, None)

    @property
    @abstractmethod
    def is_mystery(self) -> bool: ...

    @property
    def data_advice(self) -> str:
        """More about what to write as real data."""
        return ""

    @property
    def some_measures(self) -> Sequence[str]:
        """Three, for the examples in that form."""
        return "12", "9", "15"

    @property
    def comparing(self) -> bool:
        return False

    @property
    def panel_odds(self) -> Odds | None:
        """The simulated number that is being tested, if that is the question."""
        return None

    @property
    def theory_waits_for(self) -> str:
        return ""

    @property
    def arms(self) -> list[Arm]:
        return self.runner.arms

    @property
    def question(self) -> Question:
        return self.arms[0].question

    def follow(self, outcome: str) -> None:
        if any(outcome in arm.question.outcomes for arm in self.arms):
            self.focus = outcome

    def choose_sample_size(self, size: str) -> None:
        self.sample_size = int(one_of("", size, [*map(str, SAMPLE_SIZES)], "a sample size"))

    def reseed(self, seed: object) -> None:
        self.seed = whole_number("Seed", seed, 0, MAX_SEED)
        self.ask()

    def reveal(self, shown: bool, wait: bool = False) -> None:
        self.show_theory = shown and not self.theory_waits_for
        self.runner.want_theory(self.show_theory, wait)

    def keep_draft(self, data: Data) -> None:
        self.draft = data

    def take_data(self, brought: Mapping[str, Data], draft: Data) -> None:
        self.brought = dict(brought)
        self._settle(self.focus)
        self.draft = draft

    def read(self, data: Data) -> Reading:
        return Reading(data, self.question, self.meanings())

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

    def _settle(self, focus: str) -> None:
        self.focus = focus if focus in self.question.outcomes else self.question.outcomes[0]
        self.observed = None
        if self.asked in self.brought and not self.comparing:
            self.draft = self.brought[self.asked]
            with suppress(BadInput):  # The set-up has changed. The form will say what is wrong.
                self.bring(self.read(self.draft))
