"""A surface as an anywidget, with a trait for each region."""

from collections.abc import Mapping, Sequence
from typing import Any

from anywidget import AnyWidget
from traitlets import Bool, Unicode

from garden_widgets.hosts.jupyter.scheduler import KernelScheduler
from garden_widgets.kit.ports import Listener


class RegionsWidget(AnyWidget):
    outbox = Unicode().tag(sync=True)
    """Names the browser's store of unsent input. It is empty if the page keeps nothing."""
    unsaved = Bool().tag(sync=True)

    def __init__(self, scheduler: KernelScheduler) -> None:
        super().__init__()
        self.scheduler = scheduler

    def listen(self, listener: Listener) -> None:
        def receive(message: Mapping[str, Any], buffers: Sequence[memoryview]) -> None:
            listener(message, buffers)
            confirm(self, message)

        self.on_msg(lambda _, *sent: self.scheduler.at_once(lambda: receive(*sent)))

    def show(self, contents: Mapping[str, object]) -> None:
        with self.hold_sync():
            for name, value in contents.items():
                setattr(self, name, value)

    def download(self, name: str, text: str) -> None:
        self.send({"download": name, "text": text})


def confirm(widget: AnyWidget, message: Mapping[str, Any]) -> None:
    """Tells outbox.js that a message has been acted on."""
    if "id" in message:
        widget.send({"received": message["id"]})
