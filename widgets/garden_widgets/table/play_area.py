"""Under the board: whose turn it is, and every action as a button."""

from htpy import Node, b, div, p, span

from garden_engines.checks import listed
from garden_widgets.drawing.svg import icon
from garden_widgets.table.controls import command, link, rule_link
from garden_widgets.table.move_buttons import move_buttons
from garden_widgets.table.presenter import Die
from garden_widgets.table.sight import Notice, Sight


def play_area(sight: Sight) -> Node:
    notice = None if sight.screen.dialog else sight.screen.notice
    # News must not hide what the player is being asked to do.
    asking = [" ", prompt(sight)] if notice and notice.kind == "info" and sight.choices else None
    return [
        div(".go-prompt")[
            notice_line(notice, asking) if notice else p[prompt(sight)],
            div(".go-switches")[_switches(sight)],
        ],
        div(".go-choices")[actions(sight)],
    ]


def notice_line(notice: Notice | None, then: Node = None) -> Node:
    if notice is None:
        return None
    return p(class_=f"go-notice go-notice-{notice.kind}")[
        notice.text,
        [" ", rule_link(notice.clause)] if notice.clause else None,
        notice.undo and [" ", link("undo", "", "Bring it back"), "." * bool(then)],
        then,
    ]


def prompt(sight: Sight) -> Node:
    seats, seat = sight.seats, sight.acting
    if seat is None:
        return [b[_verdict(sight)], f" That took {_count(sight.turns[sight.step])}."]
    if sight.looking_back:
        return [
            b["Looking back. "],
            link("branch", "", "Play on from here"),
            " or ",
            link("jump", str(sight.last_step), "return to the latest step"),
        ]
    whose = seats.whose(seat)
    turn = b[f"{whose[0].upper() if whose == 'your' else whose[0]}{whose[1:]} turn. "]
    if sight.curtain:
        return [b[f"Pass the screen to {seats.names[seat]}. "], "Everyone else, look away."]
    if not sight.choosing and sight.luck.heading:
        return b[sight.luck.heading]
    if not sight.choosing and sight.entering:
        return [turn, sight.luck.entry]
    if sight.bot_is_waiting:
        return [turn, "It will move as soon as the odds are ready."]
    if seat not in sight.people:
        return [turn, "Paused." if sight.screen.pace == "still" else "Watch it play."]
    if sight.screen.pace == "all":
        return [turn, f"Auto-play is playing for you, as the {sight.stand_in} bot would."]
    if not sight.choices:
        return turn
    if sight.awaits_second_tap:
        return [turn, span(".go-again")["Tap it again to play it."]]
    unknown = sight.may_peek and sight.perspective.seat is None
    return [
        turn,
        sight.presenter.choice_words(sight.view, sight.selection),
        unknown and " The odds do not know your card.",
    ]


def _verdict(sight: Sight) -> str:
    winners = sight.result.winners if sight.result else ()
    if not winners:
        return sight.presenter.nobody_wins
    if winners[1:]:
        names = listed(sight.seats.names[winner] for winner in winners)
        return "The team wins!" if sight.presenter.team else f"{names} share the win!"
    return f"{sight.seats.doing(winners[0], 'win', 'wins')}!"


def _count(turns: int) -> str:
    return f"{turns:,} turn{'' if turns == 1 else 's'}"


def _switches(sight: Sight) -> Node:
    if sight.acting is None:
        return None
    presenter, showing = sight.presenter, sight.perspective.seat is not None
    switches = [_switch("Move odds", "moves" not in sight.screen.hidden, "toggle", "moves")]
    if sight.weighed_choices:
        switches.append(command("how", "moves", style="go-link", label="How? Move odds")["How?"])
    if sight.may_peek and (showing or not presenter.hands):
        words = "My hand" if presenter.hands else f"Show {sight.seats.whose(sight.acting)} card"
        switches.insert(0, _switch(words, showing, "peek"))
    if presenter.hands:
        turning = ("close_hands", "") if sight.open_hands else ("dialog", "hands")
        switches.append(_switch("Show all hands", sight.open_hands, *turning))
    if sight.open_hands or not presenter.hands:
        switches.append(_switch(presenter.real_things, sight.screen.real_dice, "real_dice"))
    return switches


def _switch(words: str, on: bool, name: str, value: str = "") -> Node:
    return command(name, value, style="go-switch", pressed=on)[words]


def actions(sight: Sight) -> Node:
    if sight.acting is None:
        return [
            command("new", style="go-main go-primary")["Play again"],
            command("review", style="go-button")["Was it luck or skill?"],
        ]
    if sight.choices:
        return move_buttons(sight, sight.acting)
    luck, name = sight.luck, sight.seats.names[sight.acting]
    paused = sight.screen.pace == "still"
    if sight.curtain:
        return command("peek", style="go-main go-slow", key="R")[f"I am {name}: show my hand"]
    if sight.choosing and (not paused or sight.acting in sight.people):
        return p(".go-waiting")[f"{name} {'was' if sight.looking_back else 'is'} choosing…"]
    if sight.entering and not sight.choosing:
        return [_die(sight, *numbered) for numbered in enumerate(luck.dice)]
    if sight.acting in sight.people and (paused or not luck.automatic):
        return command("chance", style="go-main go-primary", key="R")[luck.button]
    if paused:
        return command("resume", style="go-main go-primary", key="R")[f"Let {name} play"]
    who = sight.seats.doing(sight.acting, "are", "is")
    return p(".go-waiting")[f"{who} about to {luck.doing}…"]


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
