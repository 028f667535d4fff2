"""The race so far as a chart, and the controls that move along it."""

from collections.abc import Iterator, Mapping, Sequence
from math import ceil

from htpy import Node, div, h2, input, p, section, small

from garden_widgets.drawing.palette import INK, MUTED, RULE, WHITE
from garden_widgets.drawing.scene import Item, Path, Rect, Scene, Shape, Text, circle
from garden_widgets.drawing.svg import icon, to_svg
from garden_widgets.kit import commands as do
from garden_widgets.kit.controls import command, menu
from garden_widgets.kit.notation import Notation, share_tick
from garden_widgets.kit.presenter import Label
from garden_widgets.table.model.ui_state import SPEEDS
from garden_widgets.table.model.view_model import ViewModel
from garden_widgets.table.views.panels import hide_button, no_odds

Points = Sequence[tuple[int, Mapping[str, float]]]
"""Each outcome's chance after so many turns."""

_TITLE = "The race so far"
_HEIGHT, _TOP, _BOTTOM, _LEFT, _RIGHT = 128, 8, 110, 38, 78
_MOST_POINTS = 200
_SYMBOLS = {
    "first": "M-5 -5 L-5 5 M5 -5 L-2 0 L5 5 Z",
    "back": "M3 -5 L-3 0 L3 5 L-3 0 Z",
    "step": "M-3 -5 L3 0 L-3 5 L3 0 Z",
    "play": "M-4 -5 L5 0 L-4 5 Z",
    "pause": "M-3 -5 L-3 5 M3 -5 L3 5",
    "last": "M5 -5 L5 5 M-5 -5 L2 0 L-5 5 Z",
}


def race(vm: ViewModel) -> Node:
    if vm.ui.folded:
        return None
    hidden = "race" in vm.ui.hidden
    chart: Node = p(".go-empty")["Hidden."] if hidden else no_odds(vm)
    how: Node = None
    if vm.has_odds and not hidden:
        now = vm.turns[vm.step] - vm.mid_turn / 2
        marked = now if vm.looking_back else None
        scene = race_chart(
            _points(vm),
            marked,
            vm.outcomes,
            vm.ui.row_width - 28,
            charted_steps(vm),
            vm.ui.write,
        )
        chart = to_svg(scene)
        how = command(do.HOW, "race", style="go-quiet", label=f"How? {_TITLE}")["How?"]
    return section(".go-card", data_panel="race")[
        div(".go-heading")[
            h2[_TITLE, small[" in win chances"]], how, hide_button("race", _TITLE, hidden)
        ],
        div(".go-chart")[chart],
    ]


def controls(vm: ViewModel) -> Node:
    begun, ahead = vm.step > vm.first_step, vm.looking_back
    playing, going = vm.pace == "all", vm.result is None
    return div(".go-timeline", role="group", aria_label="Timeline")[
        input(
            type="range",
            min=vm.first_step,
            max=vm.last_step,
            value=vm.step,
            data_do=do.JUMP.name,
            aria_label="Step on show",
            aria_valuetext=f"Turn {vm.turns[vm.step]} of {vm.turns[-1]}",
        ),
        command(do.FIRST, label="Go to the start", usable=begun)[_symbol("first")],
        command(do.BACK, key="ArrowLeft", usable=begun)[_symbol("back"), "Back"],
        command(do.STEP, key="ArrowRight", usable=going)["Step", _symbol("step")],
        command(do.AUTO, style="go-auto", key="A", usable=going)[
            _symbol("pause" if playing else "play"), "Pause" if playing else "Auto-play"
        ],
        command(do.LAST, label="Go to the latest step", usable=ahead)[_symbol("last")],
        vm.mode == "play"
        and not vm.ui.embedded
        and menu(do.SPEED, "Speed", {name: name.title() for name in SPEEDS}, vm.ui.speed),
    ]


def _symbol(name: str) -> Node:
    return icon(Path(_SYMBOLS[name], fill=INK, stroke=INK, line=2), 14, 14)


def charted_steps(vm: ViewModel) -> list[int]:
    """The ends of the turns; in a very long game, some of them."""
    turns = vm.turns
    ends = [step for step in range(vm.first_step, vm.last_step) if turns[step + 1] > turns[step]]
    if not vm.mid_turn_at_end:
        ends.append(vm.last_step)
    return sorted({*ends[:: ceil(len(ends) / _MOST_POINTS)], ends[-1]})


def _points(vm: ViewModel) -> Points:
    estimate = vm.perspective.estimate
    return [(vm.turns[step], estimate(step).odds.chances) for step in charted_steps(vm)]


def race_chart(
    points: Points,
    marked: float | None,
    outcomes: Mapping[str, Label],
    width: float,
    steps: Sequence[int],
    write: Notation,
) -> Scene:
    last_turn, latest = points[-1]
    span = max(10, last_turn)
    right = width - _RIGHT

    def x(turn: float) -> float:
        return _LEFT + (right - _LEFT) * turn / span

    shapes: list[Shape] = []
    for chance in 0, 0.5, 1:
        shapes.append(Path(f"M{_LEFT} {_y(chance)} L{right:.1f} {_y(chance)}", stroke=RULE, line=1))
        shapes.append(Text(share_tick(write, chance), _LEFT - 6, _y(chance) + 4, 11, MUTED, "end"))
    every = next(n * 10**k for k in range(9) for n in (1, 2, 5) if x(n * 10**k) - x(0) > 34)
    shapes += [
        Text(str(turn), x(turn), _HEIGHT - 3, 11, MUTED) for turn in range(0, span + 1, every)
    ]
    shapes.append(Text("turns", right + 16, _HEIGHT - 3, 11, MUTED, "start"))
    if marked is not None:
        shapes.append(
            Path(f"M{x(marked):.1f} {_TOP} L{x(marked):.1f} {_BOTTOM}", stroke=INK, dashed=True)
        )
    for index, (outcome, label) in enumerate(outcomes.items()):
        line = " L".join(f"{x(turn):.1f} {_y(chances[outcome]):.1f}" for turn, chances in points)
        # Every other line is dashed, for readers who cannot tell the colours apart.
        shapes.append(Path(f"M{line}", stroke=label.colour, line=2.5, dashed=index % 2 == 1))
        shapes.append(circle(x(last_turn), _y(latest[outcome]), 4, label.colour, WHITE))
    wide = max(x(1) - x(0), (right - _LEFT) / _MOST_POINTS)
    column = (Rect(-wide / 2, _TOP, wide, _BOTTOM - _TOP, fill="#ffffff00"),)
    for step, (turn, chances) in zip(steps, points, strict=True):
        leader = f"race {step} {max(chances, key=chances.__getitem__)}"
        shapes.append(Item(column, x(turn), key=leader, size=(0, 0), command=("how", leader)))
    shapes += _names(latest, outcomes, x(last_turn) + 9)
    standing = ", ".join(f"{label.text} {write(latest[o])}" for o, label in outcomes.items())
    words = f"Win chances turn by turn. After turn {last_turn}: {standing}."
    return Scene(width, _HEIGHT, tuple(shapes), words)


def _y(chance: float) -> float:
    return _BOTTOM - (_BOTTOM - _TOP) * chance


def _names(latest: Mapping[str, float], outcomes: Mapping[str, Label], x: float) -> Iterator[Shape]:
    """Each line's name at its end, nudged apart so that none overlap."""
    order, gap = sorted(outcomes, key=lambda outcome: -round(latest[outcome], 9)), 12
    heights = [float(_TOP - gap)]
    for rank, outcome in enumerate(order):
        lowest = _BOTTOM - 2 - gap * (len(order) - 1 - rank)
        heights.append(min(max(_y(latest[outcome]), heights[-1] + gap), lowest))
    for y in heights[1:]:
        yield Rect(x - 3, y - gap / 2, _RIGHT - 8, gap, fill=WHITE)
    for outcome, y in zip(order, heights[1:], strict=True):
        yield Text(outcomes[outcome].text, x, y + 4, 12, outcomes[outcome].colour, "start", True)
