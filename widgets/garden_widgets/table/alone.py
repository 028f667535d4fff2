"""A number's working, the experiment and the review, each by itself in a notebook."""

from garden_engines import documents, files
from garden_engines.checks import inside, one_of, whole_number
from garden_engines.errors import BadInput
from garden_engines.experiments.bags import Drawn
from garden_engines.experiments.real_data.observed import Data
from garden_engines.experiments.results import MAX_TRIALS
from garden_engines.record import Record
from garden_widgets.table.controller import Controller
from garden_widgets.table.experiment.origin import Origin
from garden_widgets.table.how.numbers import numbers
from garden_widgets.table.how.room import HowRoom
from garden_widgets.table.widget import Table, with_settings


def how(source: files.Source = "getaway", number: str = "chances", **settings: object) -> Table:
    """The working of a panel's probability, such as "grid turtle", beside the position."""
    controller = Controller(with_settings(source, settings))
    controller.dealer.solving.wait()
    panels = numbers(controller.sight())
    keys = [*panels, *(f"{panel} {key}" for panel, found in panels.items() for key in found)]
    panel = one_of("number", str(number).partition(" ")[0], panels, "a panel with odds here")
    own = [key for key in keys if key.split()[0] == panel]
    controller.screen.number = one_of("number", number, own, "on that panel")
    controller.laboratory.enter(HowRoom(controller.sight))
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
    **settings: object,
) -> Table:
    """Trials of a question: from a set-up's start, or from the end of a record."""
    loaded = with_settings(source, settings)
    controller = Controller(loaded)
    # A set-up that is handed over has no secrets from whoever wrote it.
    origin = None if isinstance(loaded, Record) else Origin(Record(loaded), None, loaded)
    bench = controller.laboratory.experiment(origin, seed)
    bench.from_here = origin is None
    if versus is not None:
        other = files.resolve_setup(versus)
        if other.name != bench.origin.setup.name or mystery or data is not None:
            raise BadInput("versus: give another set-up of the same game, with no mystery or data.")
        bench.setups.append(other)
    bench.ask()
    if question is not None:
        bench.ask(one_of("question", question, bench.menu(), "a question that can be asked here"))
    if mystery and not (isinstance(bench.question, Drawn) and bench.question.only_bag):
        raise BadInput("mystery: this needs a question about one die or pile. Name one.")
    bench.veiled = bool(mystery)
    if data is not None:
        with inside("data"):
            bench.bring(bench.read(Data(documents.decode(str(data).encode()))))
    bench.reveal(bool(theory), wait=True)
    if whole_number("trials", trials, 0, MAX_TRIALS):
        bench.runner.run(trials, wait=True)
    return _alone(controller)


def review(source: files.Source, seat: int | None = None) -> Table:
    """A record or a saved game, split into luck and skill. The seat defaults to a person's."""
    record = with_settings(source, {})
    if not isinstance(record, Record):
        raise BadInput("This is a set-up, with no moves to review. Give a Record or a saved game.")
    if seat is not None:
        whole_number("seat", seat, 0, len(record.game.players) - 1)
    controller = Controller(record)
    controller.laboratory.review(seat)
    return _alone(controller)


def _alone(controller: Controller) -> Table:
    controller.laboratory.home = controller.laboratory.room
    controller.refresh()
    return Table(controller)
