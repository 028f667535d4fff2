"""The form for bringing real results."""

from htpy import Node, button, code, div, form, input, label, li, p, textarea, ul

from garden_engines.checks import listed
from garden_engines.documents import MAX_FILE_BYTES
from garden_engines.experiments.observed import MAX_RESULTS, dice_of
from garden_widgets.games import PRESENTERS
from garden_widgets.table.controls import command
from garden_widgets.table.experiment.bench import Bench


def data_form(bench: Bench) -> Node:
    question, dice = bench.question, dice_of(bench.question)
    words = ("12", "9", "15") if question.unit else question.outcomes
    first, second, last = words[0], words[1 % len(words)], words[-1]
    wanted: Node = ["Write each result as ", listed(words, "or"), "."]
    if question.unit:
        each = (
            f"each seat’s {question.unit}, in order"
            if question.outcomes[1:]
            else f"the {question.unit}"
        )
        wanted = f"For each game, write {each}."
    if dice[1:]:
        wanted = [
            wanted,
            " Or write both faces, ",
            " then ".join(die.name for die in dice),
            ": ",
            code[" ".join(die.things[-1] for die in dice)],
            ".",
        ]
    return form(data_do="data", novalidate=True)[
        p[question.text, " ", wanted],
        label(".go-typing")[
            "Type or paste the results",
            textarea(name="text", rows=7, spellcheck="false")["\n", bench.typed],
        ],
        bool(dice and not bench.is_mystery)
        and label(".go-check")[
            input(type="checkbox", name="numbered", checked=bench.numbered),
            p["We used ordinary dice, and wrote 1 to 6.", _meanings(bench)],
        ],
        ul(".go-note")[
            li["A list: ", code[f"{first} {last} {second} {first}"]],
            li["A line for each person or group: ", code[f"Table one: {last}, {first}"]],
            not question.unit and li["Counts: ", code[f"{first}: 12"], ", one to a line"],
            li[f"Or cells from a spreadsheet, with their headings. Up to {MAX_RESULTS:,} results."],
        ],
        div(".go-actions")[
            button(".go-main", type="submit")["See them against the model"],
            command("pick_file", style="go-button")["Open a CSV or text file…"],
        ],
        input(type="file", hidden=True, data_limit=MAX_FILE_BYTES),
    ]


def _meanings(bench: Bench) -> Node:
    thing = PRESENTERS[bench.origin.setup.name].thing
    return (
        [
            " ",
            f"{die.name.capitalize()}: ",
            ", ".join(
                f"{n} is {thing(die.name, face).text}" for n, face in enumerate(die.things, 1)
            ),
            ".",
        ]
        for die in dice_of(bench.question)
    )
