"""Apple Go's set-up as a form, and back. The board itself is edited on the canvas."""

from collections.abc import Mapping
from dataclasses import replace

from garden_engines.apple_go import AppleGo, clauses, setup
from garden_engines.apple_go.board import READY_BOARDS
from garden_engines.clauses import Clause
from garden_widgets.games.apple_go.draft import with_flag_at_the_apple
from garden_widgets.games.apple_go.outlook import CARD_NAMES
from garden_widgets.kit import forms
from garden_widgets.kit.forms import KEEP, Field, Section
from garden_widgets.kit.notation import several
from garden_widgets.kit.presenter import Setting

SETTINGS = {
    "replace": Setting("Put cards back", clauses.REPLACE),
    "must_lay": Setting("Must lay", clauses.MUST_LAY),
}
_LABELS = {
    "pile": "The pile",
    "snail_steps": "Snail’s steps",
    "seed": "Seed",
    **{f"pile.{card}": f"{name} cards" for card, name in CARD_NAMES.items()},
}


def form(game: AppleGo) -> tuple[Section, ...]:
    def guessed(section: Section, clause: Clause, note: str) -> Section:
        return (
            replace(section, note=note, source="assumed") if clause in game.assumptions else section
        )

    seats = [
        forms.player_field(game, seat, setup.SEAT_KINDS, setup.MIN_SEATS)
        for seat in range(setup.MAX_SEATS)
    ]
    faces = {
        str(face): several(face, "dot") if isinstance(face, int) else "Snail"
        for face in setup.FACES
    }
    die = [Field(f"face{n}", f"Face {n + 1}", str(face), faces) for n, face in enumerate(game.die)]
    pile = [
        Field(card, _LABELS[f"pile.{card}"], str(count))
        for card, count in game.pile._asdict().items()
    ]
    mix = ", ".join(f"{CARD_NAMES[card]} ×{n}" for card, n in game.pile._asdict().items())
    boards = {name: name.title() for name in READY_BOARDS} | (
        {} if game.ready_board else {KEEP: "My own board"}
    )
    board = [
        Field("board", "Board", game.ready_board or KEEP, boards),
        forms.optional_field("snail_steps", _LABELS["snail_steps"], game.snail_steps),
    ]
    switches = (forms.switch_field(key, s.name, getattr(game, key)) for key, s in SETTINGS.items())
    board_note = (
        "Edit board builds your own. With no steps given, the Snail goes the board’s length."
    )
    return (
        Section("Players", seats, "One team. Seat 1 starts."),
        guessed(Section("Board", board, board_note, columns=2), clauses.BOARD, board_note),
        Section(
            "Rules and luck",
            [*switches, forms.optional_field("seed", _LABELS["seed"], game.seed)],
            forms.SEED_NOTE,
            columns=3,
        ),
        guessed(
            Section(
                "Die", die, "Your own faces.", columns=6, of_one_thing=True, holds=forms.tally(die)
            ),
            clauses.DIE,
            "Our guess at the faces. If you own the box, copy its die.",
        ),
        guessed(
            Section("Pile", pile, "Your own cards.", holds=mix),
            clauses.PILE,
            "Our guess at the mix, without the card that starts the Worm.",
        ),
    )


def read_form(values: Mapping[str, str], game: AppleGo) -> AppleGo:
    own_board = values["board"] == KEEP
    with forms.relabelled(_LABELS):
        read = AppleGo(
            players=list(forms.read_players(values, game, setup.MAX_SEATS).values()),
            die=[values[f"face{n}"] for n in range(len(game.die))],
            pile={card: forms.number(values[card] or "0") for card in setup.CARDS},
            replace=values["replace"] == "yes",
            must_lay=values["must_lay"] == "yes",
            facing=game.facing if own_board else "up",
            snail_steps=forms.optional_number(values["snail_steps"]),
            board=game.board if own_board else values["board"],
            seed=forms.optional_number(values["seed"]),
        )
    return with_flag_at_the_apple(read, game) if read.snail_steps == game.snail_steps else read
