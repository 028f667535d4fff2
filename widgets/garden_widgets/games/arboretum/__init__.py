"""Arboretum at the table."""

from garden_engines.arboretum import (
    Arboretum,
    Card,
    Deal,
    Discard,
    Plant,
    Score,
    Take,
    View,
    clauses,
)
from garden_engines.arboretum.cards import NAMES, VALUES
from garden_engines.arboretum.values import Action
from garden_widgets.drawing.palette import FOREST
from garden_widgets.drawing.scene import Text
from garden_widgets.games.arboretum import art, editor, narration, panels, walkthrough
from garden_widgets.games.arboretum.box import BOX
from garden_widgets.games.arboretum.entry import ArboretumEntry
from garden_widgets.games.arboretum.everyday import EVERYDAY
from garden_widgets.games.arboretum.hint import hint, hint_numbers
from garden_widgets.games.arboretum.outlook import growth, thing, where
from garden_widgets.games.arboretum.picture import picture
from garden_widgets.games.arboretum.rules_card import card_of
from garden_widgets.games.arboretum.working import rights_numbers, unseen_numbers
from garden_widgets.kit.presenter import (
    RANDOM_BOT,
    ChanceStep,
    Die,
    Hands,
    Label,
    Panel,
    Picks,
    Presenter,
    Selection,
)


def _move_label(action: Action, view: View) -> Label:
    garden = view.gardens[view.to_move]
    match action:
        case Take(seat):
            card = view.discards[seat][-1]
            return Label(f"Take {card.title}", art.tree(card.species, 0.7))
        case Plant(_, place):
            detail = f"{where(garden, place)}: {growth(garden, action)}"
            number = garden.places.index(place) + 1
            return Label(
                str(number) if garden.places[6:] else f"Place {number}", None, detail=detail
            )
        case Discard(card):
            return Label(card.title, art.tree(card.species, 0.7), detail="discard")
    return Label("From the pile", art.face_down(21, 28))


def _action_label(action: Action, view: View) -> Label:
    match action:
        case Plant(card, place):
            return Label(f"Plant {card.title} {where(view.gardens[view.to_move], place)}", None)
        case Discard(card):
            return Label(f"Discard {card.title}", None)
    return (
        _move_label(action, view) if isinstance(action, Take) else Label("Draw from the pile", None)
    )


def _pick_label(card: Card, view: View) -> Label:
    gain = view.gardens[view.to_move].best_gain(card)
    return Label(card.title, art.tree(card.species, 0.7), detail=f"can add {gain} path points")


def _choice_words(view: View, selection: Selection) -> str:
    if view.phase == "draw":
        return f"Draw your {'second' if view.drawn else 'first'} card: the pile, or a discard."
    if view.phase == "discard":
        return "Discard a card."
    if isinstance(selection.picked, Card):
        return f"Choose a place for the {selection.picked.title}."
    return "Pick a card to plant."


def _chance_step(game: Arboretum, view: View) -> ChanceStep:
    if view.revealed:
        part = view.next_score or ""
        words = f"Score {part.title()}" if part in NAMES else f"Show the {part}"
        return ChanceStep(
            words,
            words.lower(),
            "",
            (),
            lambda _: Score(part),
            heading="Scoring, one step at a time.",
        )
    species = {name: thing("species", name) for name in view.species}
    values = {str(v): Label(str(v), Text(str(v), 0, 7, 20, bold=True)) for v in VALUES}
    return ChanceStep(
        button="Turn the card up",
        doing="turn a card up",
        entry="Enter the real card’s species and value.",
        dice=(Die("Species", FOREST, species), Die("Value", FOREST, values)),
        action_of=lambda faces: Deal(Card(faces[0], int(faces[1]))),
        automatic=True,
    )


PRESENTER = Presenter[Arboretum, View, Action](
    title="Arboretum",
    edition="ages 8+",
    box=BOX,
    question="Who will win?",
    outcomes=lambda seats: {
        str(seat + 1): Label(name, art.seat_mark(seat), art.SEAT_COLOURS[seat])
        for seat, name in enumerate(seats.names)
    },
    strategies={
        "random": RANDOM_BOT,
        "greedy": "Plants for the most path points now, takes a discard that adds points, and "
        "lets go of the card that matters least to its paths and rights.",
        "expert": "Weighs each path by the chance of the right to score it, then plays its best "
        "ideas out over deals that fit what it has seen.",
    },
    method="The computer deals out the cards that you cannot see, plays the game to its end, and "
    "does that again and again. It never looks at a hidden hand. A shared win is split evenly. "
    "The hint comes from the expert, which plays better than the greedy bot that these chances "
    "assume, so the two can disagree.",
    turn_order=clauses.TURNS,
    nobody_wins="",
    previews=lambda action: isinstance(action, Plant | Discard),
    hands=Hands(lambda action, after: isinstance(action, Deal) or after.revealed, clauses.DEAL),
    picks=Picks(
        lambda action: action.card if isinstance(action, Plant) else None, _pick_label, "Other card"
    ),
    real_things="Real cards",
    settings=editor.SETTINGS,
    picture=picture,
    players_in=lambda view: len(view.hands),
    opening=narration.opening,
    narrate=narration.narrate,
    has_secrets=lambda game: True,
    choice_words=_choice_words,
    move_label=_move_label,
    action_label=_action_label,
    thing=thing,
    chance_step=_chance_step,
    panels=(
        Panel(
            "hint",
            "The hint",
            "simulated",
            hint,
            hint_numbers,
            while_solving="Hint from the expert bot",
        ),
        Panel("rights", "Rights to score", "exact", panels.rights, rights_numbers, scores=True),
        Panel("unseen", "Unseen cards", "exact", panels.unseen, unseen_numbers, place="under"),
    ),
    entry=ArboretumEntry,
    form=editor.form,
    read_form=editor.read_form,
    walkthrough=walkthrough.walkthrough,
    everyday=EVERYDAY,
    rules_card=card_of,
)
