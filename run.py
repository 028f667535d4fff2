"""Sets Garden Odds up in .venv beside this file, then runs it.

python run.py               open the dashboards
python run.py test [ARGS]   run every check and test; with ARGS, only pytest ARGS
python run.py quick         run the Python checks, and the tests that are not marked slow
python run.py benchmark     print each figure of speed and memory beside its baseline
python run.py site FOLDER   write the static site
python run.py COMMAND ...   any garden-odds command, such as: odds getaway
"""

from __future__ import annotations

import hashlib
import os
import subprocess
import sys
import venv
from contextlib import ExitStack, suppress
from importlib.util import find_spec
from pathlib import Path
from typing import NoReturn

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PROGRAMS = ENVIRONMENT / ("Scripts" if os.name == "nt" else "bin")
OLDEST_PYTHON = (3, 11)
EXTRAS = ("site", "test", "benchmark")
"""Each includes those before it."""
CHECKS = (["ruff", "check"], ["ruff", "format", "--check"], ["mypy"], ["lint-imports"])
# A file's tests stay together, for a notebook's cells. The slow browser files go first.
ON_TWO_CORES = ["--numprocesses=2", "--dist=loadfile", "--no-loadscope-reorder"]
QUICK_PART = ["tests", "-m", "not (slow or browser or install)"]


def main(arguments: list[str]) -> None:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(f"Garden Odds needs Python 3.11 or newer. This is {sys.version.split()[0]}.")
    quick = arguments == ["quick"]
    extra = "test" if quick else arguments[0] if arguments and arguments[0] in EXTRAS else ""
    install(extra)
    os.environ["PATH"] = f"{PROGRAMS}{os.pathsep}{os.environ.get('PATH', '')}"
    if extra in ("", "site"):
        hand_over(["garden-odds", *arguments])
    os.chdir(ROOT)
    # The tests start some fifty kernels, and each would compile every module again.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    if quick:
        for check in CHECKS:
            run(check)
        hand_over(["pytest", *ON_TWO_CORES, *QUICK_PART])
    # The checks leave a core free, on which the static site's kernels can be compiled.
    meanwhile = ["tests.browser.chromium", *["tests.site.cache"] * (arguments == ["test"])]
    with ExitStack() as stack:
        browser, *others = (
            stack.enter_context(subprocess.Popen([PROGRAMS / "python", "-m", module]))
            for module in meanwhile
        )
        if arguments == ["test"]:
            for check in CHECKS:
                run(check)
            browser.wait()  # Both may need the system's installer.
            run(["python", "-m", "tests.scripts"])
    if status := max(each.returncode for each in (browser, *others)):
        sys.exit(status)
    if extra == "benchmark":
        hand_over(["python", "-m", "tests.benchmarks", *arguments[1:]])
    hand_over(["pytest", *(arguments[1:] or ON_TWO_CORES)])


def install(extra: str) -> None:
    """Does nothing if what is installed is up to date."""
    copied_at_install = sorted((ROOT / "widgets/garden_widgets/app/jupyter").rglob("*.*"))
    inputs = [ROOT / "pyproject.toml", ROOT / "constraints.txt", *copied_at_install]
    digest = hashlib.sha256(b"".join([bytes(ROOT), *(path.read_bytes() for path in inputs)]))
    stamp = ENVIRONMENT / "installed.txt"
    included = EXTRAS[: EXTRAS.index(extra) + 1] if extra else ()
    wanted = " ".join([digest.hexdigest(), *included])
    if stamp.exists() and stamp.read_text(encoding="utf-8").startswith(wanted):
        return
    print("Installing Garden Odds in .venv. The first time takes a minute or two.", file=sys.stderr)
    # Debian's Python has no ensurepip, so the pip that is already here does the installing.
    own_pip = find_spec("ensurepip") is not None
    venv.create(ENVIRONMENT, with_pip=own_pip, symlinks=os.name != "nt")
    python = str(PROGRAMS / "python")
    pip = [python, "-m", "pip"] if own_pip else [sys.executable, "-m", "pip", "--python", python]
    options = ["--quiet", "--disable-pip-version-check", "--constraint", "constraints.txt"]
    project = ["--editable", f".[{extra}]" if extra else "."]
    # uv saves the tests two minutes. It does not read pip's settings, so pip is the fallback.
    by_uv = [python, "-m", "uv", "pip", "install", "--python", python, *options, *project]
    quickly = extra and succeeds([*pip, "install", *options, "uv"]) and succeeds(by_uv)
    if not (quickly or succeeds([*pip, "install", *options, *project])):
        sys.exit("The installation failed; pip's reason is above. Mend that and run this again.")
    stamp.write_text(wanted, encoding="utf-8")


def succeeds(command: list[str]) -> bool:
    return subprocess.call(command, cwd=ROOT, stdout=sys.stderr) == 0


def run(command: list[str]) -> None:
    if status := subprocess.call([PROGRAMS / command[0], *command[1:]]):
        sys.exit(status)


def hand_over(command: list[str]) -> NoReturn:
    if os.name != "nt":
        program = str(PROGRAMS / command[0])
        os.execv(program, [program, *command[1:]])
    with suppress(KeyboardInterrupt):
        run(command)
    sys.exit()


if __name__ == "__main__":
    main(sys.argv[1:])
