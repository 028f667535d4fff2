"""What pages would each have to compile, solve and load for themselves."""

from collections.abc import Callable
from functools import partial

from garden_engines import Getaway, files, questions, win_chances
from garden_engines.odds.engine import ENGINES, engine_of
from garden_widgets.kit.games import PRESENTERS
from garden_widgets.kit.working import Reading
from garden_widgets.table.model.session import Session
from garden_widgets.teaching.lessons import TOPICS
from garden_widgets.teaching.lessons.spec import LessonSpec

READY = "The games are ready for a whole class."

_FIRST_STEPS = 8


def preparations() -> list[Callable[[], object]]:
    """In small steps, since a page that is asked for meanwhile has to wait for one."""
    return [
        *first_turns(),
        *(partial(_run_trials, name) for name in ENGINES),
        *(partial(LessonSpec.of, topic.number) for topic in TOPICS),
        *(partial(win_chances, Getaway(players=[p, "random"])) for p in ("random", "expert")),
    ]


def first_turns() -> list[Callable[[], object]]:
    return [partial(_open_table, name) for name in ENGINES]


def _open_table(name: str) -> None:
    """The first few turns of a preset, with every panel."""
    game, presenter = files.resolve_setup(name), PRESENTERS[name]
    next(engine_of(game).forecast(game, game.view(game.start(), None)).estimates())
    session = Session.new(game)
    for _ in range(_FIRST_STEPS):
        seen = session.perspective(session.viewer)
        seen.estimate(session.step)
        for panel in presenter.panels:
            panel.body(game, seen.views, Reading(panel.id))
        session.add(session.next_action())


def _run_trials(name: str) -> None:
    questions(name)["winner"].run(2, seed=0)


if __name__ == "__main__":
    # Where kernels are not forked, they can still share what this leaves on disk.
    for step in preparations():
        step()
    print(READY, flush=True)
