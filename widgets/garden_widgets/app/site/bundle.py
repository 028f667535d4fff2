"""The Python that the site downloads: ours, what it imports, and a trimmed standard library."""

import gzip
import json
import re
import shutil
import sys
from collections.abc import Iterator, Mapping
from importlib.metadata import entry_points, version
from importlib.util import find_spec
from pathlib import Path
from zipfile import ZipFile

import msgspec

from garden_engines.checks import quoted
from garden_engines.errors import BadInput
from garden_widgets.app.site import tools
from garden_widgets.app.site.pages import PageSource, shown_by
from garden_widgets.app.site.runtime import PAGES_FOLDER
from garden_widgets.kit.assets import CARD_STYLES, PAPER_STYLES

LIBRARIES = {
    "beautifulsoup4": "bs4",
    "et-xmlfile": "et_xmlfile",
    "htpy": "htpy",
    "latex2mathml": "latex2mathml",
    "markupsafe": "markupsafe",
    "mistune": "mistune",
    "openpyxl": "openpyxl",
    "segno": "segno",
    "snowballstemmer": "snowballstemmer",
    "soupsieve": "soupsieve",
    "tomli-w": "tomli_w",
    "typing-extensions": "typing_extensions",
}
"""Pure Python, so the installed copies serve. Each is a distribution, and its module."""

_GROUPS = "garden_odds.engines", "garden_odds.presenters", "garden_odds.display"
_NEVER = re.compile(r"(^|/)(__pycache__|tests)/|\.(pyi|c|h|typed|pyd|nbc|nbi)$")
_NATIVE = re.compile(r"\.(so|dylib|dll)$")
_NOT_OURS = re.compile(
    r"garden_widgets/(static|notebooks|hosts/jupyter|teaching/notebook/ipython_runner"
    r"|classroom/(?!__init__|charts|export|grid|mark|one_student|pool|re(marking|port))"
    r"|app/(?!__init__|api/(?!jupyter|lesson_page|table\.py)|site/(__init__|pages|reporting|runtime)\.py"
    r"|server/(__init__|pooled_files)))"
)
"""What only Jupyter or a server uses."""
_OTHER_LANGUAGES = re.compile(r"snowballstemmer/(?!english_)\w+_stemmer")
_EMPTIED = {"snowballstemmer/__init__.py"}
"""It would import every language."""
_NOT_NUMPY = re.compile(
    r"\.dist-info/|numpy/(f2py|testing|random/(lib|_examples)|fft|polynomial|_pyinstaller|_core/(include|lib)"
    r"|linalg/lapack_lite|_core/\w*(_tests|_simd)|conftest|ctypeslib|.*\.px[di]$)"
)
_NO_COLUMNS = {"PYTHONNODEBUGRANGES": "1"}
"""Tracebacks keep their lines, and the bytecode is a fifth smaller."""
_CHECK = """
import json
from garden_widgets.app.site.pages import shown_by
from garden_widgets.app.site.runtime import Runtime
for address in {addresses!r}:
    try:
        (runtime := Runtime("/", "/work/app")).open(address, "")
        print(json.dumps([address, "", shown_by(runtime.source(address))]))
    except Exception as error:
        print(json.dumps([address, str(error), []]))
"""


def settings(folder: str) -> dict[str, str]:
    """The environment of a Python whose bundle is in that folder."""
    return {"GARDEN_ODDS_KERNELS": f"{folder}/kernels.so"}


def stage(folder: Path, pages: Mapping[str, PageSource]) -> None:
    """Fills it with `app/` and `stdlib.zip`, both compiled."""
    files = dict(_files())
    files |= {f"{PAGES_FOLDER}/{a}.json": msgspec.json.encode(page) for a, page in pages.items()}
    for name, data in files.items():
        (folder / "app" / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / "app" / name).write_bytes(data)
    for name in "kernels.so", "kernels.json":
        shutil.copyfile(tools.kernels() / name, folder / "app" / name)
    tools.in_pyodide(folder, Path(__file__).with_name("bytecode.py"), _NO_COLUMNS)


def run(folder: Path, code: str) -> str:
    """In a staged bundle, as a browser would. Gives what it printed."""
    (program := folder / "program.py").write_text(
        f"import sys; sys.path.append('/work/app')\n{code}", encoding="utf-8"
    )
    return tools.in_pyodide(folder, program, settings("/work/app"))


def check(folder: Path, notebooks: Mapping[str, tuple[Path, PageSource]]) -> None:
    """Opens the pages of those notebooks, which may import what a browser does not have."""
    printed = run(folder, _CHECK.format(addresses=[*notebooks])) if notebooks else ""
    for address, problem, shown in map(json.loads, printed.splitlines()):
        path, source = notebooks[address]
        if problem:
            raise BadInput(
                f"{path}: in a browser, {problem}\nThe site has Garden Odds, most of NumPy and "
                "most of Python’s own library. It has no IPython or magics, ipywidgets, pandas, "
                "SciPy, Matplotlib, numpy.fft or numpy.polynomial."
            )
        for here, there in zip(shown_by(source), shown, strict=False):
            if here != there:
                print(
                    f"{path}: a cell shows {quoted(here)} here, and {quoted(there)} in a browser. "
                    "If it is not meant to be random, check it: NumPy’s usual integer has only "
                    "32 bits there.",
                    file=sys.stderr,
                )


def packed(folder: Path) -> dict[str, bytes]:
    """Compressed here, since a static host may not do it."""
    paths = sorted(path for path in (folder / "app").rglob("*") if path.is_file())
    index = [(p.relative_to(folder / "app").as_posix(), p.stat().st_size) for p in paths]
    pyodide = tools.downloads() / "node_modules" / "pyodide"
    whole = {
        "app.bin": b"".join([json.dumps(index).encode(), b"\n", *map(Path.read_bytes, paths)]),
        "stdlib.bin": (folder / "stdlib.zip").read_bytes(),
        "python.bin": (pyodide / "pyodide.asm.wasm").read_bytes(),
    }
    # Not every host knows that .mjs is JavaScript.
    scripts = {
        f"{name}.js": (pyodide / f"{name}.mjs").read_bytes() for name in ("pyodide", "pyodide.asm")
    }
    return scripts | {name: gzip.compress(data, mtime=0) for name, data in whole.items()}


def pyodide_info() -> object:
    """All that Pyodide needs of its list of packages, none of which is used."""
    path = tools.downloads() / "node_modules" / "pyodide" / "pyodide-lock.json"
    return json.loads(path.read_bytes())["info"]


def game_packages() -> set[str]:
    return {entry.module.split(".")[0] for group in _GROUPS for entry in entry_points(group=group)}


def package_files(package: str) -> Iterator[tuple[str, bytes]]:
    """What the site needs of an installed package."""
    spec = find_spec(package)
    assert spec
    assert spec.origin
    top = Path(spec.origin).parent if spec.submodule_search_locations else Path(spec.origin)
    for path in top.rglob("*") if top.is_dir() else [top]:
        name = path.relative_to(top.parent).as_posix()
        unwanted = _NEVER.search(name) or _NATIVE.search(name) or _NOT_OURS.match(name)
        unwanted = unwanted or _OTHER_LANGUAGES.match(name)
        if path.is_file() and (not unwanted or path.name in (*PAPER_STYLES, *CARD_STYLES)):
            yield name, b"" if name in _EMPTIED else path.read_bytes()


def _files() -> Iterator[tuple[str, bytes]]:
    for package in sorted({*LIBRARIES.values(), *game_packages()}):
        yield from package_files(package)
    for path in sorted((tools.downloads() / "wheels").iterdir()):
        with ZipFile(path) as wheel:
            for name in wheel.namelist():
                if not (name.endswith("/") or _NEVER.search(name) or _NOT_NUMPY.search(name)):
                    # Those only attach docstrings.
                    yield name, b"" if "_add_newdocs" in name else wheel.read(name)
    for name in LIBRARIES:  # Some look up their own version.
        facts = f"Name: {name}\nVersion: {version(name)}\n"
        yield f"{name.replace('-', '_')}-0.dist-info/METADATA", facts.encode()
    lines = (
        line
        for group in _GROUPS
        for line in (f"[{group}]", *(f"{e.name} = {e.value}" for e in entry_points(group=group)))
    )
    yield "games-1.dist-info/entry_points.txt", "\n".join(lines).encode()
