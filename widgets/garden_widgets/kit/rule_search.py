"""Ranks a game's rules by how well they answer a question."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from math import log

from garden_engines.clauses import Clause
from garden_widgets.kit.search_words import ALIKE, STOP_WORDS, stem, words

_TITLE, _EVERYDAY, _TEXT, _TAUGHT = 2.0, 1.5, 1.0, 0.3
"""What a word is worth in each part of an entry."""
_PHRASE = 0.8
"""What each word adds when a whole title or everyday phrase is in the question."""
_GUESSED, _LONGER = 0.9, 0.4
"""What is left of a word that was mended or completed, and of one that was already whole."""
_NEAR_THE_BEST, _MOST_FOUND, _MOST_TYPED = 0.4, 8, 200
_ARTICLES = {"a", "an", "the"}

Readings = Mapping[str, float]
"""The stems that a typed word may stand for, and how surely."""


@dataclass(frozen=True)
class Entry:
    clause: Clause
    everyday: str = ""
    """What people call it or ask about it: words and phrases, with commas between."""
    taught: str = ""
    """The walkthrough's words for it."""


class RuleSearch:
    def __init__(self, entries: Sequence[Entry]) -> None:
        self._clauses = [entry.clause for entry in entries]
        self._worth = [_worth(entry) for entry in entries]
        self._phrases = [_phrases(entry) for entry in entries]
        spread = Counter[str]()
        for worth in self._worth:
            spread.update(root for root, value in worth.items() if value >= _TEXT)
        self._rarity = {
            root: log(1 + len(entries) / max(spread[root], 1))
            for worth in self._worth
            for root in worth
        }
        written = {word for entry in entries for text, _ in _parts(entry) for word in words(text)}
        self._known = sorted(
            word for word in {*written, *ALIKE} - STOP_WORDS if stem(word) in self._rarity
        )

    def best(self, question: str) -> list[Clause] | None:
        """The best is first. None if nothing has been asked yet, as in "what does th"."""
        question = question[:_MOST_TYPED]
        typed = words(question)
        typing = typed and question[-1].isalnum() and typed[-1] not in STOP_WORDS
        half = typed.pop() if typing else ""
        wanted = [self._readings(word) for word in dict.fromkeys(typed) if word not in STOP_WORDS]
        if half and (stem(half) in self._rarity or not _begins_stop_word(half)):
            wanted.append(self._completions(half))
        if not wanted:
            return None
        said = {*map(stem, typed)}
        said |= {root for each in wanted for root, sure in each.items() if sure >= _GUESSED}
        scores = [self._score(number, wanted, said) for number in range(len(self._clauses))]
        least = _NEAR_THE_BEST * max(scores, default=0)
        ranked = sorted(zip(scores, self._clauses, strict=True), key=lambda pair: -pair[0])
        found = [clause for score, clause in ranked if score > least]
        # One word lists all that it finds, so that "ruling" gives every ruling.
        return found if len(wanted) == 1 else found[:_MOST_FOUND]

    def _readings(self, word: str) -> Readings:
        if stem(word) in self._rarity:
            return {stem(word): 1}
        alike = [known for known in self._known if known[0] == word[0] and len(word) > 4]
        return {stem(mended): _GUESSED for mended in get_close_matches(word, alike, 1, 0.84)}

    def _completions(self, half: str) -> Readings:
        longer = [stem(word) for word in self._known if word.startswith(half)]
        if stem(half) in self._rarity:
            return dict.fromkeys(longer if len(half) > 2 else (), _LONGER) | {stem(half): 1}
        return dict.fromkeys(longer, _GUESSED) or self._readings(half)

    def _score(self, number: int, wanted: Sequence[Readings], said: set[str]) -> float:
        worth = self._worth[number]
        matches = [
            max((sure * worth.get(r, 0) * self._rarity[r] for r, sure in each.items()), default=0)
            for each in wanted
        ]
        phrases = (phrase for phrase in self._phrases[number] if phrase <= said)
        whole = max((sum(self._rarity.get(r, 1) for r in phrase) for phrase in phrases), default=0)
        # A rule that has more of the question's words beats one that has a single rare word.
        return (sum(matches) + _PHRASE * whole) * (1 + sum(map(bool, matches)))


def _begins_stop_word(half: str) -> bool:
    return len(half) < 4 and any(word.startswith(half) for word in STOP_WORDS)


def _parts(entry: Entry) -> Iterable[tuple[str, float]]:
    clause = entry.clause
    yield from ((clause.title, _TITLE), (entry.everyday, _EVERYDAY))
    yield from ((f"{clause.text} {clause.source}", _TEXT), (entry.taught, _TAUGHT))


def _worth(entry: Entry) -> dict[str, float]:
    """A stem's best place counts in full, and each other place a little."""
    places: dict[str, list[float]] = {}
    for text, value in _parts(entry):
        for root in {stem(word) for word in words(text) if word not in STOP_WORDS}:
            places.setdefault(root, []).append(value)
    return {root: 0.75 * max(values) + 0.25 * sum(values) for root, values in places.items()}


def _phrases(entry: Entry) -> list[frozenset[str]]:
    return [
        frozenset(stem(word) for word in words(phrase) if word not in _ARTICLES)
        for phrase in (entry.clause.title, *entry.everyday.split(","))
    ]
