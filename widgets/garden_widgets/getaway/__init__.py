"""Garden Getaway at the table."""

from garden_engines.getaway import ANIMALS, Getaway, Move, Roll, clauses
from garden_engines.odds.values import TOLERANCE
from garden_widgets.getaway import art, editor, narration, panels
from garden_widgets.getaway.picture import picture
from garden_widgets.table.presenter import Die, Label, Panel, Presenter


def _move_label(move: Move) -> Label:
    way = "+1" if move.step > 0 else "−1"
    return Label(f"{move.animal.title()} {way}", art.animal(move.animal, 0.5))


def _dice(game: Getaway) -> tuple[Die, ...]:
    return tuple(
        Die(
            f"{colour.title()} die",
            art.DIE_COLOURS[colour],
            {
                f: Label(narration.face_name(f), art.face(f, 0.62 if f in ANIMALS else 0.5))
                for f in faces
            },
        )
        for colour, faces in (("red", game.red), ("yellow", game.yellow))
    )


PRESENTER = Presenter(
    title="Garden Getaway",
    edition="ages 4+",
    question="Who escapes first?",
    outcomes={a: Label(a.title(), art.animal(a, 0.5), art.COLOURS[a]) for a in ANIMALS},
    strategies={
        "random": "Picks any of the moves on offer, each as likely as the next.",
        "loyal": "Moves its own animal forward if it can. If not, it sends back whichever other "
        "animal is furthest ahead, even one that nobody holds. Failing that, it moves forward the "
        "one furthest behind. It settles a tie at random, so the odds average the tied moves.",
        "expert": "Picks the move with the best win chance against the way that the others "
        "play. With secret cards, it averages over the cards that they may hold.",
    },
    method="A position’s chance is the average of the chances after each roll and the move that "
    "follows it. That gives one equation for every position, and the computer solves them all "
    f"together, to within {TOLERANCE:f}. No games are simulated.",
    turn_order=clauses.TURNS,
    chance_words="Roll the dice",
    choice_words="Tap a lit place or a button.",
    picture=picture,
    players_in=lambda view: len(view.favourites),
    opening=narration.opening,
    narrate=narration.narrate,
    holders=lambda view: {card: seat for seat, card in enumerate(view.favourites) if card},
    move_label=_move_label,
    has_secrets=lambda game: game.cards == "secret",
    dice=_dice,
    roll_of=lambda faces: Roll(*faces),
    panels=(Panel("grid", "exact", panels.roll_grid),),
    form=editor.form,
    read_form=editor.read_form,
)
