"""The experiment's part of the page: its controls, and its four cards of results."""

from collections.abc import Callable

from htpy import (
    Node,
    b,
    details,
    div,
    form,
    h2,
    input,
    label,
    li,
    p,
    progress,
    section,
    small,
    span,
    summary,
    ul,
)

from garden_engines.experiments.bags import Drawn
from garden_engines.experiments.games import Played
from garden_engines.experiments.results import KEPT_TRIALS, MOST_SAMPLES, SAMPLE_SIZES
from garden_engines.strategy import player_name
from garden_widgets.drawing.scene import Scene
from garden_widgets.drawing.svg import to_svg
from garden_widgets.table import downloads
from garden_widgets.table.controls import command, link, menu, notation_switch, segments
from garden_widgets.table.experiment.bench import SENT, Bench
from garden_widgets.table.experiment.dot_plot import dot_plot, spread_words
from garden_widgets.table.experiment.findings import FIRST, SECOND, Findings
from garden_widgets.table.experiment.tally_chart import tally_chart
from garden_widgets.table.experiment.trail_chart import trail_chart
from garden_widgets.table.experiment.verdict import verdict
from garden_widgets.table.play_area import notice_line
from garden_widgets.table.sight import Notice

CHARTS: dict[str, tuple[str, Callable[[Findings, float], Scene]]] = {
    "tally": ("Tally", tally_chart),
    "trail": ("Closing in", trail_chart),
    "samples": ("Many samples", dot_plot),
}
_RUNS = {1: "1, and watch", 10: "10", 100: "100", 1_000: "1,000", 10_000: "10,000"}


def controls(bench: Bench, notice: Notice | None) -> Node:
    return section(".go-card.go-controls")[
        not bench.veiled
        and [menu("ask", "Question", _questions(bench), bench.asked), _origin(bench)],
        _runs(bench),
        _status(bench),
        div(role="alert")[notice_line(notice)],
        _setups(bench),
    ]


def _questions(bench: Bench) -> dict[str, dict[str, str]]:
    groups: dict[str, dict[str, str]] = {}
    for name, question in bench.menu().items():
        group = "Whole games" if isinstance(question, Played) else "Rolls and draws"
        group = (
            "Sent by “Test it”"
            if name == SENT
            else "Mysteries"
            if name.startswith("mystery")
            else group
        )
        groups.setdefault(group, {})[name] = question.text
    return groups


def _origin(bench: Bench) -> Node:
    if bench.is_mystery or not bench.origin.has_position:
        return None
    places = {"start": "From the start", "here": "From the table’s position"}
    return segments(
        "begin_at",
        "Where trials begin",
        places,
        "here" if bench.from_here or bench.asked == SENT else "start",
    )


def _runs(bench: Bench) -> Node:
    sizes = {size: words for size, words in _RUNS.items() if size < bench.most}
    usable = bench.trials < bench.most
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
        command("run", str(bench.most), style="go-button", usable=usable)[
            "Up to a million" if bench.most == 10**6 else f"Up to {bench.most:,}"
        ],
    ]


def _status(bench: Bench) -> Node:
    filming = bool(bench.film and not bench.film.over)
    if bench.running or filming:
        waiting = any(arm.notes is None for arm in bench.arms) or not bench.trials
        words = (
            f"Trial {bench.goal:,}"
            if filming
            else "Getting ready…"
            if waiting
            else f"{bench.trials:,} of {bench.goal:,}"
        )
        done, whole = (
            (bench.film.at, len(bench.film.frames))
            if bench.film and filming
            else (bench.trials, bench.goal)
        )
        return div(".go-status")[
            progress(value=done, max=whole, aria_label="Progress"),
            span[words],
            command("stop", style="go-button", key="Escape")[
                "Skip to the end" if filming else "Stop"
            ],
        ]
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
    if bench.arms[1:]:
        rows = (
            p[
                b(style=f"color: {colour}")[f"{name} · "],
                _what_differs(bench, index),
                " ",
                link("change", str(index), f"Change {name}"),
            ]
            for index, (name, colour) in enumerate(zip("AB", (FIRST, SECOND), strict=True))
        )
        return div(".go-setups")[rows, p[link("stop_comparing", "", "Put B away")]]
    real = bench.observed
    return p(".go-links")[
        not (bench.is_mystery or real)
        and link("change", "1", "Compare with another set-up or strategy"),
        not bench.is_mystery and link("change", "0", "Change the set-up"),
        link("dialog", "data", "Edit your data" if real else "Bring real data"),
        bool(real) and link("drop_data", "", "Put your data away"),
    ]


def _what_differs(bench: Bench, index: int) -> str:
    own, other = bench.setups[index].settings(), bench.setups[1 - index].settings()
    keys = [key for key in {**own, **other} if own.get(key) != other.get(key) and key != "seed"]
    return (
        "; ".join(f"{key.replace('_', ' ')}: {_setting(own.get(key))}" for key in keys)
        or "the same set-up, with other luck"
    )


def _setting(value: object) -> str:
    if isinstance(value, dict):
        return ", ".join(f"{key} {count}" for key, count in value.items())
    if isinstance(value, list):
        return ", ".join(player_name(each) if callable(each) else str(each) for each in value)
    if isinstance(value, bool):
        return "on" if value else "off"
    return "as usual" if value is None else " / ".join(str(value).split())


def caption(bench: Bench, found: Findings) -> str:
    """The trial on the canvas, in words."""
    question, film, arm = bench.question, bench.film, bench.arms[0]
    whose = "A’s trial" if bench.arms[1:] else "Trial"
    if film and not film.over:
        return f"{whose} {film.number:,}. {film.frames[film.at].words}"
    if isinstance(question, Drawn) and bench.trials:
        return (
            f"{whose} {bench.trials:,}: "
            f"{found.labels[question.outcome(arm.seed, bench.trials)].text}."
        )
    if film:
        return f"{whose} {film.number:,} is over. {film.frames[-1].words}"
    return (
        "Each trial plays a whole game from here."
        if isinstance(question, Played)
        else "Each trial will show here."
    )


def so_far(found: Findings) -> str:
    """For those who cannot see the cards of results, or not yet."""
    return " ".join(
        f"{series.name}: the {found.subject} is "
        f"{found.write(series.results.estimate(found.focus).value)} "
        f"after {series.results.trials:,}."
        for series in found.followed
    )


def story(bench: Bench, found: Findings) -> Node:
    arms = bench.arms
    line_ups = [", ".join(arm.players) for arm in arms if arm.players]
    players = f"What it rests on: played by {'; B by '.join(line_ups)}" * bool(line_ups)
    notes = (
        []
        if bench.is_mystery
        else [*dict.fromkeys(note for arm in arms for note in arm.notes or ())]
    )
    return section(".go-card.go-trial")[
        p[caption(bench, found)],
        p(".go-phone")[so_far(found)],
        _make_up(bench, found),
        bool(notes or players)
        and details[summary[players or "What it rests on"], ul[(li[n] for n in notes)]],
    ]


def _make_up(bench: Bench, found: Findings) -> Node:
    bag = bench.question.only_bag if isinstance(bench.question, Drawn) else None
    if not (bench.is_mystery and bag):
        return None
    whole = (
        f"It has {len(bag.things)} faces"
        if bag.kind == "die"
        else f"It has {len(bag.things)} cards, and each is put back"
    )
    if not bench.show_theory:
        return p[f"{whole}. How many are there of each kind?"]
    return p(".go-finding")[
        b[f"{whole}: "],
        ", ".join(f"{n} × {found.labels[kind].text}" for kind, n in bag.counts.items()),
        ".",
    ]


def results(bench: Bench, found: Findings, width: float) -> Node:
    def card(part: str, extra: Node = None, note: Node = None) -> Node:
        title, draw = CHARTS[part]
        title = "Histogram" if part == "tally" and found.question.unit else title
        return section(".go-card", data_panel=part)[
            div(".go-heading")[h2[title], extra, downloads.links(part, title, found.begun)],
            div(".go-plot")[to_svg(draw(found, width))],
            note,
        ]

    outcomes = {outcome: label.text for outcome, label in found.labels.items()}
    sizes = {str(size): f"{size:,} trials" for size in SAMPLE_SIZES}
    missing = min(MOST_SAMPLES * found.sample_size, bench.most) - bench.trials
    switch = (
        "Reveal it"
        if bench.is_mystery
        else "Show the panel’s number"
        if bench.panel_odds
        else "Show the theory"
    )
    return [
        div(".go-row.go-question")[
            h2[found.question.text],
            command("theory", style="go-switch", pressed=bench.show_theory, key="T")[switch],
            notation_switch(found.notation.name),
        ],
        div(".go-cards")[
            section(".go-card.go-verdict", data_panel="numbers")[
                div(".go-heading")[
                    h2["So far"],
                    len(outcomes) > 1 and menu("follow", "Follow", outcomes, found.focus),
                    downloads.links("numbers", "the numbers", found.begun, ("csv",)),
                ],
                verdict(bench, found, width),
                found.begun
                and p(".go-note")[
                    link(
                        "save",
                        "trials.csv",
                        "Download every trial"
                        if bench.trials <= KEPT_TRIALS
                        else f"Download the first {KEPT_TRIALS:,} trials",
                    )
                ],
            ],
            card("tally"),
            card("trail", small(".go-subject")[found.subject]),
            card(
                "samples",
                menu("sample_size", "Each", sizes, str(found.sample_size)),
                p(".go-note")[
                    spread_words(found)
                    or "The trials are cut into samples, and each sample gets a dot.",
                    " ",
                    missing > 0 and link("run", str(missing), f"Run {missing:,} more to fill it"),
                ],
            ),
        ],
    ]
