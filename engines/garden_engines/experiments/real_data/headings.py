"""The words that people put over a column or before a line, and what each says of it."""

import re
from typing import Literal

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
_DATE_OR_TIME = r"\d{1,4}([/.-])\d{1,2}\1\d{1,4}|\d{1,2}:\d\d(:\d\d)?"
_MONTH = r"(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*"
_NUMBERS_IN_A_TITLE = re.compile(
    rf"{_DATE_OR_TIME}|\b(({_GROUP}):?|{_TRIAL}|result|die|question|q|sheet|unnamed:) ?#?\d+\w?"
    rf"|\b\d+ (rolls|throws|trials|games|draws|students|pupils)\b"
    rf"|\b\d+\w* {_MONTH}( \d{{4}})?|\b{_MONTH} \d+\w*"
)


def meaning(cell: str) -> Meaning:
    text = " ".join(cell.casefold().replace("_", " ").split()).rstrip("?.:")
    return next((kind for kind, words in _MEANINGS.items() if re.fullmatch(words, text)), "")


def is_date(cell: str) -> bool:
    return bool(re.match(_DATE_OR_TIME, cell))


def kind_of(heading: str) -> str:
    """The same for "Roll 1" and "Second roll"."""
    return re.sub(r"\b(first|second|third|\d+(st|nd|rd|th))\b|[\W\d]", "", heading.casefold())


def counted_by(heading: str, words: Vocabulary) -> str:
    """The outcome that a column counts, under "Snail" or "How many snails?". Empty for others."""
    named = [token.result for token in words.tokens(heading)]
    if not words.reads(heading) and _ASKS_FOR_A_COUNT.search(heading.casefold()):
        named = words.mentions(_without_numbering(re.sub(r"(?i)\bno\.? of", "", heading)))
    return named[0] if len(named) == 1 and named[0] in words.outcomes else ""


def could_hold_results(cell: str, words: Vocabulary) -> bool:
    """A question cannot, and nor can a title whose numbers are such as "Lesson 2" or a date."""
    if words.reads(cell):
        return True
    if re.search(r"\w+ \w+ .*\?", cell[:200]) or meaning(cell):
        return False
    rest = _without_numbering(cell)
    typed = re.findall(r"[\w|]+", rest)
    a_number = any(not word.strip("0123456789|") for word in typed) or (
        len(typed) < 3 and any(word in NUMBER_WORDS for word in typed)
    )
    return bool(words.mentions(rest)) or a_number or words.is_misspelt(rest)


def _without_numbering(cell: str) -> str:
    return _NUMBERS_IN_A_TITLE.sub(" ", cell.casefold())
