"""The skill that each question of a lesson calls for."""

from garden_widgets.teaching.model.plan import TALLY

_SKILLS = {
    1: {
        "relative-frequency": "",
        "one-event": "snail bag",
        "complement": "dots",
        "expected-frequency": "expect exactly",
        "scale": "place",
    },
    2: {
        "independence": "",
        "expected-frequency": "expect spread verdict coins",
        "counting": "orders",
        "complement": "stretch",
    },
    3: {
        "addition-rule": "",
        "sample-space": "cells red yellow both shade",
        "complement": "stuck",
        "relative-frequency": "estimate",
    },
    4: {
        "trees": "",
        "one-event": "fresh card sweets",
        "independence": "memory roll coin",
        "complement": "stretch",
    },
    5: {"independence": "", "conditional": "read given otherwise stretch"},
    6: {
        "conditional": "",
        "one-event": "one-card",
        "trees": "two-cards",
        "expected-frequency": "die-turns moved",
    },
    7: {
        "counting": "",
        "complement": "repeat months stretch",
        "trees": "second three different",
        "one-event": "oak",
    },
    8: {"expected-value": "", "conditional": "together", "complement": "right"},
    9: {"bayes": ""},
    10: {
        "trees": "",
        "relative-frequency": "margin seven games",
        "expected-value": "length choice",
    },
    11: {"scale": "", "one-event": "faces chance moved stretch"},
    12: {"expected-frequency": "", "relative-frequency": "near", "": "usual"},
    13: {
        "sample-space": "",
        "one-event": "dice",
        "complement": "spinner",
        "relative-frequency": "evidence",
    },
    14: {
        "trees": "",
        "sample-space": "outcomes twice shade mixed coins",
        "addition-rule": "venn either",
        "counting": "menu",
    },
    15: {"relative-frequency": "", "one-event": "model device", "": "lever design stretch"},
}
"""A lesson's first skill is its main one, and is for any question that is not named. Some
questions have none."""


def skill_for(lesson: int, question: str = "") -> str:
    """A blank lesson has none."""
    skills = _SKILLS.get(lesson, {})
    if question == TALLY and skills:
        return "relative-frequency"
    named = (skill for skill, names in skills.items() if question in names.split())
    return next(named, next(iter(skills), ""))
