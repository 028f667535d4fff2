"""A game's rules as data, so that every event and refusal can cite one."""

from dataclasses import dataclass
from typing import Literal

Source = Literal["printed", "published", "ruling", "assumed", "own"]


@dataclass(frozen=True, slots=True)
class Clause:
    """One rule in our own words, and where it comes from.

    >>> {clause.source for clause in Getaway().assumptions}
    {'assumed'}
    """

    id: str
    title: str
    text: str
    source: Source


@dataclass(frozen=True, slots=True)
class Event:
    """Something that happened under a rule. Each game's subclasses add the details."""

    clause: Clause
