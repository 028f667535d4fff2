"""The Share dialog: a link, its QR code, and what the link holds."""

from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import NamedTuple
from urllib.parse import urlsplit

from htpy import Node, a, button, code, div, input, p
from markupsafe import Markup

from garden_engines.errors import BadInput
from garden_widgets.kit import commands as do
from garden_widgets.kit.controls import link_address, notice_line, segments
from garden_widgets.kit.notices import Notice
from garden_widgets.kit.ports import digest
from garden_widgets.table.model.view_model import ViewModel
from garden_widgets.table.views import dialogs

SHARE = "share"
LONGEST_IN_A_QR_CODE = 1_200
"""A phone cannot make out a denser one on a screen."""


class Link(NamedTuple):
    title: str
    holds: str
    make: Callable[[], str]
    """Gives its address, relative to the home page."""
    secrets: str = ""


def sheet(vm: ViewModel, links: Mapping[str, Link]) -> Node:
    """The first is the usual one."""
    name = vm.ui.options.get(SHARE, "")
    name = name if name in links else next(iter(links))
    link, titles = links[name], {f"{SHARE} {key}": each.title for key, each in links.items()}
    body = [
        len(links) > 1 and segments(do.OPTION, "What to share", titles, f"{SHARE} {name}"),
        p[link.holds],
        link.secrets and notice_line(Notice(link.secrets, "refusal")),
        _address(vm, link),
    ]
    return dialogs.sheet(SHARE, "Share", body, vm.ui.notice)


def _address(vm: ViewModel, link: Link) -> Node:
    try:
        address = link.make()
    except BadInput as error:
        return notice_line(Notice(str(error), "error"))
    if not vm.home:
        opener = "sampler" if address.startswith("sampler#") else "play"
        advice = "Put the address of a Garden Odds home page in front of it, or give it to "
        return [_box(address, None), p(".go-note")[advice, code[f"{opener}()"], "."]]
    address = vm.ui.origin + link_address(vm.home, address)
    is_local = urlsplit(address).hostname in ("localhost", "127.0.0.1", "::1")
    return [
        _box(address, a(href=address, target="_blank")["Open it"]),
        div(".go-qr", role="img", aria_label="The link as a QR code")[_qr_code(address)]
        if len(address) <= LONGEST_IN_A_QR_CODE
        else p(".go-note")["This link is too long for a QR code."],
        is_local
        and p(".go-note")[
            "Only this computer can reach this server. A published site’s links open anywhere."
        ],
    ]


def _box(address: str, opener: Node) -> Node:
    return div(".go-address", data_key=digest(address))[
        input(readonly=True, value=address, aria_label="The link"),
        button(".go-main.go-copy", type="button")["Copy the link"],
        opener,
    ]


@lru_cache(maxsize=4)
def _qr_code(address: str) -> Markup:
    import segno

    made = segno.make(address, error="l", micro=False, mask=0)
    return Markup(made.svg_inline(omitsize=True, light="#fff"))
