"""The bar, the story, a game's own panels, and the card that every panel sits in."""

from itertools import islice

from htpy import Node, a, div, fragment, h1, h2, li, ol, p, section, small
from markupsafe import Markup

from garden_widgets.table.controls import badge, command, link, rule_link
from garden_widgets.table.presenter import Panel, Place
from garden_widgets.table.sight import Sight

_EARLIER_STEPS = 3


def bar(sight: Sight) -> Node:
    presenter = sight.presenter
    all_hidden = sight.screen.hidden >= set(sight.panel_ids)
    playing = sight.draft is None and sight.progress is None
    return [
        _name(sight, presenter.edition),
        div(".go-menu")[
            command("dialog", "rules")["Rules"],
            playing and [command("experiment")["Experiment"], command("review")["Review"]],
            playing and [command("new")["New game"], command("dialog", "setup")["Set-up"]],
            playing and presenter.draft is not None and command("edit_board")["Edit board"],
            command("stop_learning")["Go to the game"]
            if sight.progress
            else command("toggle_all", key="O")["Show odds" if all_hidden else "Hide odds"],
            playing and command("dialog", "files")["Save / open"],
        ],
    ]


def room_bar(sight: Sight, title: str, way_out: str) -> Node:
    name = None if sight.screen.embedded else _name(sight, title)
    return [name, way_out and div(".go-menu")[command("leave")[way_out]]]


def _name(sight: Sight, subtitle: str) -> Node:
    home = sight.screen.home
    return [
        a(".go-brand", href=home)["Garden Odds"] if home else None,
        h1[sight.presenter.title, " ", small[subtitle]],
    ]


def story(sight: Sight) -> Node:
    back = link("back_to_review", "", "Back to the review")
    return [sight.coaching and p(".go-card.go-coaching")[sight.coaching, " ", back], _story(sight)]


def _story(sight: Sight) -> Node:
    turn, told = sight.turns[sight.step], sight.told(sight.step)
    briefs = ((s, sight.told(s).brief) for s in range(sight.step - 1, sight.first_step, -1))
    earlier = list(islice(((s, brief) for s, brief in briefs if brief), _EARLIER_STEPS))
    return section(".go-card.go-story")[
        h2[told.title or (f"Turn {turn} · what just happened" if turn else "How to win")],
        (p[line.text, " ", rule_link(line.clause)] for line in told.lines),
        not (turn or sight.screen.embedded)
        and p["New to it? ", link("learn", "", "Learn by playing, in five minutes")],
        bool(earlier and not told.title)
        and ol(aria_label="Just before")[
            (li[f"Turn {sight.turns[s]}: {brief}"] for s, brief in earlier)
        ],
    ]


def placed(place: Place, sight: Sight) -> Node:
    offered = (panel for panel in sight.presenter.panels if panel.id not in sight.screen.absent)
    return [_own(sight, panel) for panel in offered if panel.place == place]


def _own(sight: Sight, panel: Panel) -> Node:
    if panel.while_solving and not sight.has_odds:
        title, body = panel.while_solving, no_odds(sight)
    else:
        title, body = _body(sight, panel)
    if body is None:
        return None
    if panel.id in sight.screen.hidden:
        return hidden_card(panel.id, title)
    return card(sight, panel.id, title, panel.method, body)


def _body(sight: Sight, panel: Panel) -> tuple[str, Markup | None]:
    """It is made once a step, though the page is shown again each time that the odds sharpen."""
    reading, made = sight.screen.reading(panel.id), sight.perspective.panels
    if made.get(panel.id, [None])[0] != (sight.step, reading):
        title, body = panel.body(sight.game, sight.views, reading)
        text = None if body is None else Markup("".join(fragment[body].iter_chunks()))
        made[panel.id] = (sight.step, reading), title, text
    return made[panel.id][1:]


def why_no_odds(sight: Sight) -> Node:
    return p(".go-empty")[sight.odds_problem or f"{sight.waiting_for} You can play meanwhile."]


def no_odds(sight: Sight) -> Node:
    """The reason is given once, in the panel of win chances, unless that is out of sight."""
    if "chances" in sight.screen.hidden or sight.screen.embedded:
        return why_no_odds(sight)
    return p(".go-empty")["There are no odds to show." if sight.odds_problem else "On its way…"]


def hide_button(panel: str, name: str, hidden: bool) -> Node:
    verb = "Show" if hidden else "Hide"
    return command("toggle", panel, style="go-quiet", label=f"{verb}: {name}")[verb]


def card(sight: Sight, panel: str, title: str, method: str, body: Node) -> Node:
    method = "updating" if sight.stale else method
    return section(".go-card", data_panel=panel, aria_busy=sight.stale and "true")[
        div(".go-heading")[h2[title], method and badge(method), hide_button(panel, title, False)],
        body,
    ]


def hidden_card(panel: str, title: str, rest: Node = None) -> Node:
    return section(".go-card", data_panel=panel)[
        div(".go-heading")[h2[title], hide_button(panel, title, True)],
        p(".go-empty")["Hidden. What do you predict?"],
        rest,
    ]
