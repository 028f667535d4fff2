"""What each of the page's buttons does. A button's `data-do` is a method's name."""

from collections.abc import Callable, Mapping

from garden_engines import documents, files
from garden_engines.checks import one_of
from garden_widgets.table.dealer import Dealer
from garden_widgets.table.dialogs import DIALOGS
from garden_widgets.table.how.sheet import opened
from garden_widgets.table.laboratory import Laboratory
from garden_widgets.table.learning.tutor import Tutor
from garden_widgets.table.notation import NOTATIONS, Notation
from garden_widgets.table.presenter import TAKE_CHANCE
from garden_widgets.table.room import Services
from garden_widgets.table.sight import Notice, panel_ids
from garden_widgets.table.workshop import Workshop


class Moves:
    """The commands that touch nothing but the dealer, and so can be tried out on a copy of it."""

    def __init__(self, dealer: Callable[[], Dealer]) -> None:
        self._on_the_table = dealer

    @property
    def _dealer(self) -> Dealer:
        return self._on_the_table()

    def chance(self) -> None:
        self._dealer.attempt([TAKE_CHANCE])

    def choose(self, action: str) -> None:
        self._dealer.attempt([self._dealer.session.game.read_action(action)])

    def pick(self, half: str = "") -> None:
        picks, self._dealer.screen.narrowed = self._dealer.presenter.picks, ()
        choices = self._dealer.sight().choices
        if picks and (meant := [move for move in choices if str(picks.of(move)) == half]):
            self._dealer.attempt(meant)

    def step(self) -> None:
        self._dealer.screen.pace = "still"
        self._dealer.step()


class Commands(Moves):
    def __init__(
        self,
        dealer: Dealer,
        workshop: Workshop,
        tutor: Tutor,
        laboratory: Laboratory,
        services: Services,
    ) -> None:
        super().__init__(lambda: tutor.dealer or dealer)
        self._in_play, self._screen, self._download = dealer, services.screen, services.download
        self._workshop, self._tutor, self._laboratory = workshop, tutor, laboratory

    def face(self, die_and_face: str) -> None:
        die, face = die_and_face.split()
        self._dealer.enter_face(int(die), face)

    def real_dice(self) -> None:
        allowed = self._dealer.session.open_hands or not self._dealer.presenter.hands
        self._screen.real_dice, self._screen.entered = allowed and not self._screen.real_dice, {}

    def open_hands(self) -> None:
        self._dealer.show_hands(True)
        self._screen.dialog = ""

    def close_hands(self) -> None:
        self._dealer.show_hands(False)

    def peek(self) -> None:
        session = self._dealer.session
        asking = session.peeking is None and self._dealer.may_peek
        session.peeking = session.acting if asking else None
        self._screen.narrowed = ()

    def new(self) -> None:
        self._dealer.new_game()

    def resume(self) -> None:
        self._screen.pace = "bots" if self._dealer.session.people else "all"

    def branch(self) -> None:
        self._dealer.branch()

    def undo(self) -> None:
        self._dealer.undo_replacing()
        self._screen.dialog = ""

    def jump(self, step: str) -> None:
        self._dealer.jump(int(step))
        if not self._dealer.session.looking_back and self._dealer.session.people:
            self._screen.pace = "bots"

    def first(self) -> None:
        self._dealer.jump(0)

    def last(self) -> None:
        self.jump(str(len(self._dealer.session.actions)))

    def back(self) -> None:
        self._dealer.jump(self._dealer.session.step - 1)

    def auto(self) -> None:
        self._screen.pace = "still" if self._screen.pace == "all" else "all"

    def toggle(self, panel: str) -> None:
        self._screen.hidden ^= {panel} & set(panel_ids(self._dealer.presenter))

    def toggle_all(self) -> None:
        every = set(panel_ids(self._dealer.presenter))
        self._screen.hidden = set() if self._screen.hidden >= every else every

    def option(self, panel_and_option: str) -> None:
        panel, option = panel_and_option.split()
        self._screen.options[panel] = option

    def dialog(self, name: str = "") -> None:
        self._screen.dialog = name if name in DIALOGS else ""
        self._screen.form = self._dealer.session.game
        if not self._screen.dialog:
            self._screen.search = ""

    def how(self, number: str) -> None:
        self._screen.number, self._screen.dialog = number, "" if self._laboratory.room else "how"

    def notation(self, name: str) -> None:
        self._screen.write = Notation(one_of("", name, NOTATIONS, "a notation"))

    def test_it(self) -> None:
        sight = self._workshop.sight(self._screen)
        if shown := opened(sight or self._in_play.sight()):
            self._laboratory.test(shown.working, sight.game if sight else None)

    def experiment(self) -> None:
        self._laboratory.experiment()

    def review(self) -> None:
        self._laboratory.review()

    def back_to_review(self) -> None:
        self._laboratory.back_to_review()

    def leave(self) -> None:
        self._laboratory.leave()

    def rule(self, clause_id: str) -> None:
        self._screen.dialog, self._screen.rule, self._screen.frame = "rule", clause_id, 0

    def frame(self) -> None:
        self._screen.frame += 1

    def search(self, words: str) -> None:
        self._screen.search = words

    def learn(self) -> None:
        self._screen.dialog = ""
        self._tutor.open(self._in_play.presenter.walkthrough())

    def learn_at(self, index: str) -> None:
        if self._tutor.dealer:
            self._tutor.go_to(int(index))

    def show_me(self) -> None:
        if self._tutor.dealer:
            self._tutor.dealer.show()

    def answer(self, option: str) -> None:
        if self._tutor.dealer:
            self._tutor.dealer.answer(option)

    def stop_learning(self) -> None:
        self._tutor.close()

    def defaults(self) -> None:
        self._screen.form = files.from_settings({"game": self._dealer.session.game.name})
        self._screen.forms += 1

    def submit(self, values: Mapping[str, str]) -> None:
        game = self._dealer.presenter.read_form(values, self._dealer.session.game)
        self._dealer.open(game, "New set-up.")
        self._screen.dialog = ""

    def setting(self, key: str) -> None:
        self._dealer.switch(key)

    def edit_board(self) -> None:
        if draft := self._dealer.presenter.draft:
            self._workshop.draft = draft(self._dealer.session.game)

    def edit(self, edit: str) -> None:
        self._workshop.edit(edit)

    def accept_board(self) -> None:
        if self._workshop.draft:
            self._dealer.open(self._workshop.draft.game, "New board.")
        self._workshop.close()

    def leave_editor(self) -> None:
        self._workshop.close()

    def save_game(self) -> None:
        session = self._dealer.session
        self._save(f"{session.game.name}-game.json", files.to_text(session.record()))

    def save_setup(self) -> None:
        game = self._dealer.session.game
        self._save(f"{game.name}-setup.toml", files.to_text(game))

    def upload(self, file: tuple[str, int], data: bytes) -> None:
        name, size, *_ = file
        documents.check_size(size, name)
        self._dealer.open(files.read(data, name), f"Opened {name}.")
        self._screen.dialog = ""

    def _save(self, name: str, text: str) -> None:
        self._download(name, text)
        self._screen.notice = Notice(f"Sent to your downloads as {name}.")
