"""A review in words. Noise is never called a mistake."""

from dataclasses import dataclass

from garden_engines.odds.review import Cause, Change, Review
from garden_engines.odds.valuing import Amount
from garden_widgets.kit.notation import Notation
from garden_widgets.kit.presenter import Narration, Presenter, Seats
from garden_widgets.table.model.session import Perspective

MEANINGS: dict[Cause, str] = {
    "luck": "How much better or worse than usual each roll or draw was.",
    "choice": "What each choice lost, compared with the best one.",
    "others": "How much their choices helped or hurt, beyond what was expected.",
    "information": "What came out about hidden cards, "
    "and the cost of choosing without knowing them.",
    "correction": "The chances come from a bot’s games, and it misses some good moves. "
    "This is what they were worth.",
}


@dataclass(frozen=True)
class Words:
    review: Review
    presenter: Presenter
    seats: Seats
    seen: Perspective
    write: Notation

    @property
    def whose(self) -> str:
        seat = self.review.seat
        return "Your" if self.seats.is_you(seat) else self.seats.whose(seat)

    @property
    def causes(self) -> dict[Cause, str]:
        """Those that this game can have."""
        game = self.review.record.game
        informed = self.presenter.has_secrets(game) or any(
            change.cause == "information" for change in self.review.changes
        )
        names: dict[Cause, str] = {
            "luck": "Luck",
            "choice": f"{self.whose} choices",
            "others": "Others’ choices" * (len(game.players) > 1),
            "information": "Information" * informed,
            "correction": "Moves the bot missed",
        }
        return {cause: names[cause] for cause in self.review.sums if names[cause]}

    def size(self, amount: Amount) -> str:
        margin = f" {self.write.margin(amount.margin)}" if amount.margin else ""
        return self.write.change(amount.value) + margin

    def cost(self, amount: Amount) -> str:
        """Its size, with no sign."""
        margin = f" {self.write.margin(amount.margin)}" if amount.margin else ""
        return self.write.size(amount.value) + margin

    def chance(self, amount: Amount) -> str:
        margin = f" {self.write.margin(amount.margin)}" if amount.margin else ""
        return self.write(amount.value) + margin

    def narration(self, change: Change) -> Narration:
        views, step = self.seen.views, change.step
        if not change.turn:
            return self.presenter.opening(views[step + 1], self.seats)
        return self.presenter.narrate(
            self.seen.seen[step], views[step], views[step + 1], self.seats
        )

    def event(self, change: Change) -> str:
        if not change.turn:
            return "The cards were dealt."
        narration = self.narration(change)
        event = narration.brief or narration.lines[0].text.striptags()
        if change.cause != "information":
            return event
        if self._before_own_choice(change):
            return (
                f"{self.seats.names[self.review.seat]} had to choose "
                "without knowing the secret cards."
            )
        if self.presenter.hands and self.review.over and change is self.review.changes[-1]:
            return "The hands were shown."
        return f"{event} That was a clue to the hidden cards."

    def _before_own_choice(self, change: Change) -> bool:
        later = self.review.changes[self.review.changes.index(change) + 1 :]
        return bool(later) and (later[0].step, later[0].cause) == (change.step, "choice")

    def kind(self, change: Change) -> str:
        amount = change.amount
        if change.cause == "choice":
            if change.mistake:
                return "A mistake"
            if change.best == change.action:
                return "The best move" + " found" * bool(self.review.games)
            return "Too close to call" if self.review.games else "Nearly the best move"
        if change.cause == "information" and self._before_own_choice(change):
            return "Not knowing"
        if change.cause == "luck" and amount.clear:
            return "Good luck" if amount.value > 0 else "Bad luck"
        name = {
            "luck": "Luck",
            "others": "Another’s choice",
            "information": "Information",
            "correction": "A move that the bot missed",
        }[change.cause]
        return name + ", or just noise" * bool(self.review.games and not amount.clear)

    def best(self, change: Change) -> str:
        return self.presenter.action_label(change.best, self.seen.views[change.step]).text

    def summary(self) -> str:
        sums, names = self.review.sums, self.causes
        if self.review.rough:
            return "A first look, with wide margins."
        clear = [cause for cause in names if cause != "correction" and sums[cause].clear]
        if not clear:
            return (
                "No cause stands far out from the noise."
                if self.review.games
                else "Nothing has moved the chance yet."
            )
        largest = max(clear, key=lambda cause: abs(sums[cause].value))
        if "correction" in sums and abs(sums["correction"].value) > abs(sums[largest].value) / 2:
            return "Only a rough split: the bot missed a lot."
        return f"{names[largest]} moved it most."

    @property
    def who(self) -> str:
        seat = self.review.seat
        return "you" if self.seats.is_you(seat) else self.seats.names[seat]

    def basis(self) -> str:
        who, games = self.who, self.review.games
        higher = "So it can be higher than the chance at the table."
        if games:
            return (
                f"Each value comes from {games:,} games in which the "
                f"expert plays on for {who}. {higher} "
                "± is for 95% confidence, and a mistake must cost over twice that."
            )
        generous = " It is a little generous while cards are secret." * (
            "information" in self.causes
        )
        return (
            f"This is the chance with the best play from {who} at every turn, "
            f"against the others’ strategies. {higher}{generous}"
        )
