"""A puzzle's question, its verdict and its working."""

from datetime import date

from htpy import Node, a, b, div, h2, p, section, small

from garden_engines import files
from garden_engines.problems.puzzles import LEVELS, Puzzle, puzzle_of, puzzles
from garden_widgets.kit import commands as do
from garden_widgets.kit.controls import command, link_address, menu, notice_line
from garden_widgets.kit.naming import game_name
from garden_widgets.table.model.view_model import ViewModel
from garden_widgets.table.modes.puzzles.calibration import calibration
from garden_widgets.table.modes.puzzles.progress import GUESSES, Progress
from garden_widgets.table.views import panels
from garden_widgets.table.views.how_sheet import worked_out
from garden_widgets.table.views.move_buttons import move_buttons
from garden_widgets.table.views.numbers import position_at

NEXT, TODAY = "next", "today"
_KINDS = {"move": "Best move", "guess": "Guess the chance"}
_CLOSE = 10
"""Points."""
_TAP_AGAIN = b(".go-again")[" Tap it again to answer."]


def bar(vm: ViewModel) -> Node:
    return [
        panels.name_line(vm, "puzzles"),
        div(".go-menu")[
            command(do.DIALOG, "rules")["Rules"],
            command(do.PUZZLE, TODAY)["Puzzle of the day"],
            bool(vm.home) and panels.SHARE,
        ],
    ]


def play_area(vm: ViewModel, puzzle: Puzzle, answer: str) -> Node:
    notice = None if vm.ui.dialog else vm.ui.notice
    said = verdict(vm, puzzle, answer) if answer else question(vm, puzzle)
    guesses = (
        command(
            do.GUESS,
            str(guess),
            style="go-move go-small" + " go-primary" * (guess == GUESSES[0] and not answer),
            pressed=str(guess) == answer if answer else None,
            usable=not answer,
        )[b[f"{guess}%"]]
        for guess in GUESSES
    )
    onward = [
        command(do.PUZZLE, NEXT, style="go-main go-primary", key="N")["Next puzzle"],
        vm.home and a(href=link_address(vm.home, files.link(puzzle.record)))["Play it out"],
    ]
    return [
        div(".go-prompt")[p[said, vm.awaits_second_tap and not answer and _TAP_AGAIN]],
        notice_line(notice),
        answer and div(".go-next-puzzle")[onward],
        div(".go-choices")[move_buttons(vm, 0, answer)]
        if puzzle.kind == "move"
        else div(".go-guesses")[guesses],
    ]


def question(vm: ViewModel, puzzle: Puzzle) -> Node:
    if puzzle.kind == "guess":
        return b[f"Guess the chance that {_winner(vm)} from here."]
    return [b["Which move is best? "], vm.presenter.choice_words(vm.view, vm.selection)]


def verdict(vm: ViewModel, puzzle: Puzzle, answer: str) -> Node:
    if puzzle.kind == "guess":
        chance = round(100 * puzzle.chance)
        off = abs(int(answer) - chance)
        heading = "Spot on!" if off <= _CLOSE / 2 else "Close." if off <= _CLOSE else "Not quite."
        return [b[f"{heading} It is about {chance}%."], f" You said {answer}%."]
    best, made = (
        vm.presenter.action_label(vm.game.read_action(move), vm.view).text
        for move in (puzzle.best, answer)
    )
    if answer == puzzle.best:
        return b[f"✓ Yes, the best move is {best}."]
    return [b[f"✗ The best move is {best}."], f" You chose {made}."]


def story(vm: ViewModel, progress: Progress, today: date) -> Node:
    puzzle = progress.puzzle
    title = "Puzzle of the day" if puzzle == puzzle_of(today) else _KINDS[puzzle.kind]
    lines = vm.presenter.opening(vm.perspective.views[0], vm.seats).lines
    lines += vm.narration(vm.step).lines if vm.step else ()
    bot = vm.stand_in
    return section(".go-card.go-puzzle")[
        h2[title, small[f" {LEVELS[puzzle.level]}"]],
        (p[line.text] for line in lines),
        p(".go-note")[
            f"The odds take it that everyone then plays like the {bot} bot. How it plays: ",
            vm.presenter.strategies[bot],
        ],
    ]


def choosing(progress: Progress) -> Node:
    games = dict.fromkeys(each.game for each in puzzles())
    options = {
        "game": {name: game_name(name) for name in games},
        "kind": _KINDS,
        "level": {str(level): name for level, name in LEVELS.items()},
    }
    menus = (
        menu(
            do.PUZZLE,
            key.title(),
            {f"{key} {value}".strip(): words for value, words in {"": "Any", **each}.items()},
            f"{key} {progress.wanted.get(key, '')}".strip(),
        )
        for key, each in options.items()
    )
    moves = [puzzle.best == answer for puzzle, answer in progress.answered if puzzle.best]
    done = f"You have done {len(progress.answered)} of {len(puzzles())}"
    done += f", and found {sum(moves)} of {len(moves)} best moves." if moves else "."
    return section(".go-card.go-puzzle")[
        h2["More puzzles"],
        div(".go-row")[menus, command(do.PUZZLE, NEXT, style="go-button")["Another"]],
        p(".go-note")[done],
    ]


def guesses_so_far(progress: Progress) -> Node:
    guessed = [each for each in progress.answered if each[0].kind == "guess"]
    guessed.sort(key=lambda each: each[0] == progress.puzzle)
    return calibration([(int(answer), 100 * puzzle.chance) for puzzle, answer in guessed])


def working(vm: ViewModel, move: str) -> Node:
    """Of that move, or else of the position."""
    if not vm.has_odds:
        return section(".go-card")[panels.why_no_odds(vm)]
    action = vm.game.read_action(move) if move else None
    after = f"after “{vm.presenter.action_label(action, vm.view).text}”" if move else "from here"
    number = position_at(vm, vm.step, action).number("", f"{_winner(vm).capitalize()} {after}", 0)
    return section(".go-card.go-how")[
        h2["The working", move and small[" Tap another move for its own."]],
        worked_out(number.working(vm.ui.write), vm.ui.write),
    ]


def _winner(vm: ViewModel) -> str:
    return "your team wins" if vm.presenter.team else "you win"
