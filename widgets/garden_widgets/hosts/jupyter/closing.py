"""ipywidgets holds on to every widget until it is closed, and closing one leaves its parts."""

from ipywidgets import Widget


def close_parts(widget: Widget) -> None:
    """The widget itself too."""
    for part in (*getattr(widget, "children", ()), getattr(widget, "layout", None)):
        if part is not None:
            close_parts(part)
    Widget.close(widget)
