"""Win chances and game lengths once every seat's policy is fixed: an absorbing Markov chain."""

import numpy as np

from garden_engines.getaway.fast.arrays import TURNS, Mask, Race
from garden_engines.getaway.fast.kernels import sweep_chain
from garden_engines.odds.values import TOLERANCE, Floats

SWEEPS, SETTLED = 600, 1e-14
_ROUNDING = 1e-15
_KRYLOV_ROUNDS = 12


def evaluate(race: Race, flows: Floats) -> tuple[Floats, float]:
    """`values[seat, position]` (each animal's chance, then turns left) and a bound on their error.

    The turns are infinite wherever the game might never end. The bound is infinite, and the
    values rough, if games last too long for floating point.
    """
    escaped = np.zeros((len(flows), race.size + TURNS), dtype=np.bool_)
    escaped[:, race.size :] = True
    trapped = ~_can_reach(race, flows, escaped)
    may_stall = _can_reach(race, flows, trapped)
    # Play stops on entering a trap, so that the equations have exactly one solution.
    flows = np.where(trapped[:, : race.size, None], 0.0, flows)

    values = np.zeros((len(flows), race.size + TURNS, TURNS + 1))
    values[:, race.size :, :TURNS] = np.eye(TURNS)
    per_turn = np.eye(TURNS + 1)[TURNS]
    change = sweep_chain(race.after, flows, values, per_turn, SWEEPS, SETTLED)
    if change > SETTLED and (polished := _polished(race, flows, values, per_turn)):
        values, change = polished
    error = _proved_error(change, values[..., TURNS])
    values[may_stall, TURNS] = np.inf
    return values, error


def _proved_error(change: float, turns: Floats) -> float:
    """Each turn adds at most one residual to the error, so the longest game bounds it."""
    drift = (change + _ROUNDING) * max(float(np.abs(turns).max()), 1.0)
    return drift / (1 - drift) if drift < TOLERANCE / 2 else np.inf


def _polished(
    race: Race, flows: Floats, values: Floats, per_turn: Floats
) -> tuple[Floats, float] | None:
    values = values.copy()
    for column in reversed(range(TURNS + 1)):
        values[..., [column]] = _krylov(race, flows, values[..., [column]], per_turn[[column]])
        if _proved_error(0.0, values[..., TURNS]) == np.inf:
            return None
    change = sweep_chain(race.after, flows, values, per_turn, 1, 0.0)
    return (values, change) if _proved_error(change, values[..., TURNS]) < np.inf else None


def _can_reach(race: Race, flows: Floats, goal: Mask) -> Mask:
    reached, played = goal.copy(), flows > 0
    count = 0
    while count != (count := int(reached.sum())):
        for seat in reversed(range(len(flows))):
            following = reached[(seat + 1) % len(flows)]
            reached[seat, : race.size] |= (following[race.after] & played[seat]).any(axis=1)
    return reached


def _krylov(race: Race, flows: Floats, column: Floats, per_turn: Floats) -> Floats:
    """Sweeps crawl when games run to thousands of turns; LGMRES on top of them does not."""
    from scipy.sparse.linalg import LinearOperator, lgmres

    def undone_by_sweep(values: Floats, reward: Floats) -> Floats:
        swept = values.reshape(column.shape).copy()
        sweep_chain(race.after, flows, swept, reward, 1, 0.0)
        return values - swept.ravel()

    operator = LinearOperator(
        (column.size, column.size),
        matvec=lambda values: undone_by_sweep(values, np.zeros(1)),
        dtype=np.float64,
    )
    values = column.flatten()
    for _ in range(_KRYLOV_ROUNDS):
        residual = -undone_by_sweep(values, per_turn)
        settled = np.abs(residual).max() <= _ROUNDING * max(1.0, values.max())
        if settled or _proved_error(0.0, values) == np.inf:
            break
        values += lgmres(operator, residual, rtol=1e-6, atol=0.0, maxiter=10)[0]
    return values.reshape(column.shape)
