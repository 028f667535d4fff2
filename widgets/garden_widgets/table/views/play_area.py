"""Under the board: whose turn it is, and every action as a button."""

from htpy import Node, b, div, p, span

from garden_engines.checks import listed
from garden_widgets.drawing.svg import icon
from garden_widgets.kit import commands as do
from garden_widgets.kit.commands import Command
from garden_widgets.kit.controls import command, link, notice_line
from garden_widgets.kit.presenter import Die
from garden_widgets.table.model.view_model import ViewModel
from garden_widgets.table.views.move_buttons import move_buttons


def play_area(vm: ViewModel) -> Node:
    notice = None if vm.ui.dialog else vm.ui.notice
    # News must not hide what the player is being asked to do.
    asking = (
        [" ", prompt(vm)] if notice and notice.kind == "info" and (vm.choices or vm.names) else None
    )
    return [
        div(".go-prompt")[
            notice_line(notice, asking) if notice else p[prompt(vm)],
            div(".go-switches")[_switches(vm)],
        ],
        div(".go-choices")[actions(vm)],
    ]


def prompt(vm: ViewModel) -> Node:
    seats, seat = vm.seats, vm.acting
    if seat is None:
        return [b[_verdict(vm)], f" That took {_count(vm.turns[vm.step])}."]
    if vm.looking_back:
        return [
            b["Looking back. "],
            link(do.BRANCH, "", "Play on from here"),
            " or ",
            link(do.JUMP, str(vm.last_step), "return to the latest step"),
        ]
    whose = seats.whose(seat)
    turn = b[f"{whose.capitalize() if seats.is_you(seat) else whose} turn. "]
    if vm.curtain:
        return [b[f"Pass the screen to {seats.names[seat]}. "], "Everyone else, look away."]
    if not vm.choosing and vm.chance_step.heading:
        return b[vm.chance_step.heading]
    if not vm.choosing and vm.entering:
        return [turn, vm.chance_step.entry]
    if vm.bot_is_waiting:
        return [turn, "It will move as soon as the odds are ready."]
    if seat not in vm.people:
        return [turn, "Paused." if vm.pace == "still" else "Watch it play."]
    if vm.pace == "all":
        return [turn, f"Auto-play is playing for you, as the {vm.stand_in} bot would."]
    if not vm.choices:
        return turn
    if vm.awaits_second_tap:
        return [turn, span(".go-again")["Tap it again to play it."]]
    unknown = vm.may_peek and vm.perspective.seat is None
    return [
        turn,
        vm.presenter.choice_words(vm.view, vm.selection),
        unknown and " The odds do not know your card.",
    ]


def _verdict(vm: ViewModel) -> str:
    winners = vm.result.winners if vm.result else ()
    if not winners:
        return vm.presenter.nobody_wins
    if winners[1:]:
        names = listed(vm.seats.names[winner] for winner in winners)
        return "The team wins!" if vm.presenter.team else f"{names} share the win!"
    return f"{vm.seats.doing(winners[0], 'win', 'wins')}!"


def _count(turns: int) -> str:
    return f"{turns:,} turn{'' if turns == 1 else 's'}"


def _switches(vm: ViewModel) -> Node:
    if vm.acting is None:
        return None
    presenter, showing = vm.presenter, vm.perspective.seat is not None
    switches = [_switch("Move odds", "moves" not in vm.ui.hidden, do.TOGGLE, "moves")]
    if vm.weighed_choices:
        switches.append(command(do.HOW, "moves", style="go-link", label="How? Move odds")["How?"])
    if vm.may_peek and (showing or not presenter.hands):
        words = "My hand" if presenter.hands else f"Show {vm.seats.whose(vm.acting)} card"
        switches.insert(0, _switch(words, showing, do.PEEK))
    if presenter.hands:
        turning = (do.CLOSE_HANDS, "") if vm.open_hands else (do.DIALOG, "hands")
        switches.append(_switch("Show all hands", vm.open_hands, *turning))
    if presenter.real_things and (vm.open_hands or not presenter.hands):
        switches.append(_switch(presenter.real_things, vm.real_dice, do.REAL_DICE))
    return switches


def _switch(words: str, on: bool, does: Command, value: str = "") -> Node:
    return command(does, value, style="go-switch", pressed=on)[words]


def actions(vm: ViewModel) -> Node:
    if vm.acting is None:
        return [
            command(do.NEW, style="go-main go-primary")["Play again"],
            command(do.REVIEW, style="go-button")["Was it luck or skill?"],
        ]
    if vm.choices:
        return move_buttons(vm, vm.acting)
    chance_step, name = vm.chance_step, vm.seats.names[vm.acting]
    paused = vm.pace == "still"
    if vm.curtain:
        return command(do.PEEK, style="go-main go-slow", key="R")[f"I am {name}: show my hand"]
    if vm.choosing and (not paused or vm.acting in vm.people):
        return p(".go-waiting")[f"{name} {'was' if vm.looking_back else 'is'} choosing…"]
    if vm.entering and not vm.choosing:
        return [_die(vm, *numbered) for numbered in enumerate(chance_step.dice)]
    if vm.acting in vm.people and (paused or not chance_step.automatic):
        return command(do.CHANCE, style="go-main go-primary", key="R")[chance_step.button]
    if paused:
        return command(do.RESUME, style="go-main go-primary", key="R")[f"Let {name} play"]
    who = vm.seats.doing(vm.acting, "are", "is")
    return p(".go-waiting")[f"{who} about to {chance_step.doing}…"]


def _die(vm: ViewModel, index: int, die: Die) -> Node:
    return div(".go-die", role="group", aria_label=die.name, style=f"--die: {die.colour}")[
        span(aria_hidden="true")[die.name],
        (
            command(
                do.FACE,
                f"{index} {face}",
                style="go-primary" if index == position == 0 else "",
                label=f"{die.name}: {label.text}",
                pressed=vm.entered.get(index) == face,
            )[icon(label.art, 40, 32)]
            for position, (face, label) in enumerate(die.faces.items())
        ),
    ]
