"""The trial on show in words, and what the trials rest on."""

from htpy import (
    Node,
    b,
    details,
    li,
    p,
    section,
    summary,
    ul,
)

from garden_engines.experiments.games import Played
from garden_engines.experiments.own_question import OWN
from garden_engines.trials.bags import Drawn
from garden_widgets.table.modes.experiment.findings import Findings
from garden_widgets.table.modes.experiment.state import ExperimentState


def caption(experiment: ExperimentState, found: Findings) -> str:
    """The trial on the canvas, in words."""
    question, film, arm = experiment.question, experiment.runner.film, experiment.arms[0]
    whose = "A’s trial" if experiment.comparing else "Trial"
    if film and not film.over:
        return f"{whose} {film.number:,}. {film.frames[film.at].words}"
    if isinstance(question, Drawn) and experiment.runner.trials:
        number = experiment.runner.trials
        result = found.labels[question.outcome(arm.seed, number)].text
        if question.unit:
            result = (
                f"{question.trials(arm.seed, range(number, number + 1)).item():g} {question.unit}"
            )
        return f"{whose} {number:,}: {result}."
    if film:
        return f"{whose} {film.number:,} is over. {film.frames[-1].words}"
    return (
        f"Each trial plays {'on' if question.id == OWN else 'a whole game'} from here."
        if isinstance(question, Played)
        else "Each trial will show here."
    )


def so_far(found: Findings) -> str:
    """For those who cannot see the cards of results, or not yet."""
    return " ".join(
        f"{series.name}: " * bool(found.series[1:])
        + f"So far the {found.subject} is {found.estimate(series)}."
        for series in found.followed
    )


def story(experiment: ExperimentState, found: Findings) -> Node:
    arms = experiment.arms
    line_ups = [", ".join(arm.players) for arm in arms if arm.players]
    players = f"What it rests on: played by {'; B by '.join(line_ups)}" * bool(line_ups)
    notes = (
        []
        if experiment.is_mystery
        else [*dict.fromkeys(note for arm in arms for note in arm.notes or ())]
    )
    return section(".go-card.go-trial")[
        p[caption(experiment, found)],
        p(".go-phone")[so_far(found)],
        _make_up(experiment, found),
        bool(notes or players)
        and details[summary[players or "What it rests on"], ul[(li[n] for n in notes)]],
    ]


def _make_up(experiment: ExperimentState, found: Findings) -> Node:
    bag = experiment.question.only_bag if isinstance(experiment.question, Drawn) else None
    if not (experiment.is_mystery and bag):
        return None
    whole = (
        f"It has {len(bag.things)} faces"
        if bag.kind == "die"
        else f"It has {len(bag.things)} cards, and each is put back"
    )
    if not experiment.show_theory:
        return p[f"{whole}. How many are there of each kind?"]
    return p(".go-finding")[
        b[f"{whole}: "],
        ", ".join(f"{n} × “{found.labels[kind].text}”" for kind, n in bag.counts.items()),
        ".",
    ]
