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
from garden_engines.game import AnyGame
from garden_widgets.games import PRESENTERS
from garden_widgets.table.controls import command, link, menu, segments
from garden_widgets.table.experiment.bench import SENT, Bench
from garden_widgets.table.experiment.findings import FIRST, SECOND
from garden_widgets.table.forms import differences
from garden_widgets.table.play_area import notice_line
from garden_widgets.table.sight import Notice

_RUNS = {1: "1, and watch", 10: "10", 100: "100", 1_000: "1,000", 10_000: "10,000"}


def controls(bench: Bench, notice: Notice | None) -> Node:
    return section(".go-card.go-controls")[
        not (bench.veiled or len(bench.only) == 1)
        and [menu("ask", "Question", _questions(bench), bench.asked), _origin(bench)],
        _runs(bench),
        _status(bench),
        div(role="alert")[notice_line(notice)],
        _setups(bench),
    ]


def _questions(bench: Bench) -> dict[str, dict[str, str]]:
    special = {SENT: "Sent by “Test it”", **dict.fromkeys(bench.mysteries, "Mysteries")}
    groups: dict[str, dict[str, str]] = {}
    for name, question in bench.menu().items():
        usual = "Whole games" if isinstance(question, Played) else "Rolls and draws"
        groups.setdefault(special.get(name, usual), {})[name] = question.text
    return groups


def _origin(bench: Bench) -> Node:
    if bench.is_mystery or bench.only or not bench.origin.has_position:
        return None
    places = {"start": "From the start", "here": "From the table’s position"}
    return segments(
        "begin_at",
        "Where trials begin",
        places,
        "here" if bench.begins_here else "start",
    )


def _runs(bench: Bench) -> Node:
    sizes = {size: words for size, words in _RUNS.items() if size < bench.runner.most}
    usable = bench.runner.trials < bench.runner.most
    return div(".go-runs", role="group", aria_label="Run trials")[
        (
            command(
                "run",
                str(size),
                style="go-main go-primary" if size == 1 else "go-button",
                usable=usable,
                key="R" if size == 1 else None,
            )[span(class_=None if size == 1 else "go-unseen")["Run "], words]
            for size, words in sizes.items()
        ),
        command("run", str(bench.runner.most), style="go-button", usable=usable)[
            "Up to a million" if bench.runner.most == 10**6 else f"Up to {bench.runner.most:,}"
        ],
    ]


def _progress(done: int, whole: int, words: str, button: str) -> Node:
    return div(".go-status")[
        progress(value=done, max=whole, aria_label="Progress"),
        span[words],
        command("stop", style="go-button", key="Escape")[button],
    ]


def _status(bench: Bench) -> Node:
    runner = bench.runner
    if film := runner.playing:
        return _progress(film.at, len(film.frames), f"Trial {film.number:,}", "Skip to the end")
    if runner.running:
        words = f"{runner.trials:,} of {runner.goal:,}" if runner.trials else "Getting ready…"
        return _progress(runner.trials, runner.goal, words, "Stop")
    again = "New mystery" if bench.is_mystery and not bench.veiled else "Start again"
    return div(".go-status")[
        form(data_do="seed", data_key=bench.seed, novalidate=True)[
            label[
                "Seed ",
                input(
                    name="seed",
                    value=bench.seed,
                    inputmode="numeric",
                    title="The same seed gives the same results.",
                ),
            ],
        ],
        command("again", style="go-button")[again],
    ]


def _setups(bench: Bench) -> Node:
    if bench.comparing:
        rows = (
            p[
                b(style=f"color: {colour}")[f"{name} · "],
                _what_differs(bench.setups[index], bench.setups[1 - index]),
                " ",
                link("change", str(index), f"Change {name}"),
            ]
            for index, (name, colour) in enumerate(zip("AB", (FIRST, SECOND), strict=True))
        )
        return div(".go-setups")[
            rows, not bench.only and p[link("stop_comparing", "", "Put B away")]
        ]
    real, fixed = bench.observed, bench.is_mystery or bool(bench.only)
    return p(".go-links")[
        not (fixed or real) and link("change", "1", "Compare with another set-up or strategy"),
        not fixed and link("change", "0", "Change the set-up"),
        link("dialog", "data", "Edit your data" if real else "Bring real data"),
        bool(real) and link("drop_data", "", "Put your data away"),
    ]


def _what_differs(own: AnyGame, other: AnyGame) -> str:
    if dict(own.settings(), seed=None) == dict(other.settings(), seed=None):
        return "the same set-up, with other luck"
    form = PRESENTERS[own.name].form
    return "; ".join(differences(form(own), form(other))) or "a set-up of its own"
