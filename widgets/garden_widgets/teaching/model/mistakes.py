"""Wrong methods that many questions share."""

from fractions import Fraction

from markupsafe import Markup

from garden_widgets.teaching.model.questions import NO_FIGURE, KnownMistake


def opposite(answer: Fraction, that: str, figure: Markup = NO_FIGURE) -> KnownMistake:
    return KnownMistake("gave-the-opposite", 1 - answer, f"That is the chance that {that}.", figure)


def half_each(figure: Markup = NO_FIGURE) -> KnownMistake:
    feedback = "It happens or it does not, but those two need not be equally likely."
    return KnownMistake("either-it-is-or-it-is-not", Fraction(1, 2), feedback, figure)


def odds(hits: int, total: int, things: str, figure: Markup = NO_FIGURE) -> KnownMistake:
    feedback = f"Divide by all {total} {things}, not only by the others."
    return KnownMistake("divided-by-the-rest", Fraction(hits, total - hits), feedback, figure)
