"""The links that can be made to the game on the table."""

from zlib import crc32

from garden_engines import files
from garden_engines.game import Over
from garden_engines.odds.engine import engine_of
from garden_engines.odds.one_view import seen_by, this_turn
from garden_engines.positions import HasPositions
from garden_widgets.table.model.session import Session
from garden_widgets.table.model.view_model import ViewModel
from garden_widgets.table.views.share import Link

EVERY_SECRET = "It holds every secret card. Whoever has the link can find them out."


def links_to(session: Session, vm: ViewModel) -> dict[str, Link]:
    """What gives least away comes first."""
    game, now, links = session.game, session.record(session.step), {}
    is_over = isinstance(session.prompts[-1], Over)
    secrets = EVERY_SECRET * (vm.presenter.has_secrets(game) and not is_over)
    if isinstance(game, HasPositions) and not vm.is_scoring:
        seats = (session.people or range(len(game.players))) if secrets else ()
        for seat in sorted(seats, key=lambda seat: seat != session.acting):
            links[f"seat{seat}"] = _one_view(now, seat, vm, crc32(session.id.encode()))
        words = "The game as it stands on the screen, without the turns before."
        links["position"] = Link(
            "This position", words, lambda: files.link(this_turn(now)), secrets
        )
    if len(session.actions) > session.first_step:
        words = "Every step so far, to replay, review or finish."
        links["game"] = Link("The whole game", words, lambda: files.link(session.record()), secrets)
    is_fixed = game != engine_of(game).public(game) or game.seed is not None
    warning = "It fixes the cards or the seed, so whoever has the link can find out the secrets."
    words = "The players and the components. It begins a new game."
    setup = Link(
        "The set-up",
        words,
        lambda: files.link(game),
        warning * (is_fixed and vm.presenter.has_secrets(game)),
    )
    return {**links, "setup": setup} if session.begun else {"setup": setup, **links}


def _one_view(record: files.AnyRecord, seat: int, vm: ViewModel, seed: int) -> Link:
    """The seed is not the game's own, from which the hidden cards could be worked out."""
    whose = vm.seats.whose(seat)
    words = (
        f"This position, with {whose} cards and nobody else’s. The hidden cards are made up, and "
        "bots play them. Earlier turns are left out, and so are their clues."
    )
    title = f"{whose.capitalize() if vm.seats.is_you(seat) else whose} view"
    warning = f"Only {vm.seats.names[seat]} should open it." * (len(vm.people) > 1)
    return Link(title, words, lambda: files.link(seen_by(record, seat, seed)), warning)
