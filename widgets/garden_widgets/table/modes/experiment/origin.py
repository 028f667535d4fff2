"""Where an experiment's trials begin: a set-up's start, or the position on the table."""

from dataclasses import dataclass, replace
from typing import Any

from garden_engines import files
from garden_engines.experiments.catalogue import at_a_position, at_the_start
from garden_engines.experiments.own_question import OWN, Asking
from garden_engines.game import EVERYONE, AnyGame, Over
from garden_engines.odds.chances import forecasts
from garden_engines.record import Record
from garden_engines.trials.question import Question
from garden_widgets.kit.games import presenter_of
from garden_widgets.kit.naming import turn_of


@dataclass(frozen=True)
class Offer:
    """The questions that can be asked from one place, and what is seen there."""

    questions: dict[str, Question]
    view: Any
    viewer: int | None


@dataclass(frozen=True)
class Origin:
    """The record holds secrets, so it is only ever read through the viewer's eyes."""

    record: files.AnyRecord
    viewer: int | None
    setup: AnyGame
    """What may be shown of the record's."""
    asking: Asking | None = None
    """A notebook's own question."""

    @property
    def has_position(self) -> bool:
        return bool(self.record.actions or self.record.position) or self.record.game != self.setup

    @property
    def turn(self) -> int:
        return turn_of(self.record)

    def why_not_here(self, setup: AnyGame) -> str:
        """Why this set-up's trials cannot begin in the position, if they cannot."""
        game, presenter = self.record.game, presenter_of(self.setup)
        if isinstance(game.prompt(self.record.state), Over):
            return "The game on the table is over. Go back a few steps to try it from there."
        if setup == self.setup:
            return ""
        if not same_but_for_players(setup, self.setup) or len(setup.players) != len(game.players):
            return "A changed set-up has to begin at the start."
        if presenter.has_secrets(game) and not presenter.hands:
            return (
                "Other players would have left other clues to their cards, "
                "so they begin at the start."
            )
        return ""

    def here(self, setup: AnyGame) -> Offer:
        game = files.changed(self.record.game, {"players": list(setup.players)})
        record = replace(self.record, game=game)
        views = [game.view(state, self.viewer) for state in record.states()]
        questions = at_a_position(game, views, forecasts(record, self.viewer)[-1])
        return Offer(self._own(record) | questions, views[-1], self.viewer)

    def at_start(self, setup: AnyGame) -> Offer:
        """These games are nobody's, so every hand may be watched."""
        viewer = EVERYONE if presenter_of(setup).hands else None
        questions = self._own(Record(setup)) | at_the_start(setup)
        return Offer(questions, setup.view(setup.start(), viewer), viewer)

    def _own(self, record: files.AnyRecord) -> dict[str, Question]:
        return {OWN: self.asking.of(record)} if self.asking else {}


def same_but_for_players(one: AnyGame, other: AnyGame) -> bool:
    return _without_players(one) == _without_players(other)


def _without_players(setup: AnyGame) -> dict[str, object]:
    return {key: value for key, value in setup.settings().items() if key not in ("players", "seed")}
