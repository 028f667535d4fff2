"""The panel of win chances."""

from htpy import Node, b, div, li, p, small, span, ul

from garden_engines.checks import listed
from garden_engines.game import MAX_TURNS
from garden_engines.odds.notes import SIMULATED_INSTEAD
from garden_engines.odds.values import Odds
from garden_widgets.drawing.svg import icon
from garden_widgets.table.controls import command, plus_or_minus
from garden_widgets.table.panels import card, hidden_card, why_no_odds
from garden_widgets.table.presenter import Label
from garden_widgets.table.sight import Sight


def chances(sight: Sight) -> Node:
    title = sight.presenter.question
    if "chances" in sight.screen.hidden:
        return hidden_card("chances", title, _settings(sight))
    if not sight.has_odds:
        return card(sight, "chances", title, "", [why_no_odds(sight), _settings(sight)])
    if sight.luck.heading and not sight.result:
        wait = p(".go-empty")["Follow the scoring to find out."]
        return card(sight, "chances", title, "", [wait, _settings(sight)])
    odds = sight.odds()
    rows = (
        _row(sight, odds, *labelled) for labelled in sight.presenter.outcomes(sight.seats).items()
    )
    note = p(".go-note")[_basis(sight, odds), " ", _how(sight)]
    return card(
        sight, "chances", title, odds.method, [ul(".go-bars")[rows], note, _settings(sight)]
    )


def _row(sight: Sight, odds: Odds, outcome: str, label: Label) -> Node:
    chance, holder = odds.chances[outcome], sight.presenter.holders(sight.view).get(outcome)
    reading = sight.screen.reading("chances")
    whisker: Node = None
    if odds.intervals:
        low, high = odds.intervals[outcome]
        whisker = span(".go-interval", style=f"left: {low:.2%}; width: {high - low:.2%}")
    return li[
        icon(label.art, 40, 30),
        span[label.text, holder is not None and small[" ", sight.seats.names[holder]]],
        span(".go-track")[span(style=f"width: {chance:.2%}; background: {label.colour}"), whisker],
        span(".go-chance")[
            b[reading.number(outcome, chance)], plus_or_minus(chance, odds, reading.write)
        ],
    ]


def _how(sight: Sight) -> Node:
    """It opens the viewer's own chance, if that is known."""
    holders = sight.presenter.holders(sight.view).items()
    own = next((outcome for outcome, seat in holders if seat == sight.perspective.seat), "")
    return sight.screen.reading("chances").how(own)


def _settings(sight: Sight) -> Node:
    if sight.draft or sight.screen.embedded or not sight.presenter.settings:
        return None
    values = sight.game.settings()
    return div(".go-switches")[
        (
            command(
                "setting",
                key,
                style="go-switch",
                pressed=bool(values[key]),
                about=setting.clause.text,
            )[setting.name]
            for key, setting in sight.presenter.settings.items()
        )
    ]


def _basis(sight: Sight, odds: Odds) -> str:
    if sight.result:
        return "The game is over."
    play = f"the seats play like these bots: {', '.join(odds.strategies)}"
    if len(set(odds.strategies)) == 1:
        play = f"everyone plays like the {odds.strategies[0]} bot"
    sentences = [f"From {'the start' if sight.draft else 'here'}, if {play}."]
    if odds.games:
        sentences.append(f"{odds.games:,} games, ± for 95% confidence.")
    if odds.unfinished:
        sentences.append(
            f"{odds.unfinished:,} were still going after {MAX_TURNS:,} turns, and count for nobody."
        )
    elif odds.mean_turns is None:
        sentences.append(f"Never ends: {sight.screen.write(odds.never_ends or 0)}.")
    elif odds.mean_turns:
        sentences.append(f"On average {odds.mean_turns:,.1f} more turns.")
    sentences += (note for note in odds.notes if note.startswith(SIMULATED_INSTEAD))
    sentences += _clues(sight)
    if sight.game.assumptions:
        sentences.append(f"Assumed: {listed(clause.id for clause in sight.game.assumptions)}.")
    return " ".join(sentences)


def _clues(sight: Sight) -> list[str]:
    presenter, seats = sight.presenter, len(sight.game.players)
    if presenter.hands:
        return ["Unseen cards are dealt at random."]
    if not presenter.has_secrets(sight.game) or len(presenter.holders(sight.view)) == seats:
        return []
    said = {
        "Bots’ moves are clues to their cards.": len(sight.people) < seats,
        "A person’s moves are not taken as clues.": bool(sight.people),
    }
    return [sentence for sentence, applies in said.items() if applies]
