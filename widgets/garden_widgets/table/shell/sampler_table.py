"""A table that shows the sampler: it keeps it, pools its trials, and takes its dice into games."""

from functools import partial

import msgspec

from garden_engines import files
from garden_engines.errors import GardenError
from garden_engines.game import AnyGame
from garden_engines.sampler.choices import essence, read_design, to_text
from garden_engines.sampler.design import Design
from garden_engines.sampler.wording import procedure
from garden_widgets.kit import commands as do
from garden_widgets.kit.keeping import Document, to_json, update
from garden_widgets.kit.notices import Notice
from garden_widgets.kit.ports import Store, digest
from garden_widgets.table.model.kept import SAMPLER, read
from garden_widgets.table.modes.experiment.sampling import larger_sample, sample_of
from garden_widgets.table.modes.sampler import kept, links
from garden_widgets.table.modes.sampler.mode import SamplerMode
from garden_widgets.table.modes.sampler.state import SamplerState
from garden_widgets.table.shell.controller import Controller
from garden_widgets.table.shell.keeper import Keeper

_CAUGHT_UP = "You changed this sampler in another tab, and this one has caught up."


class SamplerTable(Keeper):
    """The controller has it as its keeper while the sampler is on show."""

    def __init__(
        self, controller: Controller, store: Store, design: Design, seed: int, number: int
    ) -> None:
        """`number` counts the samplers on the page."""
        super().__init__(controller.ui, "Your sampler is not being kept.", do.SAVE_SAMPLER)
        self._controller, self._store = controller, store
        context, at = controller.navigator.game.context, store.visitor.address
        self.state = SamplerState(design, context, seed)
        self._mode = SamplerMode(context, controller.runner, self.state, self._play)
        self._topic = f"{SAMPLER} {number} {at}"
        self._document = Document(store, "experiment", self._topic)
        self._source, self._pushes = digest(to_text(essence(self.state.design))), 0
        self._last_text = ""
        self._last_sample: object = None
        self._address = at if at == SAMPLER and number == 1 else ""
        controller.navigator.offer_sampler(self._show)
        self._show()
        self._restore()

    @property
    def address(self) -> str:
        return self._address

    @property
    def outbox(self) -> str:
        return self._store.visitor.outbox(self._topic)

    def handlers(self) -> do.Handlers:
        return {do.OPEN_LINK: self._open_link}

    def _open_link(self, code: str) -> None:
        state = self.state
        run = links.read_link(code, state.seed)
        state.replace_with(run.design)
        state.resume(run, state.earlier)
        self._ui.close_dialog()
        self._ui.say(Notice("This sampler came from a link. Your own is kept.", undo=True))

    def _show(self) -> None:
        self._controller.keep_with(self)
        self._controller.navigator.enter(self._mode)
        self._controller.navigator.stay()
        self.state.runner.resume()

    def _play(self, game: AnyGame) -> None:
        """The game's own table comes back first, so that what was on it is shelved."""
        controller, runner = self._controller, self._controller.runner
        runner.begin_with_odds(files.preset_of(game))
        controller.navigator.play()
        controller.autosave("")
        runner.open(game, "This game has your die.")
        controller.navigator.play()

    def _restore(self) -> None:
        asked = self.state.design
        try:
            text = self._document.load()
            if text and self._take_up(text).source != self._source:
                self.state.replace_with(asked)
            sent = self._store.sent()
            if sent and sent.number > self._pushes and self.address:
                self.state.replace_with(read_design(sent.text.encode(), "your teacher’s sampler"))
                self._ui.say(Notice("Your teacher sent this."))
                self._pushes = sent.number
        except (GardenError, msgspec.DecodeError) as error:
            self._ui.say(Notice(f"Your last sampler could not be opened: {error}", "error"))

    def _take_up(self, text: str) -> kept.KeptSampler:
        stored = read(text, kept.KeptSampler)
        kept.take_up(self.state, stored)
        self._pushes = stored.pushes
        self._last_text = to_json(kept.to_kept(self.state, stored.source, self._pushes))
        self._document.rebase(self._last_text)
        return stored

    def _keep(self, checking: bool) -> None:
        state, text = self.state, to_json(kept.to_kept(self.state, self._source, self._pushes))
        if checking or text != self._last_text:
            newer, self._last_text = self._document.sync(text, kept.merge), text
            if newer:
                self._take_up(newer)
                self._ui.refill()
                self._ui.say(_CAUGHT_UP)
        runner = state.runner
        sample = runner, runner.trials, state.focus
        pooled = self._store.visitor.nickname and runner.trials and not runner.running
        if pooled and sample != self._last_sample:
            title = f"Sampler: {procedure(state.design)} {state.question.text}"
            run = to_json(sample_of(state, state.question.theory, title, SAMPLER))
            update(self._store, "sample", f"experiment {state.asked}", partial(larger_sample, run))
            self._last_sample = sample
