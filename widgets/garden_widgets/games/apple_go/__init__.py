"""Garden Apple Go at the table."""

from garden_engines.apple_go import AppleGo, Draw, Lay, Roll, SnailBack, State, clauses
from garden_engines.apple_go.rules import next_card
from garden_engines.apple_go.setup import BACK, SNAIL, WORM, read_face
from garden_engines.apple_go.values import Action
from garden_engines.values import TOLERANCE
from garden_widgets.drawing.palette import FOREST, INK
from garden_widgets.drawing.scene import Group, Paint, centred
from garden_widgets.games.apple_go import art, editor, narration, panels, walkthrough
from garden_widgets.games.apple_go.box import BOX
from garden_widgets.games.apple_go.draft import Draft
from garden_widgets.games.apple_go.entry import AppleGoEntry
from garden_widgets.games.apple_go.everyday import EVERYDAY
from garden_widgets.games.apple_go.hint import hint, hint_numbers
from garden_widgets.games.apple_go.outlook import CARD_NAMES, thing, warning
from garden_widgets.games.apple_go.picture import picture
from garden_widgets.games.apple_go.rules_card import card_of
from garden_widgets.games.apple_go.solved_working import heat_numbers
from garden_widgets.games.apple_go.tree import turn_tree
from garden_widgets.games.apple_go.turn_working import tree_numbers
from garden_widgets.kit.presenter import (
    RANDOM_BOT,
    ChanceStep,
    Die,
    Label,
    Panel,
    Presenter,
    Selection,
)

_SMALL_SNAIL = Group((art.SNAIL,), scale=0.95)


def _move_label(action: Action, view: State) -> Label:
    danger = warning(view, action)
    if isinstance(action, Lay):
        return Label(f"Lay {CARD_NAMES[action.card]}", art.sign(action.card, 0.52), warning=danger)
    if isinstance(action, SnailBack):
        return Label("Snail back", art.sign(BACK, 0.52))
    if view.has_laid:
        return Label("End turn", centred(16, 16, 3, Paint(fill=INK)))
    return Label("End turn: Snail +1", _SMALL_SNAIL, warning=danger)


def _action_label(action: Action, view: State) -> Label:
    if not isinstance(action, Roll | Draw):
        return _move_label(action, view)
    label = (
        thing("die", str(action.face)) if isinstance(action, Roll) else thing("card", action.card)
    )
    return Label(f"{type(action).__name__} {label.text}", label.art)


def _choice_words(view: State, selection: Selection) -> str:
    if any(map(view.fits, view.hand)) or BACK in view.hand:
        return "Point at or tap a card to see where it leads."
    return "No card fits."


def _chance_step(game: AppleGo, view: State) -> ChanceStep:
    if view.to_draw:
        cards = {card: thing("card", card) for card in next_card(view.pile, view.used)}
        return ChanceStep(
            button="Draw a card",
            doing="draw a card",
            entry=f"Enter your real cards: {view.to_draw} to go.",
            dice=(Die("Card", FOREST, cards),),
            action_of=lambda faces: Draw(*faces),
            automatic=True,
        )
    faces = {str(face): thing("die", str(face)) for face in game.die}
    return ChanceStep(
        button="Roll the die",
        doing="roll",
        entry="Roll your real die, then enter its face.",
        dice=(Die("Die", FOREST, faces),),
        action_of=lambda faces: Roll(read_face("roll", *faces)),
    )


PRESENTER = Presenter[AppleGo, State, Action](
    title="Garden Apple Go",
    edition="one team",
    box=BOX,
    real_things="Real dice",
    question="Who gets there first?",
    outcomes=lambda seats: {
        WORM: Label("Worm", art.sign("right", 0.52), art.COLOURS[WORM]),
        SNAIL: Label("Snail", _SMALL_SNAIL, art.COLOURS[SNAIL]),
    },
    strategies={
        "random": RANDOM_BOT,
        "greedy": "Ends its turn as few cards from the Apple as it can, and if that leaves a "
        "choice, with the Snail furthest back.",
        "expert": "Makes the choice that is best when cards are put back. It plays the same way "
        "with the real pile, and does not count the cards.",
    },
    method="With the real pile, every card drawn changes the next draw. That is too much to "
    "solve, so the computer plays on from here again and again, and counts the wins: those "
    "numbers are marked simulated. With Put cards back, each draw is like the first. Then there "
    f"is one equation for each position, and all are solved to within {TOLERANCE:f}. The hint "
    "and the map of squares always come from that solved model.",
    turn_order=clauses.TURNS,
    nobody_wins="The Snail wins!",
    team=True,
    previews=lambda action: True,
    settings=editor.SETTINGS,
    picture=picture,
    players_in=lambda view: len(view.game.players),
    opening=narration.opening,
    narrate=narration.narrate,
    choice_words=_choice_words,
    move_label=_move_label,
    action_label=_action_label,
    thing=thing,
    chance_step=_chance_step,
    panels=(
        Panel("hint", "The hint", "solved", hint, hint_numbers, while_solving="Hint"),
        Panel("tree", "This turn", "exact", turn_tree, tree_numbers),
        Panel(
            "heat",
            "By square",
            "solved",
            panels.heat_map,
            heat_numbers,
            "beside",
            "Win % by square",
        ),
        Panel("pile", "The pile", "exact", panels.pile, panels.pile_numbers, "beside"),
    ),
    entry=AppleGoEntry,
    form=editor.form,
    read_form=editor.read_form,
    walkthrough=walkthrough.walkthrough,
    everyday=EVERYDAY,
    rules_card=card_of,
    draft=Draft.of,
)
