"""The rule reference: every clause, a search, and a replay of each from the walkthrough."""

import re

from htpy import Node, div, h3, input, li, p, span, ul

from garden_engines.clauses import Clause
from garden_engines.record import Record
from garden_widgets.drawing.svg import to_svg
from garden_widgets.kit import commands as do
from garden_widgets.kit.controls import MEANINGS, badge, command, link, rule_text
from garden_widgets.kit.presenter import Seats, Selection
from garden_widgets.kit.walkthrough import Walkthrough
from garden_widgets.table.model.view_model import ViewModel
from garden_widgets.table.views.spotlight import spotlit

_KEYS = (
    "Keys: R presses the big green button, 1 to 9 pick a move, the left and right arrows go back "
    "and step, A is auto-play, and O hides or shows the odds."
)
_WIDEST_PICTURE = 680
_FILLERS = {"a", "an", "the", "i", "we", "is", "do", "can", "how", "many", "what", "when", "who"}
_OUR_WORDS = {
    "reroll": "again",
    "obstacle": "bench",
    "discard": "used",
    "stuck": "dead",
    "diagonal": "corner",
    "diagonally": "corner",
    "deck": "pile",
    "bonu": "more",
    "tortoise": "turtle",
    "dice": "die",
}
"""What the rules say for a word that people search for, without its last s."""


def rule(vm: ViewModel) -> tuple[str, Node]:
    clause = next(
        clause for clause in (*vm.game.clauses, vm.presenter.turn_order) if clause.id == vm.ui.rule
    )
    return f"Rule: {clause.title}", [
        rule_text(clause),
        _replay(vm, clause),
        p[link(do.DIALOG, "rules", "All the rules")],
    ]


def rules(vm: ViewModel) -> tuple[str, Node]:
    def entry(clause: Clause) -> Node:
        title = clause.title[0].upper() + clause.title[1:]
        see = command(do.RULE, clause.id, style="go-link", label=f"See it: {clause.title}")[
            "See it"
        ]
        return li[h3[title, " ", badge(clause.source)], p[clause.text, " ", see]]

    every, search = vm.game.clauses, vm.ui.search
    found, used = (
        [clause for clause in every if _matches(clause, search, _walkthrough(vm))],
        {clause.source for clause in every},
    )
    count = (
        f"{len(found)} of {len(every)} rules."
        if found
        else "No rule has all those words. Try fewer."
    )
    return f"The rules of {vm.presenter.title}", [
        div(".go-search")[
            input(
                type="search",
                data_do=do.SEARCH.name,
                value=search,
                placeholder="Search the rules",
                aria_label="Search the rules",
            ),
            span(".go-note", role="status")[count],
            vm.mode == "play"
            and not vm.ui.embedded
            and vm.presenter.walkthrough is not None
            and command(do.LEARN, style="go-button")["Learn by playing"],
        ],
        ul(".go-rules")[map(entry, found)],
        p(".go-note.go-legend")[
            (span[badge(word), " ", meaning] for word, meaning in MEANINGS.items() if word in used)
        ],
        p(".go-note")[_KEYS],
    ]


def _walkthrough(vm: ViewModel) -> Walkthrough:
    return vm.presenter.walkthrough() if vm.presenter.walkthrough else Walkthrough((), ())


def _matches(clause: Clause, search: str, walkthrough: Walkthrough) -> bool:
    """Every word must begin a word of the rule, or of the steps that teach it."""
    taught = (
        step.say for steps in walkthrough.chapters for step in steps if step.clauses[0] == clause
    )
    words = _words(" ".join([clause.title, clause.text, clause.source, *taught]))
    wanted = (word.removesuffix("s") for word in _words(search) if word not in _FILLERS)
    return all(
        any(word.startswith((stem, _OUR_WORDS.get(stem, stem))) for word in words)
        for stem in wanted
    )


def _words(text: str) -> list[str]:
    return re.findall(r"\w+", text.casefold())


def _replay(vm: ViewModel, clause: Clause) -> Node:
    presenter = vm.presenter
    if (step := _walkthrough(vm).showing(clause)) is None:
        return None
    game, first, frames = step.at.game, len(step.at.actions), len(step.script) + 1
    frame, seats = vm.ui.frame % frames, Seats.of(step.at.game.players)
    *_, before, state = [None, *Record(game, 0, step.end.actions[: first + frame]).states()]
    view, width = game.view(state, 0), min(vm.ui.row_width, _WIDEST_PICTURE)
    scene = presenter.picture(view if frame else step.staged(view), seats, Selection(), width)
    words: Node = step.say
    if frame:
        seen = game.observe(before, step.end.actions[first + frame - 1], 0)
        words = [
            [line.text, " "]
            for line in presenter.narrate(seen, game.view(before, 0), view, seats).lines
        ]
    elif step.refusal:
        words = step.refusal.reason
    onward = "Replay" if frame == frames - 1 else "Next" if frame else "Play it"
    return div(".go-replay")[
        to_svg(scene if frame else spotlit(scene, step)),
        div[
            p(aria_live="polite")[words],
            frames > 1
            and command(do.FRAME, style="go-button")[f"{onward} ({frame + 1} of {frames})"],
        ],
    ]
