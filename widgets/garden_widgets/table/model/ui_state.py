"""How a table's page is set, apart from its game. Only its own methods change it."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from garden_engines.checks import one_of
from garden_engines.game import AnyGame
from garden_widgets.kit.entry import Entered
from garden_widgets.kit.notation import NOTATIONS, Notation
from garden_widgets.kit.notices import Notice
from garden_widgets.kit.working import Reading

SPEEDS = {"slow": 3.0, "normal": 1.0, "fast": 0.3}
"""How long a step that needs no click stays on show, beside the usual."""


@dataclass
class UiState:
    hidden: frozenset[str] = frozenset()
    absent: frozenset[str] = frozenset()
    """Hidden panels that are not even offered."""
    folded: bool = False
    """Of the panels, only the win chances are out."""
    foldable: bool = False
    speed: str = "normal"
    menu_is_open: bool = False
    """On a phone, where the bar has room for only a few of its buttons."""
    entered: dict[str, Entered] = field(default_factory=dict)
    """From a real table, by game."""
    origin: str = ""
    """What goes before the home page's path."""
    embedded: bool = False
    """It is a part of a lesson, which has a bar of its own."""
    options: dict[str, str] = field(default_factory=dict)
    """What is chosen in each panel."""
    write: Notation = field(default_factory=Notation)
    notice: Notice | None = None
    touch: bool = False
    """Whether the board was last pressed by a finger, which cannot hover."""

    dialog: str = ""
    page: int = 0
    """Of My games."""
    rule: str = ""
    frame: int = 0
    """How far that rule's replay has got."""
    search: str = ""
    number: str = ""
    """The key of the probability whose working was last opened."""
    form: AnyGame | None = None
    """The set-up that the form was filled from."""
    fillings: int = 0
    """How often the form has been filled afresh while it was open."""

    width: float = 880
    """The board's, in the units of its scene."""
    row_width: float = 880
    """That of the board together with any panels beside it."""
    lab_width: float = 880
    """That of an experiment's or a review's results."""

    @property
    def card_width(self) -> float:
        """Inside one of those results' cards, which lie two abreast where they fit."""
        return (self.lab_width if self.lab_width < 700 else (self.lab_width - 8) / 2) - 28

    def reading(self, panel: str) -> Reading:
        return Reading(panel, self.options.get(panel), self.write)

    def say(self, notice: Notice | str | None) -> None:
        self.notice = Notice(notice) if isinstance(notice, str) else notice

    def hide(self, panels: Iterable[str]) -> None:
        """These, and no others."""
        self.hidden = frozenset(panels)

    def offer_folding(self) -> None:
        self.foldable = self.folded = True

    def fold(self, folded: bool) -> None:
        self.folded = folded and self.foldable

    def choose_speed(self, name: str) -> None:
        self.speed = one_of("", name, SPEEDS, "a speed")

    def open_menu(self, showing: str) -> None:
        self.menu_is_open = bool(showing)

    def enter(self, game: str, entered: Entered) -> None:
        self.entered[game] = entered

    def note_origin(self, origin: str) -> None:
        self.origin = origin

    def choose_option(self, panel_and_option: str) -> None:
        panel, option = panel_and_option.split()
        self.options[panel] = option

    def choose_notation(self, name: str) -> None:
        self.write = Notation(one_of("", name, NOTATIONS, "a notation"))

    def use_finger(self, touch: bool) -> None:
        self.touch = touch

    def open_dialog(self, name: str, form: AnyGame | None = None) -> None:
        self.dialog, self.form = name, form or self.form
        if not name:
            self.search = ""

    def open_games(self, page: int) -> None:
        self.dialog, self.page = "games", max(page, 0)

    def close_dialog(self) -> None:
        self.open_dialog("")

    def fill_form(self, game: AnyGame) -> None:
        self.form = game
        self.refill()

    def refill(self) -> None:
        self.fillings += 1

    def open_rule(self, clause_id: str) -> None:
        self.dialog, self.rule, self.frame = "rule", clause_id, 0

    def next_frame(self) -> None:
        self.frame += 1

    def search_for(self, words: str) -> None:
        self.search = words

    def choose_number(self, number: str) -> None:
        self.number = number

    def fit(self, width: float, row_width: float, lab_width: float) -> None:
        self.width, self.row_width = width, row_width
        self.lab_width = max(lab_width or self.lab_width, 300)
