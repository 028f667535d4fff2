"""Lints and type-checks the JavaScript. Run as a module, it installs what that needs."""

import shutil
import subprocess
import sys

from tests.browser.chromium import apt_commands, run_installer


def main():
    if not shutil.which("npm"):
        run_installer(apt_commands("nodejs", "npm"))
    if not (npm := shutil.which("npm")):
        sys.exit("Checking the JavaScript needs Node.js 18 or newer, with npm. Install it.")
    for arguments in ["ci", "--no-audit", "--no-fund"], ["run", "check"]:
        if status := subprocess.call([npm, "--loglevel=error", *arguments]):
            sys.exit(status)


if __name__ == "__main__":
    main()
