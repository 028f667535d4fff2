"""English words as a search compares them."""

import re
from functools import lru_cache

_IGNORED = """
    a about actually after again all allow allowed also am an and any anybody anyone anything are as
    at be because been before being but by can could dad did do does doing for from get gets getting
    got had happen happened happens has have he her here him his how i if in into is it its just kid
    let many may me mean meaning means mom much mum must my need no not of off ok okay on or our out
    please really rule rules she should so some somebody someone something still supposed than that
    the their them then there these they this those to too until up us very was we were what when
    where whether which while who whom whose why will with work works would you your
"""
_ALIKE = """
    1 one | 2 two | 3 three | 4 four | 7 seven | 8 eight
    back backward backwards reverse | forward forwards ahead advance | go goes went | die dice
    win won winner | lose lost loser | draw drew drawn | lay laid | hold held | keep kept
    eat ate eaten | take took taken | run ran | choose pick chose chosen choice select
    roll throw threw | start begin began | end finish | pile deck stack | skip pass
    square space spot | same identical | player people person | nobody none | tie tied
    colour color | favourite favorite | diagonal diagonally | high higher highest big bigger biggest
    low lower lowest small smaller smallest | long longer longest | secret hidden hide
"""
_SHORTENED = {"cannot": "can not", "cant": "can not", "wont": "will not", "whats": "what"}

STOP_WORDS = frozenset(_IGNORED.split())
"""Alone they say nothing of which rule is wanted. They still count as part of a phrase."""
_GROUPS = [group.split() for group in re.split(r"[|\n]", _ALIKE)]
ALIKE = {word: group[0] for group in _GROUPS for word in group}
"""The usual word for each of several that mean the same in any game."""


def words(text: str) -> list[str]:
    """In lower case, with "can't" and the like written out."""
    text = re.sub(r"\b(can|won)['’]t\b", r"\1t", text.casefold())
    text = re.sub(r"(?:n['’]t|(?<=\bdo)nt|(?<=\bdoes)nt|(?<=\bis)nt)\b", " not", text)
    found = re.findall(r"[^\W_]+", re.sub(r"['’](s|re|ve|ll|d|m)\b", "", text))
    return [part for word in found for part in _SHORTENED.get(word, word).split()]


@lru_cache(maxsize=4096)
def stem(word: str) -> str:
    """The same for "skipped", "skips" and "passing"."""
    root = _snowball(word)
    return _usual_roots().get(root, root)


@lru_cache(maxsize=1)
def _usual_roots() -> dict[str, str]:
    return {_snowball(word): _snowball(usual) for word, usual in ALIKE.items()}


def _snowball(word: str) -> str:
    # Late, since most visits never search. The static site has only this module's language.
    from snowballstemmer.english_stemmer import EnglishStemmer

    return str(EnglishStemmer().stemWord(word))
