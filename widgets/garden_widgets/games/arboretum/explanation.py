"""A score sheet in words, with the rule behind each point. The table and the scorer share it."""

from collections.abc import Iterator, Sequence

from markupsafe import Markup

from garden_engines.arboretum import clauses
from garden_engines.arboretum.garden import Path, awards, points
from garden_engines.arboretum.scoring import Contest, Sheet
from garden_engines.checks import listed
from garden_widgets.kit.presenter import Line

Names = Sequence[str]
_EXTRAS = {
    clauses.PURE: "for four or more, all of one species",
    clauses.FROM_ONE: "for starting on a 1",
    clauses.TO_EIGHT: "for ending on an 8",
}


def contest_lines(contest: Contest, names: Names) -> Iterator[Line]:
    species, rights = contest.species.title(), contest.rights
    if not any(contest.held):
        text = Markup("Nobody holds {}, so <b>everyone</b> may score it.").format(species)
        yield Line(text, clauses.TIED_RIGHT)
    else:
        hands = "; ".join(_has(name, _sum(contest, seat)) for seat, name in enumerate(names))
        text = Markup("In hand: {}. The right goes to <b>{}</b>.").format(
            hands, _named(rights, names)
        )
        yield Line(text, clauses.TIED_RIGHT if rights[1:] else clauses.RIGHT)
    if contest.cancelled is not None:
        text = Markup("Another player holds the 1, so the 8 counts 0 for {}.")
        yield Line(text.format(_named([contest.cancelled], names)), clauses.ONE_CANCELS_EIGHT)
    for seat in rights:
        yield from _path_lines(contest.paths[seat], names[seat])
    for seat, path in enumerate(contest.paths):
        if path and seat not in rights:
            text = Markup("{}: a path worth {}, but no right to score it.")
            yield Line(text.format(names[seat], points(path)), clauses.RIGHT)
    pathless = [seat for seat in rights if not contest.paths[seat]]
    if pathless and any(contest.paths):
        text = Markup("With no path of it, the right is worth nothing to {}.")
        yield Line(text.format(_named(pathless, names)), clauses.PATH)
    if not any(contest.paths):
        yield Line(Markup("Nobody has a path of it, so it scores nothing."), clauses.PATH)


def total_lines(sheet: Sheet, names: Names) -> Iterator[Line]:
    totals = "; ".join(_has(name, total) for name, total in zip(names, sheet.totals, strict=True))
    verdict = (
        "It is a tie between <b>{}</b>." if sheet.leaders[1:] else "The win goes to <b>{}</b>."
    )
    yield Line(
        Markup("Totals: {}. " + verdict).format(totals, _named(sheet.leaders, names)), clauses.GOAL
    )
    if words := switch_note(sheet, names):
        yield Line.plain(words, clauses.ONE_CANCELS_EIGHT)


def tie_lines(sheet: Sheet, names: Names) -> Iterator[Line]:
    counts = "; ".join(_has(names[seat], sheet.gardens[seat].variety) for seat in sheet.leaders)
    shared = bool(sheet.winners[1:])
    verdict = "The win is shared by <b>{}</b>." if shared else "The win goes to <b>{}</b>."
    text = Markup("Species in the garden: {}. " + verdict).format(
        counts, _named(sheet.winners, names)
    )
    yield Line(text, clauses.SHARED_WIN if shared else clauses.TIE_BREAK)


def switch_note(sheet: Sheet, names: Names) -> str:
    """Nothing, unless `one_cancels_eight` makes a difference."""
    other = sheet.switched
    if other is None:
        return ""
    turned = "on" if other.one_cancels_eight else "off"
    change = f", and the win would go to {_named(other.winners, names)}" * (
        other.winners != sheet.winners
    )
    totals = listed(map(str, other.totals))
    return f"With “1 cancels 8” {turned}, the totals would be {totals}{change}."


def _path_lines(path: Path, name: str) -> Iterator[Line]:
    if not path:
        return
    route = " → ".join(tree.card.title for tree in path)
    text = Markup("<b>{}: {} points.</b> {}. Its {} cards make {}.").format(
        name, points(path), route, len(path), len(path)
    )
    yield Line(text, clauses.LENGTH)
    for clause, count in awards(path).items():
        if clause in _EXTRAS:
            yield Line(Markup("+{} {}.").format(count, _EXTRAS[clause]), clause)


def _sum(contest: Contest, seat: int) -> str:
    values = ["0" if seat == contest.cancelled and v == 8 else str(v) for v in contest.held[seat]]
    return f"{' + '.join(values)} = {contest.sums[seat]}" if values[1:] else str(contest.sums[seat])


def _has(name: str, amount: object) -> str:
    return f"you have {amount}" if name == "You" else f"{name} has {amount}"


def _named(seats: Sequence[int], names: Names) -> str:
    return listed("you" if names[seat] == "You" else names[seat] for seat in seats)
