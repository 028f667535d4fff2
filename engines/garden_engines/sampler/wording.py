"""A design in words."""

from garden_engines.checks import listed
from garden_engines.sampler.design import BETWEEN, Design, Device
from garden_engines.sampler.rules import Value
from garden_engines.trials.bags import yes_or_no

VERBS = {"coin": "toss", "die": "roll", "spinner": "spin", "bag": "draw"}

_GOES = {"coin": "tosses", "die": "rolls", "spinner": "spins", "bag": "draws"}
_MEASURES = {
    "length": "number of {goes}",
    "total": "total",
    "product": "product",
    "count": "count of “{thing}”",
    "highest": "highest number",
    "lowest": "lowest number",
    "difference": "difference",
    "different": "number of different things",
    "run": "longest run",
}
_ASKING = {
    "each": "What is the {measure}?",
    "mean": "What is the {measure}, on average?",
    "is": "Is the {measure} {number}?",
    "not": "Is the {measure} anything but {number}?",
    "least": "Is the {measure} at least {number}?",
    "most": "Is the {measure} at most {number}?",
}
_NOT_NUMBERS = {
    ("pattern", "each"): "What comes out?",
    ("pattern", "is"): "Does it come out {pattern}?",
    ("mix", "each"): "What comes out, in any order?",
    ("mix", "is"): "Does it come out {pattern}, in any order?",
    ("same", "each"): "Are they all the same?",
    ("repeat", "each"): "Does anything come up twice?",
}
_STOPS = {
    "thing": "“{thing}” has come up {times}",
    "row": "“{thing}” has come up {times} in a row",
    "repeat": "something comes up again",
    "every": "everything has come up",
    "total": "the total reaches {number}",
    "same": "all in a round are the same",
    "round": "a round adds up to {number}",
}


def goes(design: Design) -> str:
    """What its rounds are called."""
    return "rounds" if len(design.round) > 1 else _GOES[design.devices[0].kind]


def measure(design: Design) -> str:
    if design.record == "total" and design.until == "once" and len(design.round) == 1:
        return "number"
    return _MEASURES[design.record].format(goes=goes(design), thing=design.thing)


def question_text(design: Design) -> str:
    if sentence := _NOT_NUMBERS.get((design.record, design.event)):
        return sentence.format(pattern=f"“{written(design.pattern)}”")
    return _ASKING[design.event].format(measure=measure(design), number=design.number)


def written(value: Value) -> str:
    if isinstance(value, tuple):
        return BETWEEN.join(value)
    return yes_or_no(value) if isinstance(value, bool) else str(value)


def times(count: int) -> str:
    return {1: "once", 2: "twice"}.get(count, f"{count} times")


def contents(device: Device) -> str:
    names = device.names
    if device.size == len(names) > 2 and names == tuple(map(str, range(1, len(names) + 1))):
        return f"1 to {len(names)}"
    if device.size == len(names):
        return ", ".join(names)
    return ", ".join(f"{thing.count} × {thing.name}" for thing in device.things)


def procedure(design: Design) -> str:
    """It does not give a mystery away."""
    steps = listed(map(_step, design.devices), "and then")
    sentence = f"{steps[0].upper()}{steps[1:]}."
    if design.until == "once":
        return sentence
    number = design.until_number
    stop = _STOPS[design.until].format(thing=design.until_thing, number=number, times=times(number))
    return f"{sentence} Go on until {stop}."


def _step(device: Device) -> str:
    named = f"mystery {device.kind}" if device.hidden else f"{device.kind} ({contents(device)})"
    often = "" if device.times == 1 else f" {times(device.times)}"
    if device.kind != "bag":
        return f"{VERBS[device.kind]} a {named}{often}"
    return f"draw from a {named}{often}, {'with' if device.replace else 'without'} replacement"
