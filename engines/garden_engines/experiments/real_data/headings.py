"""The words that people put over a column or before a line, and what each says of it."""

import re
from typing import Literal
from unicodedata import category

from garden_engines.experiments.real_data.rows import counts_up
from garden_engines.experiments.real_data.vocabulary import NUMBER_WORDS, Vocabulary

Meaning = Literal["result", "count", "tally", "name", "number", "total", "derived", ""]

_TRIAL = "roll|throw|trial|game|turn|draw|round|go|hand|race"
_GROUP = "lesson|year|grade|class|group|table|team|pair|period|week|day"
_MEANINGS: dict[Meaning, str] = {
    "result": r"(the |your |our )?(outcome|result|face|winner)s?( \d+)?",
    "count": rf"counts?|freq(uency|uencies)?|observed( frequency| counts?)?|times"
    rf"|how (many|often)( times| ({_TRIAL})s)?"
    rf"|(number|no) of (times|people|pupils|students|({_TRIAL})s)",
    "tally": "tally( marks)?|tallies",
    "name": r"(\w+ ){0,3}(names?|student|pupil|group|team|pair)|who( are you)?|source",
    "number": rf"|#|no|index|id|unnamed: 0|({_TRIAL})( number| no| #)?",
    "total": r"(class |grand |our |sub)?totals?( \w+s)?|sum|in all",
    "derived": r"mean|average|median|relative frequenc(y|ies)|per ?cent(age)?s?|%|share|theory"
    r"|(\w+ )?probability|(expected|predict\w+|cumulative)( \w+)?",
}
_ASKS_FOR_A_COUNT = re.compile(r"how (many|often)|\b(number|no\.?) of|count|freq|tally|total|\[")
_MONTH = (
    r"(jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|sep(t|tember)?"
    r"|oct(ober)?|(nov|dec)(ember)?)\b"
)
_DATE_OR_TIME = (
    r"\b(\d{4}([/.-]\d\d?){2}|(\d\d?[/.-]){2}\d{4}|(\d\d?[/.-]\d\d?[/.-]\d\d )?\d\d?:\d\d(:\d\d)?"
    rf"|\d\d?(st|nd|rd|th) {_MONTH}( \d{{4}})?|(\d\d? {_MONTH}|{_MONTH} \d\d?\w*) \d{{4}})"
)
_SHORT_DATE = re.compile(rf"\b(?:\d\d?[/.-]){{2}}(\d\d)\b|\b(\d\d?) {_MONTH}")
"""It is a date only where its number cannot be a result: May may have played 20 turns."""
_NUMBERS_IN_A_TITLE = re.compile(
    rf"{_DATE_OR_TIME}|\b(({_GROUP}):?|{_TRIAL}|result|die|question|q|sheet|unnamed:) ?#?\d+\w?"
    rf"|\b({_GROUP}) [a-z]\b|\b\d+ (rolls|throws|trials|games|draws|students|pupils)\b"
)
_NUMBERED_TRIAL = re.compile(rf"(?i)(?:{_TRIAL}|result|outcome|face|die) (\d+)")
_QUESTION = re.compile(
    r"(^\d+[.)] )?\b(what|which|how|who|when|did|do|does|is|are|was|were)\b[^?]{0,200}\?"
    r"( ?\[[^]]*\]| ?\([^)]* or [^)]*\))?"  # A form adds its row, or the choices.
)
_EVERYONE = re.compile(
    r"(?i)|(the |our )?(whole )?class|all( \w+)?|overall|every(one|body)|(al)?together|combined"
)


def meaning(cell: str) -> Meaning:
    text = " ".join(cell.casefold().replace("_", " ").split()).rstrip("?.:")
    return next((kind for kind, words in _MEANINGS.items() if re.fullmatch(words, text)), "")


def is_date(cell: str, words: Vocabulary) -> bool:
    short = _SHORT_DATE.match(cell)
    return bool(re.match(_DATE_OR_TIME, cell) or (short and not words.reads(short[1] or short[2])))


def could_be_everyone(name: str) -> bool:
    """What a line of totals is called, if it is not called "Total"."""
    return bool(_EVERYONE.fullmatch(name))


def kind_of(heading: str) -> str:
    """The same for "Roll 1" and "Second roll"."""
    return re.sub(r"\b(first|second|third|\d+(st|nd|rd|th))\b|[\W\d]", "", heading.casefold())


def counted_by(heading: str, words: Vocabulary) -> str:
    """The outcome that a column counts, under "Snail" or "How many snails?". Empty for others."""
    named = [token.result for token in words.tokens(heading)]
    if not words.reads(heading) and _ASKS_FOR_A_COUNT.search(heading.casefold()):
        named = words.mentions(_without_numbering(re.sub(r"(?i)\bno\.? of", "", heading), words))
    return named[0] if len(named) == 1 and named[0] in words.outcomes else ""


def could_head_counts(heading: str, words: Vocabulary) -> bool:
    """As "How many in 20 rolls?" and "Snails rolled" could."""
    named = (each for each in words.mentions(heading) if not each.isdecimal())
    asks = _ASKS_FOR_A_COUNT.search(heading.casefold())
    return bool(words.outcomes and asks) or any(each in words.outcomes for each in named)


def could_hold_results(cell: str, words: Vocabulary) -> bool:
    """A question cannot, and nor can a title whose numbers are such as "Lesson 2" or a date."""
    if words.reads(cell):
        return True
    if meaning(cell):
        return False
    rest = _without_numbering(_QUESTION.sub(" ", cell.casefold()), words)
    typed = re.findall(r"[\w|'’]+", rest)
    a_number = any(not word.strip("0123456789|") for word in typed)
    after_a_name = 0 < len(typed) < 3 and (
        words.reads(typed[-1]) or any(word in NUMBER_WORDS for word in typed)
    )
    a_picture = any(mark == "•" or category(mark) == "So" for mark in rest)
    named = bool(words.mentions(rest))
    return named or a_number or after_a_name or a_picture or words.is_misspelt(rest)


def could_be_rolls(cells: list[str], words: Vocabulary) -> bool:
    """A line such as "Roll 2" may say what was rolled, but "Roll 1, Roll 2" heads two columns."""
    numbers = [found[1] for cell in cells if (found := _NUMBERED_TRIAL.fullmatch(cell))]
    in_turn = len(numbers) > 1 and counts_up(numbers)
    return len(numbers) == len(cells) and all(map(words.reads, numbers)) and not in_turn


def _without_numbering(cell: str, words: Vocabulary) -> str:
    rest = _NUMBERS_IN_A_TITLE.sub(" ", cell.casefold())
    return _SHORT_DATE.sub(lambda date: " " if is_date(date[0], words) else date[0], rest)
