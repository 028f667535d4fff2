"""Runs the game at the table: who may act, when bots move, and going back in time."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from garden_engines import files
from garden_engines.errors import GardenError, IllegalMove
from garden_engines.files import AnyRecord
from garden_engines.game import EVERYONE, MAX_TURNS, PERSON, AnyGame, Chance, Choice, Over
from garden_engines.odds.engine import engine_of
from garden_engines.record import Record
from garden_widgets.kit.clock import Clock
from garden_widgets.kit.games import presenter_of
from garden_widgets.kit.notices import Notice, log
from garden_widgets.kit.ports import Job, Visitor
from garden_widgets.kit.presenter import TAKE_CHANCE, ChanceStep, Presenter, Seats
from garden_widgets.table.model.session import Session
from garden_widgets.table.model.solving import Solving, first_odds
from garden_widgets.table.model.ui_state import UiState
from garden_widgets.table.model.view_model import Pace, ViewModel


@dataclass(frozen=True)
class Context:
    """What a runner or a mode may use of the table that it belongs to."""

    ui: UiState
    clock: Clock
    visitor: Visitor
    show: Job
    """Makes the page again."""
    refresh: Job
    """Likewise, and then lets the bots and the odds go on."""
    download: Callable[[str, str], None]


class GameRunner:
    """It owns the session, the pace of play, and a move that is half entered."""

    def __init__(
        self,
        source: AnyGame | AnyRecord,
        context: Context,
        *,
        solves: bool = True,
        patience: float = 0.3,
    ) -> None:
        """Without `solves` it has no odds. Odds found in `patience` seconds are never awaited."""
        self.ui, self._context, self._solves, self._patience = context.ui, context, solves, patience
        self.pace: Pace = "bots"
        self.real_dice = False
        self.entered: dict[int, str] = {}
        """The faces of real dice entered so far."""
        self.narrowed: tuple[Hashable, ...] = ()
        """The moves that the last click might have meant."""
        self.preview: Hashable = None
        self.replaced: Session | None = None
        """The last game that was begun before this one."""
        session, self.remark = _session(source, context.visitor.luck)
        self._sit(session)

    @property
    def presenter(self) -> Presenter:
        return presenter_of(self.session.game)

    @property
    def seats(self) -> Seats:
        return Seats.of(self.session.game.players, self.session.names)

    @property
    def chance_step(self) -> ChanceStep:
        session = self.session
        return self.presenter.chance_step(
            session.game, session.game.view(session.state, session.viewer)
        )

    @property
    def may_peek(self) -> bool:
        """Not in an earlier turn, which would offer the other players' cards too."""
        session = self.session
        return self._sharing_secrets and session.acting in session.people and session.in_latest_turn

    @property
    def _sharing_secrets(self) -> bool:
        session = self.session
        shared = len(session.people) > 1 and not session.open_hands
        return shared and self.presenter.has_secrets(session.game)

    @property
    def _hand_is_hidden(self) -> bool:
        """Whether someone is choosing from a hand that the viewer cannot see."""
        session = self.session
        unseen = session.viewer not in (session.acting, EVERYONE)
        return bool(self.presenter.hands) and unseen and isinstance(session.prompt, Choice)

    def view_model(self) -> ViewModel:
        session, prompt = self.session, self.session.prompt
        hidden = self._hand_is_hidden
        waiting_for, odds_problem = self.solving.status()
        return ViewModel(
            game=session.game,
            presenter=self.presenter,
            ui=self.ui,
            seats=self.seats,
            names=session.names,
            people=session.people,
            perspective=session.perspective(session.viewer),
            step=session.step,
            first_step=session.first_step,
            turns=session.turns,
            mid_turn=session.mid_turn(session.step),
            mid_turn_at_end=session.mid_turn(-1),
            acting=session.acting,
            choosing=isinstance(prompt, Choice),
            choices=prompt.actions if isinstance(prompt, Choice) and not hidden else (),
            curtain=hidden and self.may_peek,
            open_hands=session.open_hands,
            result=prompt.result if isinstance(prompt, Over) else None,
            stand_in=engine_of(session.game).stand_in,
            may_peek=self.may_peek,
            can_undo=self.replaced is not None,
            waiting_for=waiting_for if self._solves else "The odds come later.",
            bot_is_waiting=self.waits_for_solver
            and (session.acting not in session.people or self.pace == "all"),
            odds_problem=odds_problem,
            pace=self.pace,
            real_dice=self.real_dice,
            entered=self.entered,
            narrowed=self.narrowed,
            preview=self.preview,
        )

    def open(self, source: AnyGame | AnyRecord, words: str, **about: Any) -> None:
        """`about` is for its `Session`."""
        session, remark = _session(source, self._context.visitor.luck, **about)
        self._replace(session, f"{words} {remark}".strip())

    def change_setup(self, game: AnyGame, words: str) -> None:
        """The players keep their names, if they keep their seats."""
        names = self.session.names if game.players == self.session.game.players else ()
        self.open(game, words, names=names)

    def hold(self) -> None:
        """A bot that moved at once would spoil a position that is there to be looked at."""
        if self.session.begun and self.session.acting not in self.session.people:
            self.pace = "still"

    def resume(self, session: Session, replaced: Session | None) -> None:
        """Takes up a game as the store has it."""
        self._sit(session)
        self.replaced = replaced
        if session.looking_back:
            self.pace = "still"

    def begin_with_odds(self, game: AnyGame) -> None:
        """For a table that has only stood behind something else until now."""
        self._solves = True
        self.resume(_session(game, self._context.visitor.luck)[0], None)

    def new_game(self) -> None:
        session, luck = self.session, self._context.visitor.luck
        self._replace(Session.new(session.game, session.number + 1, luck, session.names), "")

    def switch(self, key: str) -> None:
        """Turns a yes-or-no setting over. The game goes on if its steps are legal either way."""
        session, settings = self.session, self.session.game.settings()
        game = files.changed(session.game, {key: not settings[key]})
        setting = self.presenter.settings[key]
        words = f"{setting.name} is {'off' if settings[key] else 'on'}."
        try:
            record = _under_other_rules(session, game)
        except IllegalMove:
            self.change_setup(game, f"{words} That needs a new game.")
            return
        same, pace = session.continued_as(record), self.pace
        same.jump(session.step if session.looking_back else len(same.actions))
        self._sit(same)
        self.pace = pace
        self.ui.say(Notice(words, clause=setting.clause))

    def show_hands(self, every: bool) -> None:
        self.session.show_hands(every and self.presenter.hands is not None)
        self.clear_entry()
        self._check_real_things()

    def branch(self) -> None:
        session, hands = self.session, self.presenter.hands
        if hands and not session.open_hands:
            later = session.perspective(None).views[session.step + 1 :]
            if any(map(hands.uncovers, session.actions[session.step :], later)):
                raise IllegalMove(
                    "A hidden card has been seen since then, so this cannot be taken back. "
                    "To allow it, switch on Show all hands.",
                    hands.clause,
                )
        self._replace(session.branch(), "Playing on from here.")
        self.session.peek_as(session.peeking)

    def undo_replacing(self) -> None:
        if self.replaced:
            self._replace(self.replaced, "The earlier game is back.")
            self.pace = "still"

    def return_to(self, session: Session) -> None:
        if session is not self.session:
            self._replace(session, "")
            self.ui.say(None)

    def jump(self, step: int) -> None:
        self.session.jump(step)
        self.pace = "still"
        self.clear_entry()

    def seek(self, step: int) -> None:
        """As `jump`, but back at the latest step the bots go on."""
        self.jump(step)
        if not self.session.looking_back and self.session.people:
            self.pace = "bots"

    def set_pace(self, pace: Pace) -> None:
        self.pace = pace

    def use_real_dice(self, real: bool) -> None:
        self.real_dice, self.entered = real, {}
        self._check_real_things()

    def peek(self) -> None:
        session = self.session
        session.peek_as(session.acting if session.peeking is None and self.may_peek else None)
        self.narrowed = ()

    def pick(self, half: str) -> None:
        """The first of an action's two clicks. An empty one takes it back."""
        picks, self.narrowed = self.presenter.picks, ()
        choices = self.view_model().choices
        if picks and (meant := [move for move in choices if str(picks.of(move)) == half]):
            self.attempt(meant)

    def point_at(self, action: Hashable) -> None:
        self.preview = action

    def play(self, action: Hashable) -> None:
        """Plays any legal action at the step on show, whoever's turn it is."""
        session = self.session
        session.game.apply(session.state, action)
        if session.looking_back and action == session.actions[session.step]:
            session.replay()
        else:
            if session.looking_back:
                self.branch()
            self.session.add(action)
        self.clear_entry()
        if self.session.acting is None:
            self.pace = "still"

    def attempt(self, meanings: Sequence[Hashable]) -> None:
        """A person's click, which may mean one of several actions."""
        session, prompt = self.session, self.session.prompt
        if session.acting is not None and session.acting not in session.people:
            whose = self.seats.whose(session.acting)
            mend = " Press Step or Auto-play to let it go on." * (self.pace == "still")
            raise IllegalMove(f"It is {whose} turn.{mend}", self.presenter.turn_order)
        if self._hand_is_hidden:
            mend = "Show your hand" if self.may_peek else "Return to the latest step"
            raise IllegalMove(f"{mend} first.", self.presenter.turn_order)
        if TAKE_CHANCE in meanings:
            self.take_chance()
            return
        legal = [
            action for action in meanings if isinstance(prompt, Choice) and action in prompt.actions
        ]
        picks = self.presenter.picks
        in_halves = bool(picks and legal and picks.of(legal[0]) is not None)
        if in_halves and (legal[1:] or legal[0] not in self.narrowed):
            self.narrowed, self.preview = tuple(legal), None
        elif len(legal) > 1:
            self.narrowed = tuple(legal)
            self.ui.say("It can go more than one way. Tap the place that you want.")
        else:
            self.play_by_hand((legal or meanings)[0])

    def enter_face(self, die: int, face: str) -> None:
        entered, chance_step = self.entered, self.chance_step
        entered[die] = face
        if len(entered) == len(chance_step.dice):
            faces = [entered.pop(index) for index in range(len(chance_step.dice))]
            self.play_by_hand(chance_step.action_of(faces))

    def step(self) -> None:
        """One step on: the record's next, or else luck's, a bot's, or a person's stand-in's."""
        if self.session.looking_back:
            self.play(self.session.next_action())
        elif reason := self._needs_a_person():
            self.ui.say(reason)
        elif self.waits_for_solver:
            self.ui.say("The expert is still working out its moves.")
        elif self.session.acting is not None:
            self.play(self.session.next_action())

    @property
    def runs_by_itself(self) -> bool:
        session, pace = self.session, self.pace
        if pace == "still" or session.acting is None:
            return False
        wanted = pace == "all" or session.acting not in session.people or self.luck_follows
        if session.looking_back:
            return wanted
        return wanted and not self._needs_a_person() and not self.waits_for_solver

    @property
    def luck_follows(self) -> bool:
        return isinstance(self.session.prompt, Chance) and self.chance_step.automatic

    @property
    def waits_for_solver(self) -> bool:
        """Whether a move made for this seat would hold up the page until the odds are solved."""
        game, prompt = self.session.game, self.session.prompt
        if self.solving.task.done or not isinstance(prompt, Choice):
            return False
        engine, player = engine_of(game), game.players[prompt.seat]
        return (engine.stand_in if player == PERSON else player) in engine.needs_solving

    def settle_pace(self) -> None:
        """Auto-play stops at the end, and where only a person can go on."""
        session = self.session
        if self.pace != "all" or session.looking_back:
            return
        if session.acting is None:
            self.pace = "still"
        elif reason := self._needs_a_person():
            self.pace = "bots"
            self.ui.say(reason)

    def _needs_a_person(self) -> str:
        session, prompt = self.session, self.session.prompt
        if isinstance(prompt, Chance) and self.real_dice and self.chance_step.dice:
            return f"{self.presenter.real_things} are on. {self.chance_step.entry}"
        if session.turns[-1] >= MAX_TURNS and session.acting is not None:
            return f"Auto-play stops after {MAX_TURNS:,} turns. This game may never end."
        choosing = isinstance(prompt, Choice) and prompt.seat in session.people
        if choosing and self._sharing_secrets:
            return "Make this move yourself: one made for you would give a secret away."
        return ""

    def take_chance(self) -> None:
        prompt = self.session.prompt
        if not isinstance(prompt, Chance):
            # Any roll will do: the rules refuse it, and say why.
            chance_step = self.chance_step
            self.play(chance_step.action_of([next(iter(die.faces)) for die in chance_step.dice]))
        elif self.real_dice and self.chance_step.dice:
            self.ui.say(self._needs_a_person())
        else:
            self.play_by_hand(self.session.next_action())

    def play_by_hand(self, action: Hashable) -> None:
        self.play(action)
        if self.session.acting is not None:
            self.pace = "bots"

    def _replace(self, session: Session, words: str) -> None:
        old = self.session
        if old.begun:
            self.replaced = old
        dropped = old.begun and (old.looking_back or old.acting is not None)
        if dropped:
            words = f"{words or 'New game.'} Your earlier game is kept."
        self._sit(session)
        self.ui.say(Notice(words, undo=dropped) if words else None)

    def _sit(self, session: Session) -> None:
        self.session = session
        session.peek_as(None)
        self.clear_entry()
        self._check_real_things()
        self.pace = "bots" if session.people else "still"
        work = first_odds(session, self.presenter) if self._solves else lambda: None
        self.solving = Solving(self._context.clock.start(work, self._solved, self._patience))

    def _solved(self) -> None:
        error = self.solving.task.error
        if error and not isinstance(error, GardenError):
            log(error)
        self._context.refresh()

    def _check_real_things(self) -> None:
        """Refusing a real card would say that it is in a hidden hand."""
        if self.presenter.hands and not self.session.open_hands:
            self.real_dice = False

    def clear_entry(self) -> None:
        self.entered, self.narrowed, self.preview = {}, (), None


def _under_other_rules(session: Session, game: AnyGame) -> AnyRecord:
    """The same play. The steps that only read out a finished game's score are taken afresh."""
    over, played = isinstance(session.prompts[-1], Over), len(session.actions)
    while over and _only_reads_out(game, session.states[played - 1], session.prompts[played - 1]):
        played -= 1
    same = Session(replace(session.record(0), game=game).then(*session.actions[:played]))
    while over and _only_reads_out(game, same.state, same.prompt):
        same.add(same.next_action())
    return same.record()


def _only_reads_out(game: AnyGame, state: object, prompt: object) -> bool:
    return isinstance(prompt, Chance) and len(prompt.outcomes) == 1 and not game.opens_turn(state)


def _session(source: AnyGame | AnyRecord, luck: str, **about: Any) -> tuple[Session, str]:
    """And what to say, if the players had to be changed."""
    asked = source.game if isinstance(source, Record) else source
    engine = engine_of(asked)
    game = engine.within_reach(asked)
    remark = (
        f"An expert would take too long to solve this set-up, so a {engine.stand_in} bot has its "
        "seat. A smaller set-up, or open cards, will let it play."
    )
    session = (
        Session(replace(source, game=game), **about)
        if isinstance(source, Record)
        else Session.new(game, luck=luck, **about)
    )
    return session, remark * (game != asked)
