"""The experiment on the page, and what each of its buttons does."""

from collections.abc import Mapping

from htpy import Node

from garden_engines.checks import one_of, whole_number
from garden_engines.errors import BadInput
from garden_engines.experiments.bags import Drawn
from garden_engines.experiments.games import Played
from garden_engines.experiments.results import MAX_TRIALS, SAMPLE_SIZES
from garden_engines.odds.values import Rows
from garden_widgets.drawing.axes import titled
from garden_widgets.drawing.scene import Scene
from garden_widgets.drawing.svg import to_svg
from garden_widgets.games import PRESENTERS
from garden_widgets.table import dialogs, downloads, forms
from garden_widgets.table.experiment import cards, controls, export, story
from garden_widgets.table.experiment.bench import Bench, another_seed
from garden_widgets.table.experiment.data_check import data_check
from garden_widgets.table.experiment.data_commands import CHECK, FORM, DataCommands
from garden_widgets.table.experiment.data_form import data_form
from garden_widgets.table.experiment.findings import Findings, findings
from garden_widgets.table.experiment.watching import drawn_scene
from garden_widgets.table.presenter import Selection
from garden_widgets.table.room import Services
from garden_widgets.table.sight import Notice

_FILE_CHART_WIDTH = 560


class ExperimentRoom:
    title = "Experiment"

    def __init__(self, bench: Bench, services: Services) -> None:
        self.bench, self._screen = bench, services.screen
        self.commands = _Commands(bench, services)
        self._presenter = PRESENTERS[bench.origin.setup.name]

    def scene(self) -> Scene:
        bench, width = self.bench, self._screen.width
        question = bench.question
        if isinstance(question, Drawn):
            things = (
                question.trial(bench.seed, bench.runner.trials) if bench.runner.trials else None
            )
            return drawn_scene(question, self._presenter, things, bench.runner.trials, width)
        assert isinstance(question, Played)
        view = (
            bench.runner.film.frames[bench.runner.film.at].view
            if bench.runner.film
            else bench.first_view
        )
        return self._presenter.picture(view, bench.seats, Selection(), width)

    def regions(self) -> dict[str, Node]:
        bench, screen, found = self.bench, self._screen, self._found()
        regions = {
            "play": controls.controls(bench, None if screen.dialog else screen.notice),
            "story": story.story(bench, found),
            "lab": cards.results(bench, found, screen.card_width),
        }
        if screen.dialog == FORM:
            body = data_form(bench, found.labels)
            regions["dialog"] = dialogs.sheet(FORM, "Bring real data", body, screen.notice)
        elif screen.dialog == CHECK and self.commands.reading:
            body = data_check(self.commands.reading, found.labels)
            regions["dialog"] = dialogs.sheet(CHECK, "Check your data", body, screen.notice)
        elif screen.dialog == "setup":
            changing = self.commands.changing
            title = (
                f"Set-up {'AB'[changing]}"
                if changing or bench.comparing
                else "Set-up for the experiment"
            )
            body = dialogs.setup_form(
                self._presenter,
                screen.form,
                "Compare with this set-up" if changing else "Use this set-up",
            )
            regions["dialog"] = dialogs.sheet("setup", title, body, screen.notice, screen.forms)
        return regions

    def speech(self) -> str:
        bench, found = self.bench, self._found()
        if self._screen.notice:
            return self._screen.notice.text
        if bench.runner.running or bench.runner.playing:
            return "Running."
        return " ".join([found.question.text, story.caption(bench, found), story.so_far(found)])

    def rows(self) -> Rows:
        return export.rows("numbers", self._found(), self.bench.seed)

    def leave(self) -> None:
        self.bench.runner.stop()

    def _found(self) -> Findings:
        return findings(self.bench, self._screen.write)


class _Commands(DataCommands):
    def __init__(self, bench: Bench, services: Services) -> None:
        super().__init__(bench, services.screen)
        self._download = services.download
        self.changing = 0

    def ask(self, name: str) -> None:
        self._bench.ask(name)

    def begin_at(self, place: str) -> None:
        self._bench.begin_at(place == "here")

    def run(self, trials: str) -> None:
        self._bench.runner.run(whole_number("trials", int(trials), 1, MAX_TRIALS))

    def stop(self) -> None:
        self._bench.runner.stop()
        self._bench.runner.resume()

    def again(self) -> None:
        self._bench.reseed(another_seed(self._bench.seed))

    def seed(self, values: Mapping[str, str]) -> None:
        self._bench.reseed(forms.number(values["seed"]))

    def follow(self, outcome: str) -> None:
        if any(outcome in arm.question.outcomes for arm in self._bench.arms):
            self._bench.focus = outcome

    def theory(self) -> None:
        if self._bench.theory_waits_for:
            self._screen.notice = Notice(self._bench.theory_waits_for, "refusal")
        self._bench.reveal(not self._bench.show_theory)

    def sample_size(self, size: str) -> None:
        self._bench.sample_size = int(one_of("", size, [*map(str, SAMPLE_SIZES)], "a sample size"))

    def dialog(self, name: str = "") -> None:
        self._screen.dialog = name if name == FORM else ""

    def change(self, index: str) -> None:
        setups, self.changing = self._bench.setups, min(int(index), 1)
        self._screen.dialog, self._screen.form = (
            "setup",
            setups[min(self.changing, len(setups) - 1)],
        )

    def submit(self, values: Mapping[str, str]) -> None:
        setups = self._bench.setups
        based_on = setups[min(self.changing, len(setups) - 1)]
        self._bench.change_setup(
            self.changing, PRESENTERS[based_on.name].read_form(values, based_on)
        )
        self._screen.dialog = ""

    def stop_comparing(self) -> None:
        self._bench.stop_comparing()

    def save(self, file: str) -> None:
        bench, (part, kind) = self._bench, file.split(".")
        found, name = (
            findings(bench, self._screen.write),
            f"{bench.origin.setup.name}-{bench.question.id}-{file}",
        )
        rows = export.rows(part, found, bench.seed)
        if not rows:
            raise BadInput("There is nothing in that one yet. Run some more trials first.")
        if kind == "csv":
            self._download(name, downloads.to_csv(rows))
        else:
            counts = ", ".join(f"{s.name}: {s.results.trials:,}" for s in found.series)
            subject = f" The {found.subject}." * (part != "tally" or bool(found.question.unit))
            small_print = (
                f"Garden Odds, {PRESENTERS[bench.origin.setup.name].title}.{subject} {counts}. "
                f"Seed {bench.seed}."
            )
            chart = cards.CHARTS[part][1](found, _FILE_CHART_WIDTH)
            self._download(name, str(to_svg(titled(chart, found.question.text, small_print))))
        self._screen.notice = Notice(f"Sent to your downloads as {name}.")
