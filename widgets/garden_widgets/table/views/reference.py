"""The rule reference: every clause, a search, and a replay of each from the walkthrough."""

from collections.abc import Sequence
from functools import lru_cache

from htpy import Node, div, h3, input, li, p, span, ul

from garden_engines.clauses import Clause
from garden_engines.record import Record
from garden_widgets.drawing.svg import to_svg
from garden_widgets.kit import commands as do
from garden_widgets.kit.controls import MEANINGS, badge, command, link, rule_text
from garden_widgets.kit.notation import several
from garden_widgets.kit.presenter import Seats, Selection
from garden_widgets.kit.rule_search import Entry, RuleSearch
from garden_widgets.kit.walkthrough import Walkthrough
from garden_widgets.table.model.view_model import ViewModel
from garden_widgets.table.views.spotlight import spotlit

_KEYS = (
    "Keys: R presses the big green button, 1 to 9 pick a move, the left and right arrows go back "
    "and step, A is auto-play, and O hides or shows the odds."
)
_WIDEST_PICTURE = 680
_EXAMPLES = "Who starts?", "How do we win?", "Can I skip my turn?", "When does the game end?"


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
    best = _search(vm).best(search) if search.strip() else None
    found, used = every if best is None else best, {clause.source for clause in every}
    if best is None:
        count = f"{several(len(every), 'rule')}."
    elif best:
        count = f"{len(best)} of {len(every)} rules{', best first' * (len(best) > 1)}."
    else:
        count = "No rule has those words."
    return f"The rules of {vm.presenter.title}", [
        div(".go-search")[
            input(
                type="search",
                data_do=do.SEARCH.name,
                # What was typed stays in a box until its key changes.
                data_key=f"search {vm.ui.fillings}",
                value=search,
                placeholder="Ask a question, or type a word",
                aria_label="Search the rules",
            ),
            span(".go-note", role="status")[count],
            vm.presenter.rules_card is not None
            and command(do.SAVE_RULES, style="go-button")["Rules card to print"],
            vm.mode == "play"
            and not vm.ui.embedded
            and vm.presenter.walkthrough is not None
            and command(do.LEARN, style="go-button")["Learn by playing"],
        ],
        ul(class_=["go-rules", {"go-ranked": bool(best)}])[map(entry, found)]
        if best != []
        else _other_ways(vm),
        p(".go-note.go-legend")[
            (span[badge(word), " ", meaning] for word, meaning in MEANINGS.items() if word in used)
        ],
        p(".go-note")[_KEYS],
    ]


def _walkthrough(vm: ViewModel) -> Walkthrough:
    return vm.presenter.walkthrough() if vm.presenter.walkthrough else Walkthrough((), ())


def _other_ways(vm: ViewModel) -> Node:
    answered = [question for question in _EXAMPLES if _search(vm).best(question)]
    return div(".go-no-rule")[
        p["Try the name of a piece, or say it another way.", bool(answered) and " For example:"],
        (link(do.FILL_SEARCH, question, question) for question in answered),
        link(do.FILL_SEARCH, "", "Show all the rules"),
    ]


def _search(vm: ViewModel) -> RuleSearch:
    steps = [step for chapter in _walkthrough(vm).chapters for step in chapter]

    def entry(clause: Clause) -> Entry:
        taught = " ".join(step.say for step in steps if step.clauses[0] == clause)
        return Entry(clause, vm.presenter.everyday.get(clause.id, ""), taught)

    return _indexed(tuple(map(entry, vm.game.clauses)))


@lru_cache(maxsize=8)
def _indexed(entries: Sequence[Entry]) -> RuleSearch:
    return RuleSearch(entries)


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
