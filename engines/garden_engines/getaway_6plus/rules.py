"""The rules of Garden Getaway for ages 6+. Everything else is tested against these."""

from collections import Counter
from dataclasses import dataclass, replace
from random import Random
from typing import cast

from garden_engines.checks import one_of, quoted
from garden_engines.clauses import Clause, Event
from garden_engines.dist import Dist
from garden_engines.errors import BadInput, IllegalMove
from garden_engines.game import Chance, Choice, Observation, Over
from garden_engines.getaway import clauses as basic
from garden_engines.getaway import rules as both
from garden_engines.getaway.setup import ANIMALS, read_face
from garden_engines.getaway.values import Cards, Deal, Move, Moved, Roll
from garden_engines.getaway_6plus import clauses
from garden_engines.getaway_6plus.movement import travel
from garden_engines.getaway_6plus.position import Position, placed, position_of
from garden_engines.getaway_6plus.setup import (
    BUSH,
    DICE,
    LETTUCE,
    NAME,
    OBJECTS,
    SKATEBOARD,
    TRAMPOLINE,
    Setup,
    read_effect,
)
from garden_engines.getaway_6plus.values import (
    Action,
    Flip,
    Flipped,
    Garden,
    Pending,
    Placed,
    PlaceLettuce,
    Removed,
    Reroll,
    RollOne,
    State,
    Take,
    View,
    effect_due,
    tile_to_flip,
)
from garden_engines.positions import read_position, written

Applied = tuple[State, tuple[Event, ...]]

_EFFECT_RULES = {
    **dict.fromkeys(DICE, clauses.DIE_TILE),
    LETTUCE: clauses.LETTUCE,
    BUSH: clauses.BUSH,
    TRAMPOLINE: clauses.TRAMPOLINE,
    SKATEBOARD: clauses.SKATEBOARD,
}


def effect_rule(effect: str) -> Clause:
    return _EFFECT_RULES.get(effect, clauses.PAIR_TILE)


def choices(race: State | View) -> tuple[Action, ...]:
    """What the player may choose from. Nothing, if it is luck's turn."""
    garden, due = race.garden, effect_due(race)
    if race.roll:
        reroll = (Reroll(),) if garden.bush == race.to_move else ()
        return (*both.possible(both.roll_moves(race.roll), race), *reroll)
    if due is None or (due.effect in DICE and garden.face is None):
        return ()
    if due.effect == LETTUCE:
        return tuple(map(PlaceLettuce, range(1, race.tiles + 1)))
    if due.effect in OBJECTS:
        return (Take(due.effect),)
    return both.possible(both.face_moves(garden.face or due.effect), race)


@dataclass(frozen=True, init=False)
class Getaway6Plus(Setup):
    """Garden Getaway for ages 6+. Its keyword arguments are the keys of a set-up file.

    >>> Getaway6Plus(cards="secret").start().garden.backs
    ()
    """

    name = NAME
    outcomes = ANIMALS
    clauses = clauses.CLAUSES

    def start(self) -> State:
        favourites = self.favourites or (None,) * len(self.players)
        return State(self.tiles, (0,) * len(ANIMALS), 0, None, favourites, self, Garden())

    def unseen(self, race: State | View) -> Counter[str]:
        """The backs that no garden tile has shown yet, those left in the box included."""
        return Counter(self.effects) - Counter(race.garden.backs[1:])

    def next_back(self, race: State | View) -> Dist[str]:
        return Dist(self.unseen(race) if race.garden.backs else {self.start_effect: 1})

    def state_at(self, position: str) -> State:
        return placed(self, self.start(), read_position(position, Position))

    def position_of(self, state: State) -> str:
        return written(position_of(state))

    def prompt(self, state: State) -> Chance[Action] | Choice[Action] | Over:
        if over := both.ending(state):
            return over
        if None in state.favourites:
            return Chance(Dist.uniform(map(Deal, both.deals(state.favourites))), None)
        if actions := choices(state):
            return Choice(state.to_move, actions)
        if tile_to_flip(state) is not None:
            backs = self.next_back(state)
            return Chance(Dist({Flip(back): p for back, p in backs.items()}), state.to_move)
        if due := effect_due(state):
            return Chance(Dist.uniform(map(RollOne, getattr(self, due.effect))), state.to_move)
        return Chance(cast("Dist[Action]", both.rolls(self.red, self.yellow)), state.to_move)

    def apply(self, state: State, action: Action) -> Applied:
        both.check_running(state, action)
        if isinstance(action, Deal):
            event = both.dealt(state.favourites, self.cards, action)
            return replace(state, favourites=action.favourites), (event,)
        if (tile := tile_to_flip(state)) is not None:
            return self._flip(state, tile, action)
        if due := effect_due(state):
            after, events = self._effect(state, due, action)
        elif isinstance(action, Move) and state.roll:
            _check_animal(action)
            both.check_move(state, state.roll, action)
            after, events = _move(
                replace(state, roll=None), action, *both.moved_by(state.roll, action)
            )
        else:
            return self._before_moving(state, action)
        return self._pass_turn_if_done(after), events

    def view(self, state: State, seat: int | None) -> View:
        plain = self.plain.view(state, seat)
        race = (state.tiles, state.positions, state.to_move, state.roll)
        return View(*race, seat, plain.favourites, plain.dealt, state.garden)

    def observe(self, state: State, action: Action, seat: int | None) -> Observation[Action]:
        _, events = self.apply(state, action)
        if isinstance(action, Deal):
            return cast("Observation[Action]", self.plain.observe(state, action, seat))
        return Observation(action, events)

    def imagine(self, view: View, rng: Random) -> State:
        return self.with_cards(view, self.plain.imagine(view, rng).favourites)

    def with_cards(self, view: View, cards: Cards) -> State:
        return State(view.tiles, view.positions, view.to_move, view.roll, cards, self, view.garden)

    def opens_turn(self, state: State) -> bool:
        begun = state.garden.mover or state.garden.rerolling
        return self.plain.opens_turn(state) and not begun

    def read_action(self, text: str) -> Action:
        match text.casefold().split():
            case ["flip", effect]:
                return Flip(read_effect("flip", effect))
            case ["roll", face]:
                return RollOne(read_face("roll", face))
            case ["lettuce", tile] if tile.isdecimal() and len(tile) < 3:
                return PlaceLettuce(int(tile))
            case ["take", thing]:
                return Take(one_of("take", thing, OBJECTS[1:], "an object to take"))
            case ["reroll"]:
                return Reroll()
            case ["deal", *_] | ["roll", _, _]:
                return self.plain.read_action(text)
            case [_, step] if step[0] in "+-":
                return self.plain.read_action(text)
        raise BadInput(
            f'{quoted(text)} is not an action. Actions look like "deal turtle rabbit", '
            '"roll turtle back", "turtle +1", "flip red", "roll turtle", "lettuce 3", '
            '"take bush" and "reroll".'
        )

    def _before_moving(self, state: State, action: Action) -> Applied:
        garden = state.garden
        match action:
            case Roll():
                events = both.rolled(self.plain, state, action)
                return replace(state, roll=action, garden=replace(garden, rerolling=False)), events
            case Reroll() if garden.bush != state.to_move:
                raise IllegalMove("Only the player with the Bush may roll again.", clauses.BUSH)
            case Reroll() if state.roll is None:
                raise IllegalMove("Roll first. Then you may use the Bush.", clauses.BUSH_ROLL)
            case Reroll():
                spent = replace(garden, bush=None, rerolling=True)
                return replace(state, roll=None, garden=spent), (Removed(clauses.BUSH_ROLL, BUSH),)
            case Move():
                raise IllegalMove("Roll the dice before you move an animal.", basic.ROLL)
            case Flip():
                raise IllegalMove("A tile flips only once every animal is past it.", clauses.FLIP)
        raise IllegalMove("No flipped tile asks for that now.", clauses.FLIP)

    def _flip(self, state: State, tile: int, action: Action) -> Applied:
        garden = state.garden
        if not isinstance(action, Flip):
            raise IllegalMove(f"Every animal is past {_named(tile)}: flip it first.", clauses.FLIP)
        if action.effect not in self.next_back(state):
            raise IllegalMove(
                f"The back of {_named(tile)} cannot be {quoted(action.effect)}.", clauses.BACKS
            )
        events: list[Event] = [Flipped(clauses.FLIP, tile, action.effect)]
        if garden.trampoline == tile:
            garden = replace(garden, trampoline=None)
            events.append(Removed(clauses.TRAMPOLINE, TRAMPOLINE))
        queue = (*garden.queue, Pending(tile, action.effect, state.garden.mover or ""))
        garden = replace(garden, backs=(*garden.backs, action.effect), queue=queue)
        return replace(state, garden=garden), tuple(events)

    def _effect(self, state: State, due: Pending, action: Action) -> Applied:
        garden = state.garden
        done = replace(garden, queue=garden.queue[1:], face=None)
        if isinstance(action, RollOne) and due.effect in DICE and garden.face is None:
            offer = both.offered(self.plain, state, due.effect, action.face)
            stuck = not offer.moves and offer.clause == basic.NOT_BEHIND_START
            clause = clauses.NOBODY_BACK if stuck else clauses.DIE_TILE
            after = replace(garden, face=action.face) if offer.moves else done
            return replace(state, garden=after), (replace(offer, clause=clause),)
        if action not in choices(state):
            raise _refusal(state, due, action)
        if isinstance(action, Move):
            dice = (due.effect,) if due.effect in DICE else ()
            return _move(replace(state, garden=done), action, effect_rule(due.effect), dice)
        if isinstance(action, PlaceLettuce):
            done = replace(done, lettuce=action.tile)
        elif due.effect == BUSH:
            done = replace(done, bush=state.to_move)
        elif due.effect == TRAMPOLINE:
            done = replace(done, trampoline=max(state.positions))
        else:
            done = replace(done, skater=due.animal)
        return replace(state, garden=done), (Placed(effect_rule(due.effect), due.effect),)

    def _pass_turn_if_done(self, state: State) -> State:
        if state.escaped or state.garden.queue or tile_to_flip(state) is not None:
            return state
        next_seat = (state.to_move + 1) % len(self.players)
        return replace(state, to_move=next_seat, garden=replace(state.garden, mover=None))


def _move(state: State, move: Move, clause: Clause, dice: tuple[str, ...]) -> Applied:
    tile, garden, met = travel(state, move)
    whole_way = Move(move.animal, tile - state.tile(move.animal))
    after = replace(state, positions=both.moved(state.positions, whole_way), garden=garden)
    return after, (Moved(clause, state.to_move, move, dice, tile), *met, *both.escape(after))


def _check_animal(move: Move) -> None:
    if move.animal not in ANIMALS:
        raise IllegalMove(f"There is no {move.animal.title()} in this race.", clauses.TRACK)
    if abs(move.step) > 1:
        rule = basic.ANIMAL_FACE if move.step > 0 else basic.BACK_FACE
        raise IllegalMove(f"The {move.animal.title()} cannot get there in one move.", rule)


def _refusal(state: State, due: Pending, action: Action) -> IllegalMove:
    """Why an action does not answer the effect that is due."""
    rule, face = effect_rule(due.effect), state.garden.face
    if isinstance(action, Reroll):
        return IllegalMove("The Bush is only for the roll that starts a turn.", clauses.BUSH_ROLL)
    if isinstance(action, PlaceLettuce) and due.effect == LETTUCE:
        return IllegalMove("The Lettuce must go on a garden tile.", clauses.LETTUCE_PLACE)
    if not isinstance(action, Move) or due.effect in OBJECTS or not choices(state):
        return IllegalMove(f"The effect of {_named(due.tile)} comes first.", clauses.CHAIN)
    _check_animal(action)
    both.check_step(state, action)
    source = f"The {due.effect} die" if face else "The flipped tile"
    way = "forward" if action.step > 0 else "back"
    return IllegalMove(f"{source} does not move the {action.animal.title()} {way}.", rule)


def _named(tile: int) -> str:
    return f"tile {tile}" if tile else "Start"
