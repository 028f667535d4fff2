"""Fresh positions to ask about, found by playing games and answered by the rules."""

from collections.abc import Hashable, Mapping
from dataclasses import replace
from itertools import count
from random import Random

from garden_engines.game import Over
from garden_engines.odds.engine import engine_of
from garden_engines.record import Record, next_action
from garden_engines.seeds import game_seed
from garden_widgets.kit.walkthrough import (
    ChooseOption,
    Moment,
    Puzzle,
    PuzzleQuestion,
    WalkthroughStep,
    refusal,
)

_WRONG_OPTIONS = 2


def pose(puzzle: Puzzle, seed: int) -> WalkthroughStep:
    rng, numbers = Random(seed), count(1)
    found: list[WalkthroughStep] = []
    while not found:
        found = _search(puzzle, game_seed(seed, next(numbers)), rng)
    return rng.choice(found)


def which_is_allowed(moment: Moment, names: Mapping[Hashable, str]) -> PuzzleQuestion | None:
    """The move that was made, among some that the rules refuse."""
    refused = {
        name: why
        for move, name in names.items()
        if (why := refusal(moment.game, moment.state, move))
    }
    if moment.action not in names or len(refused) < _WRONG_OPTIONS:
        return None
    right, wrong = names[moment.action], moment.rng.sample(list(refused), _WRONG_OPTIONS)
    answer = ChooseOption(
        [name for name in names.values() if name in (right, *wrong)], right, refused
    )
    return PuzzleQuestion("Which of these is allowed now?", answer, moment.events[0].clause)


def _search(puzzle: Puzzle, seed: int, rng: Random) -> list[WalkthroughStep]:
    game, found = puzzle.game, []
    strategies = [engine_of(game).strategies(game)[puzzle.strategy]] * len(game.players)
    state, actions = game.start(), list[Hashable]()
    while not isinstance(prompt := game.prompt(state), Over):
        action = next_action(game, state, strategies, seed, len(actions))
        after, events = game.apply(state, action)
        if prompt.seat == 0:
            moment = Moment(
                game, state, game.view(state, 0), action, game.view(after, 0), events, rng
            )
            if question := puzzle.pose(moment):
                found.append((len(actions), question, action))
        state = after
        actions.append(action)
    return [
        WalkthroughStep(
            Record(game, seed, tuple(actions[:steps])),
            "Here is a position that you have not seen.",
            question.text,
            replace(question.answer, then=[str(action)]),
            [question.clause],
            question.lit,
        )
        for steps, question, action in rng.sample(found, min(len(found), 1))
    ]
