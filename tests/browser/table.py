"""The table as a visitor meets it: by its labels and its pixels."""

import io
import re
from functools import partial

import numpy as np
from axe_playwright_python.sync_playwright import Axe
from PIL import Image, ImageColor
from playwright.sync_api import expect

from garden_engines import files, load
from garden_widgets.games.getaway.art import COLOURS
from garden_widgets.kit.games import PRESENTERS
from garden_widgets.kit.presenter import Seats, Selection
from tests.browser.servers import until

TRACK_HEIGHT = 0.7
PHONE = {
    "viewport": {"width": 360, "height": 740},
    "device_scale_factor": 3,
    "is_mobile": True,
    "has_touch": True,
}
ALIVE = "[data-lm-suppress-shortcuts]"
"""Each script sets it, so the site's first screen does not have it."""
ANIMATED = {"reduced_motion": "no-preference"}
OVERFLOWING = """() => [...document.querySelectorAll("html, .go-card, .go-move, .go-bar")]
    .filter((box) => box.scrollWidth > box.clientWidth + 1)
    .map((box) => box.outerHTML.slice(0, 90))"""
WATCH_PAINTS = """(canvas) => {
    const context = canvas.getContext("2d"), clear = context.clearRect.bind(context);
    window.paints = new Set();
    context.clearRect = (...given) => {
        clear(...given);
        queueMicrotask(() => paints.add(canvas.toDataURL()));
    };
}"""


def violations(page):
    return [(v["id"], v["nodes"][0]["html"]) for v in Axe().run(page).response["violations"]]


class Controls:
    """Finds the buttons under `root`."""

    def button(self, name):
        return self.root.get_by_role("button", name=name).first

    def control(self, command, value=None):
        """By what it does, so that its words can change."""
        chosen = {None: "", "": ":not([data-value])"}.get(value, f"[data-value='{value}']")
        return self.root.locator(f"button[data-do={command}]{chosen}:visible").first

    @property
    def submit_button(self):
        return self.root.locator("button[type=submit]:visible").first


class TablePage(Controls):
    def __init__(self, page):
        self.page = page
        self.root = page.locator(".go-table:has(canvas)").first
        self.canvas = self.root.locator("canvas")
        expect(self.canvas).to_have_attribute("aria-label", re.compile("on "), timeout=90_000)

    def control(self, command, value=None):
        """On a phone, it may be under More."""
        chosen = "" if value is None else f"[data-value='{value}']"
        is_there = self.root.locator(f".go-rest [data-do={command}]{chosen}").count()
        if is_there and self.root.locator(".go-opens-rest[aria-pressed=false]").is_visible():
            self.root.locator(".go-opens-rest").press("Enter")
        return super().control(command, value)

    def unfolded(self):
        self.root.locator(".go-fold[aria-pressed=false]").dispatch_event("click")
        expect(self.root.locator(".go-fold")).to_have_attribute("aria-pressed", "true")
        return self

    @property
    def play_again(self):
        return self.root.locator(".go-choices [data-do=new]")

    def region(self, name):
        return self.root.locator(f"[data-region={name}]")

    def until(self, check):
        return until(check, pause=lambda seconds: self.page.wait_for_timeout(1000 * seconds))

    def open_file(self, text, name="mine.toml"):
        self.control("dialog", "files").click()
        with self.page.expect_file_chooser() as chooser:
            self.control("pick_file").click()
        chooser.value.set_files({"name": name, "mimeType": "text/plain", "buffer": text.encode()})
        expect(self.root.locator(".go-notice", has_text=name)).to_be_visible()

    def download_record(self):
        self.control("dialog", "files").click()
        with self.page.expect_download() as download:
            self.control("save_game").click()
        self.control("dialog", "").click()
        return load(download.value.path())

    def pixels(self):
        return np.array(Image.open(io.BytesIO(self.canvas.screenshot())).convert("RGB"), dtype=int)

    def spot(self, scene, key):
        """Where to click for an item of a scene that is laid out as the canvas is."""
        item = next(item for item in scene.items if item.key == key)
        zoom = self.canvas.bounding_box()["width"] / scene.width
        return {"x": item.x * zoom, "y": item.y * zoom}

    def scene_of(self, record, picked=None):
        """What the canvas should show at the end of a record, on a person's turn."""
        game, legal = record.game, getattr(record.game.prompt(record.state), "actions", ())
        selection = Selection(legal, may_roll=not legal, picked=picked)
        view, seats = game.view(record.state, record.state.to_move), Seats.of(game.players)
        return PRESENTERS[game.name].picture(view, seats, selection, self.width)

    def click_on(self, record, action, picked=None, tap=False):
        """Clicks the first lit thing on the canvas that means an action."""
        scene = self.scene_of(record, picked)
        item = next(item for item in scene.items if item.inviting and action in item.actions)
        (self.canvas.tap if tap else self.canvas.click)(position=self.spot(scene, item.key))

    @property
    def width(self):
        return self.canvas.evaluate("(canvas) => canvas.clientWidth")


class GetawayPage(TablePage):
    @property
    def tiles(self):
        return int(re.search(r"after tile (\d+)", self.canvas.get_attribute("aria-label"))[1])

    def told_positions(self):
        places = re.findall(
            r"\w+ on (Start|the Gate|tile \d+)", self.canvas.get_attribute("aria-label")
        )
        named = {"Start": 0, "the Gate": self.tiles + 1}
        return [named[place] if place in named else int(place.split()[1]) for place in places[:4]]

    def painted_positions(self):
        """Each animal's tile, read off a screenshot by its colour."""
        pixels = self.pixels()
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


def listen(page, hear):
    """To all that Python sends the page from its next load on, over a socket or from a worker."""
    page.on("websocket", lambda ws: ws.on("framereceived", lambda data: hear(str(data))))
    page.expose_function("heard", lambda text: hear(text))
    page.add_init_script("""window.Worker = class extends Worker {
        constructor(...given) {
            super(...given);
            this.addEventListener("message", ({ data }) => heard(data.messages ?? ""));
        }
    }""")


def opened(visit, dashboards, record, kind=TablePage, on_frame=None, **device):
    address = f"{dashboards.url}/{record.game.name}"
    page = visit(address, before=on_frame and partial(listen, hear=on_frame), **device)
    table = kind(page).unfolded()
    table.open_file(files.to_text(record), "mine.json")
    expect(table.region("chances")).to_contain_text("%", timeout=90_000)
    return table


def painted(table, colour):
    return int((np.abs(table.pixels() - ImageColor.getrgb(colour)).max(axis=2) < 3).sum())
