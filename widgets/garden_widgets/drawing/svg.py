"""Scenes as SVG, for panels, notebooks and print."""

from functools import lru_cache

from markupsafe import Markup, escape

from garden_widgets.drawing.palette import FONT
from garden_widgets.drawing.scene import Ellipse, Group, Item, Paint, Rect, Scene, Shape, Text


def to_svg(scene: Scene) -> Markup:
    """A scene with no label is decoration, and screen readers skip it."""
    role = f'role="img" aria-label="{escape(scene.label)}"' if scene.label else 'aria-hidden="true"'
    width, height = f"{scene.width:g}", f"{scene.height:g}"
    return Markup(
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" '
        f'width="{width}" height="{height}" {role} font-family="{escape(FONT)}" '
        f'stroke-linejoin="round" stroke-linecap="round">{"".join(map(to_tag, scene.shapes))}</svg>'
    )


@lru_cache(maxsize=256)
def icon(art: Shape | None, width: float, height: float) -> Markup:
    """Art that is drawn about its centre, as a decoration."""
    if art is None:
        return Markup()
    return to_svg(Scene(width, height, (Group((art,), width / 2, height / 2),)))


def to_tag(shape: Shape) -> str:
    if isinstance(shape, Group):
        return _group(shape)
    if isinstance(shape, Text):
        weight = ' font-weight="700"' if shape.bold else ""
        return (
            f'<text x="{shape.x:.5g}" y="{shape.y:.5g}" font-size="{shape.size:.3g}" '
            f'fill="{shape.fill}" text-anchor="{shape.anchor}"{weight}>{escape(shape.text)}</text>'
        )
    if isinstance(shape, Rect):
        form = (
            f'rect x="{shape.x:.5g}" y="{shape.y:.5g}" width="{shape.width:.5g}" '
            f'height="{shape.height:.5g}" rx="{shape.radius:.3g}"'
        )
    elif isinstance(shape, Ellipse):
        form = (
            f'ellipse cx="{shape.x:.5g}" cy="{shape.y:.5g}" rx="{shape.rx:.4g}" ry="{shape.ry:.4g}"'
        )
    else:
        form = f'path d="{shape.d}"'
    return f"<{form}{_paint(shape)}/>"


def _group(group: Group) -> str:
    if not group.parts:
        return ""
    transform = f"translate({group.x:.5g} {group.y:.5g})"
    transform += f" rotate({group.angle:.4g})" if group.angle else ""
    transform += f" scale({group.scale:.4g})" if group.scale != 1 else ""
    transform += f" scale({group.squash:.4g} 1)" if group.squash != 1 else ""
    title = (
        f"<title>{escape(group.label)}</title>" if isinstance(group, Item) and group.label else ""
    )
    command = group.command if isinstance(group, Item) else None
    sends = f' data-do="{escape(command[0])}" data-value="{escape(command[1])}"' if command else ""
    return f'<g transform="{transform}"{sends}>{title}{"".join(map(to_tag, group.parts))}</g>'


def _paint(paint: Paint) -> str:
    written = f' fill="{paint.fill or "none"}"'
    if paint.stroke:
        written += f' stroke="{paint.stroke}" stroke-width="{paint.line:.3g}"'
        written += ' stroke-dasharray="5 5"' if paint.dashed else ""
    return written
