"""The words in an answer: numbers that are spelt out, and words that leave a number as it is."""

import re

_SMALL = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_PARTS = "half third quarter fifth sixth seventh eighth ninth tenth eleventh twelfth"
_NUMBERS = {word: n for n, word in enumerate(_SMALL.split())} | {
    word: 10 * n for n, word in enumerate(_TENS.split(), 2)
}
_BOTTOMS = {word: n for n, word in enumerate(_PARTS.split(), 2)} | {"fourth": 4, "hundredth": 100}

_NUMBER = re.compile(
    rf"\b(?:(?:{_TENS.replace(' ', '|')})[- ](?:{'|'.join(_SMALL.split()[1:10])})"
    rf"|{'|'.join(_NUMBERS)})\b"
)
_PART = re.compile(rf"(?:\b(\d+|an?)[- ]|(?=half))\b({'|'.join(_BOTTOMS)})s?\b")
_PHRASES = {
    r"(?<![\d.,/])\b50 ?[-/: ] ?50\b(?![.,]\d)|\bevens\b|\beven(?= chance)|^even$": "1/2",
    r"\b(impossible|never|none|nil|nought|no(?= chance))\b": "0",
    r"\b(certain|always)\b": "1",
    r"(%|per ?cent(age)?) (points?|pts?)\b": "pp",
    r"(/\d+)(?:rd|th)s?\b": r"\1",
}
_THINGS = (
    "point|pt|roll|face|side|turn|way|game|race|card|snail|turtle|cell|square|coin|pair|order"
    "|time|throw|trial|outcome|combination|hand|draw|win|move|spin|chance|left card"
)
_SUBJECTS = "turtle|tortoise|hedgehog|rabbit|caterpillar|snail|answer|chance|probability"
_BEFORE = re.compile(
    r"^(?:(?:[~±]|\+/-|plus or minus|(?:about|around|approx|approximately|roughly|nearly|almost"
    r"|exactly|maybe|an?|so|i think|i got|i get|it's|its|there's|there are|the|my)"
    r"(?![a-z'])\.?|p\b"
    rf"|(?:{_SUBJECTS})s?(?: moves| wins)?(?= [\d.])) ?)+"
)
_AFTER = re.compile(
    rf"(?: ?(?<![a-z])(?:(?:{_THINGS})s?|probability|likely|likelihood|ish|approx|approximately"
    r"|roughly|exactly|on average|in all|in total|altogether|each|different|possible|per|a"
    r"|of (?:the|them|it)|of|i think|answer))+$"
)
_BETWEEN = re.compile(rf"(?<=\d) (?:{_THINGS})s? (?=(?:in|out of|of) )")
_EVENT = re.compile(r"(?<=chance|bility) (?:that|of|for|the|to) [a-z' ]+$")
_TURNS_IT_ROUND = re.compile(
    r"(?:n't|[sod]nt|cannot)\b|\b(?:not|no|never|neither"
    r"|against|without|fail\w*|or (?:more|less)|at (?:least|most)$)\b"
)


def in_digits(text: str) -> str:
    text = _NUMBER.sub(lambda m: str(sum(map(_NUMBERS.__getitem__, re.split("[- ]", m[0])))), text)
    for phrase, number in _PHRASES.items():
        text = re.sub(phrase, number, text)
    return _PART.sub(lambda m: f"{m[1] if (m[1] or '').isdecimal() else 1}/{_BOTTOMS[m[2]]}", text)


def without_event(text: str) -> str:
    """Takes "that the turtle moves" from after "4/9 chance", unless it may mean the opposite."""
    event = _EVENT.search(text)
    of_a_number = event and re.search(r"\d", in_digits(text[: event.start()]))
    if event and of_a_number and not _TURNS_IT_ROUND.search(event[0]):
        return text[: event.start()]
    return text


def without_filler(text: str) -> str:
    """Only known words go, since others may change the meaning: "not", "less than", "dozen"."""
    return _AFTER.sub("", _BETWEEN.sub(" ", _BEFORE.sub("", text)))
