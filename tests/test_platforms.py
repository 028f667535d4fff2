"""A teacher's computer has no compiler, so every pinned package must have a wheel for it."""

import subprocess
import sys

import pytest

from tests.games import ROOT

INTEL_MAC, ARM_WINDOWS = "x86_64-apple-darwin", "aarch64-pc-windows-msvc"
PLATFORMS = [
    *(INTEL_MAC, "aarch64-apple-darwin"),
    *("x86_64-pc-windows-msvc", ARM_WINDOWS),
    *("x86_64-manylinux_2_28", "aarch64-manylinux_2_28"),
]


@pytest.mark.install
@pytest.mark.parametrize("platform", PLATFORMS)
def test_the_pins_resolve_to_wheels(platform):
    for python in ("3.11", "3.12", "3.13", "3.14")[platform == ARM_WINDOWS :]:
        command = [sys.executable, "-m", "uv", "pip", "compile", "pyproject.toml"]
        command += ["--constraint=constraints.txt", "--only-binary=:all:"]
        command += [f"--python-platform={platform}", f"--python-version={python}"]
        resolved = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)
        assert resolved.returncode == 0, resolved.stderr
        assert ("numba==" in resolved.stdout) == ((platform, python) != (INTEL_MAC, "3.14"))
