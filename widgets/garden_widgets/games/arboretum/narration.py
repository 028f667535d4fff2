"""Arboretum's steps in plain words."""

from collections.abc import Iterable

from markupsafe import Markup

from garden_engines.arboretum import Card, Deal, Discard, Draw, Plant, Score, Take, View, clauses
from garden_engines.arboretum.values import TIE_BREAK, TOTALS, Action
from garden_engines.game import Observation
from garden_widgets.games.arboretum import explanation
from garden_widgets.games.arboretum.outlook import growth, where
from garden_widgets.kit.presenter import Line, Narration, Seats


def describe(view: View, seats: Seats) -> str:
    """The whole position, for someone who cannot see the board."""
    said = [f"Cards on the pile: {view.pile_size}."]
    for seat, garden in enumerate(view.gardens):
        held = [
            *_titles(view.hands[seat]),
            *[f"{view.hidden[seat]} hidden"] * (view.hidden[seat] > 0),
        ]
        top, left = (min(axis) for axis in zip(*garden.cards or [(0, 0)], strict=True))
        trees = (
            f"{card.title} at row {r - top + 1}, column {c - left + 1}"
            for (r, c), card in sorted(garden.trees)
        )
        said.append(
            f"{seats.names[seat]}. Hand: {', '.join(held)}. Garden: {'; '.join(trees) or 'empty'}. "
            f"Discards from the top: {', '.join(_titles(view.discards[seat][::-1])) or 'none'}."
        )
    return " ".join(said)


def opening(view: View, seats: Seats) -> Narration:
    path = Markup("Plant <b>paths</b> of rising numbers that start and end on one species.")
    right = Markup(
        "A path scores only if you end with the <b>highest sum</b> of its species in hand."
    )
    turn = Markup("Draw two, plant one, discard one, until the pile is empty.")
    lines = Line(path, clauses.PATH), Line(right, clauses.RIGHT), Line(turn, clauses.TURNS)
    return Narration(lines, "The cards were dealt.")


def narrate(seen: Observation[Action], before: View, after: View, seats: Seats) -> Narration:
    name, garden, rule = (
        seats.names[before.to_move],
        before.gardens[before.to_move],
        seen.events[0].clause,
    )
    more = ""
    match seen.action:
        case Score(part):
            return _scoring(part, after, seats)
        case Draw():
            return Narration((Line(Markup("{} chose the pile.").format(name), rule),), "")
        case Deal(card):
            text = Markup("{} drew a card from the pile.").format(name)
            if card:
                text = Markup("{} drew the <b>{}</b> from the pile.").format(name, card.title)
            more = "" if after.pile_size else "That was its last card, so this is the last turn."
        case Take(seat):
            pile = seats.whose(seat)
            if seat == before.to_move and not seats.is_you(seat):
                pile = "their own" if seats.players[seat] == "person" else "its own"
            card = before.discards[seat][-1]
            text = Markup("{} took the <b>{}</b> from {} discards.").format(name, card.title, pile)
            more = "Everyone saw it."
        case Plant(card, place) as plant:
            text = Markup("{} planted the <b>{}</b> {}.").format(
                name, card.title, where(garden, place)
            )
            grown = growth(garden, plant)
            more = f"{grown[0].upper()}{grown[1:]}."
        case Discard(card):
            text = Markup("{} discarded the <b>{}</b>.").format(name, card.title)
    lines = [Line(text + " " + more, rule)]
    if after.revealed:
        lines.append(
            Line(Markup("The pile is empty, so all hands are shown and scored."), clauses.LAST_TURN)
        )
    return Narration(tuple(lines), text.striptags())


def _scoring(part: str, view: View, seats: Seats) -> Narration:
    sheet, names = view.sheet, seats.names
    if part == TOTALS:
        return Narration(tuple(explanation.total_lines(sheet, names)), "", "Scoring · the totals")
    if part == TIE_BREAK:
        return Narration(tuple(explanation.tie_lines(sheet, names)), "", "Scoring · the tie-break")
    return Narration(
        tuple(explanation.contest_lines(sheet.contest(part), names)),
        "",
        f"Scoring · {part.title()}",
    )


def _titles(cards: Iterable[Card]) -> list[str]:
    return [card.title for card in cards]
