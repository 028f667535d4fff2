"""What a game supplies to be played at the table. It is handed views, never a state."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, Protocol, Self

from htpy import Node
from markupsafe import Markup, escape

from garden_engines.clauses import Clause
from garden_engines.game import PERSON, AnyGame, Observation, Player
from garden_engines.strategy import player_name
from garden_widgets.drawing.scene import Scene, Shape
from garden_widgets.table.forms import Section
from garden_widgets.table.how.working import Numbers, Reading
from garden_widgets.table.learning.steps import Walkthrough

Place = Literal["side", "beside", "under"]
"""A panel lies in the side column, next to the board, or under the race chart."""

TAKE_CHANCE = "take the chance step"
"""The action of an item that rolls or draws when clicked."""


@dataclass(frozen=True)
class Seats:
    """Who sits where, and what to call them."""

    players: tuple[Player, ...]
    names: tuple[str, ...]

    @classmethod
    def of(cls, players: tuple[Player, ...]) -> Self:
        def name(seat: int, player: Player) -> str:
            if player == PERSON:
                return "You" if players.count(PERSON) == 1 else f"Player {seat}"
            word = player.title() if isinstance(player, str) else player_name(player).strip("<>")
            return f"{word} bot" + (f" {seat}" if players.count(player) > 1 else "")

        return cls(players, tuple(name(*numbered) for numbered in enumerate(players, 1)))

    def doing(self, seat: int, you_do: str, one_does: str) -> str:
        """ "You win" or "Loyal bot wins"."""
        name = self.names[seat]
        return f"{name} {you_do if name == 'You' else one_does}"

    def whose(self, seat: int) -> str:
        return "your" if self.names[seat] == "You" else f"{self.names[seat]}’s"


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
class Told:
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
class Luck:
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
class Hands:
    """For a game in which a player's very choices would give their cards away."""

    uncovers: Callable[[Any, Any], bool]
    """From an action and a spectator's view after it: did it show someone a hidden card?"""
    clause: Clause


@dataclass(frozen=True)
class Picks:
    """For actions that are too many to list: they are narrowed down with a first click."""

    of: Callable[[Any], Hashable]
    """An action's first half, or None if it is made in one."""
    label: Callable[[Any, Any], Label]
    """Takes that half and the view."""
    undo: str


@dataclass(frozen=True)
class Setting:
    name: str
    clause: Clause


@dataclass(frozen=True)
class Panel:
    """A game's own odds panel."""

    id: str
    name: str
    method: str
    body: Callable[[Any, Sequence[Any], Reading], tuple[str, Node]]
    """From the set-up and the views so far: a title, and contents or None."""
    numbers: Callable[[Any, Sequence[Any]], Numbers]
    """Every probability that the body can show."""
    place: Place = "side"
    while_solving: str = ""
    """Its title until the solver is done. A panel that needs no solver has none."""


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
class Presenter:
    title: str
    edition: str
    question: str
    """The heading over the win chances."""
    outcomes: Callable[[Seats], Mapping[str, Label]]
    strategies: Mapping[str, str]
    """Each built-in strategy in a sentence."""
    method: str
    """How its win chances are found, for a 12-year-old."""
    turn_order: Clause
    nobody_wins: str
    team: bool = False
    previews: Callable[[Any], bool] | None = None
    """Whether its picture can show where an action leads."""
    hands: Hands | None = None
    picks: Picks | None = None
    real_things: str = "Real dice"
    settings: Mapping[str, Setting] = field(default_factory=dict)
    """The set-up's yes-or-no keys that get a switch in plain sight."""

    picture: Callable[[Any, Seats, Selection, float], Scene]
    players_in: Callable[[Any], int]
    """How many seats a view has."""
    opening: Callable[[Any, Seats], Told]
    narrate: Callable[[Observation[Any], Any, Any, Seats], Told]
    """Takes the views from before and after the step."""
    holders: Callable[[Any], Mapping[str, int]] = lambda view: {}
    """The seats that are known to be after each outcome."""
    has_secrets: Callable[[Any], bool] = lambda game: False
    choice_words: Callable[[Any, Selection], str]
    move_label: Callable[[Any, Any], Label]
    """Takes the action and the view."""
    action_label: Callable[[Any, Any], Label]
    """Likewise, in words that make sense away from the board. If it is solved, luck's too."""
    thing: Callable[[str, str], Label]
    """Takes the name of a question's die or pile, and something in it. Its colour is the die's."""
    luck: Callable[[Any, Any], Luck]
    """The chance step that is due in a set-up and a view; if none is, a turn's first."""
    panels: tuple[Panel, ...]
    form: Callable[[Any], tuple[Section, ...]]
    read_form: Callable[[Mapping[str, str], Any], AnyGame]
    walkthrough: Callable[[], Walkthrough]
    draft: Callable[[Any], Draft] | None = None
