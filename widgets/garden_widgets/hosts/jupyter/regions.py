"""A surface as an anywidget, with a trait for each region."""

from collections.abc import Mapping, Sequence
from typing import Any

from anywidget import AnyWidget

from garden_widgets.hosts.jupyter.scheduler import KernelScheduler
from garden_widgets.kit.ports import Listener


class RegionsWidget(AnyWidget):
    def __init__(self, scheduler: KernelScheduler) -> None:
        super().__init__()
        self._scheduler = scheduler

    def listen(self, listener: Listener) -> None:
        def receive(_: object, message: Mapping[str, Any], buffers: Sequence[memoryview]) -> None:
            self._scheduler.at_once(lambda: listener(message, buffers))

        self.on_msg(receive)

    def show(self, contents: Mapping[str, object]) -> None:
        with self.hold_sync():
            for name, value in contents.items():
                setattr(self, name, value)

    def download(self, name: str, text: str) -> None:
        self.send({"download": name, "text": text})
