"""Its rules card, with an example that the rules themselves score."""

from garden_engines.arboretum import Arboretum, Card, clauses
from garden_engines.arboretum.cards import HAND_SIZE, VALUES
from garden_engines.arboretum.garden import Garden, Tree, awards, points
from garden_engines.arboretum.setup import MAX_SEATS, MIN_SEATS, species_for
from garden_engines.checks import listed
from garden_widgets.drawing.scene import Box, Group, Scene, Text
from garden_widgets.games.arboretum import art
from garden_widgets.games.arboretum.box import BOX
from garden_widgets.games.arboretum.plot import Plot
from garden_widgets.kit.rules_card import Figure, Part, Point, RulesCard, row_of

_SCORED = "oak"
_EXAMPLE = Garden(
    (
        Tree((0, 0), Card(_SCORED, 1)),
        Tree((0, 1), Card("maple", 3)),
        Tree((0, 2), Card("cassia", 2)),
        Tree((1, 1), Card("willow", 4)),
        Tree((1, 2), Card("jacaranda", 6)),
        Tree((1, 3), Card(_SCORED, 8)),
    )
)
_REASONS = {
    clauses.LENGTH: "its cards",
    clauses.PURE: "one species",
    clauses.FROM_ONE: "the 1",
    clauses.TO_EIGHT: "the 8",
}


def card_of(game: Arboretum) -> RulesCard:
    assert BOX.cover
    return RulesCard(
        f"Ages 8+ · {MIN_SEATS} to {MAX_SEATS} players",
        "Plant trees in rising paths, and hold the right cards to score them. Most points wins.",
        BOX.cover(),
        (_set_up(game), _turn(), _ending(game), _scoring()),
        type_size=15,
    )


def _set_up(game: Arboretum) -> Part:
    seats, species = len(game.players), game.species
    others = listed(
        f"{len(species_for(n))} for {n} players"
        for n in range(MIN_SEATS, MAX_SEATS + 1)
        if n != seats
    )
    trees = (
        Group((Group((art.tree(name),), 0, -8), Text(name.title(), 0, 28, 12))) for name in species
    )
    steps = (
        Point(
            f"Use {len(species)} species for {seats} players,",
            f"with cards {VALUES[0]} to {VALUES[-1]}. (Use {others}.)",
            clauses.DEAL,
        ),
        Point(
            f"Deal {HAND_SIZE} cards each,",
            f"kept hidden. The other {len(species) * len(VALUES) - seats * HAND_SIZE} make the "
            "face-down pile.",
            clauses.DEAL,
        ),
        Point("Whoever last watered a plant starts.", "Play goes clockwise.", clauses.TURNS),
    )
    return Part(
        "Set up", steps, "steps", Figure(row_of(listed(species), 68, *trees), "", clauses.DEAL)
    )


def _turn() -> Part:
    steps = (
        Point(
            "Draw two cards.",
            "Each comes from the pile, or from the top of anyone’s discards.",
            clauses.DRAW,
        ),
        Point(
            "Plant one",
            "in your own garden. After the first, it must share a side with a card that is there.",
            clauses.PLANT,
        ),
        Point(
            "Discard one",
            f"face up on your own discards, which leaves you {HAND_SIZE}.",
            clauses.DISCARD,
        ),
    )
    return Part("On your turn", steps, "steps", half=True)


def _ending(game: Arboretum) -> Part:
    said = [
        Point("The pile runs out.", "Finish that turn, then show your hands.", clauses.LAST_TURN),
        Point(
            "Add up each species in your hand.",
            "Only the highest sum has the right to score it.",
            clauses.RIGHT,
        ),
        Point(
            "Equal sums", "share the right. If nobody holds it, all have it.", clauses.TIED_RIGHT
        ),
    ]
    if game.one_cancels_eight:
        text = "Your 8 counts 0 if another player holds that species’ 1."
        said.append(Point("A 1 cancels an 8.", text, clauses.ONE_CANCELS_EIGHT))
    return Part("The end", tuple(said), half=True)


def _scoring() -> Part:
    said = (
        Point(
            "A path",
            "is two cards or more, joined by their sides, each higher than the last. Both ends "
            "are of the species being scored. Anything can lie between.",
            clauses.PATH,
        ),
        Point(
            "Score your best path",
            "of each species that you have the right to. Paths may share cards.",
            clauses.BEST_PATH,
        ),
        Point("1 point", "for each card in the path.", clauses.LENGTH),
        Point("+1 a card", "if it has four or more, all of one species.", clauses.PURE),
        Point("+1", "if it starts on a 1.", clauses.FROM_ONE),
        Point("+2", "if it ends on an 8.", clauses.TO_EIGHT),
        Point("Equal totals?", "The garden with the most species wins.", clauses.TIE_BREAK),
    )
    return Part("Scoring", said, figure=_example())


def _example() -> Figure:
    path, plot = _EXAMPLE.best_paths[_SCORED], Plot(Box(4, 8, 260, 140), tuple(_EXAMPLE.cards))
    shapes = (*plot.trees(_EXAMPLE), *plot.trace(path, "path"))
    label = f"A garden with the path {listed(tree.card.title for tree in path)}."
    sums = listed(f"{count} for {_REASONS[clause]}" for clause, count in awards(path).items())
    caption = f"This {_SCORED.title()} path scores {points(path)} points: {sums}."
    return Figure(Scene(264, 144, shapes, label), caption, clauses.PATH)
