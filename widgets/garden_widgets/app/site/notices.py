"""The licences of everything that the site gives out."""

import re
from collections.abc import Iterator
from importlib.metadata import distribution
from pathlib import Path
from zipfile import ZipFile

from garden_widgets.app.site import tools
from garden_widgets.app.site.bundle import LIBRARIES

_TEXTS = Path(__file__).with_name("licences")
_IS_LICENCE = re.compile(r"\.dist-info/.*(LICEN[CS]E|COPYING)")
_PYODIDE = (
    "Pyodide is given out unchanged, but for the modules left out of its standard library. "
    "Its source is at https://github.com/pyodide/pyodide, with that of what is built into it: "
    "Emscripten, musl, libffi and Expat (MIT), zlib (zlib), bzip2 and mpdecimal (BSD), and SQLite "
    "(public domain)."
)


def licences() -> str:
    return "\n\n".join(f"{'=' * 80}\n{name}\n\n{text.strip()}" for name, text in _each()) + "\n"


def _each() -> Iterator[tuple[str, str]]:
    yield from _installed("garden-odds")
    yield "Pyodide", f"{_PYODIDE}\n\n{(_TEXTS / 'MPL-2.0.txt').read_text(encoding='utf-8')}"
    yield "Python", (_TEXTS / "Python.txt").read_text(encoding="utf-8")
    for path in sorted((tools.downloads() / "wheels").iterdir()):
        with ZipFile(path) as wheel:
            for name in filter(_IS_LICENCE.search, wheel.namelist()):
                if not name.endswith("/"):
                    yield name, wheel.read(name).decode()
    # The kernels have some of Numba's own code compiled into them.
    for library in *LIBRARIES, "numba":
        yield from _installed(library)
    yield "Idiomorph", "Zero-Clause BSD, from Big Sky Software."


def _installed(name: str) -> Iterator[tuple[str, str]]:
    found = distribution(name)
    files = [file for file in found.files or () if _IS_LICENCE.search(file.as_posix())]
    for file in files:
        yield f"{found.name} {found.version}", file.read_text(encoding="utf-8")
    if not files:
        keys = "Author", "Author-email", "License", "License-Expression", "Project-URL"
        facts = (f"{key}: {value}" for key in keys for value in found.metadata.get_all(key, ()))
        yield f"{found.name} {found.version}", "\n".join(facts)
