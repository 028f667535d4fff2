"""A table for any game: its state as tiles, its actions as buttons, its events as words."""

from collections.abc import Iterator, Mapping
from dataclasses import MISSING, fields, is_dataclass, replace
from functools import partial
from inspect import getdoc
from itertools import cycle
from math import ceil
from random import Random
from textwrap import wrap
from typing import Any

from garden_engines import files
from garden_engines.game import AnyGame, Chance, Observation, Over
from garden_engines.own_game import NOBODY, OwnGame, Told
from garden_widgets.drawing.palette import LAWN, MUTED, SERIES, WHITE
from garden_widgets.drawing.scene import Rect, Scene, Shape, Text
from garden_widgets.kit import forms
from garden_widgets.kit.presenter import (
    RANDOM_BOT,
    ChanceStep,
    Label,
    Line,
    Narration,
    Presenter,
    Seats,
    Selection,
)

_TILE_WIDTH, _TILE_HEIGHT, _GAP, _MOST_TILES = 170, 104, 12, 24


def plain_presenter(game: OwnGame, own: Presenter | None) -> Presenter:
    """What `own` leaves at its default is filled in."""
    about = {
        name: getdoc(f) or "A function written in Python." for name, f in game.strategies.items()
    }
    plain: Presenter = Presenter(
        title=game.title,
        picture=_picture,
        outcomes=partial(_outcomes, game),
        strategies={"random": RANDOM_BOT, **about},
        narrate=partial(_narration, game),
        chance_step=_chance_step,
        has_secrets=lambda game: hasattr(game.rules, "view"),
        team=game.team,
        form=_form,
        read_form=_read_form,
    )
    if own is None:
        return plain
    given = {
        field.name: value
        for field in fields(own)
        if (value := getattr(own, field.name)) is not field.default
        and (field.default_factory is MISSING or value != field.default_factory())
    }
    return replace(plain, **given)


def _outcomes(game: OwnGame, seats: Seats) -> dict[str, Label]:
    names = dict(zip(game.seats, seats.names, strict=False)) if not game.names_outcomes else {}
    return {
        outcome: Label(names.get(outcome, _sentence(outcome)), None, colour)
        for outcome, each in zip(game.outcomes, cycle(SERIES))
        for colour in [MUTED if outcome == NOBODY else each]
    }


def _narration(
    game: OwnGame, seen: Observation[Any], before: Any, _: Any, seats: Seats
) -> Narration:
    prompt = game.prompt(game.imagine(before, Random(0)))
    assert not isinstance(prompt, Over)
    if prompt.seat is None:
        words = f"Luck gave: {seen.action}."
    elif isinstance(prompt, Chance):
        words = f"{seats.doing(prompt.seat, 'get', 'gets')}: {seen.action}."
    else:
        words = f"{seats.doing(prompt.seat, 'choose', 'chooses')}: {seen.action}."
    told = [_sentence(event.words) for event in seen.events if isinstance(event, Told)]
    cited = (event.clause for event in seen.events if not isinstance(event, Told))
    brief = " ".join([words, *told])
    lines = Line.plain(brief, game.clauses[0]), *(Line.plain(each.text, each) for each in cited)
    return Narration(lines, brief)


def _chance_step(game: OwnGame, view: Any) -> ChanceStep:
    return ChanceStep(
        "Try your luck", "see what luck brings", "", (), lambda faces: None, automatic=True
    )


def _sentence(words: str) -> str:
    return words[:1].upper() + words[1:]


def _picture(view: Any, seats: Seats, selection: Selection, width: float) -> Scene:
    parts = [*_parts(view, seats)][:_MOST_TILES]
    most_abreast = max(int((width - _GAP) // (_TILE_WIDTH + _GAP)), 2)
    rows = ceil(len(parts) / most_abreast)
    abreast = ceil(len(parts) / rows)
    wide = min((width - _GAP) / abreast - _GAP, 2 * _TILE_WIDTH)
    height = rows * (_TILE_HEIGHT + _GAP) + _GAP + 2 * _GAP
    shapes: list[Shape] = [Rect(0, 0, width, height, 14, fill=LAWN)]
    for index, (name, value) in enumerate(parts):
        row, column = divmod(index, abreast)
        x = width / 2 + (column - (abreast - 1) / 2) * (wide + _GAP)
        top = 2 * _GAP + row * (_TILE_HEIGHT + _GAP)
        shapes += [
            Rect(x - wide / 2, top, wide, _TILE_HEIGHT, 12, fill=WHITE),
            Text(name, x, top + 24, min(14, 1.7 * wide / len(name)), MUTED),
            *_value(value, x, top, wide - 16),
        ]
    words = ", ".join(f"{name} {value}" for name, value in parts)
    return Scene(width, height, tuple(shapes), f"The position on the table: {words}.")


def _parts(view: Any, seats: Seats) -> Iterator[tuple[str, str]]:
    """A number for each seat gets a tile for each seat."""
    named: Mapping[str, object] = {"state": view}
    if is_dataclass(view):
        named = {field.name: getattr(view, field.name) for field in fields(view) if field.repr}
    elif hasattr(view, "_asdict"):
        named = view._asdict()
    for key, value in (named or {"state": view}).items():
        name = key.replace("_", " ")
        if type(value) is tuple and len(value) == len(seats.names) and key.endswith("s"):
            yield from (
                (f"{who}: {name[:-1]}", str(v)) for who, v in zip(seats.names, value, strict=True)
            )
        else:
            yield name, ("yes" if value else "no") if isinstance(value, bool) else str(value)


def _value(words: str, x: float, top: float, room: float) -> Iterator[Shape]:
    size = min(40, room / 0.6 / max(len(words), 1))
    if size >= 14:
        yield Text(words, x, top + 62 + size / 3, size, bold=True)
        return
    letters = int(room / 7)
    lines = wrap(words, letters, max_lines=4, placeholder="…")
    yield from (Text(line, x, top + 44 + 16 * n, 12) for n, line in enumerate(lines))


def _form(game: OwnGame) -> tuple[forms.Section, ...]:
    count = len(game.players)
    seats = [forms.player_field(game, seat, game.kinds, count) for seat in range(count)]
    numbers = [forms.optional_field(key, _sentence(key), n) for key, n in _numbers(game).items()]
    seed = forms.optional_field("seed", "Seed", game.seed)
    return forms.Section("Players", seats), forms.Section("Game", [*numbers, seed], forms.SEED_NOTE)


def _read_form(values: Mapping[str, str], game: OwnGame) -> AnyGame:
    players = [*forms.read_players(values, game, len(game.players)).values()]
    numbers = {key: forms.number(values[key]) for key in _numbers(game)}
    seed = forms.optional_number(values["seed"])
    return files.changed(game, {**numbers, "players": players, "seed": seed})


def _numbers(game: OwnGame) -> dict[str, int]:
    return {key: n for key, n in game.settings().items() if type(n) is int and key != "seed"}
