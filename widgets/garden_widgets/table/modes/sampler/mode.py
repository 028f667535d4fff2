"""The sampler on the page, and what each of its buttons does."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from math import inf
from time import monotonic

from htpy import Node, a, div, h1, p, section

from garden_engines import documents
from garden_engines.errors import BadInput
from garden_engines.game import AnyGame
from garden_engines.sampler import examples, wording
from garden_engines.sampler.choices import read_design, to_text
from garden_engines.sampler.design import Design
from garden_engines.sampler.rules import recorded
from garden_engines.seeds import fresh_seed
from garden_engines.trials.bags import Things
from garden_widgets.drawing.scene import Scene
from garden_widgets.kit import commands as do
from garden_widgets.kit import forms
from garden_widgets.kit.controls import command, saved_mark
from garden_widgets.kit.notices import Notice
from garden_widgets.table.model.kept import SAMPLER
from garden_widgets.table.model.runner import Context, GameRunner
from garden_widgets.table.model.view_model import ViewModel
from garden_widgets.table.modes.experiment import cards, controls, story
from garden_widgets.table.modes.experiment.data_commands import FORM
from garden_widgets.table.modes.experiment.trials_mode import TrialsMode
from garden_widgets.table.modes.sampler import edits, links
from garden_widgets.table.modes.sampler.art import trial_scene
from garden_widgets.table.modes.sampler.builder import builder
from garden_widgets.table.modes.sampler.sheets import MYSTERY, SHEETS
from garden_widgets.table.modes.sampler.state import SamplerState
from garden_widgets.table.modes.sampler.working import PANEL, working_card
from garden_widgets.table.views import dialogs, panels, share

_JUST_NOW = 1.0


class SamplerMode(TrialsMode):
    id, title = SAMPLER, "Sampler"

    def __init__(
        self,
        context: Context,
        runner: GameRunner,
        state: SamplerState,
        play: Callable[[AnyGame], None],
    ) -> None:
        """`play` opens a game that has one of its dice."""
        super().__init__(context, runner, state)
        self.state, self._play = state, play
        self._refusal = "", -inf

    def scene(self, vm: ViewModel) -> Scene:
        state = self.state
        return trial_scene(state.design, *self._on_show, not state.veiled, self.ui.width)

    def regions(self, vm: ViewModel) -> Mapping[str, Node]:
        state, ui, found = self.state, self.ui, self._found()
        working = working_card(state, found, ui.options.get(PANEL), ui.card_width)
        regions = {
            **super().regions(vm),
            "bar": self._bar(vm),
            "play": builder(state, None if ui.dialog else ui.notice, ui.fillings),
            "story": section(".go-card.go-controls")[
                controls.runs(state),
                controls.status(state, "Start again"),
                p(".go-links")[controls.data_links(state)],
                p(".go-caption")[self._caption()],
                p(".go-phone")[story.so_far(found)],
            ],
            "lab": cards.results(state, found, ui.card_width, working),
        }
        name, _, index = ui.dialog.partition(" ")
        if name in SHEETS and self._may_open(ui.dialog):
            sheet = SHEETS[name](state.design, int(index or 0))
            shown = dialogs.sheet(name, *sheet, ui.notice)
            regions["dialog"] = div(data_refill=ui.fillings)[shown]
        elif name == share.SHARE:
            regions["dialog"] = share.sheet(vm, links.links_to(state.run))
        return regions

    def speech(self, vm: ViewModel) -> str:
        if self.state.runner.running or self.state.runner.playing:
            return "Running."
        return " ".join([self.state.question.text, self._caption(), story.so_far(self._found())])

    def open_dialog(self, name: str) -> None:
        self.ui.open_dialog(name if name in (FORM, share.SHARE) or self._may_open(name) else "")
        # Pressing Done is also what sends the last box, whose refusal must still be seen.
        if not name and monotonic() - self._refusal[1] < _JUST_NOW:
            self.ui.say(Notice(f"Your last change was not made. {self._refusal[0]}", "error"))

    def handlers(self) -> do.Handlers:
        state, edit = self.state, self._edit
        return {
            **super().handlers(),
            do.ADD_DEVICE: lambda kind: edit(edits.added, examples.NEW[kind]),
            do.ADD_PIECE: self._add_piece,
            do.REMOVE_DEVICE: lambda index: edit(edits.removed, index),
            do.TIMES: self._choose_times,
            do.PUT_BACK: self._toggle_replacing,
            do.HIDE_DEVICE: self._toggle_hiding,
            do.THING: self._type_thing,
            do.MORE: partial(self._count, 1),
            do.FEWER: partial(self._count, -1),
            do.REMOVE_THING: self._remove_thing,
            do.ADD_THING: lambda index: edit(edits.with_another_thing, index),
            do.NUMBER_THINGS: lambda which: edit(edits.numbered, *_numbers(which)),
            do.QUESTION: self._ask,
            do.USE_EXAMPLE: self._use_example,
            do.UNDO: state.undo,
            do.TAKE_DIE: self._take_die,
            do.SAVE: partial(self._save, SAMPLER, wording.procedure(state.design).rstrip(".")),
            do.SAVE_SAMPLER: lambda: self.download("sampler.json", to_text(state.design)),
            do.UPLOAD: self.real_data.upload if self.ui.dialog == FORM else self._open_file,
        }

    @property
    def _on_show(self) -> tuple[Things, int]:
        """What the trial on the canvas has drawn so far, and its number."""
        state, runner = self.state, self.state.runner
        if film := runner.playing:
            return film.frames[film.at].view, film.number
        return state.sampled.trial(
            state.seed, runner.trials
        ) if runner.trials else (), runner.trials

    def _caption(self) -> str:
        (things, number), question = self._on_show, self.state.sampled
        if self.state.runner.playing:
            return f"Trial {number:,}…"
        if not number:
            return wording.procedure(question.design)
        value = recorded(question.design, things)
        result = wording.written(value)
        if type(value) is int:
            result = f"the {wording.measure(question.design)} is {value}"
        if question.design.event not in ("each", "mean"):
            result = f"{result}, so “{question.outcome_of(value)}”"
        return f"Trial {number:,}: {result}."

    def _bar(self, vm: ViewModel) -> Node:
        return [
            a(".go-brand", href=vm.home)["Garden Odds"] if vm.home else None,
            h1[self.title],
            vm.is_saved and saved_mark(),
            div(".go-menu")[
                command(do.DIALOG, "examples")["Examples"],
                command(do.UNDO, usable=bool(self.state.earlier))["Undo"],
                panels.SHARE,
                command(do.DIALOG, "files")["Save / open"],
            ],
        ]

    def _may_open(self, dialog: str) -> bool:
        """Another tab may have removed or hidden the device."""
        name, _, index = dialog.partition(" ")
        if name not in ("device", "places"):
            return name in SHEETS
        devices = self.state.design.devices[int(index) : int(index) + 1]
        return any(not (device.hidden and self.state.veiled) for device in devices)

    def _edit(self, change: Callable[..., Design], *arguments: object, **keys: object) -> None:
        try:
            design = change(self.state.design, *arguments, **keys)
        except IndexError:  # The press was for something that has just been removed.
            return
        self.state.change(design)

    def _add_piece(self, which: str) -> None:
        """The two dice that the page begins with would only be in the way."""
        device, state = examples.device_of(*which.split()), self.state
        if state.earlier or state.design.devices != examples.EXAMPLES["two-dice"].devices:
            self._edit(edits.added, device)
        else:
            state.replace_with(Design(devices=(device,)))
        self.ui.close_dialog()

    def _choose_times(self, which: str) -> None:
        index, times = _numbers(which)
        self._edit(edits.with_device, index, times=times)

    def _toggle_replacing(self, index: int) -> None:
        for device in self.state.design.devices[index : index + 1]:
            self._edit(edits.with_device, index, replace=not device.replace)

    def _toggle_hiding(self, index: int) -> None:
        for device in self.state.design.devices[index : index + 1]:
            self.state.hide(edits.with_device(self.state.design, index, hidden=not device.hidden))

    def _type_thing(self, form: do.Form) -> None:
        count = forms.number(form["count"])
        with self._refilling():
            self._edit(edits.with_thing, *_numbers(form["which"]), form["name"], count)

    def _remove_thing(self, which: str) -> None:
        self._edit(edits.without_thing, *_numbers(which))
        self.ui.refill()

    def _count(self, more: int, which: str) -> None:
        def change(design: Design, index: int, place: int) -> Design:
            thing = design.devices[index].things[place]
            return edits.with_thing(design, index, place, thing.name, max(thing.count + more, 1))

        self._edit(change, *_numbers(which))

    def _ask(self, form: do.Form) -> None:
        with self._refilling():
            self._edit(edits.asked, form)

    @contextmanager
    def _refilling(self) -> Iterator[None]:
        """A box must not go on showing what was refused."""
        try:
            yield
        except BadInput as error:
            self.ui.refill()
            self._refusal = str(error), monotonic()
            raise

    def _use_example(self, name: str) -> None:
        mystery = name == MYSTERY
        self.state.replace_with(
            examples.mystery(fresh_seed()) if mystery else examples.EXAMPLES[name]
        )
        self.ui.close_dialog()

    def _open_file(self, file: do.Upload) -> None:
        documents.check_size(file.size, file.name)
        self.state.replace_with(read_design(file.data, file.name))
        self.ui.close_dialog()
        self.ui.say(Notice(f"Opened {file.name}.", undo=True))

    def _take_die(self, which: str) -> None:
        index, game, key = which.split()
        for device in self.state.design.devices[int(index) : int(index) + 1]:
            for place in examples.places_for(device):
                if place.setup and (place.game, place.key) == (game, key):
                    self._play(place.setup)


def _numbers(which: str) -> list[int]:
    return [*map(int, which.split())]
