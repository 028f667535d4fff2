"""The scorer's HTML."""

from collections.abc import Iterable, Iterator
from itertools import product

from htpy import Node, a, b, div, h1, h2, h3, input, label, p, section, small, span, textarea

from garden_engines.arboretum.cards import HAND_SIZE, NAMES, VALUES, Card
from garden_engines.arboretum.garden import Garden, Path
from garden_engines.arboretum.scoring import Contest
from garden_engines.arboretum.setup import MAX_SEATS
from garden_engines.arboretum.tables import MAX_NAME, Scored, names_of, score_entries
from garden_engines.documents import MAX_FILE_BYTES
from garden_engines.errors import BadInput
from garden_widgets.drawing.scene import Box, Scene
from garden_widgets.drawing.svg import icon, to_svg
from garden_widgets.games.arboretum import art, explanation, sheet
from garden_widgets.games.arboretum.editor import SETTINGS
from garden_widgets.games.arboretum.outlook import where
from garden_widgets.games.arboretum.plot import TRACE, UNSCORED, Plot
from garden_widgets.games.arboretum.scorer.doubts import doubts
from garden_widgets.games.arboretum.scorer.entries import Entries
from garden_widgets.kit import commands as do
from garden_widgets.kit.controls import command, rule_link, saved_mark
from garden_widgets.kit.presenter import Line

_TILE = 52


def bar(home: str | None, can_undo: bool, is_saved: bool) -> Node:
    return [
        a(".go-brand", href=home)["Garden Odds"] if home else None,
        h1["Score a real game ", small["of Arboretum"]],
        is_saved and saved_mark(),
        div(".go-menu")[
            command(do.EXAMPLE)["Example"],
            command(do.CLEAR)["Clear"],
            command(do.UNDO, usable=can_undo)["Undo"],
            command(do.MY_GAMES, "0")["My games"],
            command(do.SAVE_TABLE)["Save"],
            command(do.PICK_FILE)["Open"],
        ],
        input(type="file", hidden=True, data_limit=MAX_FILE_BYTES),
    ]


def players(entries: Entries, typing: bool, version: int) -> Node:
    """`version` changes when the text was not changed by typing, so that the boxes are refilled."""
    setting = SETTINGS["one_cancels_eight"]
    return [
        div(".go-prompt")[
            p["Enter each player’s hand and garden, as they are at the end of the game."],
            div(".go-switches")[
                command(do.TYPING, style="go-switch", pressed=typing)["Type the cards"],
                command(do.SWITCH, style="go-switch", pressed=entries.one_cancels_eight)[
                    setting.name
                ],
            ],
        ],
        div(".go-players")[
            (_player(entries, seat, typing, version) for seat in range(len(entries.players)))
        ],
        len(entries.players) < MAX_SEATS
        and command(do.ADD_PLAYER, style="go-button")["Add a player"],
    ]


def _player(entries: Entries, seat: int, typing: bool, version: int) -> Node:
    entry, name, read = entries.players[seat], names_of(entries.players)[seat], entries.read(seat)
    box = {
        "data-types": do.TYPED.name,
        "data-seat": str(seat),
        "data-key": str(version),
        "autocomplete": "off",
        "spellcheck": "false",
    }
    typed = [
        label["Hand", input(box, name="hand", value=entry.hand, placeholder="oak5 oak7 maple1")],
        label[
            "Garden: a line for each row, and a full stop for each gap",
            textarea(box, name="garden", rows=5, wrap="off", placeholder="oak1 oak2\n.    maple6")[
                "\n", entry.garden
            ],
        ],
    ]
    return section(".go-card.go-entry", aria_label=name)[
        div(".go-heading")[
            input(
                box,
                name="name",
                value=entry.name,
                placeholder=name,
                maxlength=MAX_NAME,
                aria_label=f"Seat {seat + 1}’s name",
            ),
            bool(entries.players[1:])
            and command(do.REMOVE_PLAYER, str(seat), style="go-quiet", label=f"Remove {name}")[
                "Remove"
            ],
        ],
        div(".go-typed")[(typing or not read) and typed],
        (problem := entries.problem(seat))
        and p(".go-notice.go-notice-error", role="alert")[problem],
        read and [h2["Hand"], _hand(seat, read[0]), h2["Garden"], _garden(seat, read[1])],
    ]


def _hand(seat: int, hand: tuple[Card, ...]) -> Node:
    cards = [_slot(f"{seat} hand {card}", card, f"Change the {card.title}") for card in hand]
    return div(".go-slots")[
        cards, len(hand) < HAND_SIZE and _slot(f"{seat} hand", None, "Add a card to the hand")
    ]


def _garden(seat: int, garden: Garden) -> Node:
    places = (*garden.cards, *garden.places)
    rows, columns = (range(min(axis), max(axis) + 1) for axis in zip(*places, strict=True))

    def cell(row: int, column: int) -> Node:
        if (row, column) not in places:
            return span
        card = garden.cards.get((row, column))
        words = f"Change the {card.title}" if card else f"Add a card {where(garden, (row, column))}"
        return _slot(f"{seat} garden {row} {column}", card, words)

    return div(".go-plot", style=f"--columns: {len(columns)}")[
        (cell(*place) for place in product(rows, columns))
    ]


def _slot(target: str, card: Card | None, words: str) -> Node:
    face = icon(art.tile(card, _TILE), _TILE, _TILE) if card else "+"
    return command(do.TARGET, target, style="go-slot" + " go-free" * (not card), label=words)[face]


def picker(used: set[Card], occupied: bool) -> Node:
    def row(species: str) -> Node:
        cards = (Card(species, value) for value in VALUES)
        return div(".go-species", role="group", aria_label=NAMES[species])[
            span[icon(art.tree(species, 0.65), 28, 28), species.title()],
            (
                command(do.PLACE, str(c), label=c.title, usable=c not in used)[str(c.value)]
                for c in cards
            ),
        ]

    return [
        occupied and command(do.PLACE, style="go-button")["Take this card away"],
        div[map(row, NAMES)],
    ]


def result(entries: Entries) -> Node:
    try:
        scored = score_entries(entries.players, entries.one_cancels_eight)
    except BadInput:
        return p(".go-empty")["The score sheet appears once the mistake above is mended."]
    found, names = scored.sheet, scored.names
    if not found.contests:
        return p(".go-empty")["The score sheet appears here. Tap a + to begin, or try the Example."]
    verdict = [*explanation.total_lines(found, names)]
    if found.leaders[1:]:
        verdict += explanation.tie_lines(found, names)
    warning = " ".join(doubts(scored))
    species = [contest.species for contest in found.contests]
    return [
        section(".go-card.go-verdict")[
            div(role="status")[
                h2["Score sheet"],
                p(".go-notice.go-notice-refusal")[warning, " As it stands:"] if warning else None,
                _lines(verdict),
            ],
            div[
                sheet.grid(found, names, species, len(species)),
                p(".go-note")[
                    "Bold: has the right to score. Struck out: has a path, but not the right. "
                    "A dot: has neither."
                ],
            ],
        ],
        div(".go-contests")[
            (_contest(scored, contest) for contest in found.contests if any(contest.paths))
        ],
    ]


def _contest(scored: Scored, contest: Contest) -> Node:
    return section(".go-card")[
        h3[icon(art.tree(contest.species, 0.6), 26, 26), NAMES[contest.species]],
        _lines(explanation.contest_lines(contest, scored.names)),
        div(".go-traces")[
            (
                div[
                    _traced(scored.sheet.gardens[seat], path, seat in contest.rights),
                    b[scored.names[seat]],
                ]
                for seat, path in enumerate(contest.paths)
                if path
            )
        ],
    ]


def gardens(entries: Entries) -> Iterator[Node]:
    for _, garden in filter(None, map(entries.read, range(len(entries.players)))):
        if garden.cards:
            plot, width, height = _plot(garden)
            yield to_svg(Scene(width, height, tuple(plot.trees(garden))))


def _plot(garden: Garden) -> tuple[Plot, float, float]:
    rows, columns = (max(axis) - min(axis) + 1 for axis in zip(*garden.cards, strict=True))
    width, height = columns * _TILE + 6, rows * _TILE + 6
    return Plot(Box(3, 3, width - 3, height - 3), tuple(garden.cards)), width, height


def _traced(garden: Garden, path: Path, scores: bool) -> Node:
    plot, width, height = _plot(garden)
    shapes = (
        *plot.trees(garden, [tree.place for tree in path]),
        *plot.trace(path, "path", TRACE if scores else UNSCORED),
    )
    return to_svg(Scene(width, height, shapes, f"The path {', '.join(t.card.title for t in path)}"))


def _lines(lines: Iterable[Line]) -> Iterator[Node]:
    return (p[line.text, " ", rule_link(line.clause)] for line in lines)
