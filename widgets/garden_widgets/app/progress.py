"""Tells whoever waits for a slow command how far it has got."""

import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import click

_SECONDS_ON_A_TERMINAL, _SECONDS_IN_A_LOG = 1.0, 5.0


@contextmanager
def showing_progress() -> Iterator[Callable[[int, int], None]]:
    """Gives a function to call with the games played and wanted. Quick work shows nothing."""
    live, over = sys.stderr.isatty(), threading.Event()
    words = "Working. Long tracks and experts can take a few minutes."

    def hear(played: int, games: int) -> None:
        nonlocal words
        words = f"Played {played:,} of {games:,} games."

    def show() -> None:
        shown = ""
        while not over.wait(_SECONDS_ON_A_TERMINAL if live else _SECONDS_IN_A_LOG):
            if (now := words) != shown:
                click.echo(f"\r{now:{len(shown)}}" if live else now, nl=not live, err=True)
                shown = now
        if live and shown:
            click.echo(f"\r{'':{len(shown)}}\r", nl=False, err=True)

    thread = threading.Thread(target=show, daemon=True)
    thread.start()
    try:
        yield hear
    finally:
        over.set()
        thread.join()
