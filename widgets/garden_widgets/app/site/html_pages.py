"""Every HTML page of the site. Links are relative, so it works under any path."""

from dataclasses import dataclass

import htpy as h
from markupsafe import Markup

from garden_widgets.app.server.home import home_content
from garden_widgets.app.server.paper_list import paper_list
from garden_widgets.app.server.plain_pages import framed
from garden_widgets.app.server.pooling import pool_content
from garden_widgets.kit.assets import PLAIN_STYLES, styles

VERSION = "garden-odds-version"
"""Stands for the version, which is a digest of everything and so is known last."""

_FAIL = "gardenOdds.fail()"
_PRELOADED = (
    *(
        "site/shell",
        "site/widgets",
        "site/early",
        "site/status",
        "site/scorm",
        "table",
        "lesson",
        "scorer",
    ),
    *("dom", "files", "forms", "morph", "outbox", "saving", "taps", "pointer", "spotlight"),
    *(
        "browser-store",
        "hands-on",
        "speech",
        "progress",
        "links",
        "first-question",
        "vendor/idiomorph",
    ),
)


@dataclass(frozen=True)
class HtmlPage:
    address: str
    title: str
    content: h.Node
    sheets: tuple[str, ...] = PLAIN_STYLES
    style: str = "go-theme"
    needs_python: bool = False
    scorm: str | None = None
    """In a SCORM package: what would follow `?with=`."""


def root_from(address: str) -> str:
    return "../" * len(address.split("/")) if address else "./"


def plain_pages(with_keys: bool) -> list[HtmlPage]:
    def page(address: str, title: str, content: h.Node, style: str) -> HtmlPage:
        root = root_from(address)
        licences = h.a(href=f"{root}licences.txt")["Licences"]
        return HtmlPage(address, title, framed(root, content, None, licences), style=style)

    for_teachers = h.p(".quiet")[
        "Teachers: ",
        h.a(href="papers/")["print the worksheets"],
        ", ",
        h.a(href="homework/")["set homework"],
        ", ",
        h.a(href="quiz/")["make a test"],
        ", and ",
        h.a(href="pool/")["pool the files that students hand in"],
        ".",
    ]
    pool = pool_content(lambda fields: h.form("#pool.card.row")[fields], h.div("#pooled"))
    papers = paper_list("../", with_keys, target="_blank")
    return [
        page("", "Garden Odds", home_content(lambda to: f"{to}/", for_teachers), "go-theme"),
        page("pool", "Pool answers · Garden Odds", pool, "go-theme desk"),
        page("papers", "Worksheets · Garden Odds", papers, "go-theme desk"),
    ]


def to_html(page: HtmlPage) -> str:
    root = root_from(page.address)
    assets = f"{root}{VERSION}/"
    head = [
        h.meta(charset="utf-8"),
        h.meta(name="viewport", content="width=device-width, initial-scale=1"),
        h.meta(name="theme-color", content="#2c5234"),
        h.title[page.title],
        h.link(rel="icon", href=f"{assets}icon-192.png"),
        h.link(rel="apple-touch-icon", href=f"{assets}icon-192.png"),
        h.link(rel="manifest", href=f"{root}manifest.json"),
        h.style("#styles")[Markup(styles(*dict.fromkeys(page.sheets), "site/site.css"))],
    ]
    status = h.div("#status", role="status")[h.progress(max=1, value=0, aria_label="Starting"), h.p]
    scripts: list[h.Node] = [
        h.script[Markup(styles("site/start.js"))],
        h.script({"async": True}, type="module", src=f"{assets}site/download.js", onerror=_FAIL),
        h.link(rel="modulepreload", href=f"{assets}bundle.js"),
        (h.link(rel="modulepreload", href=f"{assets}{name}.js") for name in _PRELOADED),
        h.script(type="module", src=f"{assets}site/shell.js", onerror=_FAIL),
    ]
    content = h.main("#page")[page.content] if page.needs_python else page.content
    body = h.body(
        class_=page.style or None,
        data_address=page.needs_python and page.address,
        data_scorm=page.scorm,
    )
    no_script = h.noscript[h.p(".go-needs")["Garden Odds needs JavaScript. Allow it, and reload."]]
    html = h.html(lang="en", data_root=root, data_version=VERSION)
    return "".join(html[h.head[head], body[status, no_script, content, scripts]].iter_chunks())
