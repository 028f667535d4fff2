"""A game as a Markov chain, a turn a step: where it will be, and how long it will last."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from garden_engines import display
from garden_engines.checks import whole_number
from garden_engines.dist import Dist
from garden_engines.errors import BadInput, Unsolvable
from garden_engines.files import AnyRecord, Source, resolve
from garden_engines.game import MAX_TURNS, Over
from garden_engines.odds.engine import engine_of
from garden_engines.odds.listing import Lister
from garden_engines.odds.turn_table import TurnTable
from garden_engines.own_game import NO_TURNS
from garden_engines.record import Record
from garden_engines.values import Floats, Ints

if TYPE_CHECKING:
    from scipy.sparse import csr_array

MOST_EXACT_TURNS, TAIL = 30, 1e-12


@dataclass(frozen=True, eq=False)
class Chain:
    states: list[Any]
    start: Floats
    """Each state's chance of being the first."""
    matrix: "csr_array"
    """From a row's state to a column's. A finished game stays as it ended."""

    def __repr__(self) -> str:
        return f"<Markov chain of {len(self.states):,} states and {self.matrix.nnz:,} transitions>"


class Counted(Dist[Any]):
    """No chance in it was rounded."""


class Lengths(dict[int, float]):
    """The chance of each number of turns. `tail` is that of all that is left out."""

    def __init__(self, chances: Mapping[int, float], tail: float) -> None:
        super().__init__(chances)
        self.tail = tail

    def __repr__(self) -> str:
        span = f"{min(self):,} to {max(self):,} turns" if self else "no turns"
        return f"<The chances of {span}. {self._left_out}>"

    def _repr_pretty_(self, printer: Any, cycle: bool) -> None:
        printer.text(repr(self))

    def _repr_html_(self) -> str | None:
        if not self:
            return None
        shown = {turns: self[turns] for turns in display.rows_to_show(self)}
        return display.bars("Turns", shown, len(self) - len(shown), self._left_out)

    @property
    def _left_out(self) -> str:
        return f"Longer and endless games are left out: their chance is {self.tail:.2g}."


def after(source: Source, turns: int) -> Dist[Any]:
    """The states once so many more turns are over. A finished game stays as it ended.

    >>> after("getaway", turns=1).chance(lambda state: state.tile("turtle") == 1)
    Fraction(1, 4)
    """
    turns = whole_number("turns", turns, 0, MAX_TURNS)
    walk = _Walk(source, turns)
    exact = bool(walk.table.denominator) and turns <= MOST_EXACT_TURNS
    if exact:
        return Counted(walk.by_state(walk.exactly_after(turns)))
    return Dist(walk.by_state(walk.after(turns)))


def game_length(source: Source) -> Lengths:
    """The chance that so many more turns end the game, down to a tail of one in 10¹².

    >>> lengths = game_length("getaway")
    >>> min(lengths), lengths.tail < 1e-11
    (8, True)
    """
    walk, chances = _Walk(source, None), {}
    for turns, now in enumerate(walk.to_the_end()):
        if chance := float(now[walk.ended].sum()):
            chances[turns] = chance
    return Lengths(chances, float(now[~walk.ended].sum()))


def markov_chain(source: Source) -> Chain:
    """Every state that can be reached between two turns, and the chances of going between them.

    >>> chain = markov_chain("getaway")
    >>> float((chain.start @ chain.matrix).sum().round(9))
    1.0
    """
    from scipy.sparse import csr_array

    walk = _Walk(source, None)
    table, ends = walk.table, np.flatnonzero(walk.ended)
    cells = np.append(table.source, ends), np.append(table.target, ends)
    matrix = csr_array((np.append(table.chance, np.ones(len(ends))), cells), (table.size,) * 2)
    return Chain([*map(table.state, range(table.size))], walk.start, matrix)


def last_states(source: Source) -> Dist[Any]:
    """How the game ends. Raises Unsolvable if it may not."""
    walk = _Walk(source, MAX_TURNS)
    endings = np.zeros(walk.table.size)
    for now in walk.to_the_end():
        endings += now * walk.ended
    if now[~walk.ended].sum() > 2 * TAIL:
        raise Unsolvable("This game may never end.")
    return Dist(walk.by_state(endings))


class _Walk:
    """A table of only the states that can be reached, and the chances spreading through it."""

    def __init__(self, source: Source, turns: int | None) -> None:
        given = resolve(source)
        record = given if isinstance(given, Record) else Record(given)
        engine_of(record.game).forget(record.game)
        table, first = _table_for(record, turns)
        reached = _spread(table.source, table.target, _marked(table.size, [*first]), turns)
        self.table, numbers = _cut_down(table, reached)
        self._first = first.map(lambda number: int(numbers[number]))
        self.start = np.zeros(self.table.size)
        self.start[[*self._first]] = [float(chance) for chance in self._first.values()]
        self.ended = ~_marked(self.table.size, self.table.source)
        self._chance = self.table.chance

    def after(self, turns: int) -> Floats:
        now = self.start
        for _ in range(turns):
            now = self._next(now) + now * self.ended
            if now[~self.ended].sum() < TAIL**2:
                break
        return now

    def exactly_after(self, turns: int) -> NDArray[Any]:
        table, now = self.table, np.zeros(self.table.size, dtype=object)
        common = np.lcm.reduce([p.denominator for p in self._first.values()], dtype=object)
        now[[*self._first]] = [int(chance * common) for chance in self._first.values()]
        weight = table.weight.astype(object)
        for _ in range(turns):
            live = now.astype(bool)[table.source]
            flows = now[table.source[live]] * weight[live]
            now = np.where(self.ended, now * table.denominator, 0)
            np.add.at(now, table.target[live], flows)
        return now

    def to_the_end(self) -> Iterator[Floats]:
        """Where the game is after each turn, without those that had ended before it."""
        can_end = _spread(self.table.target, self.table.source, self.ended, None) & ~self.ended
        now = self.start
        for _ in range(MAX_TURNS + 1):
            yield now
            if now[can_end].sum() < TAIL:
                return
            now = self._next(now)

    def by_state(self, weights: NDArray[Any]) -> dict[Any, Any]:
        numbers = np.flatnonzero(weights)
        states = map(self.table.state, numbers.tolist())
        return dict(zip(states, weights[numbers].tolist(), strict=True))

    def _next(self, now: Floats) -> Floats:
        table = self.table
        flows = now[table.source] * self._chance
        return np.bincount(table.target, flows, table.size).astype(np.float64)


def _table_for(record: AnyRecord, turns: int | None) -> tuple[TurnTable, Dist[int]]:
    """And the chances of its first state. A turn that is under way gets a row of its own."""
    game, lister, counter, state = record.game, Lister(record.game), record.counter(), record.state
    over, under_way = isinstance(game.prompt(state), Over), counter.is_under_way(state)
    starts = lister.turn(state, counter.mover) if under_way else lister.dealt(state)
    if not (over or under_way) and all(isinstance(game.prompt(s), Over) for s in starts):
        raise BadInput(f"{game.name}: {NO_TURNS}")
    ahead = turns if turns is None else max(turns - under_way, 0)
    quick = engine_of(game).turn_table
    table = None if over or not quick else quick(game, [*starts], ahead)
    table = table or lister.table(starts, ahead)
    if lister.has_rounded:
        table = replace(table, weight=table.chance, denominator=0)
    first = starts.map(table.number)
    return (_led_by(state, first, table), Dist({table.size: 1})) if under_way else (table, first)


def _led_by(state: Any, row: Dist[int], table: TurnTable) -> TurnTable:
    denominator, weight = 0, np.append(table.chance, [float(p) for p in row.values()])
    if table.denominator:
        denominators = [table.denominator, *(p.denominator for p in row.values())]
        denominator = np.lcm.reduce(denominators, dtype=object)
        scaled = table.weight.astype(object) * (denominator // table.denominator)
        weight = np.append(scaled, np.array([int(p * denominator) for p in row.values()], object))
    return replace(
        table,
        size=table.size + 1,
        state=lambda number: state if number == table.size else table.state(number),
        source=np.append(table.source, [table.size] * len(row)),
        target=np.append(table.target, [*row]),
        weight=weight,
        denominator=denominator,
    )


def _cut_down(table: TurnTable, kept: NDArray[np.bool_]) -> tuple[TurnTable, Ints]:
    """And each old number's new one."""
    old, new = np.flatnonzero(kept).tolist(), np.cumsum(kept) - 1
    rows = kept[table.source] & kept[table.target]
    smaller = replace(
        table,
        size=len(old),
        state=lambda number: table.state(old[number]),
        number=lambda state: int(new[table.number(state)]),
        source=new[table.source[rows]],
        target=new[table.target[rows]],
        weight=table.weight[rows],
    )
    return smaller, new


def _marked(size: int, numbers: Any) -> NDArray[np.bool_]:
    marks = np.zeros(size, dtype=np.bool_)
    marks[numbers] = True
    return marks


def _spread(
    source: Ints, target: Ints, marks: NDArray[np.bool_], steps: int | None
) -> NDArray[np.bool_]:
    """With all that so many steps lead to, or any number."""
    marks, taken, count = marks.copy(), 0, 0
    while taken != steps and count != (count := int(marks.sum())):
        marks[target[marks[source]]] = True
        taken += 1
    return marks
