"""The table as a visitor meets it: by its labels and its pixels."""

import io
import re

import numpy as np
from PIL import Image, ImageColor
from playwright.sync_api import expect

from garden_widgets.getaway.art import COLOURS
from tests.browser.servers import until

TRACK_HEIGHT = 0.7


class TablePage:
    def __init__(self, page):
        self.page = page
        self.root = page.locator(".go-table").first
        self.canvas = self.root.locator("canvas")
        expect(self.canvas).to_have_attribute("aria-label", re.compile("Turtle on"), timeout=90_000)

    def button(self, name):
        return self.root.get_by_role("button", name=name).first

    def region(self, name):
        return self.root.locator(f"[data-region={name}]")

    def until(self, check):
        return until(check, pause=lambda seconds: self.page.wait_for_timeout(1000 * seconds))

    def open_file(self, text, name="mine.toml"):
        self.button("Save / open").click()
        with self.page.expect_file_chooser() as chooser:
            self.button("Open a file").click()
        chooser.value.set_files({"name": name, "mimeType": "text/plain", "buffer": text.encode()})
        expect(self.root.locator(".go-notice", has_text=name)).to_be_visible()

    @property
    def tiles(self):
        return int(re.search(r"after tile (\d+)", self.canvas.get_attribute("aria-label"))[1])

    def told_positions(self):
        places = re.findall(
            r"\w+ on (Start|the Gate|tile \d+)", self.canvas.get_attribute("aria-label")
        )
        named = {"Start": 0, "the Gate": self.tiles + 1}
        return [named[place] if place in named else int(place.split()[1]) for place in places]

    def painted_positions(self):
        """Each animal's tile, read off a screenshot by its colour."""
        pixels = np.array(
            Image.open(io.BytesIO(self.canvas.screenshot())).convert("RGB"), dtype=int
        )
        track = pixels[: int(len(pixels) * TRACK_HEIGHT)]
        tiles = []
        for colour in COLOURS.values():
            _, xs = np.nonzero(np.abs(track - ImageColor.getrgb(colour)).max(axis=2) < 4)
            tiles.append(
                int(np.median(xs) / track.shape[1] * (self.tiles + 2)) if len(xs) > 10 else None
            )
        return tiles

    def expect_painted(self, positions=None):
        self.until(lambda: self.painted_positions() == (positions or self.told_positions()))

    def place(self, animal, tile):
        """Where to click for a place in an animal's lane."""
        box, lane = self.canvas.bounding_box(), list(COLOURS).index(animal)
        return {
            "x": box["width"] * (tile + 0.5) / (self.tiles + 2),
            "y": box["height"] * (0.165 + 0.138 * lane),
        }
