"""A notebook's Markdown, mathematics and cell outputs, as HTML that needs no script or network."""

import re
from collections.abc import Callable, Mapping
from typing import Any

import mistune
from htpy import code, img, pre
from markupsafe import Markup

from garden_widgets.teaching.model.figures import together

# Prices are no formulas: "$1 or $5", "$1, or $x$", "1$ or 5$". So a dollar before a digit closes
# nothing, and a formula with a space at only one end must not look like a price.
_MATHS = re.compile(
    r"(?P<code>(?P<ticks>`+).+?(?P=ticks)|\\\$)"
    r"|\$\$(?P<block>.+?)\$\$|\\\\\[(?P<bracketed>.+?)\\\\\]"
    r"|(?P<environment>\\begin\{(?P<name>[a-z]+\*?)\}.+?\\end\{(?P=name)\})"
    r"|\$(?P<inline>(?!\s)(?:[^$\\\n`]|\\.|\n(?!\n))+?(?<!\s)| (?:[^$\\\n`]|\\.)+? "
    r"|(?<!\d\$)(?:(?=[^$\n]*(?:\\[a-z]|\^))|(?! *[\d.$]))(?:[^$\\\n`]|\\.)+?)\$(?!\d)"
    r"|\\\\\((?P<enclosed>.+?)\\\\\)",
    re.DOTALL,
)
_HELD = re.compile("\ue000([0-9]+)\ue001")
"""Stands for a formula, so that Markdown leaves its stars, bars and backslashes alone."""
_MARKDOWN = mistune.create_markdown(escape=False, plugins=["table", "strikethrough"])
_METHODS = {
    "text/html": "_repr_html_",
    "text/markdown": "_repr_markdown_",
    "text/latex": "_repr_latex_",
    "image/svg+xml": "_repr_svg_",
}


class Prose(Markup):
    """What a Markdown cell says."""


class Output(dict[str, Any]):
    """What a cell displayed, by media type."""


def prose(text: str, attachments: Mapping[str, Mapping[str, str | list[str]]]) -> Prose:
    html = _with_maths(text, lambda held: str(_MARKDOWN(held)))
    for name, kinds in attachments.items():
        for kind, data in kinds.items():
            html = html.replace(
                f"attachment:{mistune.escape_url(name)}", f"data:{kind};base64,{''.join(data)}"
            )
    return Prose(html)


def heading(text: str) -> Markup:
    return Markup(_with_maths(text, Markup.escape))


def with_maths(text: str) -> Markup:
    """Plain text, escaped, with its `$...$` typeset. It is not Markdown."""
    if "$" not in text:
        return Markup.escape(text)
    return Markup(_with_maths(text, lambda held: Markup.escape(held.replace("\\$", "$"))))


def as_markup(value: object) -> Markup:
    """Whatever else a cell gave: its HTML, its mathematics, its picture or its text."""
    if isinstance(value, Markup):
        return value
    shown = value if isinstance(value, Output) else _output_of(value)
    match shown:
        case {"text/html": html}:
            return Markup(html)
        case {"text/markdown": text} | {"text/latex": text}:
            return prose(text, {})
        case {"image/svg+xml": drawing}:
            return Markup(drawing)
    for kind in "image/png", "image/jpeg", "image/gif":
        if kind in shown:
            return together(img(src=f"data:{kind};base64,{shown[kind]}", alt="A cell’s picture"))
    return together(pre[shown.get("text/plain", "")])


def _output_of(value: object) -> Output:
    methods = {} if isinstance(value, type) else _METHODS
    shown = {kind: text for kind, name in methods.items() if (text := getattr(value, name, str)())}
    return Output(shown or {"text/plain": repr(value)})


def _with_maths(text: str, render: Callable[[str], str]) -> str:
    formulas: list[str] = []

    def hold(found: re.Match[str]) -> str:
        if found["code"]:
            return found[0]
        inline = found["inline"] or found["enclosed"]
        latex = inline or found["block"] or found["bracketed"] or found["environment"]
        formulas.append(_mathml(latex, "inline" if inline else "block"))
        return f"\ue000{len(formulas) - 1}\ue001"

    html = str(render(_MATHS.sub(hold, text.replace("\ue000", ""))))
    return _HELD.sub(lambda held: formulas[int(held[1])], html)


def _mathml(latex: str, display: str) -> str:
    from latex2mathml.converter import convert

    # The converter lines up `align*`, but not these near relatives.
    known = re.sub(r"(\\(?:begin|end))\{(?:aligned|eqnarray\*?|align)\}", r"\1{align*}", latex)
    try:
        made = convert(re.sub(r"\\(?:begin|end)\{equation\*?\}", "", known), display=display)
    except Exception:  # Its errors have no common base. JupyterLab shows the source too.
        return str(code[latex])
    return re.sub("(?<=<mtext>).*?(?=</mtext>)", lambda text: text[0].replace("<", "&lt;"), made)
