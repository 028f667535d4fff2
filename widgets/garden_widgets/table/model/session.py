"""One game at the table: its record, the step on show, and what each viewer has seen of it."""

from collections.abc import Hashable
from typing import Any

from garden_engines.files import AnyRecord
from garden_engines.game import EVERYONE, PERSON, AnyGame, Chance, Choice, Observation, Over
from garden_engines.odds.engine import engine_of, seat_strategies
from garden_engines.own_game import TurnCounter
from garden_engines.record import Record, as_action, next_action
from garden_engines.seeds import fresh_seed, game_seed
from garden_widgets.kit.shelf import new_id
from garden_widgets.table.model.estimates import Estimate
from garden_widgets.table.model.kept import Retry


class Perspective:
    """The game as one viewer saw it. Everything on the page is made from one of these."""

    def __init__(self, game: AnyGame, start: object, seat: int | None) -> None:
        self.seat = seat
        self.views = [game.view(start, seat)]
        self.seen: list[Observation[Any]] = []
        self.forecasts = [engine_of(game).forecast(game, self.views[0])]
        self.panels: dict[str, tuple[object, str, Any]] = {}
        """What each last showed, after the step and the reading that it was for."""
        self._estimates: dict[tuple[int, Hashable], Estimate] = {}

    def add(self, seen: Observation[Any], view: Any) -> None:
        self.seen.append(seen)
        self.views.append(view)
        self.forecasts.append(self.forecasts[-1].after(seen, view))

    def has_estimate(self, step: int, choice: Hashable) -> bool:
        return (step, choice) in self._estimates

    def estimate(self, step: int, choice: Hashable = None) -> Estimate:
        if not self.has_estimate(step, choice):
            made = Estimate(self.forecasts[step].estimates(choice))
            self._estimates.setdefault((step, choice), made)
        return self._estimates[step, choice]


class Session:
    """A record only ever grows; playing on from an earlier step makes a new session."""

    def __init__(
        self,
        record: AnyRecord,
        number: int = 1,
        open_hands: bool = False,
        *,
        id: str = "",
        sent: bool = False,
        retry: Retry | None = None,
    ) -> None:
        """`id` is its place among "My games"."""
        self.id, self.sent, self.retry = id or new_id(), sent, retry
        self.game, self.seed, self.number = record.game, record.seed, number
        self.actions: list[Hashable] = []
        self.position, self.names = record.position, record.names
        self.states = [record.start]
        self.prompts = [self.game.prompt(self.states[0])]
        self.turns = [0]
        """How many turns have begun, at each step."""
        self._counter = TurnCounter(self.game)
        self._movers = [self._counter.mover]
        """Who had last acted, at each step. It is known only for a user's own game."""
        self.step = 0
        self.peeking: int | None = None
        self.open_hands = open_hands
        self.weighed: int | None = None
        """The step of a choice that was made on another page, to be compared with the others."""
        self.people = [seat for seat, player in enumerate(self.game.players) if player == PERSON]
        self._strategies = seat_strategies(self.game)
        self._perspectives: dict[int | None, Perspective] = {}
        for action in record.actions:
            self.add(action)
        while _is_dealing(self.prompt) and self._counter.mover is None:
            self.add(self.next_action())
        self.first_step = next(n for n, each in enumerate(self.prompts) if not _is_dealing(each))

    @classmethod
    def new(
        cls,
        game: AnyGame,
        number: int = 1,
        luck: str = "",
        names: tuple[str, ...] = (),
        **about: Any,
    ) -> "Session":
        seed = fresh_seed() if game.seed is None else game.seed
        return cls(Record(game, game_seed(seed, number, luck), names=names), number, **about)

    @property
    def state(self) -> Any:
        return self.states[self.step]

    @property
    def prompt(self) -> Chance[Any] | Choice[Any] | Over:
        return self.prompts[self.step]

    @property
    def acting(self) -> int | None:
        """Luck that is nobody's, once play has begun, goes to whoever acted last."""
        prompt = self.prompt
        if isinstance(prompt, Over):
            return None
        return self._movers[self.step] if prompt.seat is None else prompt.seat

    @property
    def looking_back(self) -> bool:
        return self.step < len(self.actions)

    @property
    def begun(self) -> bool:
        return len(self.actions) > self.first_step or bool(self.position)

    @property
    def viewer(self) -> int | None:
        """People who share a screen are spectators until one asks to look."""
        if self.open_hands:
            return EVERYONE
        return self.people[0] if len(self.people) == 1 else self.peeking

    def mid_turn(self, step: int) -> bool:
        opens = TurnCounter(self.game, self._movers[step]).opens(self.states[step])
        return not (opens or isinstance(self.prompts[step], Over))

    def read(self, action: object) -> Hashable:
        """An action for the step on show, given as a value or as text."""
        found: Hashable = as_action(self.game, self.state, action)
        return found

    def record(self, steps: int | None = None) -> AnyRecord:
        return Record(self.game, self.seed, tuple(self.actions[:steps]), self.position, self.names)

    def perspective(self, seat: int | None) -> Perspective:
        if seat not in self._perspectives:
            self._perspectives[seat] = Perspective(self.game, self.states[0], seat)
        perspective = self._perspectives[seat]
        for step in range(len(perspective.seen), len(self.actions)):
            seen = self.game.observe(self.states[step], self.actions[step], seat)
            perspective.add(seen, self.game.view(self.states[step + 1], seat))
        return perspective

    def next_action(self) -> Hashable:
        """What happened next, or else what luck or the seat's strategy does."""
        if self.looking_back:
            return self.actions[self.step]
        action: Hashable = next_action(
            self.game, self.state, self._strategies, self.seed, self.step
        )
        return action

    def add(self, action: Hashable) -> None:
        """Plays an action at the end of the record. Raises IllegalMove."""
        state, _ = self.game.apply(self.states[-1], action)
        self._counter.leave(self.states[-1])
        self.turns.append(self._counter.turns)
        self._movers.append(self._counter.mover)
        self.actions.append(action)
        self.states.append(state)
        self.prompts.append(self.game.prompt(state))
        self.step = len(self.actions) - 1
        self.replay()

    def replay(self) -> None:
        """Shows the record's next step. A card on show is put away when its turn ends."""
        self.step += 1
        if self.acting != self.peeking:
            self.peeking = None

    def jump(self, step: int) -> None:
        self.step = max(self.first_step, min(step, len(self.actions)))
        if not self.in_latest_turn:
            self.peeking = None

    @property
    def in_latest_turn(self) -> bool:
        """Whether every step from here on is the same seat's."""
        prompts = self.prompts[self.step :]
        return all(not isinstance(each, Over) and each.seat == self.acting for each in prompts)

    def branch(self) -> "Session":
        """The game as far as the step on show."""
        return Session(self.record(self.step), self.number, self.open_hands)

    def continued_as(self, record: AnyRecord) -> "Session":
        """The same game, under other rules."""
        return Session(record, self.number, self.open_hands, id=self.id, sent=self.sent)

    def weigh_last_choice(self) -> None:
        last = self.prompts[-2:-1]
        if last and isinstance(last[0], Choice) and last[0].seat in self.people:
            self.weighed = len(self.actions) - 1

    def show_hands(self, every: bool) -> None:
        self.open_hands = every

    def peek_as(self, seat: int | None) -> None:
        self.peeking = seat


def _is_dealing(prompt: Chance[Any] | Choice[Any] | Over) -> bool:
    return isinstance(prompt, Chance) and prompt.seat is None
