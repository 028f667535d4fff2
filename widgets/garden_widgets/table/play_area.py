"""Under the board: whose turn it is, and every action as a button."""

from htpy import Node, b, div, p, small, span

from garden_engines.odds.values import TOLERANCE, percent
from garden_widgets.drawing.svg import icon
from garden_widgets.table.controls import command, link, rule_link
from garden_widgets.table.presenter import Die
from garden_widgets.table.sight import Notice, Sight


def play_area(sight: Sight) -> Node:
    notice = None if sight.screen.dialog else sight.screen.notice
    return [
        div(".go-prompt")[
            notice_line(notice) if notice else p[prompt(sight)],
            div(".go-switches")[_switches(sight)],
        ],
        div(".go-choices")[_actions(sight)],
    ]


def notice_line(notice: Notice) -> Node:
    return p(class_=f"go-notice go-notice-{notice.kind}")[
        notice.text,
        [" ", rule_link(notice.clause)] if notice.clause else None,
        notice.undo and [" ", link("undo", "", "Bring it back")],
    ]


def prompt(sight: Sight) -> Node:
    seats, seat = sight.seats, sight.acting
    if seat is None:
        winners = sight.result.winners if sight.result else ()
        verdict = " ".join(f"{seats.doing(winner, 'win', 'wins')}!" for winner in winners)
        return [b[verdict or "The game wins!"], f" That took {_count(sight.turns[sight.step])}."]
    if sight.looking_back:
        return [
            b["Looking back. "],
            link("branch", "", "Play on from here"),
            " or ",
            link("jump", str(sight.last_step), "return to the latest step"),
        ]
    whose = seats.whose(seat)
    turn = b[f"{whose[0].upper() if whose == 'your' else whose[0]}{whose[1:]} turn. "]
    if not sight.choices and sight.screen.real_dice:
        return [turn, "Roll your real dice, then enter both faces."]
    if seat not in sight.people:
        return [turn, "Paused." if sight.screen.pace == "still" else "Watch it play."]
    if sight.screen.pace == "all":
        return [turn, f"Auto-play is playing it, as a {sight.stand_in} bot would."]
    if sight.choices and sight.may_peek and sight.perspective.seat is None:
        return [turn, "These odds do not know your card."]
    return [turn, sight.presenter.choice_words if sight.choices else ""]


def _count(turns: int) -> str:
    return f"{turns:,} turn{'' if turns == 1 else 's'}"


def _switches(sight: Sight) -> Node:
    if sight.acting is None:
        return None
    peek: Node = None
    if sight.may_peek:
        showing = sight.perspective.seat is not None
        words = f"Show {sight.seats.whose(sight.acting)} card"
        peek = command("peek", style="go-switch", pressed=showing)[words]
    shown = "moves" not in sight.screen.hidden
    return [
        peek,
        command("toggle", "moves", style="go-switch", pressed=shown)["Move odds"],
        command("real_dice", style="go-switch", pressed=sight.screen.real_dice)["Real dice"],
    ]


def _actions(sight: Sight) -> Node:
    if sight.acting is None:
        return command("new", style="go-main go-primary")["Play again"]
    if sight.choices:
        return _moves(sight, sight.acting)
    if sight.screen.real_dice:
        return [_die(sight, *numbered) for numbered in enumerate(sight.presenter.dice(sight.game))]
    if sight.acting in sight.people:
        return command("chance", style="go-main go-primary", key="R")[sight.presenter.chance_words]
    if sight.screen.pace == "still":
        words = f"Let {sight.seats.names[sight.acting]} play"
        return command("resume", style="go-main go-primary", key="R")[words]
    return p(".go-waiting")[f"{sight.seats.names[sight.acting]} is about to roll…"]


def _moves(sight: Sight, seat: int) -> Node:
    by_person = seat in sight.people
    knows_aim = seat in sight.presenter.holders(sight.view).values()
    who = "you win" if by_person else "it wins"
    chances = {}
    if sight.has_odds and "moves" not in sight.screen.hidden:
        chances = {move: sight.odds(move).seats[seat] for move in sight.choices}
    values = chances.values()
    ranked = knows_aim and bool(values) and max(values) - min(values) > TOLERANCE
    buttons: list[Node] = []
    for number, move in enumerate(sight.choices, 1):
        label = sight.presenter.move_label(move)
        best = ranked and chances[move] >= max(values) - TOLERANCE / 1000
        style = "go-move" + " go-best" * best + " go-primary" * (by_person and number == 1)
        buttons.append(
            command("choose", str(move), style=style, key=str(number), usable=by_person)[
                icon(label.art, 40, 30),
                span[b[label.text], move in chances and small[f" {who} {percent(chances[move])}"]],
                best and span(".go-tag")[" best"],
            ]
        )
    return buttons


def _die(sight: Sight, index: int, die: Die) -> Node:
    return div(".go-die", role="group", aria_label=die.name, style=f"--die: {die.colour}")[
        span(aria_hidden="true")[die.name],
        (
            command(
                "face",
                f"{index} {face}",
                style="go-primary" if index == position == 0 else "",
                label=f"{die.name}: {label.text}",
                pressed=sight.screen.entered.get(index) == face,
            )[icon(label.art, 40, 32)]
            for position, (face, label) in enumerate(die.faces.items())
        ),
    ]
