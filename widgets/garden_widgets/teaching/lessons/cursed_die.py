"""Lesson 2: sample size, the binomial distribution, and testing a model."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from itertools import combinations
from math import comb, perm

import htpy as h
from markupsafe import Markup

from garden_engines import AppleGo
from garden_engines.apple_go.setup import DIE, SNAIL, Face
from garden_engines.problems.counting import at_least, binomial
from garden_engines.problems.snails import asked, batch, snail_chance
from garden_widgets.kit.notation import several
from garden_widgets.teaching.lessons.apple_go import (
    OTHER,
    SNAIL_OR_NOT,
    die_code,
    die_figure,
    snail_tally,
)
from garden_widgets.teaching.model.figures import bars, table, things, together
from garden_widgets.teaching.model.plan import LessonExperiment, Plan, Rounds, assumed
from garden_widgets.teaching.model.questions import (
    NO_FIGURE,
    CheckedQuestion,
    KnownMistake,
    chance,
    choice,
    compared,
    count,
)
from garden_widgets.teaching.model.wording import chance_words, equals, pct

_FEW, _MANY, _ROLLS = 6, 60, 24
_SHARES = {3: "half", 4: "two thirds", 5: "five sixths", 6: "all"}


@dataclass(frozen=True)
class _Curse:
    """More Snails than the die should give: half, unless it has that many Snail faces."""

    p: Fraction

    def snails(self, rolls: int) -> int:
        return max(3, int(6 * self.p) + 1) * rolls // 6

    def chance(self, rolls: int) -> Fraction:
        return at_least(self.snails(rolls), rolls, self.p)

    @property
    def share(self) -> str:
        return _SHARES[self.snails(6)]

    @property
    def words(self) -> str:
        return self.share if self.share == "all" else f"at least {self.share}"

    def figure(
        self, rolls: int, lit: range | None = None, written: bool = False, but: int = -1
    ) -> Markup:
        chances = binomial(rolls, self.p)
        figures = {k: "?" if k == but else pct(chance) for k, chance in chances.items() if written}
        bad = range(self.snails(rolls), rolls + 1)
        return bars(chances, f"Snails in {rolls} rolls", bad if lit is None else lit, figures)


def plan(die: Sequence[Face] = DIE) -> Plan:
    game = AppleGo(die=die)
    curse = _Curse(snail_chance(game))
    few, many = curse.chance(_FEW), curse.chance(_MANY)
    prediction = choice(
        f"With a fair die, which group is more likely to roll Snails {curse.words} of the time?",
        {
            "few": (f"The group that rolls {_FEW} times", ""),
            "same": (
                "They are about equally likely",
                "The share is the same, but a large sample strays far less often than a small one.",
            ),
            "many": (
                f"The group that rolls {_MANY} times",
                "More rolls bring more Snails, but their share keeps closer to the chance.",
            ),
        },
        compared(few, many),
        f"The chance is {pct(few)} in {_FEW} rolls, and {pct(many)} in {_MANY}.",
    )
    return Plan(
        settings={"die": game.die},
        answer=few,
        situation=(
            f"Two groups play with this die. One rolls it {_FEW} times, and the other {_MANY} "
            f"times. Both complain: “Snails came up {curse.share} of the time. Our die is cursed!”"
        ),
        figure=die_figure(game, SNAIL),
        predictions={"prediction": prediction},
        play=Rounds(
            task=(
                f"Play until you have rolled {_ROLLS} times. Does the die ever feel cursed? If a "
                "game ends, start another."
            ),
            start=game,
        ),
        tally=snail_tally(game, _ROLLS),
        on_paper=(
            f"Roll an ordinary die {_ROLLS} times, in batches of {_FEW}, and read it by this "
            f"code. Put a star on this page for each batch with Snails {curse.words} of the time."
        ),
        kit=die_code(game),
        experiments={
            "trials": LessonExperiment(
                task=(
                    f"Run 10,000 rolls. Each dot is one group. Compare groups of {_FEW} with "
                    f"groups of {_MANY}."
                ),
                on_paper=(
                    "Pool your Snails with your table’s, and then the class’s. On the board, "
                    f"draw a dot for each batch of {_FEW}. Then join batches into sets of "
                    f"{_MANY}, and draw those. How many of each would earn a star?"
                ),
                game=game,
                questions=[
                    asked(game, "die"),
                    *(batch(game, n, curse.snails(n)) for n in (_FEW, _MANY)),
                ],
                follow=(SNAIL,),
                sample_size=_FEW,
                chart="samples",
            )
        },
        questions=_spread(game, curse) | _binomial(game, curse) | _elsewhere(curse.p),
        printed={
            "orders": NO_FIGURE,
            "exactly": curse.figure(_FEW, range(0), True, but=curse.snails(_FEW)),
            "at-least": NO_FIGURE,
            "verdict": NO_FIGURE,
        },
        explanation=[
            f"A fair die gives a Snail with chance {curse.p}. That is the model.",
            f"By the model, {_or_more(curse.snails(_FEW), _FEW)} Snails in {_FEW} rolls has chance "
            f"{chance_words(few)}.",
            f"The same share of {_MANY} rolls is {_or_more(curse.snails(_MANY), _MANY)} Snails. "
            "That has "
            f"chance {chance_words(many)}.",
            f"So the same complaint is about {round(few / many):,} times rarer from the large "
            "group, if their die is fair.",
        ],
        explained=together(curse.figure(_FEW), curse.figure(_MANY)),
        table=Rounds(
            task=(
                "Play on with the game’s own panel. However many Snails you have rolled, does "
                "its branch of the tree ever change?"
            ),
            start=game,
            panels=("tree",),
        ),
        assumed=assumed(game, "die"),
    )


def _or_more(snails: int, rolls: int) -> str:
    return f"{snails} or more" if snails < rolls else str(snails)


def _spread(game: AppleGo, curse: _Curse) -> dict[str, CheckedQuestion]:
    expected, lit = int(_MANY * curse.p), die_figure(game, SNAIL)
    return {
        "expect": count(
            f"About how many Snails should a fair die give in {_MANY} rolls?",
            expected,
            f"{curse.p} × {_MANY} = {expected}.",
            ["Multiply the chance of a Snail by the number of rolls."],
            KnownMistake(
                "took-half", _MANY // 2, "That needs half of the faces to be Snails.", lit
            ),
            KnownMistake(
                "took-one-face", _MANY // 6, "That is for one face. Count the Snail faces.", lit
            ),
            figure=die_figure(game),
        ),
        "spread": choice(
            f"Many groups work out their share of Snails. What changes when each rolls {_MANY} "
            f"times in place of {_FEW}?",
            {
                "spread": (
                    "The shares spread further apart",
                    "The counts spread further. Look at the shares.",
                ),
                "huddle": ("The shares huddle closer together", ""),
                "larger": (
                    "The shares get larger",
                    f"Both sets of shares are centred on {curse.p}.",
                ),
                "nothing": (
                    "Nothing much",
                    "One roll is a large part of a small sample, and a small part of a large one.",
                ),
            },
            1,
            f"Both are centred on {curse.p}, but large samples keep closer to it.",
            ["How much does one extra Snail change the share in each case?"],
        ),
    }


def _binomial(game: AppleGo, curse: _Curse) -> dict[str, CheckedQuestion]:
    p, k = curse.p, curse.snails(_FEW)
    q, rest, orders = 1 - p, _FEW - k, comb(_FEW, k)
    one, exactly, few = p**k * q**rest, binomial(_FEW, p)[k], curse.chance(_FEW)
    order = things("One order", map(SNAIL_OR_NOT.__getitem__, [SNAIL] * k + [OTHER] * rest))
    every = (
        "".join("S" if place in places else "–" for place in range(_FEW))
        for places in combinations(range(_FEW), k)
    )
    listing = together(h.p(".go-orders")[(h.span[each] for each in every)])
    factors = " × ".join([str(p)] * k + [str(q)] * rest)
    written = partial(curse.figure, _FEW, written=True)
    tail = [chance for snails, chance in binomial(_FEW, p).items() if snails >= k]
    return {
        "order": chance(
            f"What is the chance that {_FEW} rolls come out in exactly this order? “Dots” is any "
            "face that is not a Snail.",
            one,
            f"{equals(factors, one)}.",
            [
                f"A Snail has chance {p}, and dots have chance {q}.",
                "The rolls do not affect each other, so multiply all six chances.",
            ],
            KnownMistake(
                "left-out-the-other-rolls",
                p**k,
                "The rolls with dots have to happen too. Multiply by their chances.",
            ),
            KnownMistake(
                "took-each-roll-as-50-50",
                Fraction(1, 2**_FEW),
                f"A Snail has chance {p}, not 1/2.",
                label="took each roll as 50:50",
            ),
            KnownMistake(
                "gave-the-share-of-snails",
                Fraction(k, _FEW),
                "That is the share of Snails in this order, not its chance.",
                label="gave the share of Snails",
            ),
            figure=together(order, die_figure(game)),
        ),
        "orders": count(
            f"In how many different orders can {_FEW} rolls have exactly {k} Snails?",
            orders,
            f"You can pick {k} of the {_FEW} places in {several(orders, 'way')}.",
            [
                "Write S for a Snail and – for dots. List them tidily, moving the last S first.",
                "Count those that begin with S, and then the rest. The first count is "
                f"{comb(_FEW - 1, k - 1)}.",
            ],
            KnownMistake(
                "counted-every-sequence",
                2**_FEW,
                f"That counts every number of Snails. Keep only those with {k}.",
            ),
            KnownMistake(
                "told-the-snails-apart",
                perm(_FEW, k),
                "Swapping two Snails does not make a new order.",
                label="told the Snails apart",
            ),
            KnownMistake(
                "kept-the-snails-together",
                rest + 1,
                "The Snails need not come one after another.",
                label="kept the Snails together",
            ),
            figure=order,
            solved=listing,
        ),
        "exactly": chance(
            f"Every one of those orders has the same chance. What is the chance of exactly {k} "
            f"Snails in {_FEW} rolls?",
            exactly,
            f"{equals(f'{orders} × {one}', exactly)}.",
            [
                "Use your last two answers.",
                "Multiply the chance of one order by the number of orders.",
            ],
            KnownMistake("took-one-order", one, "That is one order. There are more.", listing),
            KnownMistake(
                "gave-each-count-an-equal-share",
                Fraction(1, _FEW + 1),
                "The counts from 0 to 6 are not equally likely.",
                curse.figure(_FEW, range(k, k + 1)),
            ),
            figure=curse.figure(_FEW, range(k, k + 1)),
            solved=written(range(k, k + 1)),
        ),
        "at-least": chance(
            "The chart gives the chance of each number of Snails. What is the chance that "
            f"{curse.words} of {_FEW} rolls are Snails?",
            few,
            f"Add the bars for {_or_more(k, _FEW)}: {chance_words(few)}.",
            [
                f"That means {_or_more(k, _FEW)} Snails.",
                "Only one count can happen, so add their chances.",
            ],
            KnownMistake(
                "took-only-that-count",
                exactly,
                f"That is exactly {k}. More Snails would be bad luck too.",
                written(),
            ),
            KnownMistake(
                "left-that-count-out", few - exactly, f"“At least” includes {k} itself.", written()
            ),
            figure=written(range(0)),
            solved=written(),
            also=[sum((Fraction(pct(each)[:-1]) / 100 for each in tail), Fraction(0))],
        ),
        "verdict": choice(
            f"Each group rolled Snails {curse.share} of the time. Which has good reason to check "
            f"its die? In {_MANY} rolls, a fair die does that badly with a chance of "
            f"{pct(curse.chance(_MANY))}.",
            {
                "small": (
                    "Only the small group",
                    f"A fair die does that {pct(few)} of the time in {_FEW} rolls.",
                ),
                "large": ("Only the large group", ""),
                "both": (
                    "Both, equally",
                    "They saw the same share, but look at how often a fair die gives each result.",
                ),
                "neither": (
                    "Neither: anything can happen",
                    f"It can, but a fair die does it only {pct(curse.chance(_MANY))} of the time "
                    f"in {_MANY} rolls.",
                ),
            },
            1,
            "A result that the model would rarely give is evidence against the model. It is not "
            "proof.",
            ["Which result would surprise you, if the die were fair?"],
            table(
                ["Rolls", "Snails", "A fair die gives as many or more"],
                ([n, curse.snails(n), pct(curse.chance(n))] for n in (_FEW, _MANY)),
            ),
        ),
    }


def _elsewhere(p: Fraction) -> dict[str, CheckedQuestion]:
    half, q = Fraction(1, 2), 1 - p
    small, large, one = at_least(7, 10, half), at_least(70, 100, half), binomial(3, p)[1]
    extreme = min(int(6 * p) + 3, _FEW)
    rare = at_least(extreme, _FEW, p)
    somebody = at_least(1, 30, rare)
    return {
        "coins": choice(
            "You win a prize if at least 70% of your coin tosses are heads. How many tosses "
            "should you choose?",
            {
                "few": ("10 tosses", ""),
                "same": (
                    "It makes no difference",
                    "It does: you need luck, and luck has more say in a small sample.",
                ),
                "many": ("100 tosses", "In many tosses the share of heads stays near a half."),
            },
            compared(small, large),
            f"You win {pct(small)} of the time with 10 tosses, and {pct(large)} with 100.",
            ["Do you want the share to stay near a half, or to stray from it?"],
        ),
        "one-in-three": chance(
            "You roll this lesson’s die 3 times. What is the chance of exactly 1 Snail?",
            one,
            f"There are 3 orders: {equals(f'3 × {p} × {q} × {q}', one)}.",
            ["Find the chance of Snail, dots, dots.", "In how many places can the Snail come?"],
            KnownMistake("took-one-order", one / 3, "The Snail could come first, second or third."),
            KnownMistake(
                "gave-the-share-of-snails",
                Fraction(1, 3),
                "That is the share of Snails in those rolls, not the chance of getting it.",
                label="gave the share of Snails",
            ),
        ),
        "stretch": chance(
            f"A fair die gives {_or_more(extreme, _FEW)} Snails in {_FEW} rolls with chance "
            f"{rare}. Thirty "
            f"students each roll {_FEW} times. What is the chance that at least one of them gets "
            "that?",
            somebody,
            f"{equals(f'1 − ({1 - rare})³⁰', somebody)}. A whole class has many more chances than "
            "one person.",
            [
                "Find the chance that one student does not get it.",
                "Then that none of the 30 does. Take that from 1.",
            ],
            KnownMistake(
                "added-the-chances",
                30 * rare,
                "Adding counts a class twice if two students get it. Go by the chance that "
                "nobody does.",
            ),
            KnownMistake(
                "gave-the-opposite", 1 - somebody, "That is the chance that nobody gets it."
            ),
        ),
    }
