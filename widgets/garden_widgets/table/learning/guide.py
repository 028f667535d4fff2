"""The page's regions during a walkthrough."""

from htpy import Node, b, div, h2, li, nav, ol, p, section, small, span

from garden_widgets.drawing.scene import Scene
from garden_widgets.table import play_area
from garden_widgets.table.controls import command, rule_link
from garden_widgets.table.learning.spotlight import depths_to_show, spotlit
from garden_widgets.table.learning.steps import Answer, Tap, Try
from garden_widgets.table.learning.tutor import TAPPED
from garden_widgets.table.presenter import Line, Selection
from garden_widgets.table.sight import Progress, Sight


def scene(sight: Sight, progress: Progress) -> Scene:
    step, task = progress.step, progress.step.task
    playable = not (progress.done or isinstance(task, Tap | Answer))
    selection = sight.selection if playable else Selection()
    view = sight.view if progress.done else step.staged(sight.view)
    plain = sight.presenter.picture(view, sight.seats, selection, sight.screen.width)
    if progress.done and step.script:
        return plain
    meaning = TAPPED if isinstance(task, Tap) else task.action if isinstance(task, Try) else None
    return spotlit(plain, step, None if progress.done else meaning)


def regions(sight: Sight, progress: Progress) -> dict[str, Node]:
    return {
        **dict.fromkeys(("beside", "under", "time", "race")),
        "story": _step(sight, progress),
        "play": _task(sight, progress),
        "chances": _outcome(sight, progress),
        "extras": _chapters(progress),
    }


def speech(sight: Sight, progress: Progress) -> str:
    if not progress.done:
        return f"{progress.step.say} {progress.step.ask}"
    return " ".join(["Done.", *(line.text.striptags() for line in _what_happened(sight, progress))])


def _step(sight: Sight, progress: Progress) -> Node:
    step, gives_it_away = progress.step, progress.chapter == "Puzzles" and not progress.done
    depths = () if progress.done else depths_to_show(scene(sight, progress), step)
    lit = " ".join(f"{depth:.3f}" for depth in depths)
    return section(".go-card.go-guide", data_step=progress.index, data_lit=lit)[
        h2[progress.chapter, small[f" step {progress.index + 1} of {progress.count}"]],
        p[step.say],
        p(".go-note")[not gives_it_away and map(rule_link, step.clauses)],
    ]


def _task(sight: Sight, progress: Progress) -> Node:
    notice, step = None if sight.screen.dialog else sight.screen.notice, progress.step
    words: Node = b[step.ask]
    last = progress.index == progress.count - 1
    if progress.done:
        words = [
            isinstance(step.task, Answer) and f"{step.ask} ",
            b(".go-tick")["✓ ", _praise(progress)],
            last and " That was the last one: you are ready to play.",
        ]
    elif sight.awaits_second_tap:
        words = [words, " Tap it again to play it."]
    return [
        div(".go-prompt.go-task")[p[words], play_area.notice_line(notice)],
        div(".go-choices")[_onward(progress, last) if progress.done else _ways(sight, progress)],
        div(".go-steps")[
            command(
                "learn_at",
                str(progress.index - 1),
                style="go-button",
                key="ArrowLeft",
                usable=progress.index > 0,
            )["Back"],
            command("learn_at", str(progress.index), style="go-button")[
                "Another one" if progress.chapter == "Puzzles" else "Again"
            ]
            if progress.done
            else command("show_me", style="go-button", key="S")["Show me"],
            command("learn_at", str(progress.index + 1), style="go-button", key="ArrowRight")[
                "Skip"
            ]
            if not (progress.done or last)
            else None,
        ],
    ]


def _praise(progress: Progress) -> str:
    task = progress.step.task
    if isinstance(task, Answer):
        return f"{task.right}."
    return "The rules say no." if isinstance(task, Try) else "Done."


def _onward(progress: Progress, last: bool) -> Node:
    if last:
        return command("stop_learning", style="go-main go-primary")["Play a real game"]
    return command(
        "learn_at", str(progress.index + 1), style="go-main go-primary", key="ArrowRight"
    )["Next"]


def _ways(sight: Sight, progress: Progress) -> Node:
    """The buttons for a task, which can also be done on the board."""
    task = progress.step.task
    if isinstance(task, Tap | Try):
        return command("show_me", style="go-move go-primary", key="1")[b[task.name]]
    if not isinstance(task, Answer):
        return play_area.actions(sight)
    return [
        command("answer", option, style="go-move go-option" + " go-primary" * (n == 1), key=str(n))[
            b[option]
        ]
        for n, option in enumerate(task.options, 1)
    ]


def _what_happened(sight: Sight, progress: Progress) -> list[Line]:
    step = progress.step
    if step.refusal:
        return [Line.plain(step.refusal.reason, step.refusal.clause)]
    told = [sight.told(n) for n in range(len(step.at.actions) + 1, sight.step + 1)]
    # A step that a later one sums up is left out, unless it is the latest.
    lines = [line for each in told if each.brief or each is told[-1] for line in each.lines]
    if isinstance(step.task, Answer) and step.task.working:
        lines.insert(0, Line.plain(step.task.working, step.clauses[0]))
    return lines


def _outcome(sight: Sight, progress: Progress) -> Node:
    lines = _what_happened(sight, progress) if progress.done else []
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
            command("learn_at", str(indices[0]), pressed=title == progress.chapter)[
                title,
                span(".go-unseen")[f": {done} of {len(indices)} done"],
                span(".go-dots")[dots],
            ]
        ]

    return nav(".go-card", aria_label="Chapters")[
        ol(".go-chapters")[(chapter(*each) for each in progress.chapters.items())]
    ]
