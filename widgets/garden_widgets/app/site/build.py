"""The `site` command."""

import io
import json
import sys
import tempfile
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from hashlib import sha256
from pathlib import Path

from PIL import Image, ImageDraw

import garden_widgets
from garden_engines.checks import inside
from garden_engines.errors import BadInput
from garden_widgets.app.notebooks import PAGES, folder_holding
from garden_widgets.app.printing import papers
from garden_widgets.app.site import bundle, tools
from garden_widgets.app.site.first_screen import first_screen
from garden_widgets.app.site.html_pages import VERSION, HtmlPage, plain_pages, root_from, to_html
from garden_widgets.app.site.notices import licences
from garden_widgets.app.site.pages import Page, PageSource
from garden_widgets.hosts.browser.store import WorkerStore
from garden_widgets.kit.assets import LESSON_STYLES, SCORER_STYLES, TABLE_STYLES
from garden_widgets.kit.ports import Host, ImmediateScheduler
from garden_widgets.teaching.notebook.cells import Cell, read_notebook

LISTING = "garden-odds-site.json"
"""Names the files that a build wrote, so that the next one removes those and no others."""

_STATIC = Path(garden_widgets.__file__).with_name("static")
_STYLES = {
    "table": TABLE_STYLES,
    "scorer": SCORER_STYLES,
    "column": (*TABLE_STYLES, *SCORER_STYLES, *LESSON_STYLES),
}
_GREEN, _LAWN = "#2c5234", "#bfe09f"


def write_site(folder: Path, edited: Sequence[Path], with_keys: bool) -> None:
    """Everything is made first, so that a failure leaves the folder as it was."""
    tools.check_installed()
    try:
        earlier = _earlier_files(folder)
        files = site_files(edited, with_keys)
        if clash := next((n for n in files if n not in earlier and (folder / n).exists()), None):
            raise BadInput(f"{folder / clash} would be overwritten. Name a new or empty folder.")
        _write(folder, {LISTING: _listing({*earlier, *files})} | files)
        for name in earlier - files.keys():
            (folder / name).unlink(missing_ok=True)
            for parent in Path(name).parents[:-1]:
                with suppress(OSError):
                    (folder / parent).rmdir()
        _write(folder, {LISTING: _listing({*files})})
    except OSError as error:
        where = error.filename or folder
        raise BadInput(f"{where}: {error.strerror}. Name a folder that you can write to.") from None


def site_files(edited: Sequence[Path], with_keys: bool) -> dict[str, bytes]:
    """By path. All that a page loads is in a folder named for the version, and never changes."""
    print("Drawing the pages.", file=sys.stderr)
    drawn = {address: _drawn(address, edited) for address in PAGES}
    pages = [*plain_pages(with_keys), *(page for _, page in drawn.values())]
    texts = {f"{page.address}/index.html".lstrip("/"): to_html(page) for page in pages}
    texts |= {n: text for n, text in papers(edited).items() if with_keys or "teacher/" not in n}
    return _with_assets(
        texts, {address: source for address, (source, _) in drawn.items()}, edited, offline=True
    )


def package_files(address: str, given: str, edited: Sequence[Path]) -> dict[str, bytes]:
    """One page for a learning platform, with what its link gave."""
    source, page = _drawn(address, edited, on_platform=True)
    texts = {f"{address}/index.html": to_html(replace(page, scorm=given))}
    return _with_assets(texts, {address: source}, edited, offline=False)


def _with_assets(
    texts: dict[str, str], sources: Mapping[str, PageSource], edited: Sequence[Path], offline: bool
) -> dict[str, bytes]:
    paths = {address: _path(address, edited) for address in sources}
    with tempfile.TemporaryDirectory() as scratch:
        staged = Path(scratch).resolve()
        bundle.stage(staged, sources)
        own = {a: path for a, path in paths.items() if any(map(path.is_relative_to, edited))}
        bundle.check(staged, {a: (path, sources[a]) for a, path in own.items()})
        assets = bundle.packed(staged)
    sizes = {name: len(data) for name, data in assets.items() if name.endswith(".bin")}
    facts = {"sizes": sizes, "settings": bundle.settings("/app"), "info": bundle.pyodide_info()}
    assets["bundle.js"] = f"export default {json.dumps(facts)};\n".encode()
    assets |= {f"icon-{size}.png": _icon(size) for size in (192, 512)}
    scripts = (
        path
        for path in _STATIC.rglob("*.js")
        if path.name not in ("watch.js", "live.js", "pace.js", "sw.js")
    )
    assets |= {path.relative_to(_STATIC).as_posix(): path.read_bytes() for path in sorted(scripts)}
    # A static host may not say that the text is UTF-8.
    texts |= {"licences.txt": "\N{BYTE ORDER MARK}" + licences(), "manifest.json": _manifest()}
    files = {f"{VERSION}/{name}": data for name, data in assets.items()}
    listed = json.dumps([name.removesuffix("index.html") or "./" for name in (*files, *texts)])
    worker = (_STATIC / "worker/sw.js").read_text(encoding="utf-8")
    if offline:
        texts |= {"sw.js": worker.replace('["every file"]', listed), ".nojekyll": ""}
    digest = sha256(b"".join([*files.values(), *map(str.encode, texts.values())])).hexdigest()
    version = f"v-{digest[:12]}"
    files = {name.replace(VERSION, version): data for name, data in files.items()}
    return files | {name: text.replace(VERSION, version).encode() for name, text in texts.items()}


def _path(address: str, edited: Sequence[Path]) -> Path:
    return folder_holding(PAGES[address], edited) / PAGES[address]


def _drawn(
    address: str, edited: Sequence[Path], on_platform: bool = False
) -> tuple[PageSource, HtmlPage]:
    """The teacher's notes are left out. Blanks stand for them, so that cells keep their numbers."""
    store, path = WorkerStore(), _path(address, edited)
    store.visit(address)
    with inside(str(path)):
        book = read_notebook(path)
        cells = [cell if cell.is_shown else Cell("raw") for cell in book.cells]
        source = PageSource(cells, "lesson" in book.metadata.get("garden_odds", {}))
        page = Page(
            source,
            Host(store, ImmediateScheduler(), None if on_platform else root_from(address)),
            drawing=True,
        )
    for table in page.tables:
        table.refiner.work()
    title, screen = str(book.metadata.get("title", "Garden Odds")), first_screen(page.root)
    html = HtmlPage(address, title, screen, _STYLES[page.root.kind], "", needs_python=True)
    return PageSource(cells, source.is_lesson, page.deals), html


def _earlier_files(folder: Path) -> set[str]:
    if not (folder / LISTING).exists():
        return set()
    try:
        names = {*json.loads((folder / LISTING).read_bytes())["files"]}
        return {
            name for name in names if (folder / name).resolve().is_relative_to(folder.resolve())
        }
    except (ValueError, KeyError, TypeError):
        raise BadInput(f"{folder / LISTING}: it is damaged. Name a new or empty folder.") from None


def _listing(names: set[str]) -> bytes:
    return json.dumps({"format": 1, "files": sorted(names)}, indent=1).encode()


def _write(folder: Path, files: Mapping[str, bytes]) -> None:
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)


def _manifest() -> str:
    icons = [
        {"src": f"{VERSION}/icon-{n}.png", "sizes": f"{n}x{n}", "purpose": "any maskable"}
        for n in (192, 512)
    ]
    looks = {"display": "standalone", "theme_color": _GREEN, "background_color": "#faf8f1"}
    return json.dumps({"name": "Garden Odds", "start_url": "./", "icons": icons, **looks})


def _icon(size: int) -> bytes:
    """A die's three."""
    image, data = Image.new("RGB", (2048, 2048), _GREEN), io.BytesIO()
    for middle in 624, 1024, 1424:
        ImageDraw.Draw(image).circle((middle, middle), 200, _LAWN)
    image.resize((size, size), Image.Resampling.LANCZOS).save(data, "png")
    return data.getvalue()
