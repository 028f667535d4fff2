"""The board editor: a draft, and a trial game on it that supplies the odds."""

from dataclasses import replace

from garden_engines.game import AnyGame
from garden_widgets.table.clock import Clock, Job
from garden_widgets.table.dealer import Dealer
from garden_widgets.table.presenter import Draft
from garden_widgets.table.sight import Screen, Sight


class Workshop:
    """The game in play is left alone until a draft is accepted."""

    def __init__(self, clock: Clock, solved: Job) -> None:
        self.draft: Draft | None = None
        self._clock, self._solved = clock, solved
        self._solving: Dealer | None = None
        self._ready: Dealer | None = None

    def close(self) -> None:
        self.draft = self._solving = self._ready = None

    def edit(self, edit: str) -> None:
        if self.draft:
            self.draft = self.draft.after(edit)

    def sight(self, screen: Screen) -> Sight | None:
        """The newest trial that has odds. It is marked stale if the draft has moved on."""
        if self.draft is None:
            return None
        trial = self._catch_up(self.draft.game)
        stale = trial.session.game != self.draft.game
        return replace(trial.sight(), screen=screen, draft=self.draft, stale=stale)

    def _catch_up(self, game: AnyGame) -> Dealer:
        """One trial is solved at a time, so the places that a drag passes over cost nothing."""
        trial = self._solving
        if trial is None or (trial.solving.done and trial.session.game != game):
            self._ready = trial
            trial = self._solving = Dealer(game, Screen(), self._clock, self._solved, patience=0)
        return trial if trial.solving.done else self._ready or trial
