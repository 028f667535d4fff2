"""A teacher's own questions, from the plain values in a notebook."""

from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from numbers import Real

from garden_engines.checks import inside, listed, quoted
from garden_engines.errors import BadInput
from garden_widgets.teaching.model.answers import readings
from garden_widgets.teaching.model.questions import CheckedQuestion, Kind, KnownMistake, choice

MOST_OPTIONS = 8
_NOT_THAT = "Think again about the others."

Wrong = Mapping[Real | str, str]


def typed_question(
    text: str, answer: object, working: str, hints: Sequence[str], wrong: Wrong
) -> CheckedQuestion:
    value = _number("answer", answer)
    kind: Kind = "chance" if 0 < value < 1 else "amount"
    mistakes = [
        KnownMistake(str(n), _number("wrong", n), str(why), label=str(n))
        for n, why in wrong.items()
    ]
    return CheckedQuestion(kind, text, value, working, hints, mistakes)


def choice_question(
    text: str, answer: object, working: str, hints: Sequence[str], wrong: Wrong, options: object
) -> CheckedQuestion:
    """In a list, an option's words are its id. The answer is never taken for a position."""
    if isinstance(options, str) or not isinstance(options, Iterable):
        raise BadInput(f'options: {quoted(options)} is not a list. Give one: ["Yes", "No"].')
    given = [*options.items()] if isinstance(options, Mapping) else [(o, o) for o in options]
    words = {str(id).strip(): str(each).strip() for id, each in given}
    if not 2 <= len(given) <= MOST_OPTIONS:
        raise BadInput(f"options: the list has {len(given)}. Give 2 to {MOST_OPTIONS}.")
    if len({*words.values()} - {""}) < len(given) or "" in words:
        raise BadInput("options: one is empty, or two are the same. Give each its own words.")

    def id_of(key: str, option: object) -> str:
        ids = {**{each: id for id, each in words.items()}, **{id: id for id in words}}
        if (name := str(option).strip()) not in ids:
            raise BadInput(
                f"{key}: {quoted(option)} is not among the options. "
                f"Use {listed(map(quoted, words), 'or')}."
            )
        return ids[name]

    right, replies = (
        id_of("answer", answer),
        {id_of("wrong", o): str(why) for o, why in wrong.items()},
    )
    if right in replies:
        raise BadInput(f"wrong: {quoted(words[right])} is the answer. Remove it from wrong.")
    worded = {id: (each, replies.get(id, _NOT_THAT)) for id, each in words.items()}
    return choice(text, worded, [*words].index(right), working, hints)


def _number(key: str, value: object) -> Fraction:
    with inside(key):
        if isinstance(value, str):
            return readings(value)[0].value
        if isinstance(value, Fraction | int):
            return Fraction(value)
        if isinstance(value, Real) and abs(float(value)) < 10**12:
            return Fraction(float(value)).limit_denominator(10**7)
        raise BadInput(f'{quoted(value)} is not a number. Give one, such as 0.25 or "1/4".')
