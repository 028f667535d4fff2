"""A sampler's design, its trials, and the designs that it had before."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from garden_engines.errors import BadInput
from garden_engines.experiments.real_data.observed import Data, Reading
from garden_engines.sampler.choices import essence, events_on_offer, settled, to_text
from garden_engines.sampler.design import BETWEEN, Design
from garden_engines.sampler.question import Sampled
from garden_engines.sampler.rules import PATTERNS, YES_OR_NOS
from garden_engines.sampler.wording import measure
from garden_engines.trials.bags import YES_OR_NO
from garden_widgets.kit.ports import digest
from garden_widgets.kit.presenter import Label
from garden_widgets.table.model.runner import Context
from garden_widgets.table.modes.experiment.base import Experiment
from garden_widgets.table.modes.experiment.runner import Arm, TrialRunner
from garden_widgets.table.modes.experiment.watching import Frame
from garden_widgets.table.modes.sampler.art import token

MOST_EARLIER, _MOST_FRAMES = 30, 40


class Run(Struct, frozen=True):
    """Its trials follow from these."""

    design: Design
    seed: int
    trials: int = 0


class SamplerState(Experiment):
    sampled: Sampled
    without_theory = "It can go too many ways to count here, so the trials are your estimate."

    def __init__(self, design: Design, context: Context, seed: int) -> None:
        super().__init__(seed, 10, {})
        self._context, self.design = context, settled(design)
        self.earlier: list[Run] = []
        """The latest is last."""
        self._wish = self.design
        """The design when its question was last chosen."""
        self._begin()
        self.reveal(not design.has_mystery)

    @property
    def is_mystery(self) -> bool:
        return self.design.has_mystery

    @property
    def veiled(self) -> bool:
        return self.is_mystery and not self.show_theory

    @property
    def run(self) -> Run:
        return Run(self.design, self.seed, max(self.runner.goal, self.runner.trials))

    @property
    def data_advice(self) -> str:
        design = self.design
        if design.record in (*PATTERNS, *YES_OR_NOS) or design.most_rounds * len(design.round) == 1:
            return ""
        return f"Give only the {measure(design)} of each trial, not each thing that came out."

    @property
    def some_measures(self) -> Sequence[str]:
        values = [*map(str, self.sampled.known.weights)] if self.sampled.known else []
        return values[len(values) // 4 :][:3] or super().some_measures

    def read(self, data: Data) -> Reading:
        names = {name.casefold() for name in self.design.names}
        if self.design.record in PATTERNS and self.design.event == "is" and names & {*YES_OR_NO}:
            raise BadInput(
                "A “yes” could be what came out, or the answer to the question. "
                "Ask how often each result comes, or rename that thing."
            )
        return super().read(data)

    def reseed(self, seed: object) -> None:
        before = self.run
        super().reseed(seed)
        if before.trials:
            self.earlier = [*self.earlier, before][-MOST_EARLIER:]

    def ask(self, name: str = "") -> None:
        self.runner.stop()
        self._begin()
        self.reveal(self.show_theory)

    def labels(self) -> dict[str, Label]:
        question, device = self.sampled, self.design.devices[0]
        if question.unit or (question.outcomes == YES_OR_NO and self.design.record not in PATTERNS):
            return {name: Label(name[0].upper() + name[1:], None) for name in question.outcomes}
        alone = len(self.design.round) == 1 and self.design.until == "once"
        art = {name: token(device, name) for name in device.names if alone}
        tallied = self.design.event == "each"
        return {
            name: Label(self._briefly(name), art.get(name))
            if tallied
            else Label(name.capitalize(), None)
            for name in question.outcomes
        }

    def meanings(self) -> dict[str, str]:
        return self.sampled.other_names()

    def change(self, design: Design) -> None:
        """Raises BadInput, and then nothing has changed."""
        wish, rebuilt = self._wish, design.devices != self.design.devices
        design = self._as_wished(design) if rebuilt else design
        if (design := settled(design)) != self.design:
            self._replace(design)
            self._wish = wish if rebuilt else design
            self.reveal(self.show_theory)

    def hide(self, design: Design) -> None:
        """For a design that differs only in what is hidden. It has the same trials and data."""
        trials, asked = self.run.trials, self.asked
        self.change(design)
        self.reveal(not self.is_mystery)
        if asked in self.brought:
            self.take_data({**self.brought, self.asked: self.brought[asked]}, self.draft)
        if trials:
            self.runner.run(trials)

    def replace_with(self, design: Design) -> None:
        """Another design altogether. Its mystery is never shown by a switch that was left on."""
        shown = (self.show_theory or self.is_mystery) and not design.has_mystery
        self._replace(settled(design))
        self._wish = self.design
        self.reveal(shown)

    def undo(self) -> None:
        if not self.earlier:
            raise BadInput("There is nothing to undo.")
        self.resume(self.earlier[-1], self.earlier[:-1])

    def resume(self, run: Run, earlier: list[Run]) -> None:
        hides_more = run.design.has_mystery and run.design.devices != self.design.devices
        shown = (self.show_theory or self.is_mystery > run.design.has_mystery) and not hides_more
        if (run.design, run.seed) != (self.design, self.seed):
            self.runner.stop()
            self.design, self.seed = settled(run.design), run.seed
            if settled(self._as_wished(self.design)) != self.design:
                self._wish = self.design
            self._begin()
        self.earlier = earlier
        self.reveal(shown)
        if (more := min(run.trials, self.sampled.most_trials) - self.run.trials) > 0:
            self.runner.run(more)

    def _as_wished(self, design: Design) -> Design:
        """A question that some devices ruled out comes back when they have gone."""
        wish = self._wish
        event = "" if wish.event == events_on_offer(wish)[0] else wish.event
        return replace(design, until=wish.until, record=wish.record, event=event)

    def _briefly(self, outcome: str) -> str:
        """A long pattern is written by its first letters, if those tell its things apart."""
        things, names = outcome.split(BETWEEN), self.design.names
        initials = {name[0].upper() for name in names if name[0].isalpha()}
        if len(things) > 2 and len(outcome) > 14 and len(initials) == len(names):
            return "".join(thing[0].upper() for thing in things)
        return outcome

    def _replace(self, design: Design) -> None:
        self.earlier = [*self.earlier, self.run][-MOST_EARLIER:]
        self.runner.stop()
        self.design = design
        self._begin()

    def _begin(self) -> None:
        self.sampled, before = Sampled.of(self.design), self.asked
        self.asked = digest(to_text(essence(self.design)))
        arm = Arm(self.sampled, self.seed, self.sampled.notes, most=self.sampled.most_trials)
        self.runner = TrialRunner([arm], self._frames, self._context)
        # The likeliest outcome has the most to show, unless naming it would be a clue.
        chances = {} if self.is_mystery else self.sampled.theory or {}
        tallied = self.design.event == "each" and self.sampled.outcomes != YES_OR_NO
        usual = max(chances, key=chances.__getitem__, default="") if tallied else ""
        self._settle(self.focus if self.asked == before else usual)

    def _frames(self, number: int) -> list[Frame]:
        things = self.sampled.trial(self.seed, number)
        shown = sorted({*range(min(len(things), _MOST_FRAMES)), len(things)})
        return [Frame(things[:count], "") for count in shown]
