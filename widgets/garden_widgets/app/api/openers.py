"""The functions that open a table, each in one of its modes."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from typing import TYPE_CHECKING, Any, cast

from garden_engines import documents, files
from garden_engines.checks import inside, one_of, whole_number
from garden_engines.errors import BadInput
from garden_engines.experiments.own_question import Asking
from garden_engines.experiments.real_data.observed import Data
from garden_engines.game import AnyGame
from garden_engines.odds.engine import engine_of
from garden_engines.record import Record
from garden_engines.trials.bags import Drawn
from garden_engines.trials.results import MAX_TRIALS
from garden_widgets.app.api.frontend import frontend
from garden_widgets.app.api.table_api import known_panels, origin_of
from garden_widgets.kit.ports import digest
from garden_widgets.table.model.runner import Context, GameRunner
from garden_widgets.table.model.ui_state import UiState
from garden_widgets.table.modes.how import HowMode
from garden_widgets.table.modes.play import PlayMode
from garden_widgets.table.shell.controller import Controller
from garden_widgets.table.views.numbers import numbers

if TYPE_CHECKING:
    from garden_widgets.app.api.table import Table

_opened = Counter[str]()
"""How many tables this page has made of each game."""


def play(
    source: files.Source = "getaway", *, hide: Iterable[str] = (), **settings: object
) -> "Table":
    """A table for a preset, a file, a set-up or a record.

    Other keywords are the keys of a set-up file. `hide` names the panels that begin hidden.

    >>> play("getaway", tiles=3).game.tiles
    3
    """
    loaded = _with_settings(source, settings)
    controller = _controller(frontend().first_game(loaded))
    controller.ui.hide(known_panels(hide, controller.runner.presenter))
    if not files.is_storable(controller.runner.session.game):
        return _shown(controller)
    return _autosaved(controller, digest(files.to_text(loaded)))


def learn(game: str = "getaway") -> "Table":
    """A table that begins with a game's walkthrough, and then leads into that game.

    >>> learn("apple-go").game.name
    'apple-go'
    """
    preset = files.from_settings({"game": game})
    controller = _controller(preset)
    if not controller.runner.presenter.walkthrough:
        raise BadInput(f"{game} has no walkthrough. Open it with play().")
    return _autosaved(controller, "", learning=True)


def how(source: files.Source = "getaway", number: str = "chances", **settings: object) -> "Table":
    """The working of a panel's probability, such as "grid turtle", beside the position.

    >>> how("getaway", "grid turtle")
    <Garden Getaway, How?: run this cell in Jupyter to use it>
    """
    controller = _controller(_with_settings(source, settings))
    controller.runner.solving.task.wait()
    panels = numbers(controller.view_model())
    keys = [*panels, *(f"{panel} {key}" for panel, found in panels.items() for key in found)]
    panel = one_of("number", str(number).partition(" ")[0], panels, "a panel with odds here")
    own = [key for key in keys if key.split()[0] == panel]
    controller.ui.choose_number(one_of("number", number, own, "on that panel"))
    controller.navigator.enter(HowMode(controller.navigator.game.context, controller.runner))
    return _alone(controller)


def experiment(
    source: files.Source = "getaway",
    question: str | None = None,
    *,
    trials: int = 0,
    seed: int | None = None,
    theory: bool = False,
    versus: files.Source | None = None,
    mystery: bool = False,
    data: str | None = None,
    event: Callable[[Any], object] | None = None,
    measure: Callable[[Any], object] | None = None,
    turns: int | None = None,
    history: bool = False,
    **settings: object,
) -> "Table":
    """Trials of a question: from a set-up's start, or from the end of a record.

    An `event` or a `measure` of your own is a function of the state at the end, or after `turns`.
    With `history` it gets the list of states.

    >>> def turtle_moved(state):
    ...     return state.tile("turtle") > 0
    >>> experiment("getaway", event=turtle_moved, turns=1, trials=10, theory=True).rows[0]["theory"]
    0.25
    """
    loaded, asking = _with_settings(source, settings), _asking(event, measure, turns, history)
    if asking:
        asking.of(loaded if isinstance(loaded, Record) else Record(loaded)).run(1, 0)
    controller = _controller(loaded)
    state = controller.navigator.experiment(origin_of(controller, loaded, asking), seed)
    other = None if versus is None else files.resolve_setup(versus)
    if other and (other.name != state.origin.setup.name or mystery or data is not None):
        raise BadInput("versus: give another set-up of the same game, with no mystery or data.")
    state.begin_again(from_here=isinstance(loaded, Record), versus=other)
    if callable(question):
        raise BadInput("question: give a function as event= or as measure=.")
    if question is not None:
        state.ask(one_of("question", question, state.menu(), "a question that can be asked here"))
    if mystery and not (isinstance(state.question, Drawn) and state.question.only_bag):
        raise BadInput("mystery: this needs a question about one die or pile. Name one.")
    if mystery:
        state.veil()
    if data is not None:
        with inside("data"):
            state.bring(state.read(Data(documents.decode(str(data).encode()))))
    state.reveal(bool(theory), wait=True)
    if whole_number("trials", trials, 0, MAX_TRIALS):
        state.runner.run(trials, wait=True)
    return _alone(controller)


def review(source: files.Source, seat: int | None = None) -> "Table":
    """A record or a saved game, split into luck and skill. The seat defaults to a person's.

    >>> table = play("getaway", favourites=["turtle", "rabbit"])
    >>> table.act("roll turtle rabbit", "rabbit +1")
    >>> review(table.record).rows[-1]["mistake"]
    True
    """
    record = _with_settings(source, {})
    if not isinstance(record, Record):
        raise BadInput("This is a set-up, with no moves to review. Give a Record or a saved game.")
    if seat is not None:
        whole_number("seat", seat, 0, len(record.game.players) - 1)
    controller = _controller(record)
    controller.navigator.review(seat)
    return _alone(controller)


def _asking(event: Any, measure: Any, turns: int | None, history: bool) -> Asking | None:
    if event is not None and measure is not None:
        raise BadInput("Give an event or a measure, not both.")
    if event is not None or measure is not None:
        return Asking(measure if event is None else event, event is not None, turns, history)
    if turns is not None or history:
        raise BadInput("turns and history go with an event or a measure of your own. Give one.")
    return None


def begin_page() -> None:
    """For a process that shows one page after another."""
    _opened.clear()


def next_number(name: str) -> int:
    """Of this page's tables for one game."""
    _opened[name] += 1
    return _opened[name]


def _with_settings(
    source: files.Source, settings: Mapping[str, object]
) -> AnyGame | files.AnyRecord:
    loaded = files.resolve(source)
    if isinstance(loaded, Record):
        if settings:
            raise BadInput("A saved game keeps its own set-up. Open it with no other settings.")
    elif settings:
        loaded = files.changed(loaded, settings)
    game = loaded.game if isinstance(loaded, Record) else loaded
    engine_of(game).forget(game)
    return loaded


def _controller(source: AnyGame | files.AnyRecord) -> Controller:
    def game(context: Context) -> PlayMode:
        return PlayMode(context, GameRunner(source, context))

    return Controller(*frontend().new_table(), UiState(), game)


def _autosaved(controller: Controller, source: str, learning: bool = False) -> "Table":
    controller.autosave(source, next_number(controller.runner.session.game.name), learning)
    return _shown(controller)


def _alone(controller: Controller) -> "Table":
    controller.navigator.stay()
    return _shown(controller)


def _shown(controller: Controller) -> "Table":
    return cast("Table", frontend().show(controller))
