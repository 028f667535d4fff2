"""Apple Go's events in plain words."""

from collections.abc import Iterator

from markupsafe import Markup

from garden_engines.apple_go import Draw, State, clauses
from garden_engines.apple_go.board import WORM_CARDS, Square
from garden_engines.apple_go.rules import choices
from garden_engines.apple_go.setup import BACK
from garden_engines.apple_go.values import (
    Action,
    Discarded,
    Drew,
    Ended,
    Ending,
    Laid,
    Reshuffled,
    Rolled,
    SnailMoved,
)
from garden_engines.checks import listed
from garden_engines.clauses import Event
from garden_engines.game import Observation
from garden_widgets.games.apple_go.outlook import CARD_NAMES, standing
from garden_widgets.kit.notation import several
from garden_widgets.kit.presenter import Line, Narration, Seats

_ENDINGS: dict[Ending, Markup] = {
    "apple": Markup("The Worm has reached the Apple. <b>Everyone wins!</b>"),
    "snail": Markup("The Snail has reached its flag, so <b>the team loses</b>."),
    "dead end": Markup("That is a dead end: no cards lead to the Apple. <b>The team loses.</b>"),
    "no card": Markup("None of the cards that are left can fit, so <b>the team loses</b>."),
}
_BOTS = {
    "random": "This bot picks at random.",
    "greedy": "This bot gets as near the Apple as it can.",
    "expert": "This bot follows the hint.",
}


def square_name(square: Square) -> str:
    return f"row {square[0] + 1}, column {square[1] + 1}"


def describe(view: State) -> str:
    """The whole position, for someone who cannot see the board."""
    board = view.game.layout
    said = [
        f"The board is {board.columns} wide and {board.rows} long.",
        f"The Worm’s head is on {square_name(view.head.square)}, facing {view.head.facing}.",
        f"The Apple is on {square_name(board.apple)}.",
        *(f"{words.rstrip('.!')}." for words in standing(view)),
    ]
    if blocked := [card for card in WORM_CARDS if not view.fits(card)]:
        said.append(f"The way is blocked for {listed(blocked)}.")
    if view.hand:
        said.append(f"Cards drawn: {_cards(view.hand)}.")
    return " ".join(said)


def opening(view: State, seats: Seats) -> Narration:
    goal = Markup("Steer the <b>Worm</b> to the Apple before the <b>Snail</b> gets to its flag.")
    turn = Markup(
        "Roll, and draw a card for each dot. Each card that you lay moves the Worm one square."
    )
    lines = [Line(goal, clauses.GOAL), Line(turn, clauses.ROLL)]
    if view.ending:
        lines[1] = Line(_ENDINGS[view.ending], clauses.NO_CARD)
    elif not view.game.replace and sum(view.pile) - view.pile.back < (view.distance or 0):
        lines[1] = Line(
            Markup("This pile has <b>too few Worm cards</b> to reach the Apple."), clauses.PILE
        )
    return Narration(tuple(lines), "The game was set up.")


def narrate(seen: Observation[Action], before: State, after: State, seats: Seats) -> Narration:
    name = seats.names[before.to_move]
    told = [(words, event) for event in seen.events if (words := _tell(event, after, name))]
    lines = [Line(words, event.clause) for words, event in told]
    brief = next(words for words, event in told if not isinstance(event, Reshuffled))
    if isinstance(seen.action, Draw):
        brief = Markup() if after.to_draw else brief
    player = seats.players[before.to_move]
    if choices(before)[1:] and isinstance(player, str) and player in _BOTS:
        lines[0] = Line(lines[0].text + " " + _BOTS[player], lines[0].clause)
    return Narration((*lines, *_options(after)), "".join(brief.striptags().partition(".")[:2]))


def _tell(event: Event, after: State, name: str) -> Markup:
    match event:
        case Rolled(face=str()):
            return Markup("{} rolled the <b>Snail</b>, so it takes a step.").format(name)
        case Rolled(face=face, cards=cards):
            short = " Both piles together hold no more." * (cards != face)
            return Markup("{} rolled <b>{}</b>. That means drawing {}.{}").format(
                name, face, several(cards, "card"), short
            )
        case Reshuffled(cards=cards):
            return Markup("The pile was empty, so the used pile of {} was shuffled.").format(cards)
        case Drew():
            more = f" {after.to_draw} more to draw." * (after.to_draw > 0)
            return Markup("{} drew <b>{}</b>.{}").format(name, _cards(after.hand), more)
        case Laid():
            return _laid(event, name)
        case SnailMoved():
            return _snail(event, name)
        case Discarded(cards=cards):
            stopped = f"{name} ended the turn. " * (event.clause == clauses.ANY_ORDER)
            where = "back in the pile" if after.game.replace else "to the used pile"
            return Markup("{}{} went {}.").format(stopped, _cards(cards), where)
        case Ended(how=how):
            return _ENDINGS[how]
    raise ValueError(f"There are no words for {event}.")


def _laid(laid: Laid, name: str) -> Markup:
    way = f"went straight on, {laid.head.facing} the board"
    if laid.card != "straight":
        way = f"turned to its own {laid.card}, and now faces {laid.head.facing}"
    elif laid.head.facing in WORM_CARDS:
        way = f"went straight on, to the {laid.head.facing}"
    crossing = " It crawled over itself, which is allowed." * laid.crossing
    return Markup("{} laid <b>{}</b>. The Worm {}.{}").format(
        name, CARD_NAMES[laid.card], way, crossing
    )


def _snail(moved: SnailMoved, name: str) -> Markup:
    if moved.clause == clauses.SNAIL_FACE:
        return Markup()
    if moved.steps > 0:
        return Markup("{} laid nothing, so the <b>Snail</b> takes a step.").format(name)
    went = f"goes back {several(-moved.steps, 'step')}" if moved.steps else "stays put"
    limit = " It cannot go behind its start." * (moved.clause == clauses.BACK_TOGETHER)
    return Markup("{} used <b>Snail back</b>. The Snail {}.{}").format(name, went, limit)


def _options(view: State) -> Iterator[Line]:
    """What the cards in hand allow."""
    if not choices(view):
        return
    fitting = [card for card in view.hand if view.fits(card)]
    stuck = [card for card in view.hand if card != BACK and not view.fits(card)]
    if stuck and not view.has_laid:
        yield Line(
            Markup("{} cannot be laid from here.").format(_cards(tuple(dict.fromkeys(stuck)))),
            clauses.FIT,
        )
    if BACK in view.hand and not view.has_laid:
        words = (
            "Lay Worm cards, or send the Snail back: not both."
            if fitting
            else "Snail back can be used."
        )
        yield Line(Markup(words), clauses.BACK)
    elif not fitting:
        yield Line(Markup("With nothing to lay, the Snail will take a step."), clauses.NOTHING_LAID)
    elif view.game.must_lay:
        yield Line(Markup("While a card fits, one must be laid."), clauses.MUST_LAY)
    elif view.has_laid:
        yield Line(Markup("Lay another card, or end the turn."), clauses.ANY_ORDER)
    else:
        words = "Lay cards in any order." if view.hand[1:] else "It fits."
        yield Line(Markup("{} Lay none, and the Snail moves.").format(words), clauses.NOTHING_LAID)


def _cards(cards: tuple[str, ...]) -> str:
    return listed(CARD_NAMES[card] for card in cards)
