"""The bar, the story, a game's own panels, and the card that every panel sits in."""

from itertools import islice

from htpy import Node, a, div, h1, h2, li, ol, p, section, small
from markupsafe import Markup

from garden_engines import files
from garden_widgets.kit import commands as do
from garden_widgets.kit.controls import badge, command, html, link, rule_link, saved_mark
from garden_widgets.kit.presenter import Line, Panel, Place
from garden_widgets.table.model.view_model import ViewModel

_EARLIER_STEPS = 3


def bar(vm: ViewModel) -> Node:
    presenter = vm.presenter
    all_hidden = vm.ui.hidden >= set(vm.panel_ids)
    playing = vm.mode == "play"
    return [
        _name(vm, presenter.edition),
        div(".go-menu")[
            playing and vm.has_sampler and command(do.SAMPLER)["Back to the sampler"],
            command(do.DIALOG, "rules")["Rules"],
            playing and [command(do.EXPERIMENT)["Experiment"], command(do.REVIEW)["Review"]],
            playing and [command(do.NEW)["New game"], command(do.DIALOG, "setup")["Set-up"]],
            playing and presenter.draft is not None and command(do.EDIT_BOARD)["Edit board"],
            command(do.STOP_LEARNING)["Go to the game"]
            if vm.progress
            else command(do.TOGGLE_ALL, key="O")["Show odds" if all_hidden else "Hide odds"],
            playing and vm.has_shelf and command(do.MY_GAMES, "0")["My games"],
            playing and files.is_storable(vm.game) and command(do.DIALOG, "files")["Save / open"],
        ],
    ]


def side_bar(vm: ViewModel, title: str) -> Node:
    name = None if vm.ui.embedded else _name(vm, title)
    return [name, vm.way_out and div(".go-menu")[command(do.LEAVE)[vm.way_out]]]


def _name(vm: ViewModel, subtitle: str) -> Node:
    home = vm.home
    return [
        a(".go-brand", href=home)["Garden Odds"] if home else None,
        h1[vm.presenter.title, " ", small[subtitle]],
        vm.is_saved and saved_mark(),
    ]


def story(vm: ViewModel) -> Node:
    back = link(do.BACK_TO_REVIEW, "", "Back to the review")
    return [vm.coaching and p(".go-card.go-coaching")[vm.coaching, " ", back], _story(vm)]


def _story(vm: ViewModel) -> Node:
    turn, narration = vm.turns[vm.step], vm.narration(vm.step)
    briefs = ((s, vm.narration(s).brief) for s in range(vm.step - 1, vm.first_step, -1))
    earlier = list(islice(((s, brief) for s, brief in briefs if brief), _EARLIER_STEPS))
    return section(".go-card.go-story")[
        h2[narration.title or (f"Turn {turn} · what just happened" if turn else "How to win")],
        (
            p[line.text, " ", rule_link(line.clause)]
            for line in narration.lines or [_first_rule(vm)]
        ),
        not (turn or vm.ui.embedded)
        and vm.presenter.walkthrough is not None
        and p["New to it? ", link(do.LEARN, "", "Learn by playing, in five minutes")],
        bool(earlier and not narration.title)
        and ol(aria_label="Just before")[
            (li[f"Turn {vm.turns[s]}: {brief}"] for s, brief in earlier)
        ],
    ]


def _first_rule(vm: ViewModel) -> Line:
    """For a game that has no words of its own for a step."""
    clause = (*vm.game.clauses, vm.presenter.turn_order)[0]
    return Line.plain(clause.text, clause)


def placed(place: Place, vm: ViewModel) -> Node:
    offered = (panel for panel in vm.presenter.panels if panel.id not in vm.ui.absent)
    return [_own(vm, panel) for panel in offered if panel.place == place]


def _own(vm: ViewModel, panel: Panel) -> Node:
    if panel.while_solving and not vm.has_odds:
        title, body = panel.while_solving, no_odds(vm)
    else:
        title, body = _body(vm, panel)
    if body is None:
        return None
    if panel.id in vm.ui.hidden:
        return hidden_card(panel.id, title)
    return card(vm, panel.id, title, panel.method, body)


def _body(vm: ViewModel, panel: Panel) -> tuple[str, Markup | None]:
    """It is made once a step, though the page is shown again each time that the odds sharpen."""
    reading, made = vm.ui.reading(panel.id), vm.perspective.panels
    if made.get(panel.id, [None])[0] != (vm.step, reading):
        title, body = panel.body(vm.game, vm.views, reading)
        text = None if body is None else Markup(html(body))
        made[panel.id] = (vm.step, reading), title, text
    return made[panel.id][1:]


def why_no_odds(vm: ViewModel) -> Node:
    meanwhile = "You can play meanwhile." if vm.parallel else "The game waits until that is done."
    return p(".go-empty")[vm.odds_problem or f"{vm.waiting_for} {meanwhile}"]


def no_odds(vm: ViewModel) -> Node:
    """The reason is given once, in the panel of win chances, unless that is out of sight."""
    if "chances" in vm.ui.hidden or vm.ui.embedded:
        return why_no_odds(vm)
    return p(".go-empty")["There are no odds to show." if vm.odds_problem else "On its way…"]


def hide_button(panel: str, name: str, hidden: bool) -> Node:
    verb = "Show" if hidden else "Hide"
    return command(do.TOGGLE, panel, style="go-quiet", label=f"{verb}: {name}")[verb]


def card(vm: ViewModel, panel: str, title: str, method: str, body: Node) -> Node:
    method = "updating" if vm.stale else method
    return section(".go-card", data_panel=panel, aria_busy=vm.stale and "true")[
        div(".go-heading")[h2[title], method and badge(method), hide_button(panel, title, False)],
        body,
    ]


def hidden_card(panel: str, title: str, rest: Node = None) -> Node:
    return section(".go-card", data_panel=panel)[
        div(".go-heading")[h2[title], hide_button(panel, title, True)],
        p(".go-empty")["Hidden. What do you predict?"],
        rest,
    ]
