"""What the build fetches or compiles once, and then finds in the cache."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterable, Mapping
from hashlib import sha256
from importlib.metadata import version
from importlib.util import find_spec
from pathlib import Path

import garden_engines
from garden_engines.errors import BadInput
from garden_engines.odds.store import cache_folder, one_at_a_time

_HERE = Path(__file__).parent
_PINS = _HERE / "downloads"
_PLATFORM = "--python-version=3.14", "--platform=pyemscripten_2026_0_wasm32"
_NUMBA = "0.68."
"""The kernels are called by its internal convention, which may change."""
_PLAIN_IR = {
    "NUMBA_OPT": "0",
    "NUMBA_CPU_NAME": "generic",
    "NUMBA_CPU_FEATURES": "",
    "NUMBA_LOOP_VECTORIZE": "0",
    "NUMBA_SLP_VECTORIZE": "0",
}
_NO_DOWNLOAD = "Check the connection, and run this again."


def check_installed() -> None:
    if not all(map(find_spec, ("deno", "ziglang", "pip", "numba"))) or not version(
        "numba"
    ).startswith(_NUMBA):
        raise BadInput(
            "Building the site needs the extra “site”. In a checkout, run: python3 run.py site "
            "FOLDER. Otherwise install Garden Odds again as garden-odds[site]. It cannot be built "
            "on an Intel Mac or on Windows for ARM."
        )


def downloads() -> Path:
    """Pyodide and the wheels. Deno and pip each check the pinned hashes."""

    def fetch(folder: Path) -> None:
        for pin in _PINS.iterdir():
            shutil.copyfile(pin, folder / pin.name)
        _run("Pyodide could not be fetched", _NO_DOWNLOAD, _deno("install", "--frozen"), folder)
        pip = [sys.executable, "-m", "pip", "download", "--no-deps", "--only-binary=:all:"]
        pip += [*_PLATFORM, "--require-hashes", "--requirement=wheels.txt", "--dest=wheels"]
        _run("NumPy could not be fetched", _NO_DOWNLOAD, pip, folder)

    return _cached("downloads", _PINS.iterdir(), fetch, "Fetching Python for the browser.")


def kernels() -> Path:
    """The folder of kernels.so and kernels.json."""

    def build(folder: Path) -> None:
        command = [sys.executable, "-m", f"{__package__}.wasm", str(folder / "kernels.so")]
        with tempfile.TemporaryDirectory() as empty:  # Code from Numba's cache has lost its IR.
            settings = {**_PLAIN_IR, "NUMBA_CACHE_DIR": empty, "GARDEN_ODDS_CACHE": empty}
            _run("The kernels could not be compiled", "", command, folder, settings)

    sources = [
        *Path(garden_engines.__file__).parent.rglob("*.py"),
        _HERE / "wasm.py",
        _HERE / "runtime.ll",
    ]
    return _cached("kernels", sources, build, "Compiling the games. It takes a minute, once.")


def in_pyodide(folder: Path, program: Path, settings: Mapping[str, str]) -> str:
    """Runs the program with the folder as /work, and gives what it printed."""
    options = (
        "--cached-only",
        "--allow-read",
        f"--allow-write={folder}",
        "--allow-env",
        "--allow-sys",
    )
    arguments = str(folder), str(program), json.dumps(dict(settings))
    command = _deno("run", *options, "--node-modules-dir=manual", "python.js", *arguments)
    return _run("Python for the browser failed", "", command, downloads())


def _deno(*arguments: str) -> list[str]:
    from deno import find_deno_bin

    return [find_deno_bin(), *arguments]


def _cached(name: str, sources: Iterable[Path], make: Callable[[Path], None], doing: str) -> Path:
    digest = sha256(b"".join(path.read_bytes() for path in sorted(sources))).hexdigest()[:16]
    folder = cache_folder() / "site" / f"{name}-{digest}"
    done = folder / "done"
    with one_at_a_time(f"site-{name}"):
        if not (done.exists() and done.read_text(encoding="utf-8") == _contents(folder)):
            print(doing, file=sys.stderr)
            for old in folder.parent.glob(f"{name}-*"):
                shutil.rmtree(old)
            folder.mkdir(parents=True)
            make(folder)
            done.write_text(_contents(folder), encoding="utf-8")
    return folder


def _contents(folder: Path) -> str:
    """Names and sizes, so that a folder which has lost something is made again."""
    needed = "kernels.*", "wheels/*", "node_modules/pyodide/*.*"
    paths = sorted(path for pattern in needed for path in folder.glob(pattern))
    return "\n".join(f"{path.name} {path.stat().st_size}" for path in paths)


def _run(
    failure: str, mend: str, command: list[str], folder: Path, more: Mapping[str, str] | None = None
) -> str:
    usual = {"DENO_TLS_CA_STORE": "system,mozilla", "DENO_NO_UPDATE_CHECK": "1", "NO_COLOR": "1"}
    own = {"DENO_DIR": str(folder / "deno"), **(more or {})}
    done = subprocess.run(
        command,
        cwd=folder,
        env=usual | dict(os.environ) | own,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        check=False,
    )
    if done.returncode:
        raise BadInput(f"{failure}:\n{done.stderr[-1_500:].strip()}\n{mend}".strip())
    return done.stdout
