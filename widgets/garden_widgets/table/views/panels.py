"""The bar, the story, a game's own panels, and the card that every panel sits in."""

from dataclasses import replace
from itertools import islice

from htpy import Node, a, b, div, h1, h2, li, ol, p, section, small
from markupsafe import Markup

from garden_engines import files
from garden_widgets.kit import commands as do
from garden_widgets.kit.controls import badge, command, html, link, rule_link, saved_mark
from garden_widgets.kit.presenter import Line, Panel, Place
from garden_widgets.table.model.view_model import ViewModel
from garden_widgets.table.views.our_table import OUR_TABLE

SHARE = command(do.DIALOG, "share")["Share"]
_EARLIER_STEPS = 3


def bar(vm: ViewModel) -> Node:
    presenter, is_open = vm.presenter, vm.ui.menu_is_open
    all_hidden = vm.ui.hidden >= set(vm.panel_ids)
    odds = command(do.TOGGLE_ALL, key="O")["Show odds" if all_hidden else "Hide odds"]
    rules, is_storable = command(do.DIALOG, "rules")["Rules"], files.is_storable(vm.game)
    if vm.mode != "play":
        last = command(do.STOP_LEARNING)["Go to the game"] if vm.progress else odds
        return [name_line(vm, presenter.edition), div(".go-menu")[rules, last]]
    return [
        name_line(vm, presenter.edition),
        div(".go-menu")[
            rules,
            command(do.NEW)["New game"],
            presenter.entry is not None and command(do.DIALOG, OUR_TABLE)["Our table"],
            is_storable and SHARE,
            command(do.MENU, "open" * (not is_open), style="go-opens-rest", pressed=is_open)[
                "More"
            ],
            div(".go-rest")[
                vm.has_sampler and command(do.SAMPLER)["Back to the sampler"],
                command(do.EXPERIMENT)["Experiment"],
                command(do.REVIEW)["Review"],
                command(do.DIALOG, "setup")["Set-up"],
                presenter.draft is not None and command(do.EDIT_BOARD)["Edit board"],
                odds,
                vm.has_shelf and command(do.MY_GAMES, "0")["My games"],
                is_storable and command(do.DIALOG, "files")["Save / open"],
            ],
        ],
    ]


def side_bar(vm: ViewModel, title: str, shares: bool = False) -> Node:
    name = None if vm.ui.embedded else name_line(vm, title)
    buttons = [shares and SHARE, vm.way_out and command(do.LEAVE)[vm.way_out]]
    return [name, any(buttons) and div(".go-menu")[buttons]]


def name_line(vm: ViewModel, subtitle: str) -> Node:
    home = vm.home
    return [
        a(".go-brand", href=home)["Garden Odds"] if home else None,
        h1[vm.presenter.title, " ", small[subtitle]],
        vm.is_saved and saved_mark(),
    ]


def story(vm: ViewModel) -> Node:
    back = vm.is_retry and link(do.BACK_TO_REVIEW, "", "Back to the review")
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
    out = (panel for panel in offered if not vm.ui.folded or (panel.scores and vm.is_scoring))
    return [
        place == "side" and vm.ui.foldable and _more_odds(vm),
        *(_own(vm, panel) for panel in out if panel.place == place),
    ]


def _more_odds(vm: ViewModel) -> Node:
    names = [*(panel.name for panel in vm.presenter.panels), "The race so far"]
    return command(do.FOLD, style="go-fold", pressed=not vm.ui.folded)[
        b["More odds"], vm.ui.folded and small[" ", " · ".join(names)]
    ]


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
    reading, made = replace(vm.ui.reading(panel.id), names=vm.names), vm.perspective.panels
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
