"""Best play with open cards: one expert's best reply, or several experts' equilibrium."""

from collections.abc import Mapping, Sequence

import numpy as np

from garden_engines.getaway.fast.arrays import TARGET_GAIN, TIE, TURNS, Race
from garden_engines.getaway.fast.chain import SETTLED, SWEEPS, evaluate
from garden_engines.getaway.fast.kernels import sweep_best_reply, sweep_towards_replies
from garden_engines.values import Floats

_CHECK_EVERY, _MAX_SWEEPS = 50, 1500
_SOFTNESS = 2e-3
_NEGLIGIBLE = 1e-3
_POLICY_ROUNDS = 25


def solve(race: Race, policies: Sequence[Floats], goals: Mapping[int, int]) -> dict[str, Floats]:
    """The table of one deal. `goals` maps each expert's seat to its animal.

    An expert's entry in `policies` is only where its search starts.
    """
    if len(goals) > 1:
        return _equilibrium(race, np.stack(policies), goals)
    flows = np.stack([race.flow(policy) for policy in policies])
    table = {}
    for seat, goal in goals.items():
        table[f"policy{seat}"], wins = _best_reply(race, flows, seat, goal)
        flows[seat] = race.flow(table[f"policy{seat}"])
    values, error = evaluate(race, flows)
    for goal in goals.values():
        table["gain"] = np.maximum(wins - values[..., goal], 0.0).max()
    return {**table, "values": values, "error": np.array(error)}


def best_reply(race: Race, policies: Sequence[Floats], seat: int, goal: int) -> Floats:
    """`wins[mover, position]` for a seat that answers the others' policies as well as can be."""
    flows = np.stack([race.flow(policy) for policy in policies])
    flows[seat] = race.flow(_best_reply(race, flows, seat, goal)[0])
    values, error = evaluate(race, flows)
    return values[..., goal] if error < np.inf else np.full(values.shape[:2], np.nan)


def _greedy(race: Race, wins: Floats, seat: int) -> Floats:
    following = wins[(seat + 1) % len(wins)]
    return race.best(following[race.after][:, race.slot_move], TIE)


def _best_reply(race: Race, flows: Floats, seat: int, goal: int) -> tuple[Floats, Floats]:
    """The seat's best policy against the others' flows, and the most that it could ever win."""
    wins = np.zeros((len(flows), race.size + TURNS))
    wins[:, race.size + goal] = 1.0
    offers = (race.offer_chance, race.first_slot, race.slot_move)
    if sweep_best_reply(race.after, flows, offers, seat, wins, SWEEPS, SETTLED) <= SETTLED:
        return _greedy(race, wins, seat), wins
    # Very long games: policy iteration finishes what the sweeps began.
    flows, policy = flows.copy(), _greedy(race, wins, seat)
    for _ in range(_POLICY_ROUNDS):
        candidate = _greedy(race, wins, seat)
        flows[seat] = race.flow(candidate)
        values, error = evaluate(race, flows)
        if error == np.inf:
            break
        improvement = np.abs(values[..., goal] - wins).max()
        policy, wins = candidate, values[..., goal]
        if improvement <= max(error, TIE):
            return policy, wins
    # The last policy that could be solved is played, and nothing is claimed for it.
    wins[:, : race.size] = 1.0
    return policy, wins


def _equilibrium(race: Race, policies: Floats, goals: Mapping[int, int]) -> dict[str, Floats]:
    """Experts who simply answer each other go round in circles. So each moves by a shrinking
    step, shares out near-ties, and answers where the values are heading, not where they are.
    """
    flows = np.stack([race.flow(policy) for policy in policies])
    values = np.zeros((len(flows), race.size + TURNS, TURNS))
    values[:, race.size :] = np.eye(TURNS)
    recent = values.copy()
    offers = (race.offer_chance, race.first_slot, race.slot_move)
    goal_of = np.array([goals.get(seat, -1) for seat in range(len(flows))])
    best: dict[str, Floats] = {}
    for sweep in range(1, _MAX_SWEEPS + 1):
        step = 6 / (sweep + 5)
        recent += 0.3 * (values - recent)
        trend = min(0.2 / step, 20.0) * (values - recent)
        sweep_towards_replies(
            race.after, flows, offers, goal_of, policies, values, trend, step, _SOFTNESS
        )
        if sweep % _CHECK_EVERY == 0:
            table = _measured(race, policies, goals)
            if not best or table["gain"] < best["gain"]:
                best = table
            # In games of thousands of turns, more sweeps would add only waiting.
            if best["gain"] < TARGET_GAIN or table["values"][..., TURNS].max() > _MAX_SWEEPS:
                break
    return best


def _measured(race: Race, policies: Floats, goals: Mapping[int, int]) -> dict[str, Floats]:
    # Averaging leaves a trace of every early blunder, which a bot should never replay.
    played = [
        race.normalised(np.where(policy < _NEGLIGIBLE, 0.0, policy)) if seat in goals else policy
        for seat, policy in enumerate(policies)
    ]
    flows = np.stack([race.flow(policy) for policy in played])
    values, error = evaluate(race, flows)
    gains = [
        (_best_reply(race, flows, seat, goal)[1] - values[..., goal]).max()
        for seat, goal in goals.items()
    ]
    return {
        **{f"policy{seat}": played[seat] for seat in goals},
        "values": values,
        "error": np.array(error),
        "gain": np.array(max(0.0, *gains)),
    }
