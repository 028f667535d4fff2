"""The panel of win chances."""

from htpy import Node, b, div, li, p, small, span, ul

from garden_engines.checks import listed
from garden_engines.game import MAX_TURNS
from garden_engines.odds.notes import SIMULATED_INSTEAD
from garden_engines.values import Odds
from garden_widgets.drawing.svg import icon
from garden_widgets.kit import commands as do
from garden_widgets.kit.controls import command, plus_or_minus
from garden_widgets.kit.presenter import Label
from garden_widgets.table.model.view_model import ViewModel
from garden_widgets.table.views.panels import card, hidden_card, why_no_odds


def chances(vm: ViewModel) -> Node:
    title = vm.presenter.question
    if "chances" in vm.ui.hidden:
        return hidden_card("chances", title, _settings(vm))
    if not vm.has_odds:
        return card(vm, "chances", title, "", [why_no_odds(vm), _settings(vm)])
    if vm.chance_step.heading and not vm.result:
        wait = p(".go-empty")["Follow the scoring to find out."]
        return card(vm, "chances", title, "", [wait, _settings(vm)])
    odds = vm.odds()
    rows = (_row(vm, odds, *labelled) for labelled in vm.outcomes.items())
    note = p(".go-note")[_basis(vm, odds), " ", _how(vm)]
    return card(vm, "chances", title, odds.method, [ul(".go-bars")[rows], note, _settings(vm)])


def _row(vm: ViewModel, odds: Odds, outcome: str, label: Label) -> Node:
    chance, holder = odds.chances[outcome], vm.presenter.holders(vm.view).get(outcome)
    reading = vm.ui.reading("chances")
    whisker: Node = None
    if odds.intervals:
        low, high = odds.intervals[outcome]
        whisker = span(".go-interval", style=f"left: {low:.2%}; width: {high - low:.2%}")
    return li[
        icon(label.art, 40, 30) or span(aria_hidden="true"),
        span[label.text, holder is not None and small[" ", vm.seats.names[holder]]],
        span(".go-track")[span(style=f"width: {chance:.2%}; background: {label.colour}"), whisker],
        span(".go-chance")[
            b[reading.number(outcome, chance)], plus_or_minus(chance, odds, reading.write)
        ],
    ]


def _how(vm: ViewModel) -> Node:
    """It opens the viewer's own chance, if that is known."""
    holders = vm.presenter.holders(vm.view).items()
    own = next((outcome for outcome, seat in holders if seat == vm.perspective.seat), "")
    return vm.ui.reading("chances").how(own)


def _settings(vm: ViewModel) -> Node:
    if vm.draft or vm.ui.embedded or not vm.presenter.settings:
        return None
    values = vm.game.settings()
    return div(".go-switches")[
        (
            command(
                do.SETTING,
                key,
                style="go-switch",
                pressed=bool(values[key]),
                about=setting.clause.text,
            )[setting.name]
            for key, setting in vm.presenter.settings.items()
        )
    ]


def _basis(vm: ViewModel, odds: Odds) -> str:
    if vm.result:
        return "The game is over."
    play = f"the seats play like these bots: {', '.join(odds.strategies)}"
    if len(set(odds.strategies)) == 1:
        play = f"everyone plays like the {odds.strategies[0]} bot"
    sentences = [f"From {'the start' if vm.draft else 'here'}, if {play}."]
    if odds.games:
        sentences.append(f"{odds.games:,} games, ± for 95% confidence.")
    if odds.unfinished:
        sentences.append(
            f"{odds.unfinished:,} were still going after {MAX_TURNS:,} turns, and count for nobody."
        )
    elif odds.mean_turns is None:
        sentences.append(f"Never ends: {vm.ui.write(odds.never_ends or 0)}.")
    elif odds.mean_turns:
        sentences.append(f"On average {odds.mean_turns:,.1f} more turns.")
    sentences += (note for note in odds.notes if note.startswith(SIMULATED_INSTEAD))
    sentences += _clues(vm)
    if vm.game.assumptions:
        sentences.append(f"Assumed: {listed(clause.id for clause in vm.game.assumptions)}.")
    return " ".join(sentences)


def _clues(vm: ViewModel) -> list[str]:
    presenter, seats = vm.presenter, len(vm.game.players)
    if presenter.hands:
        return ["Unseen cards are dealt at random."]
    if not presenter.has_secrets(vm.game) or len(presenter.holders(vm.view)) == seats:
        return []
    said = {
        "Bots’ moves are clues to their cards.": len(vm.people) < seats,
        "A person’s moves are not taken as clues.": bool(vm.people),
    }
    return [sentence for sentence, applies in said.items() if applies]


def glance(vm: ViewModel) -> Node:
    """For a phone, where the panel is far below."""
    if vm.ui.embedded or "chances" in vm.ui.hidden:
        return None
    known = vm.has_odds and not (vm.chance_step.heading and not vm.result)
    chances, reading = vm.odds().chances if known else {}, vm.ui.reading("chances")
    return div(".go-glance")[
        small["Wins" if known else "The odds are on their way…" * (not vm.has_odds)],
        (
            span(
                role="group",
                aria_label=label.text,
                style=f"--share: {chances[outcome]:.1%}; --colour: {label.colour}",
            )[icon(label.art, 40, 30) or label.text, reading.number(outcome, chances[outcome])]
            for outcome, label in vm.outcomes.items()
            if known
        ),
    ]
