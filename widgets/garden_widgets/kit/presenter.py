"""What a game supplies to be played at the table. It is handed views, never a state."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, Literal, Protocol, Self

from htpy import Node
from markupsafe import Markup, escape

from garden_engines import files
from garden_engines.clauses import Clause
from garden_engines.game import PERSON, AnyGame, Observation, Player
from garden_engines.odds.engine import A, G, V
from garden_engines.strategy import player_name
from garden_widgets.drawing.scene import Rect, Scene, Shape
from garden_widgets.kit.entry import Entered, Entry
from garden_widgets.kit.forms import SEED_NOTE, Section, optional_field, optional_number
from garden_widgets.kit.rules_card import RulesCard
from garden_widgets.kit.walkthrough import Walkthrough
from garden_widgets.kit.working import Numbers, Reading

Place = Literal["side", "beside", "under"]
"""A panel lies in the side column, next to the board, or under the race chart."""

COVER_SIZE = 360, 190
RANDOM_BOT = "Picks any of the choices on offer, each as likely as the next."
TAKE_CHANCE = "take the chance step"
"""The action of an item that rolls or draws when clicked."""


@dataclass(frozen=True)
class Seats:
    """Who sits where, and what to call them."""

    players: tuple[Player, ...]
    names: tuple[str, ...]
    you: int | None = None
    """The seat of the only person, who is spoken to."""

    @classmethod
    def of(cls, players: tuple[Player, ...], given: Sequence[str] = ()) -> Self:
        def name(seat: int, player: Player) -> str:
            if given and given[seat - 1]:
                return given[seat - 1]
            if player == PERSON:
                return "You" if players.count(PERSON) == 1 else f"Player {seat}"
            word = player.title() if isinstance(player, str) else player_name(player).strip("<>")
            return f"{word} bot" + (f" {seat}" if players.count(player) > 1 else "")

        you = players.index(PERSON) if players.count(PERSON) == 1 else None
        you = None if you is not None and given and given[you] else you
        you = given.index("You") if "You" in given else you
        return cls(players, tuple(name(*numbered) for numbered in enumerate(players, 1)), you)

    def is_you(self, seat: int) -> bool:
        return seat == self.you

    def doing(self, seat: int, you_do: str, one_does: str) -> str:
        """ "You win" or "Loyal bot wins"."""
        return f"{self.names[seat]} {you_do if self.is_you(seat) else one_does}"

    def whose(self, seat: int) -> str:
        return "your" if self.is_you(seat) else f"{self.names[seat]}’s"


@dataclass(frozen=True)
class Selection:
    """What the person at the screen may do now."""

    legal: tuple[Hashable, ...] = ()
    may_roll: bool = False
    """Whether a click can take the chance step that is due: a roll, a draw or a flip."""
    preview: Hashable = None
    """The legal action that is pointed at, or was tapped once."""
    picked: Hashable = None
    """The first half of an action that takes two clicks."""
    curtain: bool = False
    """The screen is being handed to the next person."""
    halted: bool = False
    """The game is not over, but nobody will move again."""


@dataclass(frozen=True)
class Line:
    """A sentence or two, and the rule behind them."""

    text: Markup
    clause: Clause

    @classmethod
    def plain(cls, text: str, clause: Clause) -> Self:
        return cls(escape(text), clause)


@dataclass(frozen=True)
class Narration:
    """One step in words: in full for the latest, in brief for those before it."""

    lines: tuple[Line, ...]
    brief: str
    """Empty for a step that a later one sums up."""
    title: str = ""
    """For a step that is no part of a turn."""


@dataclass(frozen=True)
class Label:
    """How an outcome, a move or a die's face is shown. The art fills 40 by 30 about its centre."""

    text: str
    art: Shape | None
    colour: str = ""
    warning: str = ""
    detail: str = ""
    """What the picture says, for those who cannot see it."""


@dataclass(frozen=True)
class Die:
    """A real die, pile or tile, whose face can be entered."""

    name: str
    colour: str
    faces: Mapping[str, Label]


@dataclass(frozen=True)
class ChanceStep:
    """A chance step: how to take it, and how to enter what happened at a real table."""

    button: str
    doing: str
    """Finishes "... is about to"."""
    entry: str
    dice: tuple[Die, ...]
    """None, if there is only one thing that can happen."""
    action_of: Callable[[Sequence[str]], Hashable]
    """Takes a face for each die."""
    automatic: bool = False
    """It follows from the step before, so it needs no click."""
    heading: str = ""
    """For a step that comes after the last turn: said in place of whose turn it is."""


@dataclass(frozen=True)
class Hands(Generic[V, A]):
    """For a game in which a player's very choices would give their cards away."""

    uncovers: Callable[[A, V], bool]
    """From an action and a spectator's view after it: did it show someone a hidden card?"""
    clause: Clause


@dataclass(frozen=True)
class Picks(Generic[V, A]):
    """For actions that are too many to list: they are narrowed down with a first click."""

    of: Callable[[A], Hashable]
    """An action's first half, or None if it is made in one."""
    label: Callable[[Any, V], Label]
    """Takes that half and the view."""
    undo: str


@dataclass(frozen=True)
class Setting:
    name: str
    clause: Clause


@dataclass(frozen=True)
class Panel(Generic[G, V]):
    """A game's own odds panel."""

    id: str
    name: str
    method: str
    body: Callable[[G, Sequence[V], Reading], tuple[str, Node]]
    """From the set-up and the views so far: a title, and contents or None."""
    numbers: Callable[[G, Sequence[V]], Numbers]
    """Every probability that the body can show."""
    place: Place = "side"
    while_solving: str = ""
    """Its title until the solver is done. A panel that needs no solver has none."""
    scores: bool = False
    """It becomes the score sheet, which is never folded away."""


@dataclass(frozen=True)
class Tool:
    """A button of the board editor."""

    edit: str
    text: str
    name: str = ""
    key: str = ""
    pressed: bool | None = None
    first: bool = False
    """It takes the focus when the editor opens."""


class Draft(Protocol):
    """A board being edited on the canvas. It is always a legal set-up."""

    @property
    def game(self) -> AnyGame: ...

    @property
    def help(self) -> tuple[str, ...]: ...

    @property
    def status(self) -> str: ...

    @property
    def tools(self) -> Mapping[str, Sequence[Tool]]: ...

    def picture(self, width: float) -> Scene:
        """An item's first action is the edit for a tap on it, and its last for a drag onto it."""

    def after(self, edit: str) -> "Draft":
        """Raises BadInput."""


@dataclass(frozen=True, kw_only=True)
class Box:
    """How a game stands on the home page."""

    facts: str = ""
    words: str = ""
    cover: Callable[[], Scene] | None = None
    """Without one, the board is shown."""
    pages: Mapping[str, str] = field(default_factory=dict)
    """Its other pages: the words of each link, by address."""
    shared_with: str = ""
    """For another edition of a game: the name of the one whose box it is in."""


def cover(ground: str, label: str, *shapes: Shape) -> Scene:
    return Scene(*COVER_SIZE, (Rect(0, 0, *COVER_SIZE, fill=ground), *shapes), label)


_TURNS = Clause("turns", "taking turns", "Only the player whose turn it is may act.", "ruling")
_ROLL = ChanceStep("Roll", "roll", "", (), lambda faces: None)


def _by_its_clauses(seen: Observation[A], before: object, after: object, seats: Seats) -> Narration:
    words = f"{str(seen.action).capitalize()}."
    lines = (Line.plain(f"{words} {event.clause.text}", event.clause) for event in seen.events)
    return Narration(tuple(lines), words)


def _as_written(action: object, view: object) -> Label:
    return Label(str(action).capitalize(), None)


def _seed_only(game: AnyGame) -> tuple[Section, ...]:
    return (Section("Luck", [optional_field("seed", "Seed", game.seed)], SEED_NOTE),)


def _with_seed(values: Mapping[str, str], game: AnyGame) -> AnyGame:
    return files.changed(game, {"seed": optional_number(values["seed"])})


@dataclass(frozen=True, kw_only=True)
class Presenter(Generic[G, V, A]):
    """How a game is shown. G is its set-up, V its view and A its action.

    >>> from garden_widgets.presenting import Scene, Text
    >>> def picture(view, seats, selection, width):
    ...     return Scene(width, 100, (Text(str(view), width / 2, 60, 40),), f"It is on {view}.")
    >>> Presenter(title="Counting", picture=picture).title
    'Counting'
    """

    title: str
    picture: Callable[[V, Seats, Selection, float], Scene]
    """The last argument is the width."""

    outcomes: Callable[[Seats], Mapping[str, Label]] = lambda seats: {}
    edition: str = ""
    box: Box = field(default_factory=Box)
    question: str = "Who will win?"
    """The heading over the win chances."""
    strategies: Mapping[str, str] = field(default_factory=lambda: {"random": RANDOM_BOT})
    """Each built-in strategy in a sentence."""
    method: str = "The computer plays on from here again and again, and counts who wins."
    """How its win chances are found, for a 12-year-old."""
    turn_order: Clause = _TURNS
    nobody_wins: str = "Nobody wins."
    team: bool = False
    players_in: Callable[[V], int] = lambda view: 2
    """How many seats a view has."""

    opening: Callable[[V, Seats], Narration] = lambda view, seats: Narration((), "")
    narrate: Callable[[Observation[A], V, V, Seats], Narration] = _by_its_clauses
    """Takes the views from before and after the step."""
    choice_words: Callable[[V, Selection], str] = lambda view, selection: "Choose a move."
    move_label: Callable[[A, V], Label] = _as_written
    action_label: Callable[[A, V], Label] = _as_written
    """Likewise, in words that make sense away from the board. If it is solved, luck's too."""
    thing: Callable[[str, str], Label] = lambda source, name: Label(name.capitalize(), None)
    """Takes the name of a question's die or pile, and something in it. Its colour is the die's."""
    chance_step: Callable[[G, V], ChanceStep] = lambda game, view: _ROLL
    """The chance step that is due in a set-up and a view; if none is, a turn's first."""
    real_things: str = ""
    """The switch for entering real dice or cards, if its chance steps have any."""

    has_secrets: Callable[[G], bool] = lambda game: False
    holders: Callable[[V], Mapping[str, int]] = lambda view: {}
    """The seats that are known to be after each outcome."""
    hands: Hands[V, A] | None = None
    previews: Callable[[A], bool] | None = None
    """Whether its picture can show where an action leads."""
    picks: Picks[V, A] | None = None

    panels: tuple[Panel[G, V], ...] = ()
    settings: Mapping[str, Setting] = field(default_factory=dict)
    """The set-up's yes-or-no keys that get a switch in plain sight."""
    form: Callable[[G], tuple[Section, ...]] = _seed_only
    read_form: Callable[[Mapping[str, str], G], AnyGame] = _with_seed
    walkthrough: Callable[[], Walkthrough] | None = None
    everyday: Mapping[str, str] = field(default_factory=dict)
    """For the search, by clause id: what people call that rule, with commas between phrases."""
    rules_card: Callable[[G], RulesCard] | None = None
    draft: Callable[[G], Draft] | None = None
    entry: Callable[[G, Entered], Entry[Any, Any]] | None = None
