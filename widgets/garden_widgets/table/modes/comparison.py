"""What to say of a move that was made on the home page, as the game goes on from it."""

from garden_engines.game import Choice
from garden_widgets.table.model.session import Session
from garden_widgets.table.model.view_model import ViewModel
from garden_widgets.table.views.move_buttons import best_moves

WEIGH = "why"
"""After the ~ of a link, it asks for this."""

_TURNS_ON_SHOW = 2


def comparison(vm: ViewModel, session: Session) -> str:
    step = session.weighed
    if step is None or not vm.has_odds or vm.presenter.has_secrets(vm.game):
        return ""
    prompt, view = session.prompts[step], vm.perspective.views[step]
    if vm.turns[-1] > vm.turns[step] + _TURNS_ON_SHOW or not isinstance(prompt, Choice):
        return ""
    odds = {move: vm.perspective.estimate(step, move).odds for move in prompt.actions}
    made = session.actions[step]

    def worth(move: object) -> tuple[str, str]:
        name = vm.presenter.action_label(move, view).text
        return name, vm.ui.write(odds[move].seats[prompt.seat])

    words = "After “{}”, your chance was {}.".format(*worth(made))
    if made in (best := best_moves(odds, prompt.seat)):
        return f"{words} That was the best move."
    return "{} “{}” would have given you {}.".format(words, *worth(best[0])) if best else words
