"""What a page calls each outcome of a question."""

from collections.abc import Iterable

from garden_engines.experiments.games import Played
from garden_engines.experiments.real_data.vocabulary import dice_of
from garden_engines.own_game import NOBODY
from garden_engines.trials.bags import ORDINARY_DIE, Drawn
from garden_engines.trials.question import Question
from garden_widgets.kit.presenter import Label, Presenter, Seats


def outcome_label(presenter: Presenter, question: Question, seats: Seats, outcome: str) -> Label:
    for bag in question.bags if isinstance(question, Drawn) else ():
        if set(question.outcomes) >= set(bag.things):
            return presenter.thing(bag.name, outcome)
    if isinstance(question, Played) and question.id == "winner":
        return presenter.outcomes(seats)[outcome]
    if outcome.isdecimal():
        return Label(seats.names[int(outcome) - 1], None)
    return Label("No player" if outcome == NOBODY else outcome[0].upper() + outcome[1:], None)


def meanings(presenter: Presenter, question: Question, seatings: Iterable[Seats]) -> dict[str, str]:
    """The outcome or face that each label stands for, however the seats are named."""
    dice = (die for die in dice_of(question) if die != ORDINARY_DIE)
    found = {presenter.thing(die.name, face).text: face for die in dice for face in die.things}
    for seats in seatings:
        found |= {outcome_label(presenter, question, seats, o).text: o for o in question.outcomes}
    return found
