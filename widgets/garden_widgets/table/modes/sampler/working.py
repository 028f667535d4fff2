"""The card that has the exact answer, and how it is found."""

from collections.abc import Iterator
from fractions import Fraction
from heapq import nlargest
from math import prod

from htpy import Node, b, div, h2, p, section, sup

from garden_engines.sampler import wording
from garden_engines.sampler.exact import Exact
from garden_engines.sampler.question import Sampled
from garden_engines.sampler.rules import Value, recorded
from garden_engines.trials.bags import Things
from garden_widgets.drawing.svg import to_svg
from garden_widgets.kit import commands as do
from garden_widgets.kit.controls import badge, link, segments
from garden_widgets.kit.notation import Chance, is_short
from garden_widgets.kit.working import sum_table
from garden_widgets.table.modes.experiment.findings import Findings
from garden_widgets.table.modes.sampler import diagrams, formulas
from garden_widgets.table.modes.sampler.state import SamplerState

PANEL = "exact"

_MOST_ROWS, _WORTH_SAYING, _LONGEST = 7, 1e-6, 10**9


def working_card(state: SamplerState, found: Findings, chosen: str | None, width: float) -> Node:
    question, theory = state.sampled, state.sampled.theory
    method = None
    if not state.show_theory:
        words = "Reveal the mystery" if state.is_mystery else "Show it"
        body: Node = p(".go-empty")["Hidden. What do you predict? ", link(do.THEORY, "", words)]
    elif not (theory and question.exact):
        method = "simulated"
        body = p(".go-empty")[
            "This sampler can go too many ways to count here, so it is only simulated. "
            "Run many trials for a close estimate, or use fewer draws for an exact answer."
        ]
    else:
        method = "exact" if isinstance(theory[found.focus], Fraction) else "solved"
        steps = _mean(question, found) if question.unit else _chance(question, found, chosen, width)
        body = [steps, _cut_short(question, question.exact, found)]
    return section(".go-card.go-exact", data_panel=PANEL)[
        div(".go-heading")[h2["The exact answer"], method and badge(method)], body
    ]


def _chance(question: Sampled, found: Findings, chosen: str | None, width: float) -> Iterator[Node]:
    assert question.exact
    assert question.theory
    design, chance = question.design, question.theory[found.focus]
    values = question.values_of(found.focus)

    def wanted(things: Things) -> bool:
        return question.outcome_of(recorded(design, things)) == found.focus

    formula = (
        formulas.formula(design, values)
        if len(design.round) > 1 or design.until != "once"
        else None
    )
    offered = {
        "grid": diagrams.has_grid(design),
        "tree": diagrams.has_tree(design),
        "formula": formula,
    }
    ways = {f"{PANEL} {name}": name.capitalize() for name, has in offered.items() if has}
    way = f"{PANEL} {chosen}" if f"{PANEL} {chosen}" in ways else next(iter(ways), "")
    name = f"“{found.labels[found.focus].text}”"
    if len(ways) > 1:
        yield segments(do.OPTION, "Show the working as", ways, way)
    if way == f"{PANEL} grid":
        cells = diagrams.cells(design).values()
        hits = sum(map(wanted, cells))
        yield p[f"The {len(cells)} cells are equally likely. Those that give {name} are shaded."]
        yield div(".go-plot")[to_svg(diagrams.grid(design, wanted, width))]
        yield _equation(f"{hits} ÷ {len(cells)}", chance, found)
    elif way == f"{PANEL} tree":
        leaves = [leaf for leaf in diagrams.branches(design) if wanted(leaf.things)]
        terms = (f"{prod(n for n, _ in s)}/{prod(of for _, of in s)}" for _, s in leaves)
        yield p[f"Multiply along each path. Then add up the paths that give {name}."]
        yield div(".go-plot")[to_svg(diagrams.tree(design, wanted, width))]
        yield _equation(" + ".join(terms) or "0", chance, found)
    elif formula:
        yield from (formula[0], _equation(formula[1], chance, found))
    else:
        yield from _by_counting(question, found, chance, name)


def _by_counting(question: Sampled, found: Findings, chance: Chance, name: str) -> Iterator[Node]:
    assert question.exact
    design, every = question.design, formulas.ways(question.design)
    counted, parts = question.exact, question.values_of(found.focus)
    if design.until == "once" and every <= _LONGEST**2:
        hits = int(chance * every)
        yield p[
            f"It can go {every:,} equally likely ways. The number that give {name} is {hits:,}."
        ]
        yield _equation(f"{hits:,} ÷ {every:,}", chance, found)
    else:
        yield p[
            "The computer follows every way that it can go, a draw at a time, and adds them up."
        ]
        yield _equation(f"The chance of {name}", chance, found)
    if len(parts) > 1:
        rows = [
            (wording.written(v), _briefly(counted.chance(v), found)) for v in parts[:_MOST_ROWS]
        ]
        rest = counted.chance(*parts[_MOST_ROWS:])
        rows += [("the rest", found.notation.finer(rest))] * bool(rest)
        yield sum_table(("Result", "Its chance"), rows, ("Added up", found.notation.finer(chance)))


def _mean(question: Sampled, found: Findings) -> Iterator[Node]:
    assert question.exact
    assert question.theory
    design, mean = question.design, question.theory[question.unit]
    counted, values = question.exact, [*question.exact.weights]
    likeliest = nlargest(
        _MOST_ROWS if len(values) > 11 else 11, values, counted.weights.__getitem__
    )
    shown, rest = [v for v in values if v in likeliest], [v for v in values if v not in likeliest]

    def share(*values: Value) -> str:
        return f"{float(counted.share_of_the_mean(*values)):,.3f}"

    rows = [(str(v), f"× {_briefly(counted.chance(v), found)}", share(v)) for v in shown]
    rows += [("the rest", "", share(*rest))] * bool(rest)
    yield p["Multiply each result by its chance, and add them up."]
    yield sum_table(("Result", "Its chance", "Share"), rows, ("The mean", f"{float(mean):,.3f}"))
    if formulas.waits_for_one(design) and question.exact.cut_short < _WORTH_SAYING / 1_000:
        chance = counted.chance(1)
        yield p[
            f"The mean wait for one thing is 1 ÷ its chance: 1 ÷ {chance} = ",
            b[str(1 / chance)],
            ".",
        ]
    elif is_short(mean, 9_999) and mean != int(mean):
        yield p["As a fraction, it is ", b[str(mean)], "."]


def _cut_short(question: Sampled, found_exactly: Exact, found: Findings) -> Node:
    design = question.design
    return (
        found_exactly.cut_short >= _WORTH_SAYING
        and p(".go-notice.go-notice-refusal")[
            f"A trial stops after {design.most_rounds:,} {wording.goes(design)}, even if it "
            f"is still waiting. The chance of that is {found.notation(found_exactly.cut_short)}, "
            "and the answer counts those trials as they stand."
        ]
    )


def _equation(sums: Node, chance: Chance, found: Findings) -> Node:
    results = [f"= {chance}"] * is_short(chance, _LONGEST) + [found.notation.result(chance)]
    *working, answer = dict.fromkeys(each for each in results if each != f"= {sums}") or [""]
    small: Node = None
    if isinstance(chance, Fraction) and 1e-300 < chance < 0.001:
        digits, power = f"{float(chance):.2e}".split("e")
        small = [f" (about {digits} × 10", sup[f"−{-int(power)}"], ")"]
    return p(".go-equation")[sums, " ", " ".join(working), " ", b[answer], small]


def _briefly(chance: Fraction, found: Findings) -> str:
    return str(chance) if is_short(chance, 9_999) else found.notation.finer(chance)
