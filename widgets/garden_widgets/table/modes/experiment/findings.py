"""What the charts and sentences are made from. A theory that is hidden is not in it."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction

from garden_engines.intervals import Z
from garden_engines.trials.question import Question, Theory
from garden_engines.trials.results import Results
from garden_widgets.kit.notation import Notation, share_tick
from garden_widgets.kit.presenter import Label
from garden_widgets.table.modes.experiment.base import Experiment

FIRST, SECOND = "#2471b9", "#b85208"
_MANY_TRIALS = 100_000
"""From here on, an interval needs another decimal place."""


@dataclass(frozen=True)
class Series:
    name: str
    colour: str
    results: Results
    theory: Theory | None
    in_order: bool = True
    groups: Mapping[str, tuple[int, float]] | None = None
    """Real data, by whose it is: the trials, and their estimate."""

    def has(self, outcome: str) -> bool:
        return self.results.trials > 0 and outcome in self.results.question.outcomes

    def expected(self, outcome: str) -> float | None:
        return float(self.theory[outcome]) if self.theory and outcome in self.theory else None

    def reach(self, outcome: str, trials: int) -> float:
        """About 95% of estimates from so many trials lie this near the theory."""
        chance, measured = self.expected(outcome) or 0.0, self.results.question.unit
        spread = self.results.spread(outcome) if measured else (chance * (1 - chance)) ** 0.5
        return float(Z * spread / trials**0.5)

    def samples(self, outcome: str, size: int) -> list[tuple[str, int, float]]:
        """Each one's name, size and estimate."""
        if self.groups:
            return [(name, *group) for name, group in self.groups.items()]
        found = self.results.samples(outcome, size) if self.in_order and self.has(outcome) else []
        return [(str(number), size, value) for number, value in enumerate(found, 1)]


@dataclass(frozen=True)
class Findings:
    question: Question
    series: tuple[Series, ...]
    labels: Mapping[str, Label]
    focus: str
    sample_size: int
    notation: Notation
    theory_name: str

    @property
    def begun(self) -> bool:
        return any(series.results.trials for series in self.series)

    @property
    def followed(self) -> list[Series]:
        return [series for series in self.series if series.has(self.focus)]

    @property
    def subject(self) -> str:
        """What an estimate is of."""
        name, unit = self.labels[self.focus].text, self.question.unit
        if not unit:
            return f"share of “{name}”"
        return self.question.mean_words + f" for {name}" * (len(self.labels) > 1)

    @property
    def never_negative(self) -> bool:
        """As far as the trials and the theory show."""
        seen = (min(s.results.histograms[self.focus], default=0) for s in self.followed)
        return min([*seen, *(s.expected(self.focus) or 0 for s in self.series)]) >= 0

    def write(self, value: Fraction | float) -> str:
        return f"{float(value):,.2f}" if self.question.unit else self.notation(value)

    def estimate(self, series: Series) -> str:
        results = series.results
        if self.question.unit:
            return self.write(results.estimate(self.focus).value)
        return self.notation.share(results.count(self.focus), results.trials)

    def tick(self, value: float) -> str:
        return f"{value:,g}" if self.question.unit else share_tick(self.notation, value)


def findings(experiment: Experiment, notation: Notation) -> Findings:
    shown, panel = experiment.show_theory, experiment.panel_odds
    theories = [arm.theory if shown else None for arm in experiment.arms]
    if shown and panel:
        chances = (
            [*panel.chances.values()]
            if experiment.question.id == "winner"
            else [*panel.seats, 1 - sum(panel.seats)]
        )
        theories = [dict(zip(experiment.question.outcomes, chances, strict=True))]
    names = (
        ("A", "B") if experiment.comparing else ("Computer" if experiment.observed else "Trials",)
    )
    series = [
        Series(name, colour, arm.results, theory)
        for name, colour, arm, theory in zip(
            names, (FIRST, SECOND), experiment.arms, theories, strict=False
        )
    ]
    if real := experiment.observed:
        column = experiment.question.outcomes.index(experiment.focus)
        groups = {name: (n, float(sums[column]) / n) for name, (n, sums) in real.groups.items()}
        series.append(
            Series(
                "Your data",
                SECOND,
                real.results,
                theories[0],
                real.in_order,
                groups if len(groups) > 1 else None,
            )
        )
    if experiment.runner.trials >= _MANY_TRIALS:
        notation = notation.finer
    theory_name = "Panel" if panel else "Truth" if experiment.is_mystery else "Theory"
    return Findings(
        experiment.question,
        tuple(series),
        experiment.labels(),
        experiment.focus,
        experiment.sample_size,
        notation,
        theory_name,
    )
