"""A visitor with no browser: it sends what a page's scripts would, and reads what comes back.

Thirty real browsers would need far more of this computer than the server that they were measuring.
"""

import asyncio
import json
import re
import struct
from html import unescape
from http.cookies import SimpleCookie
from socket import SO_LINGER, SOL_SOCKET
from time import monotonic
from urllib.parse import urlencode
from uuid import uuid4

from jupyter_server.services.kernels.connection.base import (
    deserialize_msg_from_ws_v1,
    serialize_msg_to_ws_v1,
)
from tornado.httpclient import AsyncHTTPClient, HTTPRequest
from tornado.websocket import websocket_connect

PROTOCOL = "v1.kernel.websocket.jupyter.org"
LAPTOP = {"width": 880, "row": 880, "lab": 900, "ratio": 1, "still": False}


class Visitor:
    """One browser's cookies."""

    def __init__(self, url):
        self.url, self.cookies, self.extra = url, {}, {}

    @property
    def headers(self):
        return {
            "Cookie": "; ".join(f"{name}={value}" for name, value in self.cookies.items()),
            **self.extra,
        }

    async def get(self, address, body=None, follow=True, **headers):
        """It may `follow` redirects."""
        client = AsyncHTTPClient(force_instance=True)
        reply = await client.fetch(
            self.url + address,
            method="GET" if body is None else "POST",
            body=body,
            headers=self.headers | headers,
            follow_redirects=False,
            raise_error=False,
            request_timeout=240,
        )
        client.close()
        for line in reply.headers.get_list("Set-Cookie"):
            self.cookies |= {name: morsel.value for name, morsel in SimpleCookie(line).items()}
        if reply.code == 302 and follow:
            return await self.get(reply.headers["Location"])
        reply.text, reply.address = reply.body.decode(), address
        return reply

    async def post(self, address, /, file=None, **fields):
        if "_xsrf" not in self.cookies:
            await self.get("/join")
        fields = {"_xsrf": self.cookies["_xsrf"], **fields}
        if file is None:
            return await self.get(address, urlencode(fields))
        parts = [(f'name="{name}"', value) for name, value in fields.items()]
        parts += [(f'name="{field}"; filename="{name}"', text) for field, name, text in file]
        body = "".join(
            f"--cut\r\nContent-Disposition: form-data; {h}\r\n\r\n{v}\r\n" for h, v in parts
        )
        kind = {"Content-Type": "multipart/form-data; boundary=cut"}
        return await self.get(address, f"{body}--cut--\r\n", **kind)

    async def join(self, code):
        welcome = (await self.post("/join", code=code)).text
        self.nickname = re.search("<h1>(.*?)</h1>", welcome)[1]
        self.code = re.search('class="code">(.*?)<', welcome)[1]
        return self

    async def socket(self, kernel, protocols=(PROTOCOL,)):
        address = (
            f"{self.url.replace('http', 'ws')}/api/kernels/{kernel}/channels?session_id={uuid4()}"
        )
        request = HTTPRequest(address, headers=self.headers, request_timeout=240)
        return await websocket_connect(request, subprotocols=[*protocols] or None)

    async def open(self, address):
        page = Page(self)
        await page.load(address)
        return page


def packed(kind, content, **metadata):
    header = {"msg_id": uuid4().hex, "msg_type": kind, "session": "visitor", "username": ""}
    message = {"header": header | {"version": "5.3"}, "parent_header": {}, "metadata": metadata}
    return serialize_msg_to_ws_v1(
        message | {"content": content}, "shell", lambda part: json.dumps(part).encode()
    )


class Page:
    def __init__(self, visitor):
        self.visitor, self.models, self.drawn, self.closed = visitor, {}, 0, False
        self._news = asyncio.Event()

    async def load(self, address):
        self.html = (await self.visitor.get(address)).text
        self.kernel = re.search(r'"kernelId": "([\w-]+)"', self.html)[1]
        self.socket = await self.visitor.socket(self.kernel)
        self._reader = asyncio.create_task(self._read())
        control = uuid4().hex
        opening = packed(
            "comm_open",
            {"comm_id": control, "target_name": "jupyter.widget.control", "data": {}},
            version="1.0.0",
        )
        self.send_bytes(opening)
        self.send("comm_msg", {"comm_id": control, "data": {"method": "request_states"}})
        await self.until(lambda: self.models)

    def send_bytes(self, frame):
        self.socket.write_message(frame, binary=True)

    def send(self, kind, content):
        self.send_bytes(packed(kind, content))

    def tell(self, model, content):
        self.send("comm_msg", {"comm_id": model, "data": {"method": "custom", "content": content}})

    def press(self, command, value=None):
        """At the table."""
        self.tell(self._latest("bar"), {"do": command, "value": value})

    def work(self, command, value=None):
        """In the lesson."""
        self.tell(self._latest("storage_key"), {"do": command, "value": value})

    def region(self, name):
        return self.models[self._latest("bar")][name] if self._latest("bar") else ""

    @property
    def lesson(self):
        return "".join(state.get("html", "") for state in self.models.values())

    @property
    def button(self):
        """The table's main one."""
        found = re.search(
            r'go-primary[^>]*data-do="(\w+)"(?: data-value="([^"]*)")?', self.region("play")
        )
        return found and (found[1], found[2] and unescape(found[2]))

    async def move(self):
        """Presses that, and gives the seconds until the page has changed."""
        await self.until(lambda: self.button)
        before, began = (self.button, self.region("story")), monotonic()
        self.press(*self.button)
        await self.until(lambda: (self.button, self.region("story")) != before)
        return monotonic() - began

    async def until(self, check, seconds=120):
        async with asyncio.timeout(seconds):
            while not check():
                assert not self.closed, "The socket closed."
                self._news.clear()
                await self._news.wait()

    def cut(self):
        """Drops the connection with no goodbye."""
        stream = self.socket.protocol.stream
        stream.socket.setsockopt(SOL_SOCKET, SO_LINGER, struct.pack("ii", 1, 0))
        stream.close()

    async def close(self):
        """As a closed tab says goodbye."""
        self.socket.close()
        await self.visitor.post(f"/voila/api/shutdown/{self.kernel}")

    def _latest(self, key):
        return next((model for model in reversed(self.models) if key in self.models[model]), None)

    async def _read(self):
        while (frame := await self.socket.read_message()) is not None:
            _, (header, _, _, content, *_) = deserialize_msg_from_ws_v1(frame)
            if b'"comm_' in header:
                self._heed(json.loads(content))
                self._news.set()
        self.closed = True
        self._news.set()

    def _heed(self, content):
        model, data = content["comm_id"], content.get("data", {})
        if data.get("method") == "update_states":
            for each, state in data["states"].items():
                self._show(each, state["state"])
        elif "target_name" in content:
            self._show(model, data["state"])
        elif model in self.models and data.get("method") == "update":
            self.models[model] |= data["state"]
        elif self.models.get(model, {}).get("_model_name") == "CanvasManagerModel":
            self.drawn += 1

    def _show(self, model, state):
        self.models[model] = state
        if state["_model_name"] == "CanvasModel":
            self.tell(model, {"event": "client_ready"})
        elif "bar" in state and "play" in state:
            self.tell(model, {"do": "measure", "value": LAPTOP})
        elif state.get("storage_key"):
            self.tell(model, {"do": "restore", "value": {"text": None}})
