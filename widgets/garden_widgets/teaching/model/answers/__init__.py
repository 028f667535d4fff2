"""Numbers as students type them. They are matched by patterns, and never run."""

from garden_widgets.teaching.model.answers.forms import Typed
from garden_widgets.teaching.model.answers.reading import LONGEST_ANSWER, readings

__all__ = ["LONGEST_ANSWER", "Typed", "readings"]
