"""A puzzle on the table. A move is an answer, and is never played."""

from collections.abc import Callable, Hashable, Mapping
from datetime import UTC, date, datetime

from htpy import Node
from markupsafe import Markup
from msgspec.structs import replace

from garden_engines.errors import BadInput
from garden_engines.packing import pack, unpack
from garden_engines.problems.puzzles import Puzzle, puzzle_of
from garden_widgets.drawing.scene import Scene
from garden_widgets.kit import commands as do
from garden_widgets.kit.controls import html
from garden_widgets.kit.presenter import Selection
from garden_widgets.table.model.kept import PUZZLES
from garden_widgets.table.model.runner import Context, GameRunner
from garden_widgets.table.model.session import Session
from garden_widgets.table.model.view_model import ViewModel, panel_ids
from garden_widgets.table.modes.moves import MovesMode
from garden_widgets.table.modes.play import PlayMode
from garden_widgets.table.modes.puzzles import markup
from garden_widgets.table.modes.puzzles.progress import GUESSES, Progress, by_id
from garden_widgets.table.views import share

_FOR_A_GAME = do.STEP, do.TOGGLE, do.TOGGLE_ALL


def today() -> date:
    """The same all over the world."""
    return datetime.now(UTC).date()


class _Runner(GameRunner):
    def __init__(
        self, puzzle: Puzzle, context: Context, on_move: Callable[[Hashable], None]
    ) -> None:
        super().__init__(puzzle.record, context)
        self._on_move = on_move

    def play_by_hand(self, action: Hashable) -> None:
        self.session.game.apply(self.session.state, action)
        self.clear_entry()
        self._on_move(action)


class PuzzleMode(PlayMode):
    id, moves_by_itself = PUZZLES, False

    def __init__(self, context: Context, progress: Progress) -> None:
        super().__init__(context, _Runner(progress.puzzle, context, self._move))
        self.progress, self._worked = progress, ""
        self._hide_odds()

    @property
    def answer(self) -> str:
        return self.progress.answers.get(self.progress.puzzle.id, "")

    def take_up(self, progress: Progress) -> None:
        if progress.puzzle != self.progress.puzzle:
            self.runner.resume(Session(progress.puzzle.record), None)
            self._worked = ""
        self.progress = progress
        self._hide_odds()

    def scene(self, vm: ViewModel) -> Scene:
        if self.progress.puzzle.kind == "move":
            return vm.scene()
        return vm.presenter.picture(vm.view, vm.seats, Selection(), vm.ui.width)

    def regions(self, vm: ViewModel) -> Mapping[str, Node]:
        progress, puzzle = self.progress, self.progress.puzzle
        regions = {
            **dict.fromkeys(("beside", "time", "race")),
            "bar": markup.bar(vm),
            "play": markup.play_area(vm, puzzle, self.answer),
            "story": markup.story(vm, progress, today()),
            "chances": markup.choosing(progress),
            "extras": markup.guesses_so_far(progress),
            "under": self.answer and markup.working(vm, self._worked or puzzle.best),
        }
        if self.ui.dialog == share.SHARE:
            address, words = f"{PUZZLES}#{pack(puzzle.id)}", "This puzzle, without your answer."
            regions["dialog"] = share.sheet(vm, {"": share.Link("", words, lambda: address)})
        return regions

    def speech(self, vm: ViewModel) -> str:
        puzzle, answer = self.progress.puzzle, self.answer
        said = markup.verdict(vm, puzzle, answer) if answer else markup.question(vm, puzzle)
        return Markup(html(said)).striptags()

    def handlers(self) -> do.Handlers:
        moving = {**MovesMode.handlers(self), do.GUESS: self._guess, do.PUZZLE: self._choose}
        return {each: moving[each] for each in moving if each not in _FOR_A_GAME}

    def open_link(self, code: str) -> None:
        puzzle = (
            puzzle_of(today()) if code == markup.TODAY else by_id(unpack(code).decode("latin-1"))
        )
        if puzzle is None:
            raise BadInput("That link is for a puzzle that this version does not have.")
        self._show(puzzle)

    def _choose(self, words: str) -> None:
        key, _, value = words.partition(" ")
        if key in ("game", "kind", "level"):
            self.take_up(self.progress.wanting(key, value))
        self._show(puzzle_of(today()) if key == markup.TODAY else self.progress.following())

    def _show(self, puzzle: Puzzle) -> None:
        self.ui.close_dialog()
        self.take_up(replace(self.progress, showing=puzzle.id))

    def _move(self, action: Hashable) -> None:
        if self.progress.puzzle.kind == "move":
            self._worked = str(action) if self.answer else ""
            self.take_up(self.progress.answering(str(action)))

    def _guess(self, guess: int) -> None:
        if self.progress.puzzle.kind == "guess" and guess in GUESSES:
            self.take_up(self.progress.answering(str(guess)))

    def _hide_odds(self) -> None:
        """Only what is not hidden is sharpened, and the working rests on it."""
        worked = {"moves" if self.progress.puzzle.kind == "move" else "chances"}
        self.ui.hide({*panel_ids(self.runner.presenter)} - (worked if self.answer else set()))
