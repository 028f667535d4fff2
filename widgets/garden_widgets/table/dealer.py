"""Runs the game at the table: who may act, when bots move, and going back in time."""

from collections.abc import Hashable, Sequence
from dataclasses import replace

from garden_engines import files
from garden_engines.errors import IllegalMove
from garden_engines.files import AnyRecord
from garden_engines.game import EVERYONE, MAX_TURNS, PERSON, AnyGame, Chance, Choice, Over
from garden_engines.games import ENGINES
from garden_engines.record import Record
from garden_widgets.games import PRESENTERS
from garden_widgets.table.clock import Clock, Job
from garden_widgets.table.presenter import TAKE_CHANCE, Luck, Presenter, Seats
from garden_widgets.table.session import Session
from garden_widgets.table.sight import Notice, Screen, Sight
from garden_widgets.table.solving import Solving, first_odds


class Dealer:
    def __init__(
        self,
        source: AnyGame | AnyRecord,
        screen: Screen,
        clock: Clock,
        solved: Job,
        patience: float = 0.3,
    ) -> None:
        self._patience = patience
        self.screen, self._clock, self._solved = screen, clock, solved
        self._replaced: Session | None = None
        session, remark = _session(source)
        self._sit(session)
        if remark:
            screen.notice = Notice(remark)

    @property
    def presenter(self) -> Presenter:
        return PRESENTERS[self.session.game.name]

    @property
    def seats(self) -> Seats:
        return Seats.of(self.session.game.players)

    @property
    def luck(self) -> Luck:
        session = self.session
        return self.presenter.luck(session.game, session.game.view(session.state, session.viewer))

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

    def sight(self) -> Sight:
        session, prompt = self.session, self.session.prompt
        hidden = self._hand_is_hidden
        waiting_for, odds_problem = self.solving.status()
        return Sight(
            game=session.game,
            presenter=self.presenter,
            screen=self.screen,
            seats=self.seats,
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
            stand_in=ENGINES[session.game.name].stand_in,
            may_peek=self.may_peek,
            can_undo=self._replaced is not None,
            waiting_for=waiting_for,
            bot_is_waiting=self.waits_for_solver
            and (session.acting not in session.people or self.screen.pace == "all"),
            odds_problem=odds_problem,
        )

    def open(self, source: AnyGame | AnyRecord, words: str) -> None:
        session, remark = _session(source)
        self._replace(session, f"{words} {remark}".strip())

    def new_game(self) -> None:
        self._replace(Session.new(self.session.game, self.session.number + 1), "")

    def switch(self, key: str) -> None:
        """Turns a yes-or-no setting over. The game goes on if its steps are legal either way."""
        session, settings = self.session, self.session.game.settings()
        game = files.from_settings({**settings, key: not settings[key]})
        setting = self.presenter.settings[key]
        words = f"{setting.name} is {'off' if settings[key] else 'on'}."
        try:
            record = _under_other_rules(session, game)
        except IllegalMove:
            self.open(game, f"{words} That needs a new game.")
            return
        same, pace = session.continued_as(record), self.screen.pace
        same.jump(session.step if session.looking_back else len(same.actions))
        self._sit(same)
        self.screen.pace, self.screen.notice = pace, Notice(words, clause=setting.clause)

    def show_hands(self, every: bool) -> None:
        self.session.open_hands = every and self.presenter.hands is not None
        self._clear_entry()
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
        self.session.peeking = session.peeking

    def undo_replacing(self) -> None:
        if self._replaced:
            self._replace(self._replaced, "The earlier game is back.")
            self.screen.pace = "still"

    def return_to(self, session: Session) -> None:
        if session is not self.session:
            self._replace(session, "")
            self.screen.notice = None

    def jump(self, step: int) -> None:
        self.session.jump(step)
        self.screen.pace = "still"
        self._clear_entry()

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
        self._clear_entry()
        if self.session.acting is None:
            self.screen.pace = "still"

    def attempt(self, meanings: Sequence[Hashable]) -> None:
        """A person's click, which may mean one of several actions."""
        session, prompt = self.session, self.session.prompt
        if session.acting is not None and session.acting not in session.people:
            whose = self.seats.whose(session.acting)
            mend = " Press Step or Auto-play to let it go on." * (self.screen.pace == "still")
            raise IllegalMove(f"It is {whose} turn.{mend}", self.presenter.turn_order)
        if self._hand_is_hidden:
            mend = "Show your hand" if self.may_peek else "Return to the latest step"
            raise IllegalMove(f"{mend} first.", self.presenter.turn_order)
        if TAKE_CHANCE in meanings:
            self._take_chance()
            return
        legal = [
            action for action in meanings if isinstance(prompt, Choice) and action in prompt.actions
        ]
        picks = self.presenter.picks
        in_halves = bool(picks and legal and picks.of(legal[0]) is not None)
        if in_halves and (legal[1:] or legal[0] not in self.screen.narrowed):
            self.screen.narrowed, self.screen.preview = tuple(legal), None
        elif len(legal) > 1:
            self.screen.narrowed = tuple(legal)
            self.screen.notice = Notice("It can go more than one way. Tap the place that you want.")
        else:
            self._play_by_hand((legal or meanings)[0])

    def enter_face(self, die: int, face: str) -> None:
        entered, luck = self.screen.entered, self.luck
        entered[die] = face
        if len(entered) == len(luck.dice):
            faces = [entered.pop(index) for index in range(len(luck.dice))]
            self._play_by_hand(luck.action_of(faces))

    def step(self) -> None:
        """One step on: the record's next, or else luck's, a bot's, or a person's stand-in's."""
        if self.session.looking_back:
            self.play(self.session.next_action())
        elif reason := self._needs_a_person():
            self.screen.notice = Notice(reason)
        elif self.waits_for_solver:
            self.screen.notice = Notice("The expert is still working out its moves.")
        elif self.session.acting is not None:
            self.play(self.session.next_action())

    @property
    def runs_by_itself(self) -> bool:
        session, pace = self.session, self.screen.pace
        if pace == "still" or session.acting is None:
            return False
        wanted = pace == "all" or session.acting not in session.people or self.luck_follows
        if session.looking_back:
            return wanted
        return wanted and not self._needs_a_person() and not self.waits_for_solver

    @property
    def luck_follows(self) -> bool:
        return isinstance(self.session.prompt, Chance) and self.luck.automatic

    @property
    def waits_for_solver(self) -> bool:
        """Whether a move made for this seat would hold up the page until the odds are solved."""
        game, prompt = self.session.game, self.session.prompt
        if self.solving.done or not isinstance(prompt, Choice):
            return False
        engine, player = ENGINES[game.name], game.players[prompt.seat]
        return (engine.stand_in if player == PERSON else player) in engine.needs_solving

    def settle_pace(self) -> None:
        """Auto-play stops at the end, and where only a person can go on."""
        session = self.session
        if self.screen.pace != "all" or session.looking_back:
            return
        if session.acting is None:
            self.screen.pace = "still"
        elif reason := self._needs_a_person():
            self.screen.pace, self.screen.notice = "bots", Notice(reason)

    def _needs_a_person(self) -> str:
        session, prompt = self.session, self.session.prompt
        if isinstance(prompt, Chance) and self.screen.real_dice and self.luck.dice:
            return f"{self.presenter.real_things} are on. {self.luck.entry}"
        if session.turns[-1] >= MAX_TURNS and session.acting is not None:
            return f"Auto-play stops after {MAX_TURNS:,} turns. This game may never end."
        choosing = isinstance(prompt, Choice) and prompt.seat in session.people
        if choosing and self._sharing_secrets:
            return "Make this move yourself: one made for you would give a secret away."
        return ""

    def _take_chance(self) -> None:
        prompt = self.session.prompt
        if not isinstance(prompt, Chance):
            # Any roll will do: the rules refuse it, and say why.
            luck = self.luck
            self.play(luck.action_of([next(iter(die.faces)) for die in luck.dice]))
        elif self.screen.real_dice and self.luck.dice:
            self.screen.notice = Notice(self._needs_a_person())
        else:
            self._play_by_hand(self.session.next_action())

    def _play_by_hand(self, action: Hashable) -> None:
        self.play(action)
        if self.session.acting is not None:
            self.screen.pace = "bots"

    def _replace(self, session: Session, words: str) -> None:
        old = self.session
        begun = len(old.actions) > old.first_step
        if begun:
            self._replaced = old
        dropped = begun and (old.looking_back or old.acting is not None)
        if dropped:
            words = f"{words or 'New game.'} Your earlier game is kept."
        self._sit(session)
        self.screen.notice = Notice(words, undo=dropped) if words else None

    def _sit(self, session: Session) -> None:
        self.session, session.peeking = session, None
        self._clear_entry()
        self._check_real_things()
        self.screen.pace = "bots" if session.people else "still"
        self.solving = Solving(self._warm_up(), self._clock, self._solved, self._patience)

    def _warm_up(self) -> Job:
        return first_odds(self.session, self.presenter)

    def _check_real_things(self) -> None:
        """Refusing a real card would say that it is in a hidden hand."""
        if self.presenter.hands and not self.session.open_hands:
            self.screen.real_dice = False

    def _clear_entry(self) -> None:
        self.screen.entered, self.screen.narrowed, self.screen.preview = {}, (), None


def _under_other_rules(session: Session, game: AnyGame) -> AnyRecord:
    """The same play. The steps that only read out a finished game's score are taken afresh."""
    over, played = isinstance(session.prompts[-1], Over), len(session.actions)
    while over and _only_reads_out(game, session.states[played - 1], session.prompts[played - 1]):
        played -= 1
    same = Session(Record(game, session.seed).then(*session.actions[:played]))
    while over and _only_reads_out(game, same.state, same.prompt):
        same.add(same.next_action())
    return same.record()


def _only_reads_out(game: AnyGame, state: object, prompt: object) -> bool:
    return isinstance(prompt, Chance) and len(prompt.outcomes) == 1 and not game.opens_turn(state)


def _session(source: AnyGame | AnyRecord) -> tuple[Session, str]:
    """And what to say, if the players had to be changed."""
    asked = source.game if isinstance(source, Record) else source
    engine = ENGINES[asked.name]
    game = engine.within_reach(asked)
    remark = (
        f"An expert would take too long to solve this set-up, so a {engine.stand_in} bot has its "
        "seat. A smaller set-up, or open cards, will let it play."
    )
    session = (
        Session(replace(source, game=game)) if isinstance(source, Record) else Session.new(game)
    )
    return session, remark * (game != asked)
