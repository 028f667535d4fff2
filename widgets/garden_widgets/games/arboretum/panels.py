"""Arboretum's exact panels, from the viewer's knowledge only."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction

from htpy import Node, b, div, p, table, tbody, td, tfoot, th, thead, tr

from garden_engines.arboretum import Arboretum, View
from garden_engines.arboretum.knowledge import chance_of_right, prospect, subject, whereabouts
from garden_engines.arboretum.questions import PILE, hand_name
from garden_widgets.games.arboretum import sheet
from garden_widgets.games.arboretum.explanation import switch_note
from garden_widgets.games.arboretum.working import misses
from garden_widgets.kit.presenter import Seats
from garden_widgets.kit.working import Reading

_COLUMNS = ("Species", "Sum in hand", "Right to score", "× Path", "= Expected")


def rights(game: Arboretum, views: Sequence[View], reading: Reading) -> tuple[str, Node]:
    view, title = views[-1], "If the game ended now"
    if view.revealed:
        return "Score sheet", _score_sheet(view, Seats.of(game.players, reading.names).names)
    seat = subject(view)
    if seat is None:
        return title, p(".go-empty")["These odds need a hand on show."]
    rows, total = [], Fraction(0)
    for species in view.species:
        chance, path = chance_of_right(view, seat, species), view.gardens[seat].points(species)
        held = sum(card.value for card in view.hands[seat] if card.species == species)
        cells = (
            td[str(held)],
            td[b[reading.number(species, chance)]],
            td[str(path)],
            td[_tenths(chance * path)],
        )
        rows.append(tr[sheet.species_heading(species), cells])
        total += chance * path
    return title, [
        table(".go-figures")[
            thead[tr[(th(scope="col")[name] for name in _COLUMNS)]],
            tbody[rows],
            tfoot[tr[th(scope="row", colspan=4)["Expected points"], td[_tenths(total)]]],
        ],
        p(".go-note")[
            "Every unseen card is taken to be equally likely in any hidden place. "
            "Others’ choices are not read as clues."
        ],
    ]


def unseen(game: Arboretum, views: Sequence[View], reading: Reading) -> tuple[str, Node]:
    view, title, seats = (
        views[-1],
        "The cards that you cannot see",
        Seats.of(game.players, reading.names),
    )
    if view.revealed or not view.unseen:
        return title, None
    count, (in_pile, in_hands) = len(view.unseen), whereabouts(view)
    places = [(PILE, "the pile", view.pile_size, in_pile)]
    places += (
        (hand_name(s), f"{seats.whose(s)} hand", n, in_hands[s])
        for s, n in enumerate(view.hidden)
        if n
    )
    rows = (
        tr[
            th(scope="row")[f"In {name}"],
            td[f"{cards}/{count}"],
            td[b[reading.number(key, chance)]],
        ]
        for key, name, cards, chance in places
    )
    heading = thead[tr[th(scope="col", colspan=3)[f"Where is any one of these {count}?"]]]
    seat = subject(view)
    halves = (
        table(".go-figures")[heading, tbody[rows]],
        seat is not None and _draws(view, seat, reading),
    )
    return title, div(".go-halves")[halves]


def _draws(view: View, seat: int, reading: Reading) -> Node:
    ahead = prospect(view, seat)
    if not ahead.draws:
        return None
    helpful, draws = ahead.helpful, "draw" if ahead.draws == 1 else f"{ahead.draws} draws"
    by_species = Counter(card.species.title() for card in helpful)
    named = ", ".join(f"{species} × {count}" for species, count in by_species.items())
    working = f"1 − {misses(ahead)} = " if 0 < len(helpful) < ahead.unseen else ""
    which = (
        f"{len(helpful)} unseen would do it: {named}." if helpful else "No unseen card would yet."
    )
    return div[
        p[
            f"Will the next {draws} from the pile add to a path? ",
            working,
            b[reading.number("helpful", ahead.chance)],
        ],
        p(".go-note")[which],
    ]


def _score_sheet(view: View, names: Sequence[str]) -> Node:
    note = "A dot or a struck-out path means no right to score."
    done = len(view.scored)
    if done > len(view.species):
        note = f"{note} {switch_note(view.sheet, names)}"
    return [
        sheet.grid(view.sheet, names, view.species, done, done <= len(view.species)),
        p(".go-note")[note],
    ]


def _tenths(number: Fraction) -> str:
    """Halves round up, as percentages do."""
    return f"{int(number * 10 + Fraction(1, 2)) / 10:.1f}"
