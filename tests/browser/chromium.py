"""Finds a Chromium for the tests. Run as a module, it installs one if there is none."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

NAMES = (
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
)


def find(playwright):
    chosen = os.environ.get("GARDEN_ODDS_BROWSER")
    candidates = [chosen] if chosen else [*NAMES, playwright.chromium.executable_path]
    return next(filter(None, map(shutil.which, candidates)), None)


def apt_commands(*packages):
    """None, unless this is Debian and they may be run."""
    may = shutil.which("apt-get") and os.geteuid() == 0
    if not (may and "ID=debian" in Path("/etc/os-release").read_text()):
        return []
    return [
        ["apt-get", "update", "-qq"],
        ["apt-get", "install", "-qqy", "--no-install-recommends", *packages],
    ]


def run_installer(commands):
    for command in commands:
        subprocess.call(command, env={**os.environ, "DEBIAN_FRONTEND": "noninteractive"})


def main():
    from_debian = apt_commands("chromium-headless-shell", "fonts-liberation")
    with sync_playwright() as playwright:
        for commands in from_debian, [[sys.executable, "-m", "playwright", "install", "chromium"]]:
            if not find(playwright):
                run_installer(commands)
        if not find(playwright):
            sys.exit("No browser was found. Install Chromium, or set GARDEN_ODDS_BROWSER to one.")


if __name__ == "__main__":
    main()
