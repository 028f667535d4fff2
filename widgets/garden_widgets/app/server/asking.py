"""A question typed on the spot: the teacher's form, the students' page, and the replies."""

from collections import Counter
from collections.abc import Mapping
from functools import partial
from statistics import quantiles

import htpy as h
from tornado import web

from garden_engines.errors import BadInput
from garden_widgets.app.server.joining import ClassPage
from garden_widgets.app.server.plain_pages import form, frame, problem_line
from garden_widgets.classroom import leading, polls, register
from garden_widgets.classroom.charts import dots
from garden_widgets.classroom.polls import Poll
from garden_widgets.classroom.report import bar
from garden_widgets.drawing.svg import to_svg
from garden_widgets.kit.notation import several


class Asked(ClassPage):
    """static/pace.js shows it in a frame, over whatever the student has open."""

    is_for_students = True

    def get(self) -> None:
        self._show()

    def post(self) -> None:
        typed, poll = self.get_argument("reply", ""), self._poll()
        try:
            if not poll or str(poll.number) != self.get_argument("poll", ""):
                raise BadInput("That question was closed before your answer arrived.")
            polls.reply(self.site.visit(self, ""), poll, typed)
        except BadInput as error:
            self._show(typed, str(error))
        else:
            self.redirect(self.request.path)

    def _poll(self) -> Poll | None:
        student = self.site.student(self)
        if not (student and (group := self.site.people.class_of(student))):
            raise web.HTTPError(403)
        return polls.open_poll(group)

    def _show(self, typed: str | None = None, problem: str = "") -> None:
        content: h.Node = [
            h.h1["Your teacher is not asking anything just now."],
            problem_line(problem),
        ]
        if poll := self._poll():
            sent = self.site.visit(self, "").load("reply", poll.topic).text
            content = form(
                self,
                self.request.path,
                h.input(type="hidden", name="poll", value=poll.number),
                h.h1("#asked")[poll.text],
                _entry(poll, sent if typed is None else typed),
                problem_line(problem),
                h.div(".row")[
                    h.button(".go-main")["Change it" if sent else "Send"],
                    sent and not problem and h.b(role="status")["✓ Your teacher has your answer."],
                ],
                class_="reply",
            )
        self.finish(frame("/", "A question · Garden Odds", content, style="desk framed"))


def _entry(poll: Poll, text: str) -> h.Node:
    if poll.kind == "choice":
        options = (
            h.label[h.input(type="radio", name="reply", value=o, checked=o == text), o]
            for o in poll.options
        )
        return h.div(role="radiogroup", aria_labelledby="asked")[options]
    if poll.kind == "number":
        return h.input(
            name="reply", value=text, aria_labelledby="asked", autocomplete="off", maxlength=100
        )
    return h.textarea(name="reply", rows=4, aria_labelledby="asked", maxlength=polls.LONGEST_REPLY)[
        "\n", text
    ]


def asking_form(asking: web.RequestHandler, is_refused: bool) -> h.Node:
    """If it `is_refused`, it comes back as it was typed."""
    text, kind, options = (
        asking.get_argument(name, "") * is_refused for name in ("text", "kind", "options")
    )
    kinds = (
        h.option(value=name, selected=name == kind)[words] for name, words in polls.KINDS.items()
    )
    return h.details(".card.asking", open=is_refused)[
        h.summary["Ask the class a question"],
        form(
            asking,
            asking.request.uri or "",
            h.label(".wide")[
                "Question",
                h.input(
                    name="text",
                    value=text,
                    required=True,
                    maxlength=polls.LONGEST_QUESTION,
                    autocomplete="off",
                ),
            ],
            h.label["Answered by", h.select(name="kind")[kinds]],
            h.label(".choices")[
                "Choices, one on each line",
                h.textarea(name="options", rows=3, placeholder=" ")["\n", options],
            ],
            h.button(".go-main", name="do", value="ask")["Ask"],
            class_="row",
        ),
    ]


def replies_card(asking: web.RequestHandler, group: register.Class) -> h.Node:
    """For the teacher. Once the question is closed, it is folded away."""
    if not (poll := polls.latest(group)):
        return None
    given, shown = polls.replies(group, poll), leading.projected(group)
    late = [each.nickname for each in register.students(group) if each.nickname not in given]
    written = (
        h.li(data_key=who)[
            h.span[h.b[who, ": "], text],
            quote_button(asking, shown, leading.Quote(poll.text, text)),
        ]
        for who, text in given.items()
    )
    title: h.Node = [poll.text, " ", h.small[several(len(given), "answer")]]
    is_in_use = shown.replies or any(quote.prompt == poll.text for quote in shown.quotes)
    card = h.section if poll.open else partial(h.details, open=is_in_use)
    return card(".card.replies", data_key=f"{poll.topic} {poll.open}")[
        h.h2[title] if poll.open else h.summary["Your last question: ", title],
        h.ul(".written.quotable")[written]
        if poll.kind == "words"
        else spread(poll, given, named=True),
        poll.open and bool(late) and h.p(".quiet")[f"Not yet: {', '.join(late)}"],
        form(
            asking,
            asking.request.uri or "",
            poll.kind != "words"
            and h.button(
                name="do",
                value="hide-replies" if shown.replies else "show-replies",
                aria_pressed=str(shown.replies).lower(),
            )["Show the spread on the projector"],
            poll.open and h.button(name="do", value="close-poll")["Close the question"],
            class_="row",
        ),
    ]


def quote_button(
    asking: web.RequestHandler, shown: leading.Projected, quote: leading.Quote
) -> h.Node:
    """It sends the very words that the teacher read, which the student may since have changed."""
    is_on = quote in shown.quotes
    return form(
        asking,
        asking.request.uri or "",
        h.input(type="hidden", name="prompt", value=quote.prompt),
        h.input(type="hidden", name="quote", value=quote.text),
        h.button(name="do", value="unquote" if is_on else "quote", aria_pressed=str(is_on).lower())[
            "On the projector"
        ],
    )


def quote_sent(asking: web.RequestHandler) -> leading.Quote:
    prompt, text = (
        asking.get_argument(name, "").replace("\r\n", "\n") for name in ("prompt", "quote")
    )
    return leading.Quote(prompt, text)


def spread(poll: Poll, given: Mapping[str, str], named: bool) -> h.Node:
    if poll.kind == "choice":
        counts = Counter(given.values())
        return h.ul(".bars")[(bar(option, counts[option], len(given)) for option in poll.options)]
    if not given:
        return None
    values = {who: polls.value_of(text) for who, text in given.items()}
    far = _far_out([*values.values()])
    values = {who: value for who, value in values.items() if value not in far}
    low, high = min(values.values()), max(values.values())
    room = (high - low) / 10 or abs(high) / 10 or 1
    span = (0, 1) if 0 <= low <= high <= 1 else (low - room, high + room)
    piles = Counter(values.values()).most_common(3)
    common = ", ".join(
        f"{_written(value)} ({several(n, 'student')})" for value, n in piles if n > 1
    )
    return [
        common and h.p[f"Commonest: {common}"],
        bool(far) and h.p[f"Off the scale: {', '.join(map(_written, far))}"],
        to_svg(dots(values, _written, "answer", span=span, named=named).scene),
    ]


def _far_out(values: list[float]) -> list[float]:
    """One joke would otherwise squeeze every other answer into a single pile."""
    if len(values) < 5:
        return []
    first, middle, third = quantiles(values, method="inclusive")
    reach = 10 * max(third - first, abs(middle), 0.1)
    return sorted(value for value in values if abs(value - middle) > reach)


def _written(value: float) -> str:
    return f"{value:,.0f}" if abs(value) >= 100_000 else f"{value:,.6g}"
