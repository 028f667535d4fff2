"""The bar, the story and the odds panels."""

from htpy import Node, a, b, div, h1, h2, li, ol, p, section, small, span, ul

from garden_engines.odds.values import Odds, percent
from garden_widgets.drawing.svg import icon
from garden_widgets.table.controls import badge, command, link, rule_link
from garden_widgets.table.sight import Sight

_EARLIER_STEPS = 3


def bar(sight: Sight) -> Node:
    home, presenter = sight.screen.home, sight.presenter
    all_hidden = sight.screen.hidden >= set(sight.panel_ids)
    return [
        a(".go-brand", href=home)["Garden Odds"] if home else None,
        h1[presenter.title, " ", small[presenter.edition]],
        div(".go-menu")[
            command("dialog", "rules")["Rules"],
            command("new")["New game"],
            command("dialog", "setup")["Set-up"],
            command("toggle_all", key="O")["Show odds" if all_hidden else "Hide odds"],
            command("dialog", "files")["Save / open"],
        ],
    ]


def story(sight: Sight) -> Node:
    turn = sight.turns[sight.step]
    earlier = range(sight.step - 1, sight.first_step, -1)[:_EARLIER_STEPS]
    return section(".go-card.go-story")[
        h2[f"Turn {turn} · what just happened" if turn else "How to win"],
        (p[line.text, " ", rule_link(line.clause)] for line in sight.told(sight.step).lines),
        bool(earlier)
        and ol(aria_label="Just before")[
            (li[f"Turn {sight.turns[s]}: {sight.told(s).brief}"] for s in earlier)
        ],
    ]


def chances(sight: Sight) -> Node:
    title = sight.presenter.question
    if "chances" in sight.screen.hidden:
        return _hidden_card("chances", title)
    if not sight.has_odds:
        return _card("chances", title, "", why_no_odds(sight))
    odds, holders = sight.odds(), sight.presenter.holders(sight.view)
    rows = [
        li[
            icon(label.art, 40, 30),
            span[
                label.text, outcome in holders and small[" ", sight.seats.names[holders[outcome]]]
            ],
            span(".go-track")[
                span(style=f"width: {odds.chances[outcome]:.2%}; background: {label.colour}")
            ],
            b[percent(odds.chances[outcome])],
        ]
        for outcome, label in sight.presenter.outcomes.items()
    ]
    note = p(".go-note")[_basis(sight, odds), " ", link("dialog", "about", "How?")]
    return _card("chances", title, odds.method, [ul(".go-bars")[rows], note])


def game_panels(sight: Sight) -> Node:
    cards = []
    for panel in sight.presenter.panels:
        title, body = panel.body(sight.game, sight.view, sight.screen.options.get(panel.id))
        hidden = panel.id in sight.screen.hidden
        cards.append(
            _hidden_card(panel.id, title) if hidden else _card(panel.id, title, panel.method, body)
        )
    return cards


def why_no_odds(sight: Sight) -> Node:
    words = sight.odds_problem or "Solving every position of this set-up. You can play meanwhile."
    return p(".go-empty")[words]


def hide_button(panel: str, name: str, hidden: bool) -> Node:
    verb = "Show" if hidden else "Hide"
    return command("toggle", panel, style="go-quiet", label=f"{verb}: {name}")[verb]


def _basis(sight: Sight, odds: Odds) -> str:
    if sight.result:
        return "The race is over."
    play = f"the seats play like these bots: {', '.join(odds.strategies)}"
    if len(set(odds.strategies)) == 1:
        play = f"everyone plays like the {odds.strategies[0]} bot"
    sentences = [f"{'With this roll' if sight.choices else 'From here'}, if {play}."]
    if odds.mean_turns is None:
        sentences.append(f"Never ends: {percent(odds.never_ends or 0)}.")
    else:
        sentences.append(f"On average {odds.mean_turns:,.1f} more turns.")
    if len(sight.presenter.holders(sight.view)) < len(sight.game.players):
        if len(sight.people) < len(sight.game.players):
            sentences.append("Bots’ moves are clues to their cards.")
        if sight.people:
            sentences.append("A person’s moves are not taken as clues.")
    if sight.game.assumptions:
        sentences.append("Dice are assumed.")
    return " ".join(sentences)


def _card(panel: str, title: str, method: str, body: Node, hidden: bool = False) -> Node:
    return section(".go-card", data_panel=panel)[
        div(".go-heading")[h2[title], method and badge(method), hide_button(panel, title, hidden)],
        body,
    ]


def _hidden_card(panel: str, title: str) -> Node:
    return _card(panel, title, "", p(".go-empty")["Hidden. What do you predict?"], hidden=True)
