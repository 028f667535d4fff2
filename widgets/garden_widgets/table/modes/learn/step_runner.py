"""Runs one step of a walkthrough, and knows whether the learner has done it."""

from collections.abc import Hashable, Sequence

from garden_engines.errors import IllegalMove
from garden_engines.game import Chance
from garden_widgets.kit.notices import Notice
from garden_widgets.kit.walkthrough import (
    ChooseOption,
    PlayAction,
    Tap,
    TryForbidden,
    WalkthroughStep,
)
from garden_widgets.table.model.runner import Context, GameRunner

TAPPED = "tap the lit thing"
"""The action of the ring around what a `Tap` asks for."""


class StepRunner(GameRunner):
    """The table for one step. It plays only what the step asks for, and works out no odds."""

    def __init__(self, step: WalkthroughStep, context: Context) -> None:
        self.taught, self.done = step, False
        self.queue: list[str] = []
        super().__init__(step.at, context, solves=False)
        self.set_pace("still")

    @property
    def runs_by_itself(self) -> bool:
        return bool(self.queue)

    def step(self) -> None:
        if self.queue:
            self.play(self.session.game.read_action(self.queue.pop(0)))

    def attempt(self, meanings: Sequence[Hashable]) -> None:
        if self.done:
            self.ui.say("That step is done. Press Next.")
        elif TAPPED in meanings:
            self.show()
        elif isinstance(self.taught.task, Tap | ChooseOption):
            self.ui.say(Notice("Not there. Try again.", "refusal"))
        else:
            super().attempt(meanings)

    def answer(self, index: int) -> None:
        task, clause = self.taught.task, self.taught.clauses[0]
        if self.done or not isinstance(task, ChooseOption):
            return
        option = task.options[index]
        if option in task.reasons and option != task.right:
            raise task.reasons[option]
        if option != task.right:
            raise IllegalMove(f"Not quite. {task.hint or clause.text}", clause)
        self.show()

    def show(self) -> None:
        """Does the task."""
        if not self.done:
            self.done, self.queue = True, list(self.taught.script)
            self.step()

    def take_chance(self) -> None:
        if not isinstance(self.session.prompt, Chance):
            super().take_chance()
        elif isinstance(self.taught.task, PlayAction):
            self.show()

    def play_by_hand(self, action: Hashable) -> None:
        step, session = self.taught, self.session
        try:
            session.game.apply(session.state, action)
        except IllegalMove as refused:
            if not step.refusal or refused.clause != step.refusal.clause:
                raise
            self.show()
            return
        if isinstance(step.task, TryForbidden) or str(action) != step.script[0]:
            self.clear_entry()
            self.ui.say("That is allowed, but it is not what this step asks.")
        else:
            self.show()
