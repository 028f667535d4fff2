"""The experiment's controls: what to ask, how many trials, and what to set beside them."""

from htpy import (
    Node,
    b,
    div,
    form,
    input,
    label,
    p,
    progress,
    section,
    span,
)

from garden_engines.experiments.games import Played
from garden_engines.experiments.own_question import OWN
from garden_engines.game import AnyGame
from garden_widgets.kit import commands as do
from garden_widgets.kit.controls import command, link, menu, notice_line, segments
from garden_widgets.kit.forms import differences
from garden_widgets.kit.games import presenter_of
from garden_widgets.kit.notices import Notice
from garden_widgets.table.modes.experiment.base import Experiment
from garden_widgets.table.modes.experiment.findings import FIRST, SECOND
from garden_widgets.table.modes.experiment.state import SENT, ExperimentState

_RUNS = {1: "1, and watch", 10: "10", 100: "100", 1_000: "1,000", 10_000: "10,000"}


def controls(experiment: ExperimentState, notice: Notice | None, last: Node = None) -> Node:
    is_new_mystery = experiment.is_mystery and not experiment.veiled
    return section(".go-card.go-controls")[
        not (experiment.veiled or len(experiment.only) == 1)
        and [
            menu(do.ASK, "Question", _questions(experiment), experiment.asked),
            _origin(experiment),
        ],
        runs(experiment),
        status(experiment, "New mystery" if is_new_mystery else "Start again"),
        div(role="alert")[notice_line(notice)],
        _setups(experiment),
        last,
    ]


def _questions(experiment: ExperimentState) -> dict[str, dict[str, str]]:
    special = {
        SENT: "Sent by “Test it”",
        OWN: "Your own",
        **dict.fromkeys(experiment.mysteries, "Mysteries"),
    }
    groups: dict[str, dict[str, str]] = {}
    for name, question in experiment.menu().items():
        usual = "Whole games" if isinstance(question, Played) else "Rolls and draws"
        groups.setdefault(special.get(name, usual), {})[name] = question.text
    return groups


def _origin(experiment: ExperimentState) -> Node:
    if experiment.is_mystery or experiment.only or not experiment.origin.has_position:
        return None
    places = {"start": "From the start", "here": "From the table’s position"}
    return segments(
        do.BEGIN_AT,
        "Where trials begin",
        places,
        "here" if experiment.begins_here else "start",
    )


def runs(experiment: Experiment) -> Node:
    sizes = {size: words for size, words in _RUNS.items() if size < experiment.runner.most}
    usable = experiment.runner.trials < experiment.runner.most
    return div(".go-runs", role="group", aria_label="Run trials")[
        (
            command(
                do.RUN,
                str(size),
                style="go-main go-primary" if size == 1 else "go-button",
                usable=usable,
                key="R" if size == 1 else None,
            )[span(class_=None if size == 1 else "go-unseen")["Run "], words]
            for size, words in sizes.items()
        ),
        command(do.RUN, str(experiment.runner.most), style="go-button", usable=usable)[
            "Up to a million"
            if experiment.runner.most == 10**6
            else f"Up to {experiment.runner.most:,}"
        ],
    ]


def _progress(done: int, whole: int, words: str, button: str) -> Node:
    return div(".go-status")[
        progress(value=done, max=whole, aria_label="Progress"),
        span[words],
        command(do.STOP, style="go-button", key="Escape")[button],
    ]


def status(experiment: Experiment, again: str) -> Node:
    runner = experiment.runner
    if film := runner.playing:
        return _progress(film.at, len(film.frames), f"Trial {film.number:,}", "Skip to the end")
    if runner.running:
        words = f"{runner.trials:,} of {runner.goal:,}" if runner.trials else "Getting ready…"
        return _progress(runner.trials, runner.goal, words, "Stop")
    return div(".go-status")[
        form(data_do=do.SEED.name, data_submits=True, data_key=experiment.seed, novalidate=True)[
            label[
                "Seed ",
                input(
                    name="seed",
                    value=experiment.seed,
                    inputmode="numeric",
                    title="The same seed gives the same results.",
                ),
            ],
        ],
        command(do.AGAIN, style="go-button")[again],
    ]


def _setups(experiment: ExperimentState) -> Node:
    if experiment.comparing:
        rows = (
            p[
                b(style=f"color: {colour}")[f"{name} · "],
                _what_differs(experiment.setups[index], experiment.setups[1 - index]),
                " ",
                link(do.CHANGE, str(index), f"Change {name}"),
            ]
            for index, (name, colour) in enumerate(zip("AB", (FIRST, SECOND), strict=True))
        )
        return div(".go-setups")[
            rows, not experiment.only and p[link(do.STOP_COMPARING, "", "Put B away")]
        ]
    real, fixed = experiment.observed, experiment.is_mystery or bool(experiment.only)
    return p(".go-links")[
        not (fixed or real) and link(do.CHANGE, "1", "Compare with another set-up or strategy"),
        not fixed and link(do.CHANGE, "0", "Change the set-up"),
        data_links(experiment),
    ]


def data_links(experiment: Experiment) -> Node:
    real = experiment.observed
    return [
        link(do.DIALOG, "data", "Edit your data" if real else "Bring real data"),
        bool(real) and link(do.DROP_DATA, "", "Put your data away"),
    ]


def _what_differs(own: AnyGame, other: AnyGame) -> str:
    if dict(own.settings(), seed=None) == dict(other.settings(), seed=None):
        return "the same set-up, with other luck"
    form = presenter_of(own).form
    return "; ".join(differences(form(own), form(other))) or "a set-up of its own"
