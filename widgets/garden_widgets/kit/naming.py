"""Names that tell one set-up or position from another."""

from collections import Counter
from collections.abc import Iterable, Mapping

from garden_engines import files
from garden_engines.game import AnyGame
from garden_engines.odds.engine import engine_of
from garden_engines.strategy import player_name
from garden_widgets.kit.games import PRESENTERS


def game_name(name: str) -> str:
    return ", ".join(filter(None, (PRESENTERS[name].title, PRESENTERS[name].edition)))


def turn_of(record: files.AnyRecord) -> int:
    """How many turns have begun, as the table counts them."""
    return record.counter().turns


def setup_changes(game: AnyGame) -> list[str]:
    """How it differs from its preset. No secret is in it."""
    usual = files.preset_of(game).settings()
    settings = {**engine_of(game).public(game).settings(), "seed": None}
    settings["players"] = [p if isinstance(p, str) else player_name(p) for p in game.players]
    return changes(settings, {**usual, "players": [*usual["players"]]})  # type: ignore[misc]


def changes(settings: Mapping[str, object], usual: Mapping[str, object]) -> list[str]:
    differing = (key for key, value in settings.items() if value not in (None, usual.get(key)))
    return [_setting(key.replace("_", " "), settings[key]) for key in differing]


def _setting(key: str, value: object) -> str:
    match value:
        case bool():
            return f"{key}: {'on' if value else 'off'}"
        case list() if key in ("players", "favourites"):
            return f"{key}: {', '.join(value)}"
        case int() | str() if len(str(value)) < 20 and str(value).isprintable():
            return f"{key}: {value}"
    return f"{key}: changed"


def with_details(name: str, details: Iterable[str]) -> str:
    return f"{name} ({listed})" if (listed := "; ".join(details)) else name


def numbered(names: Iterable[str]) -> list[str]:
    """Each repeat of a name gets the next number."""
    seen, found = Counter[str](), []
    for name in names:
        seen[name] += 1
        found.append(name if seen[name] == 1 else f"{name}, no. {seen[name]}")
    return found
