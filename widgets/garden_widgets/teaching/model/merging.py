"""Puts two versions of a student's work together: from two pages, or from two nicknames."""

import json
from collections.abc import Collection
from functools import partial

from msgspec.structs import replace

from garden_engines.experiments.real_data.observed import Corrections
from garden_widgets.kit.keeping import by_key, keep_theirs, merge_text, three_way
from garden_widgets.teaching.model.work import (
    LONGEST_NOTE,
    MOST_TRIES,
    Answer,
    Outcome,
    Round,
    Run,
    Work,
    longer,
)

_LONGEST_MERGED_NOTE = 10 * LONGEST_NOTE


def merge_work(base: Work | None, mine: Work, theirs: Work, predictions: Collection[str]) -> Work:
    """`base` is what `mine` grew from. `theirs` is the stored work, whose predictions stand."""
    if base and mine.id != theirs.id:  # One of them has started again.
        return theirs if mine.id == base.id else mine
    if base and theirs.handed_in:
        return theirs
    if mine.activity == "test" and _variant(mine) != _variant(theirs):
        # Answers to one variant do not fit another.
        return max(theirs, mine, key=_standing_of_test)
    shared, was = base is not None, base or Work(lesson=mine.lesson, setup=mine.setup, seed=0)

    def answer(name: str, own: Answer, other: Answer) -> Answer:
        return other if name in predictions else _answer(own, other, shared)

    def note(name: str, own: str, other: str) -> str:
        return merge_note(was.notes.get(name, ""), own, other)

    def draft(name: str, own: str, other: str) -> str:
        return other if other and theirs.handed_in else own or other

    # A tally and its games follow from the seed, so they go together.
    dice = max(theirs, mine, key=lambda work: (len(work.marks), _progress(work.rounds.get("play"))))
    rounds = dice.rounds
    if mine.seed == theirs.seed:
        rounds = by_key(was.rounds, mine.rounds, theirs.rounds, _further_round)
        rounds |= {name: kept for name, kept in dice.rounds.items() if name == "play"}
    return replace(
        theirs,
        seed=dice.seed,
        marks=dice.marks,
        rounds=rounds,
        name=three_way(was.name, mine.name, theirs.name, keep_theirs),
        step=three_way(was.step, mine.step, theirs.step, max),
        turned_to=three_way(was.turned_to, mine.turned_to, theirs.turned_to, keep_theirs),
        handed_in=mine.handed_in or theirs.handed_in,
        gathered=max(mine.gathered, theirs.gathered),
        skipped_ahead=mine.skipped_ahead or theirs.skipped_ahead,
        answers=by_key(was.answers, mine.answers, theirs.answers, answer),
        notes=by_key(was.notes, mine.notes, theirs.notes, note),
        wording=theirs.wording | mine.wording,
        runs=by_key(was.runs, mine.runs, theirs.runs, partial(_run, was)),
        drafts=by_key(was.drafts, mine.drafts, theirs.drafts, draft),
        practice=by_key(was.practice, mine.practice, theirs.practice, answer),
        passed=by_key({}, mine.passed, theirs.passed, lambda _, *levels: max(levels)),
    )


def _variant(test: Work) -> int:
    variants: int = json.loads(test.setup)["variants"]
    return test.seed % variants


def _standing_of_test(test: Work) -> tuple[bool, int]:
    answered = sum(map(bool, test.drafts.values()))
    return test.handed_in and answered > 0, answered


def merge_note(base: str, mine: str, theirs: str) -> str:
    return merge_text(base, mine, theirs)[:_LONGEST_MERGED_NOTE]


def _answer(mine: Answer, theirs: Answer, one_history: bool) -> Answer:
    """A try that comes after the question was settled on another page does not count."""
    if one_history and theirs.settled:
        return theirs
    every = [*theirs.tries, *(each for each in mine.tries if each not in theirs.tries)]
    right = [each for each in every if each.right][:1]
    tries = [each for each in every if not each.right][: MOST_TRIES - 1] + right
    shown, trials = (
        (mine.shown or theirs.shown) and not right,
        max(theirs.trials, mine.trials, key=len),
    )
    return Answer(tries, max(mine.hints, theirs.hints), shown, trials)


def _progress(kept: Round | None) -> tuple[int, int, bool]:
    return (kept.number, len(kept.actions), bool(kept.call)) if kept else (0, 0, False)


def _further_round(name: str, mine: Round, theirs: Round) -> Round:
    return max(theirs, mine, key=_progress)


def _run(work: Work, name: str, mine: Run, theirs: Run) -> Run:
    base = work.runs.get(name) or Run(theirs.seed)
    setups = three_way(base.setups, mine.setups, theirs.setups, keep_theirs)
    # Trials of other set-ups are not trials of these.
    ours, others = (run if run.setups == setups else Run(run.seed) for run in (mine, theirs))
    outcomes = by_key(_outcomes(base), _outcomes(ours), _outcomes(others), _longer)
    data = by_key(_data(base), _data(mine), _data(theirs), lambda _, own, other: other)
    return Run(
        seed=theirs.seed,
        trials={asked: each.trials for asked, each in outcomes.items() if each.trials},
        totals={asked: each.totals for asked, each in outcomes.items() if each.totals},
        seeds={asked: each.seed for asked, each in outcomes.items() if each.seed != theirs.seed},
        setups=setups,
        data={asked: given for asked, (given, _) in data.items()},
        corrections={asked: made for asked, (_, made) in data.items()},
        earlier=by_key({}, ours.earlier, others.earlier, _longer),
        line_ups=by_key({}, mine.line_ups, theirs.line_ups, _longer),
        draft=merge_text(base.draft, mine.draft, theirs.draft),
    )


def _outcomes(run: Run) -> dict[str, Outcome]:
    return {asked: run.outcome(asked) for asked in (*run.trials, *run.seeds)}


def _longer(asked: str, mine: Outcome, theirs: Outcome) -> Outcome:
    return longer(theirs, mine)


def _data(run: Run) -> dict[str, tuple[tuple[str, bool], Corrections]]:
    return {k: (given, run.corrections.get(k, Corrections())) for k, given in run.data.items()}
