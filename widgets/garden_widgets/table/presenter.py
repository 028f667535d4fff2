"""What a game supplies to be played at the table. It is handed views, never a state."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Self

from htpy import Node
from markupsafe import Markup

from garden_engines.clauses import Clause
from garden_engines.game import PERSON, AnyGame, Observation, Player
from garden_engines.strategy import player_name
from garden_widgets.drawing.scene import Scene, Shape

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


@dataclass(frozen=True)
class Line:
    """A sentence or two, and the rule behind them."""

    text: Markup
    clause: Clause


@dataclass(frozen=True)
class Told:
    """One step in words: in full for the latest, in brief for those before it."""

    lines: tuple[Line, ...]
    brief: str


@dataclass(frozen=True)
class Label:
    """How an outcome, a move or a die's face is shown. The art fills 40 by 30 about its centre."""

    text: str
    art: Shape
    colour: str = ""


@dataclass(frozen=True)
class Die:
    """A real die whose face can be entered."""

    name: str
    colour: str
    faces: Mapping[str, Label]


@dataclass(frozen=True)
class Panel:
    """A game's own odds panel. `body` gets the set-up, the view and the panel's chosen option."""

    id: str
    method: str
    body: Callable[[Any, Any, str | None], tuple[str, Node]]
    """Gives the title and the contents."""


@dataclass(frozen=True)
class Field:
    """A menu if it has options, and otherwise a box for a whole number."""

    name: str
    label: str
    value: str
    options: Mapping[str, str] | None = None


@dataclass(frozen=True)
class Section:
    title: str
    fields: Sequence[Field]
    note: str = ""
    source: str = ""
    columns: int = 4


@dataclass(frozen=True, kw_only=True)
class Presenter:
    title: str
    edition: str
    question: str
    """The heading over the win chances."""
    outcomes: Mapping[str, Label]
    strategies: Mapping[str, str]
    """Each built-in strategy in a sentence."""
    method: str
    """How its win chances are found, for a 12-year-old."""
    turn_order: Clause
    chance_words: str
    choice_words: str

    picture: Callable[[Any, Seats, Selection, float], Scene]
    players_in: Callable[[Any], int]
    """How many seats a view has."""
    opening: Callable[[Any, Seats], Told]
    narrate: Callable[[Observation[Any], Any, Seats], Told]
    """Takes the view from before the step."""
    holders: Callable[[Any], Mapping[str, int]]
    """The seats that are known to be after each outcome."""
    move_label: Callable[[Any], Label]
    has_secrets: Callable[[Any], bool]
    dice: Callable[[Any], tuple[Die, ...]]
    roll_of: Callable[[Sequence[str]], Hashable]
    panels: tuple[Panel, ...]
    form: Callable[[Any], tuple[Section, ...]]
    read_form: Callable[[Mapping[str, str], Any], AnyGame]
