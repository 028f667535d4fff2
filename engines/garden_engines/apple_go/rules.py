"""The rules of Garden Apple Go. Everything else is tested against these."""

from dataclasses import dataclass, replace
from random import Random

from garden_engines.apple_go import clauses
from garden_engines.apple_go.board import WORM_CARDS
from garden_engines.apple_go.position import Position, placed, position_of
from garden_engines.apple_go.setup import BACK, CARDS, NAME, SNAIL, WORM, Pile, Setup, read_face
from garden_engines.apple_go.values import (
    Action,
    Discarded,
    Draw,
    Drew,
    Ended,
    Ending,
    Laid,
    Lay,
    Reshuffled,
    Roll,
    Rolled,
    SnailBack,
    SnailMoved,
    State,
    Stop,
)
from garden_engines.checks import one_of, quoted
from garden_engines.clauses import Clause, Event
from garden_engines.dist import Dist
from garden_engines.errors import BadInput, IllegalMove
from garden_engines.game import Chance, Choice, Observation, Over, Result
from garden_engines.positions import read_position, written

Applied = tuple[State, tuple[Event, ...]]

CHOICES: tuple[Action, ...] = (*map(Lay, WORM_CARDS), SnailBack(), Stop())
ENDINGS: dict[Ending, Clause] = {
    "apple": clauses.APPLE,
    "snail": clauses.SNAIL_WAY,
    "dead end": clauses.DEAD_END,
    "no card": clauses.NO_CARD,
}


def next_card(pile: Pile, used: Pile) -> Dist[str]:
    return Dist(dict(zip(CARDS, pile if any(pile) else used, strict=True)))


def choices(state: State) -> tuple[Action, ...]:
    """What the player may choose from. Nothing, if it is luck's turn."""
    if state.to_draw or state.ending or not state.hand:
        return ()
    lays = [Lay(card) for card in WORM_CARDS if card in state.hand and state.fits(card)]
    back = [SnailBack()] if BACK in state.hand and not state.has_laid else []
    return (*lays, *back) if state.game.must_lay and lays else (*lays, *back, Stop())


@dataclass(frozen=True, init=False)
class AppleGo(Setup):
    """Garden Apple Go. Its keyword arguments are the keys of a set-up file.

    >>> AppleGo(board="hard", replace=True).start().snail
    0
    """

    name = NAME
    outcomes = (WORM, SNAIL)
    clauses = clauses.CLAUSES

    def start(self) -> State:
        state = State(game=self, head=self.layout.start, pile=self.pile)
        return replace(state, ending=ending_of(state))

    def state_at(self, position: str) -> State:
        return placed(self.start(), read_position(position, Position))

    def position_of(self, state: State) -> str:
        return written(position_of(state))

    def prompt(self, state: State) -> Chance[Action] | Choice[Action] | Over:
        if state.ending == "apple":
            return Over(Result((WORM,), tuple(range(len(self.players)))))
        if state.ending:
            return Over(Result((SNAIL,), ()))
        if state.to_draw:
            cards = next_card(state.pile, state.used)
            return Chance(Dist({Draw(card): p for card, p in cards.items()}), state.to_move)
        if state.hand:
            return Choice(state.to_move, choices(state))
        return Chance(Dist.uniform(map(Roll, self.die)), state.to_move)

    def apply(self, state: State, action: Action) -> Applied:
        if state.ending:
            raise IllegalMove("The game is over.", ENDINGS[state.ending])
        if state.to_draw:
            return self._draw(state, action)
        if not state.hand:
            return self._roll(state, action)
        if action not in choices(state):
            raise _refusal(state, action)
        if isinstance(action, Lay):
            return self._lay(state, action.card)
        if isinstance(action, SnailBack):
            steps = min(state.hand.count(BACK), state.snail)
            rule = clauses.BACK if steps == state.hand.count(BACK) else clauses.BACK_TOGETHER
            return self._move_snail(state, -steps, rule)
        if state.has_laid:
            return self._end_turn(state, (), clauses.ANY_ORDER)
        return self._move_snail(state, 1, clauses.NOTHING_LAID)

    def view(self, state: State, seat: int | None) -> State:
        return state

    def observe(self, state: State, action: Action, seat: int | None) -> Observation[Action]:
        return Observation(action, self.apply(state, action)[1])

    def imagine(self, view: State, rng: Random) -> State:
        return view

    def opens_turn(self, state: State) -> bool:
        return not (state.to_draw or state.hand or state.ending)

    def read_action(self, text: str) -> Action:
        match text.casefold().split():
            case ["roll", face]:
                return Roll(read_face("roll", face))
            case ["draw", card]:
                return Draw(one_of("draw", card, CARDS, "a card"))
            case ["lay", card]:
                return Lay(one_of("lay", card, WORM_CARDS, "a Worm card"))
            case ["snail", "back"]:
                return SnailBack()
            case ["stop"]:
                return Stop()
        raise BadInput(
            f"{quoted(text)} is not an action. Actions look like "
            '"roll 2", "draw left", "lay left", "snail back" and "stop".'
        )

    def _roll(self, state: State, action: Action) -> Applied:
        if not isinstance(action, Roll):
            raise IllegalMove("A turn begins with the die. Roll it first.", clauses.ROLL)
        if action.face not in self.die:
            raise IllegalMove(f"The die has no {quoted(action.face)} face.", clauses.DIE)
        if isinstance(action.face, str):
            after, events = self._move_snail(state, 1, clauses.SNAIL_FACE)
            return replace(after, face=SNAIL), (Rolled(clauses.SNAIL_FACE, SNAIL, 0), *events)
        cards = action.face if self.replace else min(action.face, sum(state.pile + state.used))
        rule = clauses.ROLL if cards == action.face else clauses.SHORT_DRAW
        return replace(state, face=action.face, to_draw=cards), (Rolled(rule, action.face, cards),)

    def _draw(self, state: State, action: Action) -> Applied:
        if not isinstance(action, Draw):
            raise IllegalMove("Draw all your cards first.", clauses.ROLL)
        if action.card not in next_card(state.pile, state.used):
            raise IllegalMove(f"The pile holds no {quoted(action.card)} card.", clauses.PILE)
        events: tuple[Event, ...] = ()
        if not any(state.pile):
            events = (Reshuffled(clauses.RESHUFFLE, sum(state.used)),)
            state = replace(state, pile=state.used, used=Pile())
        pile = state.pile if self.replace else state.pile.plus([action.card], -1)
        after = replace(
            state, pile=pile, hand=(*state.hand, action.card), to_draw=state.to_draw - 1
        )
        return after, (
            *events,
            Drew(clauses.REPLACE if self.replace else clauses.ROLL, action.card),
        )

    def _lay(self, state: State, card: str) -> Applied:
        head, index = state.head.after(card), state.hand.index(card)
        crossing = any(head.square == earlier.square for earlier in state.body)
        laid = Laid(clauses.LAY if card == "straight" else clauses.TURNING, card, head, crossing)
        hand = state.hand[:index] + state.hand[index + 1 :]
        after = replace(state, head=head, laid=(*state.laid, card), hand=hand, has_laid=True)
        if ending := ending_of(after):
            return replace(after, ending=ending), (laid, Ended(ENDINGS[ending], ending))
        if any(map(after.fits, hand)):
            return after, (laid,)
        return self._end_turn(after, (laid,), clauses.USED)

    def _move_snail(self, state: State, steps: int, rule: Clause) -> Applied:
        moved = SnailMoved(rule, steps, state.snail + steps)
        if moved.to == self.snail_way:
            return replace(state, snail=moved.to, ending="snail"), (
                moved,
                Ended(ENDINGS["snail"], "snail"),
            )
        return self._end_turn(replace(state, snail=moved.to), (moved,), clauses.USED)

    def _end_turn(self, state: State, events: tuple[Event, ...], rule: Clause) -> Applied:
        after = replace(
            state,
            used=state.used if self.replace else state.used.plus(state.hand),
            to_move=(state.to_move + 1) % len(self.players),
            face=None,
            hand=(),
            has_laid=False,
        )
        return after, (*events, Discarded(rule, state.hand)) if state.hand else events


def ending_of(state: State) -> Ending | None:
    """How the place of the Worm's head ends the game, if it does."""
    if state.distance is None:
        return "dead end"
    if state.distance == 0:
        return "apple"
    off_board = zip(CARDS, state.pile.plus(state.hand), state.used, strict=True)
    return None if any(state.fits(card) for card, n, used in off_board if n + used) else "no card"


def _refusal(state: State, action: Action) -> IllegalMove:
    """Why an action is not among the choices."""
    match action:
        case Lay(on_head=False):
            return IllegalMove("There, the card would not cover the Worm's head.", clauses.LAY)
        case Lay(card) if card not in state.hand or card == BACK:
            return IllegalMove(f"You have no {card} card to lay.", clauses.ANY_ORDER)
        case Lay(card):
            on_board = state.game.layout.holds(state.head.after(card).square)
            where = "into an obstacle" if on_board else "off the board"
            return IllegalMove(f"The {card} card would take the Worm {where}.", clauses.FIT)
        case SnailBack() if BACK in state.hand:
            return IllegalMove(
                "You have laid a Worm card, so Snail-back cards cannot be used.", clauses.BACK
            )
        case SnailBack():
            return IllegalMove("You have no Snail-back card.", clauses.BACK)
        case Stop():
            return IllegalMove("A card still fits, so you cannot stop.", clauses.MUST_LAY)
    return IllegalMove("Your cards are drawn. Now choose what to do with them.", clauses.ANY_ORDER)
