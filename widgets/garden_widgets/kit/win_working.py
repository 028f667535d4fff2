"""The working for a win chance: its equation if it is solved, and its games if it is simulated."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Any

from htpy import Node, b, h3, p

from garden_engines.experiments.catalogue import whole_games
from garden_engines.game import AnyGame, Chance
from garden_engines.intervals import Z, share
from garden_engines.odds.engine import Forecast
from garden_engines.odds.model import Model
from garden_engines.values import TOLERANCE, Odds
from garden_widgets.drawing.svg import icon
from garden_widgets.kit.notation import Notation, counted
from garden_widgets.kit.presenter import Presenter
from garden_widgets.kit.working import Number, Working, equation, sum_table

Winner = str | int
"""An outcome, or a seat."""


@dataclass(frozen=True)
class Position:
    """Where a win chance is taken from."""

    game: AnyGame
    forecast: Forecast
    view: Any
    odds: Callable[[], Odds]
    choice: Any = None

    @property
    def presenter(self) -> Presenter:
        # Late, since the games' own panels import this module.
        from garden_widgets.kit.games import presenter_of

        return presenter_of(self.game)

    def number(self, name: str, title: str, winner: Winner) -> Number:
        return Number(name, lambda write: self._working(title, winner, write))

    def _working(self, title: str, winner: Winner, write: Notation) -> Working:
        odds = self.odds()

        def wanted(each: Odds) -> float:
            return each.seats[winner] if isinstance(winner, int) else each.chances[winner]

        steps: Node = p["The game is over, so nothing is left to chance."]
        if odds.games:
            steps = _simulated(odds, odds.games, wanted(odds), write)
        elif odds.mean_turns or 0 < wanted(odds) < 1 or odds.mean_turns is None:
            model = self.forecast.model(self.choice)
            steps = list(self._solved(model, wanted, wanted(odds), write.finer))
        asked = whole_games(self.game, self.forecast, self.choice)
        question, outcome = asked["winner"], winner
        if isinstance(winner, int):
            question = asked.get("seat", question)
            outcome = question.outcomes[0 if self.presenter.team else winner]
        return Working(
            title=title,
            value=wanted(odds),
            method=odds.method,
            steps=[steps, p(".go-note")[self.presenter.method]],
            rests_on=[*strategies(self.presenter, odds.strategies), *odds.notes],
            question=replace(question, text=title),
            outcome=str(outcome),
            start=self.view,
            odds=odds,
        )

    def _solved(
        self, model: Model, wanted: Callable[[Odds], float], value: float, write: Notation
    ) -> Iterator[Node]:
        world = next(iter(model.worlds))
        terms, view = model.one_step(wanted), model.game.view(world, None)
        if not terms:
            yield p["That ends the game, so nothing is left to chance."]
            return
        by_luck = isinstance(model.game.prompt(world), Chance)
        yield p[
            "Look one step ahead. Multiply the chance of each thing that can happen by the win "
            "chance after it, and add up. ",
            "Rolls that lead to the same move are put together."
            if model.skips_luck
            else not by_luck and "The next step is a choice, made by that seat’s strategy.",
        ]
        rows = (
            (
                self._named(term.action, view),
                write(term.chance),
                f"× {write(term.value)}",
                write.result(float(term.chance) * term.value),
            )
            for term in sorted(terms, key=lambda term: -term.chance)
        )
        total = sum(float(term.chance) * term.value for term in terms)
        yield sum_table(
            ("What happens next", "Its chance", "Win chance then", "Share"),
            rows,
            _added_up(total, value, write),
        )
        yield p(".go-note")[
            "Each “win chance then” comes from an equation like this one. "
            f"All are good to {TOLERANCE:f}, and are rounded here."
        ]
        if len(model.worlds) > 1:
            yield from self._by_deal(model, wanted, value, write)

    def _by_deal(
        self, model: Model, wanted: Callable[[Odds], float], value: float, write: Notation
    ) -> Iterator[Node]:
        yield h3["The same chance, by who holds which card"]
        values = {world: wanted(model.odds(world)) for world in model.worlds}
        rows = (
            (
                ", ".join(model.secrets(world)).title(),
                write(weight),
                f"× {write(values[world])}",
                write.result(float(weight) * values[world]),
            )
            for world, weight in model.worlds.items()
        )
        total = sum(float(weight) * values[world] for world, weight in model.worlds.items())
        holders = ", ".join(f"Seat {seat + 1}" for seat in range(len(self.game.players)))
        yield sum_table(
            (holders, "Its chance", "Win chance then", "Share"),
            rows,
            _added_up(total, value, write),
        )

    def _named(self, action: Any, view: Any) -> Node:
        label = self.presenter.action_label(action, view)
        return [icon(label.art, 40, 28), label.text]


def _added_up(total: float, value: float, write: Notation) -> tuple[str, str]:
    """Within the solver's tolerance the two are one number, which must not round two ways."""
    return "Added up", write(value if abs(total - value) <= 2 * TOLERANCE else total)


def strategies(presenter: Presenter, names: Sequence[str]) -> list[Node]:
    """A seat with no name is left out."""

    def seats(name: str) -> str:
        numbers = [str(seat) for seat, each in enumerate(names, 1) if each == name]
        return "Every seat" if len(numbers) == len(names) else f"Seat {' and seat '.join(numbers)}"

    return [
        [
            b[f"{seats(name)}: {name}. "],
            presenter.strategies.get(name, "A function written in Python."),
        ]
        for name in dict.fromkeys(filter(None, names))
    ]


def _simulated(odds: Odds, games: int, chance: float, write: Notation) -> Node:
    wins, fine = round(chance * games, 4), write.finer
    _, low, high = share(wins, games)
    rough = Z * (chance * (1 - chance) / games) ** 0.5
    return [
        p[
            "The computer played on from here ",
            b[f"{games:,} times"],
            f", with seed {odds.seed}. ",
            f"This happened in {counted(wins)} of those games",
            ", counting a shared win as a part of one" * (not wins.is_integer()),
            ".",
        ],
        equation(f"{counted(wins)} ÷ {games:,}", fine.result(Fraction(wins) / games)),
        p[
            "Other games would give a slightly different answer. The ",
            b["95% interval"],
            " runs from ",
            b[fine(low)],
            " to ",
            b[fine(high)],
            ". An interval made this way holds the true chance about 19 times in 20.",
        ],
        10 <= wins <= games - 10
        and p(".go-note")[
            f"It is Wilson’s interval. Each side is about {Z:.2f} × √({chance:.3f} "
            f"× {1 - chance:.3f} ÷ {games:,}) = {rough:.4f}."
        ],
        p(".go-note")["A move is marked best only if its lead is too large to be luck."],
    ]
