"""Something that can be asked, tried many times, and compared with the theory."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction

from garden_engines.checks import whole_number
from garden_engines.seeds import MAX_SEED, fresh_seed
from garden_engines.trials.results import MAX_TRIALS, Results
from garden_engines.values import Floats

Theory = Mapping[str, Fraction | float]

_SLICE = 20_000


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Question(ABC):
    id: str
    text: str
    outcomes: tuple[str, ...]
    """What can happen; or, if there is a unit, what is measured."""
    unit: str = ""
    counts: bool = True
    """Whether what is measured is always a whole number, from 0 to the limit on turns."""

    @property
    @abstractmethod
    def theory(self) -> Theory | None:
        """Each outcome's chance or mean: fractions if exact. None if it cannot be solved."""

    @property
    @abstractmethod
    def notes(self) -> tuple[str, ...]:
        """What the trials and the theory rest on."""

    @property
    def mean_words(self) -> str:
        return f"mean number of {self.unit}" if self.counts else f"mean {self.unit}"

    @property
    def most_trials(self) -> int:
        """As many as are worth waiting for on a page."""
        return MAX_TRIALS

    def could_be(self, value: float) -> bool:
        """Whether real data may give this as one trial's measure."""
        return True

    @abstractmethod
    def trials(self, seed: int, numbers: range) -> Floats:
        """A row a trial, and a column an outcome: its share of the trial, or its measure."""

    def run(self, trials: int = 1_000, seed: int | None = None) -> Results:
        last = whole_number("trials", trials, 1, MAX_TRIALS)
        seed = whole_number("seed", fresh_seed() if seed is None else seed, 0, MAX_SEED)
        results = Results(self, seed)
        for first in range(1, last + 1, _SLICE):
            results.add(self.trials(seed, range(first, min(first + _SLICE, last + 1))))
        return results

    def __repr__(self) -> str:
        return f"<{self.text}>"
