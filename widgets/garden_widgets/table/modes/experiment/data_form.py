"""The form for bringing real results."""

from collections.abc import Mapping

from htpy import Node, b, button, code, div, form, input, label, li, p, textarea, ul

from garden_engines.checks import listed
from garden_engines.documents import MAX_FILE_BYTES
from garden_engines.experiments.real_data.observed import MAX_RESULTS
from garden_engines.experiments.real_data.vocabulary import dice_of
from garden_widgets.kit import commands as do
from garden_widgets.kit.controls import command
from garden_widgets.kit.presenter import Label
from garden_widgets.table.modes.experiment.base import Experiment


def data_form(experiment: Experiment, labels: Mapping[str, Label], filling: int) -> Node:
    question, dice = experiment.question, dice_of(experiment.question)
    words = (
        experiment.some_measures if question.unit else [labels[o].text for o in question.outcomes]
    )
    first, second, last = words[0], words[1 % len(words)], words[-1]
    wanted: Node = ["Write each result as ", listed(words, "or"), "."]
    if question.unit:
        each = (
            f"each seat’s {question.unit}, in order"
            if question.outcomes[1:]
            else f"the {question.unit}"
        )
        wanted = f"For each {'game' if question.counts else 'trial'}, write {each}."
    if dice[1:]:
        wanted = [
            wanted,
            " Or write both faces, ",
            " then ".join(die.name for die in dice),
            ": ",
            code[" ".join(die.things[-1] for die in dice)],
            ".",
        ]
    return form(data_do=do.DATA.name, novalidate=True)[
        p[question.text, " ", wanted, " ", b[experiment.data_advice]],
        label(".go-typing")[
            "Type or paste the results",
            textarea(
                name="text",
                data_types=do.DRAFT.name,
                data_filling=filling,
                rows=7,
                spellcheck="false",
            )["\n", experiment.draft.text],
        ],
        bool(dice and not experiment.is_mystery)
        and label(".go-check")[
            input(type="checkbox", name="numbered", checked=experiment.draft.numbered),
            p["We used ordinary dice, and wrote 1 to 6.", _meanings(experiment)],
        ],
        ul(".go-note")[
            li["A list: ", code[f"{first}, {last}, {second}, {first}"]],
            li["A line for each person or group: ", code[f"Table one: {last}, {first}"]],
            not question.unit and li["Counts: ", code[f"{first}: 12"], ", one to a line"],
            li[
                "Or a table from a spreadsheet, a form or a notebook, with its headings. ",
                f"Up to {MAX_RESULTS:,} results.",
            ],
        ],
        div(".go-actions")[
            button(".go-main", type="submit")["Read them"],
            command(do.PICK_FILE, style="go-button")["Open a spreadsheet or text file…"],
        ],
        input(type="file", hidden=True, data_limit=MAX_FILE_BYTES),
    ]


def _meanings(experiment: Experiment) -> Node:
    thing = experiment.thing
    return (
        [
            " ",
            f"{die.name.capitalize()}: ",
            ", ".join(
                f"{n} is {thing(die.name, face).text}" for n, face in enumerate(die.things, 1)
            ),
            ".",
        ]
        for die in dice_of(experiment.question)
    )
