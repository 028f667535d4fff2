"""Garden Getaway at the table."""

from garden_engines.getaway import ANIMALS, Getaway, Move, Roll, View, clauses
from garden_engines.getaway.values import Action
from garden_engines.values import TOLERANCE
from garden_widgets.games.getaway import art, editor, narration, panels, walkthrough
from garden_widgets.games.getaway.box import BOX
from garden_widgets.games.getaway.entry import GetawayEntry
from garden_widgets.games.getaway.everyday import EVERYDAY
from garden_widgets.games.getaway.picture import picture
from garden_widgets.games.getaway.rules_card import card_of
from garden_widgets.kit.presenter import ChanceStep, Die, Label, Panel, Presenter


def move_label(move: Move, view: View) -> Label:
    way = "+1" if move.step > 0 else "−1"
    return Label(f"{move.animal.title()} {way}", art.animal(move.animal, 0.5))


def _action_label(action: Action, view: View) -> Label:
    if isinstance(action, Move):
        return move_label(action, view)
    assert isinstance(action, Roll)
    red, yellow = map(narration.face_name, (action.red, action.yellow))
    return Label(f"Red: {red}, yellow: {yellow}", None)


def thing(source: str, face: str) -> Label:
    shape, colour = art.face(face, 0.62 if face in ANIMALS else 0.5), source.split()[0]
    return Label(narration.face_name(face), shape, art.DIE_COLOURS.get(colour, ""))


def real_die(colour: str, faces: tuple[str, ...]) -> Die:
    labels = {face: thing(colour, face) for face in faces}
    return Die(f"{colour.title()} die", art.DIE_COLOURS[colour], labels)


def both_dice(game: Getaway, view: View) -> ChanceStep:
    return ChanceStep(
        button="Roll the dice",
        doing="roll",
        entry="Roll your real dice, then enter both faces.",
        dice=(real_die("red", game.red), real_die("yellow", game.yellow)),
        action_of=lambda faces: Roll(*faces),
    )


PRESENTER = Presenter[Getaway, View, Action](
    title="Garden Getaway",
    edition="ages 4+",
    box=BOX,
    real_things="Real dice",
    question="Who escapes first?",
    outcomes=lambda seats: {
        a: Label(a.title(), art.animal(a, 0.5), art.COLOURS[a]) for a in ANIMALS
    },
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
    nobody_wins="The game wins!",
    choice_words=lambda view, selection: "Tap a lit place or a button.",
    picture=picture,
    players_in=lambda view: len(view.favourites),
    opening=narration.opening,
    narrate=narration.narrate,
    holders=lambda view: {card: seat for seat, card in enumerate(view.favourites) if card},
    move_label=_action_label,
    action_label=_action_label,
    thing=thing,
    has_secrets=lambda game: game.cards == "secret",
    chance_step=both_dice,
    panels=(Panel("grid", "The 36 rolls", "exact", panels.roll_grid, panels.grid_numbers),),
    entry=GetawayEntry,
    form=editor.form,
    read_form=editor.read_form,
    walkthrough=walkthrough.walkthrough,
    everyday=EVERYDAY,
    rules_card=card_of,
)
