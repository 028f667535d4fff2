"""What a SCORM package tells its platform: the work, the score, and whether it is complete."""

import json
from time import monotonic

from garden_widgets.app.site.pages import Page
from garden_widgets.hosts.browser.platform_store import PlatformStore

_BETWEEN_TRIES = 1.5


class Reporter:
    def __init__(self, learner: str) -> None:
        self.store = PlatformStore(learner)
        self._last, self._at = "", 0.0

    def news(self, page: Page) -> str:
        if not (self.store.data and page.session):
            return ""
        got, of, done = page.session.result
        score = None if got is None else round(100 * got / (of or 1))
        report = json.dumps({"data": self.store.data, "score": score, "done": done})
        if report == self._last and not (
            self.store.refused and monotonic() > self._at + _BETWEEN_TRIES
        ):
            return ""
        self._last, self._at = report, monotonic()
        return report

    def hear(self, refused: bool) -> bool:
        """Says whether that is a change."""
        was, self.store.refused = self.store.refused, refused
        return was != refused
