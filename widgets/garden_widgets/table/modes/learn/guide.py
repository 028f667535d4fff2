"""The page's regions during a walkthrough."""

from htpy import Node, b, div, h2, li, nav, ol, p, section, small, span

from garden_widgets.drawing.scene import Scene
from garden_widgets.kit import commands as do
from garden_widgets.kit.controls import command, notice_line, rule_link
from garden_widgets.kit.presenter import Line, Selection
from garden_widgets.kit.walkthrough import ChooseOption, Tap, TryForbidden
from garden_widgets.table.model.view_model import Progress, ViewModel
from garden_widgets.table.modes.learn.step_runner import TAPPED
from garden_widgets.table.views import play_area
from garden_widgets.table.views.spotlight import depths_to_show, spotlit


def scene(vm: ViewModel, progress: Progress) -> Scene:
    step, task = progress.step, progress.step.task
    playable = not (progress.done or isinstance(task, Tap | ChooseOption))
    selection = vm.selection if playable else Selection()
    view = vm.view if progress.done else step.staged(vm.view)
    plain = vm.presenter.picture(view, vm.seats, selection, vm.ui.width)
    if progress.done and step.script:
        return plain
    meaning = (
        TAPPED if isinstance(task, Tap) else task.action if isinstance(task, TryForbidden) else None
    )
    return spotlit(plain, step, None if progress.done else meaning)


def regions(vm: ViewModel, progress: Progress) -> dict[str, Node]:
    return {
        **dict.fromkeys(("beside", "under", "time", "race")),
        "story": _step(vm, progress),
        "play": _task(vm, progress),
        "chances": _outcome(vm, progress),
        "extras": _chapters(progress),
    }


def speech(vm: ViewModel, progress: Progress) -> str:
    if not progress.done:
        return f"{progress.step.say} {progress.step.ask}"
    return " ".join(["Done.", *(line.text.striptags() for line in _what_happened(vm, progress))])


def _step(vm: ViewModel, progress: Progress) -> Node:
    step, gives_it_away = progress.step, progress.is_puzzle and not progress.done
    depths = () if progress.done else depths_to_show(scene(vm, progress), step)
    lit = " ".join(f"{depth:.3f}" for depth in depths)
    return section(".go-card.go-guide", data_step=progress.index, data_lit=lit)[
        h2[progress.chapter, small[f" step {progress.index + 1} of {progress.count}"]],
        p[step.say],
        p(".go-note")[not gives_it_away and map(rule_link, step.clauses)],
    ]


def _task(vm: ViewModel, progress: Progress) -> Node:
    notice, step = None if vm.ui.dialog else vm.ui.notice, progress.step
    words: Node = b[step.ask]
    last = progress.index == progress.count - 1
    if progress.done:
        words = [
            isinstance(step.task, ChooseOption) and f"{step.ask} ",
            b(".go-tick")["✓ ", _praise(progress)],
            last and " That was the last one: you are ready to play.",
        ]
    elif vm.awaits_second_tap:
        words = [words, " Tap it again to play it."]
    return [
        div(".go-prompt.go-task")[p[words], notice_line(notice)],
        div(".go-choices")[_onward(progress, last) if progress.done else _ways(vm, progress)],
        div(".go-steps")[
            command(
                do.LEARN_AT,
                str(progress.index - 1),
                style="go-button",
                key="ArrowLeft",
                usable=progress.index > 0,
            )["Back"],
            command(do.LEARN_AT, str(progress.index), style="go-button")[
                "Another one" if progress.is_puzzle else "Again"
            ]
            if progress.done
            else command(do.SHOW_ME, style="go-button", key="S")["Show me"],
            command(do.LEARN_AT, str(progress.index + 1), style="go-button", key="ArrowRight")[
                "Skip"
            ]
            if not (progress.done or last)
            else None,
        ],
    ]


def _praise(progress: Progress) -> str:
    task = progress.step.task
    if isinstance(task, ChooseOption):
        return f"{task.right}."
    return "The rules say no." if isinstance(task, TryForbidden) else "Done."


def _onward(progress: Progress, last: bool) -> Node:
    if last:
        return command(do.STOP_LEARNING, style="go-main go-primary")["Play a real game"]
    return command(
        do.LEARN_AT, str(progress.index + 1), style="go-main go-primary", key="ArrowRight"
    )["Next"]


def _ways(vm: ViewModel, progress: Progress) -> Node:
    """The buttons for a task, which can also be done on the board."""
    task = progress.step.task
    if isinstance(task, Tap | TryForbidden):
        return command(do.SHOW_ME, style="go-move go-primary", key="1")[b[task.name]]
    if not isinstance(task, ChooseOption):
        return play_area.actions(vm)
    return [
        command(
            do.ANSWER, str(n - 1), style="go-move go-option" + " go-primary" * (n == 1), key=str(n)
        )[b[option]]
        for n, option in enumerate(task.options, 1)
    ]


def _what_happened(vm: ViewModel, progress: Progress) -> list[Line]:
    step = progress.step
    if step.refusal:
        return [Line.plain(step.refusal.reason, step.refusal.clause)]
    narration = [vm.narration(n) for n in range(len(step.at.actions) + 1, vm.step + 1)]
    # A step that a later one sums up is left out, unless it is the latest.
    lines = [
        line for each in narration if each.brief or each is narration[-1] for line in each.lines
    ]
    if isinstance(step.task, ChooseOption) and step.task.working:
        lines.insert(0, Line.plain(step.task.working, step.clauses[0]))
    return lines


def _outcome(vm: ViewModel, progress: Progress) -> Node:
    lines = _what_happened(vm, progress) if progress.done else []
    if not lines:
        return None
    return section(".go-card.go-outcome")[
        h2["What happened"], (p[line.text, " ", rule_link(line.clause)] for line in lines)
    ]


def _chapters(progress: Progress) -> Node:
    def chapter(title: str, indices: range) -> Node:
        done = len(progress.finished.intersection(indices))
        dots = (
            span(
                class_={
                    "go-dot": True,
                    "go-on": n in progress.finished,
                    "go-here": n == progress.index,
                }
            )
            for n in indices
        )
        return li[
            command(do.LEARN_AT, str(indices[0]), pressed=title == progress.chapter)[
                title,
                span(".go-unseen")[f": {done} of {len(indices)} done"],
                span(".go-dots")[dots],
            ]
        ]

    return nav(".go-card", aria_label="Chapters")[
        ol(".go-chapters")[(chapter(*each) for each in progress.chapters.items())]
    ]
