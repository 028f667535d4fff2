"""Keeps a table in the store, brings it back, and catches up with the visitor's other pages."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from typing import Any

import msgspec
from htpy import Node
from msgspec import structs

from garden_engines import files
from garden_engines.errors import BadInput, GardenError
from garden_engines.game import AnyGame, Over
from garden_engines.record import Record
from garden_engines.seeds import game_seed
from garden_widgets.kit import commands as do
from garden_widgets.kit.entry import Entered
from garden_widgets.kit.keeping import to_json, update
from garden_widgets.kit.notices import Notice
from garden_widgets.kit.ports import Store, StoreTrouble
from garden_widgets.table.model.kept import SAMPLER, KeptTable, Place, read
from garden_widgets.table.model.session import Session
from garden_widgets.table.model.view_model import panel_ids
from garden_widgets.table.modes.edit import EditMode
from garden_widgets.table.modes.experiment.data_commands import CHECK, FORM
from garden_widgets.table.modes.experiment.mode import ExperimentMode
from garden_widgets.table.modes.experiment.state import ExperimentState
from garden_widgets.table.modes.learn.mode import LearnMode
from garden_widgets.table.modes.review.mode import ReviewMode
from garden_widgets.table.shell.keeper import Keeper
from garden_widgets.table.shell.kept_games import KeptGames, News
from garden_widgets.table.shell.kept_trials import KeptTrials
from garden_widgets.table.shell.navigator import Earlier, Navigator
from garden_widgets.table.views.my_games import MOVED_ON, game_card, my_games
from garden_widgets.table.views.our_table import OUR_TABLE


class Autosave(Keeper, Earlier):
    """A record has every secret in it, so the page is never sent what this stores."""

    def __init__(self, store: Store, navigator: Navigator, source: str, number: int = 1) -> None:
        """`source` is as in `KeptTable`, and `number` counts this game's tables on the page."""
        super().__init__(navigator.game.ui, "Your game is not being kept.", do.SAVE_GAME)
        self._store, self._navigator, self._source, self._number = store, navigator, source, number
        self._runner = navigator.game.runner
        self._name, address = self._game.name, store.visitor.address
        # A teacher's notebook may put any game at any address. That table stays where it is.
        self._stays_at = "" if address in (self._name, f"learn/{self._name}", SAMPLER) else address
        self._games = KeptGames(store, self._game)
        self._trials = KeptTrials(store, navigator.working)
        self._noted: dict[str, Any] = {}
        self._noted_game: object = None
        self._pushes, self._entry_of = 0, ""
        navigator.remember(self)

    @property
    def address(self) -> str:
        if self._stays_at or self._number > 1:
            return ""
        learning = isinstance(self._navigator.playable, LearnMode)
        return f"learn/{self._game.name}" if learning else self._game.name

    @property
    def outbox(self) -> str:
        return self._store.visitor.outbox(self._topic)

    def restore(self, learning: bool) -> None:
        """A page that is for `learning` opens the walkthrough, with the game behind it."""
        try:
            kept = self._load()
            self._ui.fold(not kept.more_odds)
            self._ui.choose_speed(kept.speed)
            resumed = self._resume_game(kept)
            if learning:
                self._navigator.learn()
            elif resumed and not self._sent_is_new:
                self._resume_mode(kept.place)
            self._noted = self._fields() if resumed or learning else {}
            if not kept.source:
                self._noted.pop("source", None)
            self._take_what_was_sent()
        except (GardenError, msgspec.DecodeError) as error:
            if learning:
                self._navigator.learn()
            self._ui.say(Notice(f"Your last game could not be opened: {error}", "error"))

    def handlers(self) -> do.Handlers:
        return {
            do.MY_GAMES: self._ui.open_games,
            do.OPEN_GAME: self._open,
            do.SAVE_GAME: self._navigator.game.handlers()[do.SAVE_GAME],
        }

    def dialog(self) -> Node:
        shelf, current = self._games.shelf(self._game), self._runner.session.id
        return my_games(shelf, game_card, current, self._store.visitor, self._ui.page)

    def game(self, id: str) -> Session | None:
        return self._games.open(self._game, id)

    def progress(self) -> tuple[int, Iterable[int]]:
        with suppress(StoreTrouble, msgspec.DecodeError):
            kept = self._load()
            return kept.learning, kept.learnt
        return super().progress()

    def resume(self, experiment: ExperimentState) -> None:
        with suppress(StoreTrouble):  # Keeping it will say so.
            self._trials.resume(experiment)

    @property
    def _game(self) -> AnyGame:
        return self._runner.session.game

    @property
    def _game_state(self) -> object:
        session = self._runner.session
        return session, len(session.actions), session.open_hands

    @property
    def _topic(self) -> str:
        return f"{self._game.name} {self._number} {self._stays_at}".strip()

    def _load(self) -> KeptTable:
        return read(self._store.load("table", self._topic).text, KeptTable)

    def _keep(self, checking: bool) -> None:
        navigator, session = self._navigator, self._runner.session
        playable, mode = navigator.playable, navigator.mode
        moved = self._game_state != self._noted_game and not isinstance(playable, LearnMode)
        is_on_show = mode is navigator.game or isinstance(mode, ReviewMode)
        if (moved or (checking and is_on_show)) and (news := self._games.keep(session)):
            self._runner.resume(self.game(session.id) or session, self._runner.replaced)
            if isinstance(mode, ReviewMode):
                navigator.play()
            # Catching up is no move, and does not take the table back from another tab.
            self._noted_game, moved, self._noted["place"] = self._game_state, False, self._place()
            self._say(news)
        if not isinstance(playable, EditMode):
            if self._games.end_draft(self._game):
                self._ui.say("Your board is kept in My games.")
        elif mode is playable and (news := self._games.keep_draft(playable)):
            navigator.edit(news.kept.read().game, playable.draft_id)
            self._say(news)
        if isinstance(mode, ExperimentMode) and self._trials.keep(mode.experiment, checking):
            self._ui.refill()
            self._ui.say(MOVED_ON["included"])
        self._catch_up_with_entry()
        self._keep_table(moved)
        if moved:
            self._noted_game = self._game_state

    def _catch_up_with_entry(self) -> None:
        """Another page may have added to Our table, and each game has its own."""
        name = self._game.name
        is_untouched = self._ui.entered.get(name) == self._noted.get("entered")
        if name != self._entry_of or (self._ui.dialog == OUR_TABLE and is_untouched):
            with suppress(msgspec.DecodeError):
                self._noted["entered"], self._entry_of = self._load().entered, name
                self._ui.enter(name, self._noted["entered"])

    def _say(self, news: News) -> None:
        self._ui.say(MOVED_ON[news.mine])

    def _keep_table(self, moved: bool) -> None:
        fields = self._fields()
        changes = {name: value for name, value in fields.items() if value != self._noted.get(name)}
        if moved:
            changes["place"] = fields["place"]

        def change(text: str) -> str:
            kept = KeptTable()
            with suppress(msgspec.DecodeError):
                kept = read(text, KeptTable)
            learnt = sorted({*kept.learnt, *changes.get("learnt", ())})
            return to_json(structs.replace(kept, **{**changes, "learnt": learnt}))

        if changes:
            update(self._store, "table", self._topic, change)
        self._noted = fields

    def _fields(self) -> dict[str, Any]:
        """Those of `KeptTable` that this page has a say in just now."""
        navigator, runner = self._navigator, self._runner
        fields: dict[str, Any] = {
            "hidden": sorted(navigator.hidden_by_choice),
            "more_odds": self._ui.foldable and not self._ui.folded,
            "speed": self._ui.speed,
            "entered": self._ui.entered.get(self._game.name, Entered()),
        }
        if isinstance(learning := navigator.playable, LearnMode):
            # Once it has been gone through, it begins again.
            at = 0 if learning.is_over else learning.index
            return fields | {"learning": at, "learnt": sorted(learning.done)}
        if self._game.name == self._name:
            fields |= {"source": self._source, "pushes": self._pushes}
        previous = runner.replaced.id if runner.replaced else ""
        return fields | {
            "place": self._place(),
            "previous": previous,
            "real_dice": runner.real_dice,
        }

    def _place(self) -> Place:
        session, playable, mode = (
            self._runner.session,
            self._navigator.playable,
            self._navigator.mode,
        )
        review = mode if isinstance(mode, ReviewMode) else None
        return Place(
            game=session.id,
            step=session.step if session.looking_back else None,
            draft=playable.draft_id if isinstance(playable, EditMode) else "",
            mode=mode.id,
            entering_data=self._ui.dialog in (FORM, CHECK),
            reviewed_step=review.step if review else None,
            seat=review.seat if review else None,
            point=review.turning_point if review else None,
        )

    def _resume_game(self, kept: KeptTable) -> bool:
        runner, place = self._runner, kept.place
        self._pushes, self._source = kept.pushes, self._source or kept.source
        if kept.source not in ("", self._source):
            return False
        if kept.hidden is not None:
            self._ui.hide(set(kept.hidden) & set(panel_ids(runner.presenter)))
        if session := self.game(place.game):
            session.jump(len(session.actions) if place.step is None else place.step)
            runner.resume(session, self.game(kept.previous))
            if session.sent or (session.position and len(session.actions) == session.first_step):
                runner.hold()
            runner.use_real_dice(kept.real_dice)
            self._noted_game = self._game_state
        return session is not None

    def _resume_mode(self, place: Place) -> None:
        navigator, session = self._navigator, self._runner.session
        if draft := self._games.load(self._game, place.draft):
            navigator.edit(draft.read().game, place.draft)
        if place.mode == ExperimentMode.id:
            navigator.experiment()
            self._ui.open_dialog(FORM if place.entering_data else "")
        elif place.mode == ReviewMode.id:
            with suppress(BadInput):  # Another page may have hidden the hands again.
                navigator.review(place.seat, place.point)
        elif not draft and session.begun and not isinstance(session.prompt, Over):
            self._ui.say("Your game is back, just as you left it.")

    @property
    def _sent_is_new(self) -> bool:
        sent = None if self._store.visitor.address == SAMPLER else self._store.sent()
        return sent is not None and sent.number > self._pushes and self._number == 1

    def _take_what_was_sent(self) -> None:
        runner, sent = self._runner, self._store.sent()
        if not (sent and self._sent_is_new):
            return
        game = files.read(sent.text.encode(), "your teacher’s file")
        if isinstance(game, Record):
            luck = game_seed(game.seed, 0, self._store.visitor.luck)
            game = replace(game, seed=luck)
        if runner.session.sent and runner.replaced:  # "Bring it back" is for the student's own.
            runner.resume(runner.replaced, None)
        runner.open(game, "Your teacher sent this.", id=f"sent-{sent.number}", sent=True)
        self._navigator.play()
        runner.hold()
        self._pushes = sent.number

    def _open(self, id: str) -> None:
        kept = self._games.load(self._game, id)
        if kept and kept.draft:
            self._navigator.edit(kept.read().game, id)
        elif id == self._runner.session.id:
            self._navigator.play()
        elif session := self.game(id):
            self._runner.return_to(session)
            self._navigator.play()
        else:
            raise BadInput("That game is no longer among My games.")
