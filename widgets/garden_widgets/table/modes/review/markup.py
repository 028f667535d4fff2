"""The review's part of the page."""

from collections.abc import Mapping

from htpy import (
    Node,
    b,
    details,
    div,
    h2,
    input,
    li,
    ol,
    p,
    progress,
    section,
    small,
    span,
    summary,
    table,
    tbody,
    td,
    th,
    tr,
    ul,
)

from garden_engines.odds.review import Cause, Change
from garden_engines.odds.valuing import REVIEW_SEED
from garden_widgets.drawing.scene import Scene
from garden_widgets.drawing.svg import to_svg
from garden_widgets.kit import commands as do
from garden_widgets.kit import downloads
from garden_widgets.kit.controls import badge, command, menu, notation_switch, notice_line
from garden_widgets.kit.notices import Notice
from garden_widgets.kit.win_working import strategies
from garden_widgets.table.modes.review.chart import COLOURS
from garden_widgets.table.modes.review.words import MEANINGS, Words


def controls(
    seats: Mapping[str, str], seat: int, changes: int, chosen: int | None, notice: Notice | None
) -> Node:
    at = -1 if chosen is None else chosen
    return section(".go-card.go-controls")[
        len(seats) > 1 and menu(do.SEAT, "Review for", seats, str(seat)),
        div(".go-timeline", role="group", aria_label="Changes")[
            input(
                type="range",
                min=-1,
                max=changes - 1,
                value=at,
                data_do=do.LOOK_AT.name,
                aria_label="Change on show",
            ),
            command(do.LOOK_BACK, key="ArrowLeft", usable=at >= 0)["Back"],
            command(do.LOOK_ON, style="go-primary", key="ArrowRight", usable=at < changes - 1)[
                "Next"
            ],
        ],
        div(role="alert")[notice_line(notice)],
    ]


def story(words: Words, change: Change | None) -> Node:
    if change is None:
        start = words.chance(words.review.first)
        return section(".go-card.go-trial")[
            h2["The start"],
            p[f"With an expert playing for {words.who}, the chance was {start}."],
            p["Press Next to see each change."],
        ]
    return section(".go-card.go-trial")[
        h2[f"Turn {change.turn}" if change.turn else "The deal", f": {words.kind(change).lower()}"],
        p[words.event(change)],
        p[b[words.size(change.amount)], f"{words.write.points}, to {words.chance(change.after)}."],
        p(".go-note")[MEANINGS[change.cause]],
        change.mistake
        and details(data_key=change.step)[summary["Show the better move"], p[words.best(change)]],
    ]


def waiting(done: int, whole: int, busy: bool, doing: str = "Going through the game…") -> Node:
    if not busy:
        return p(".go-empty")["The review could not go on."]
    return div(".go-status")[
        progress(value=done, max=max(whole, 1), aria_label="Progress"),
        span[doing],
    ]


def results(
    words: Words, chart: Scene, chosen: Change | None, reached: int, busy: bool, may_retry: bool
) -> Node:
    review = words.review
    finished, steps = review.whole and not review.rough, len(review.record.actions)
    sharpening = "This is a first, rough result. Sharpening it with more games…"
    return [
        section(".go-card", data_panel="review")[
            div(".go-row.go-heading")[
                h2[f"{words.whose} chance of winning"],
                badge(review.method),
                notation_switch(words.write.name),
                downloads.links("review", "the review", finished),
            ],
            div(".go-plot")[to_svg(chart)],
            p(".go-note")[words.basis()],
            not finished and waiting(reached, steps, busy, *[sharpening] * review.whole),
        ],
        review.whole
        and div(".go-cards")[_ledger(words), _turning_points(words, chosen, may_retry)],
    ]


def _ledger(words: Words) -> Node:
    review = words.review
    largest = max(0.5, *(abs(amount.value) + amount.margin for amount in review.sums.values()))

    def row(cause: Cause, name: str) -> Node:
        amount = review.sums[cause]
        length, unclear = (
            50 * abs(amount.value) / largest,
            bool(amount.margin) and abs(amount.value) <= amount.margin,
        )
        place = f"left: {50 - length * (amount.value < 0):.1f}%; width: {length:.1f}%"
        bar = span(style=f"{place}; background: {'#b9beb4' if unclear else COLOURS[cause]}")
        return tr[
            th(scope="row")[name, small[MEANINGS[cause]]],
            td[span(".go-swing")[bar]],
            td[words.size(amount), unclear and small["could be noise"]],
        ]

    seeded = [
        f"The games use seed {REVIEW_SEED}. The best move is picked in other games, "
        "so that a lucky one gains nothing."
    ]
    notes = [
        *strategies(words.presenter, review.strategies),
        *review.notes,
        *seeded * bool(review.games),
    ]
    return section(".go-card", data_panel="ledger")[
        div(".go-heading")[h2["Luck or skill?", small[" ", words.summary()]]],
        table(".go-ledger")[
            tbody[
                tr[th(scope="row", colspan=2)["At the start"], td[words.chance(review.first)]],
                (row(*each) for each in words.causes.items()),
                tr[
                    th(scope="row", colspan=2)["The result" if review.over else "As it stands"],
                    td[words.chance(review.last)],
                ],
            ]
        ],
        details[summary["What it rests on"], ul[(li[note] for note in notes)]],
    ]


def _turning_points(words: Words, chosen: Change | None, may_retry: bool) -> Node:
    def point(number: int, change: Change) -> Node:
        index = str(words.review.changes.index(change))
        return li[
            command(do.LOOK_AT, index, style="go-point", pressed=change == chosen)[
                span(".go-pip", style=f"background: {COLOURS[change.cause]}")[str(number)],
                span[
                    b[
                        f"Turn {change.turn}: {words.kind(change).lower()}, "
                        f"{words.size(change.amount)}"
                    ],
                    small[" ", words.event(change)],
                ],
            ],
            may_retry
            and command(do.RETRY, index, style="go-button", about=f"Go back to turn {change.turn}")[
                "Try this move again" if change.cause == "choice" else "Replay from here"
            ],
        ]

    points = words.review.turning_points
    return section(".go-card", data_panel="points")[
        div(".go-heading")[h2["Turning points"]],
        ol(".go-points")[(point(*each) for each in enumerate(points, 1))]
        if points
        else p(".go-empty")["No single step stands out" + " yet" * words.review.rough + "."],
    ]
