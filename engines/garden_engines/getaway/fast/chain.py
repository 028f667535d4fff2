"""Win chances and game lengths once every seat's policy is fixed: an absorbing Markov chain."""

from importlib.util import find_spec

import numpy as np

from garden_engines.getaway.fast.arrays import TURNS, Mask, Race
from garden_engines.getaway.fast.kernels import sweep_chain
from garden_engines.values import TOLERANCE, Floats

SWEEPS, SETTLED = 600, 1e-14
_ROUNDING = 1e-15
_KRYLOV_ROUNDS = 12
_MOST_TO_ELIMINATE = 4 * 8**4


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
    """Sweeps crawl when games run to thousands of turns, so these take over.

    They need SciPy. In a browser, which has none, such a game is simulated instead.
    """
    if not find_spec("scipy"):
        return None
    values = values.copy()
    if len(flows) * race.size <= _MOST_TO_ELIMINATE:
        values = _eliminated(race, flows, values, per_turn)
    else:
        for column in reversed(range(TURNS + 1)):
            values[..., [column]] = _krylov(race, flows, values[..., [column]], per_turn[[column]])
            if _proved_error(0.0, values[..., TURNS]) == np.inf:
                return None
    change = sweep_chain(race.after, flows, values, per_turn, 1, 0.0)
    return (values, change) if _proved_error(change, values[..., TURNS]) < np.inf else None


def _eliminated(race: Race, flows: Floats, values: Floats, per_turn: Floats) -> Floats:
    from scipy.sparse import csc_array, eye_array
    from scipy.sparse.linalg import splu

    seats, rows, columns = values.shape
    seat, position, move = np.nonzero(flows)
    cells = seat * rows + position, (seat + 1) % seats * rows + race.after[position, move]
    steps = csc_array((flows[seat, position, move], cells), shape=(seats * rows,) * 2)
    matrix = csc_array(eye_array(seats * rows) - steps)
    known = values.copy()
    known[:, : race.size] = flows.sum(axis=2, keepdims=True) * per_turn
    known = known.reshape(-1, columns)
    factors = splu(matrix, permc_spec="MMD_AT_PLUS_A", diag_pivot_thresh=0)
    solved = factors.solve(known)
    solved += factors.solve(known - matrix @ solved)
    return np.ascontiguousarray(solved, dtype=np.float64).reshape(values.shape)


def _can_reach(race: Race, flows: Floats, goal: Mask) -> Mask:
    reached, played = goal.copy(), flows > 0
    count = 0
    while count != (count := int(reached.sum())):
        for seat in reversed(range(len(flows))):
            following = reached[(seat + 1) % len(flows)]
            reached[seat, : race.size] |= (following[race.after] & played[seat]).any(axis=1)
    return reached


def _krylov(race: Race, flows: Floats, column: Floats, per_turn: Floats) -> Floats:
    """LGMRES on top of the sweeps, for tracks whose elimination would fill the memory."""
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
