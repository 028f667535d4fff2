"""How typed answers are read and marked."""

from decimal import ROUND_HALF_UP, Context
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from garden_engines import BadInput
from garden_widgets import Lesson
from garden_widgets.teaching.model.questions import KnownMistake, amount, chance, choice, count
from garden_widgets.teaching.model.wording import chance_words, equals, pct

TURTLE = chance("", Fraction(4, 9), "", (), KnownMistake("added", Fraction(1, 2), "Twice."))
POINTS = amount("", Fraction(63, 13), "", ())
GAMES = count("", 2401, "", ())
chances = st.fractions(0, 1, max_denominator=10**6).filter(lambda p: 0 < p < 1)


@pytest.mark.parametrize(
    "typed",
    [
        *("4/9", "16/36", " 16 / 36 ", "0.44", "0,44", ".44", ",444", "0.4444444444", "0.440"),
        *("44%", "44.4 %", "44,4%", "44/100", "444/1000", "≈ 0.44", "= 4/9", "p = 4/9", "0.44."),
        *("about 44 percent", "16 out of 36", "4 in 9", "4÷9", "0·44", "0.444..."),
        "\uff14\uff0f\uff19",
        "4\u20449",
        "44\u00a0%",
        *("16/36 = 4/9", "4/9 (44%)", "44% (4/9)", "4/9 chance", "a 4 in 9 chance", "4/9ths"),
        *("0.4 recurring", "0.4r", "0.(4)", "0.4\u0307", "0.44\u0305", "44.4% recurring", "0.4…"),
        *("P(Turtle) = 4/9", "P(red or yellow)=16/36", "Answer: 4/9", "the chance is 4/9"),
        *("16/36 = 4/9 ≈ 44.4%", "4/9 = 0.4", "4/9 or 44%", "4/9, 0.44", "4/9 44%", "(4/9)"),
        *("four ninths", "Four in nine", "4 times out of 9", "4/9 of the time", "⁴\u2044₉"),
        *("0.44 (2 d.p.)", "0.444 to 3 sf", "1 − 5/9 = 4/9", "(2/3)² = 4/9", "16 ÷ 36 = 0.44"),
        *("12/36 + 6/36 − 2/36 = 16/36", "0.33 + 0.11 = 0.44", "4/9 (about 44%) chance"),
    ],
)
def test_equal_and_rounded_forms_are_right(typed):
    assert TURTLE.mark(typed).right


@pytest.mark.parametrize(
    "typed",
    [
        "1/2",
        "18/36",
        "0.5",
        "0,50",
        "50%",
        "½",
        "half",
        "a half",
        "50/50",
        "fifty-fifty",
        "evens",
        "9/18 = 1/2",
    ],
)
def test_a_known_mistake_is_known_in_any_form(typed):
    assert TURTLE.mark(typed).mistake == "added"


@pytest.mark.parametrize(
    "typed",
    [
        "11/25",
        "0.42",
        "0.464",
        "4.4%",
        "0.044",
        "5/9",
        "0",
        "1",
        "11/25 = 0.44",
        "50 out of 50",
        "0.5 recurring",
    ],
)
def test_other_numbers_are_wrong(typed):
    marked = TURTLE.mark(typed)
    assert (marked.right, marked.mistake) == (False, "")


@pytest.mark.parametrize(
    ("typed", "mend"),
    [
        ("", "Type an answer"),
        ("0.4", "two significant figures"),
        ("0.445", "round with care"),
        ("0.436", "Keep fractions until the end"),
        ("44", "add the % sign"),
        ("-4/9", "between 0 and 1"),
        ("4:5", "ratio"),
        ("4/0", "divided by 0"),
        ("1/3 + 1/9", "Work it out first"),
        ("9**9**9", "not a number"),
        ("4e-1", "not a number"),
        ("nan", "not a number"),
        ("__import__('os').abort()", "not a number"),
        ("4" * 101, "too long"),
        ("16/36 = 1/2", '"16/36" and "1/2" are not the same number'),
        ("4/9 (54%)", "not the same number"),
        ("4/9 = 44", "not the same number"),
        ("4/9 or 5/9", "not the same number"),
        ("0.44 or 0.45", "not the same number"),
        ("half = 4/9", "not the same number"),
        ("1/3 + 1/6 = 4/9", "not the same number"),
        ("9^9^9 = 4/9", "Work it out first"),
        ("(2/3)²", "Work it out first"),
        ("not 4/9", "not a number"),
        ("it is less than 4/9", "not a number"),
        ("4/9 thousand", "not a number"),
        ("4/9 of 36", "not a number"),
        ("unlikely", "not a number"),
        ("P(Turtle) =", "not a number"),
    ],
)
def test_what_is_not_yet_an_answer_says_why(typed, mend):
    with pytest.raises(BadInput, match=mend):
        TURTLE.mark(typed)


@pytest.mark.parametrize(
    "typed", ["63/13", "4 11/13", "4.8", "4,85", "4.846", "4,846", "4.85 points"]
)
def test_an_amount(typed):
    assert POINTS.mark(typed).right


@pytest.mark.parametrize(
    ("ask", "typed"),
    [
        (count("", 12, "", ()), ["12 times", "twelve", "12 Snails", "2 × 6 = 12", "12 of them"]),
        (count("", 36, "", ()), ["thirty-six", "6² = 36", "there are 36 possible outcomes"]),
        (chance("", Fraction(47, 1000), ""), ["4.7 percentage points", "±4.7 pp", "± 0.047"]),
        (amount("", Fraction(47, 10), "", ()), ["4.7 percentage points", "4 and 7/10"]),
        (amount("", Fraction(9, 2), "", ()), ["four and a half", "4.5 points on average"]),
        (chance("", 0, ""), ["impossible", "Never.", "no chance", "0 (impossible)", "zero"]),
        (chance("", 1, ""), ["certain", "it is certain", "6/6 = 100%"]),
        (chance("", Fraction(1, 6), ""), ["0.16 recurring", "0.1(6)", "0.166...", "a sixth"]),
        (chance("", Fraction(2, 3), ""), ["two thirds", "2/3 = 66%", "0.66…", "2/3rds"]),
        (chance("", Fraction(3, 11), ""), ["0.27 recurring", "0.2\u03077\u0307"]),
        (chance("", Fraction(14, 39), ""), ["0.3589...", "14/39 ≈ 35.9%"]),
    ],
)
def test_other_writings_with_one_meaning(ask, typed):
    assert [each for each in typed if not ask.mark(each).right] == []


def test_points_of_a_percentage_are_not_taken_for_a_chance():
    assert not TURTLE.mark("0.44 percentage points").right


@pytest.mark.parametrize("number", range(1, 11))
def test_a_lesson_takes_back_each_answer_as_it_writes_it(number):
    lesson = Lesson(number)
    for name, ask in (lesson._spec.plan.questions | lesson._spec.plan.predictions).items():
        assert lesson.mark(name, ask.answer if ask.hands_on else ask.written(ask.answer)) == (
            True,
            "",
        ), name


def test_a_lesson_marks_from_python():
    lesson = Lesson(3)
    assert lesson.mark("either", "16/36 = 4/9").right
    right, feedback = lesson.mark("either", "50/50")
    assert not right
    assert "twice" in feedback
    for name, typed, advice in [
        ("either", "0.4", "two significant figures"),
        ("ether", "4/9", 'Did you mean "either"'),
        ("tally", "1/2", "own tally"),
    ]:
        with pytest.raises(BadInput, match=advice):
            lesson.mark(name, typed)


def test_a_mixed_number_with_a_fraction_sign():
    assert amount("", Fraction(9, 2), "", ()).mark("4½").right


def test_a_count_is_exact_and_may_be_grouped():
    assert all(
        GAMES.mark(typed).right for typed in ["2401", "2,401", "2.401", "2 401", "2401 games"]
    )
    assert not GAMES.mark("3000").right
    with pytest.raises(BadInput, match="close"):
        GAMES.mark("2400")
    with pytest.raises(BadInput, match="whole number"):
        GAMES.mark("2.5")


def test_a_half_may_be_rounded_either_way():
    eighth = chance("", Fraction(1, 8), "")
    assert [eighth.mark(typed).right for typed in ("0.12", "0.13", "0.14")] == [True, True, False]


def test_a_wrong_method_that_gives_the_right_number_is_not_listed():
    ask = chance(
        "",
        Fraction(1, 2),
        "",
        (),
        KnownMistake("a", Fraction(1, 2), ""),
        KnownMistake("b", 1, ""),
        KnownMistake("c", 1, ""),
    )
    assert [mistake.name for mistake in ask.known_mistakes] == ["b"]


def test_a_choice_must_be_one_of_the_options():
    ask = choice("", {"yes": ("Yes", ""), "no": ("No", "Look again.")}, 0, "")
    assert ask.mistake(ask.mark("no").mistake).feedback == "Look again."
    with pytest.raises(BadInput, match="Choose one"):
        ask.mark("Maybe")


@given(chances, st.integers(2, 9))
def test_any_rounding_by_the_decimal_module_is_right(p, figures):
    rounded = Context(figures, ROUND_HALF_UP).divide(p.numerator, p.denominator)
    ask = chance("", p, "")
    assert ask.mark(f"{rounded:f}").right
    assert ask.mark(f"{rounded.scaleb(2):f}%".replace(".", ",")).right


@given(chances)
def test_a_chance_as_the_lesson_writes_it_is_right(p):
    for written in pct(p), chance_words(p), equals(str(p), p):
        assert chance("", p, "").mark(written).right


@given(st.text(max_size=12) | st.text("0123456789.,/ %-=()^x[]r", max_size=12))
def test_no_text_gives_a_traceback(typed):
    for ask in TURTLE, POINTS, GAMES:
        try:
            marked = ask.mark(typed)
        except BadInput:
            continue
        assert marked.text == typed.strip()


def test_a_rounded_number_is_never_called_equal():
    assert chance_words(Fraction(1, 4)) == "1/4 = 25%"
    assert chance_words(Fraction(233, 729)) == "233/729 ≈ 32.0%"
    assert equals("16/36", Fraction(4, 9)) == "16/36 = 4/9 ≈ 44.4%"
    assert equals("14/39", Fraction(14, 39)) == "14/39 ≈ 35.9%"


@pytest.mark.parametrize(
    "typed",
    [
        *("16 of 36", "16 of the 36", "16 outcomes out of the 36", "16/36 simplifies to 4/9"),
        *("16/36 so 4/9", "16/36, which reduces to 4/9", "4/9 chance that the turtle moves"),
        *("a 4/9 chance of at least one turtle", "Turtle 4/9", "4/9 is the answer", "so 4/9"),
        *("1-(4/6)(5/6)=4/9", "the chance that the turtle moves is four ninths"),
    ],
)
def test_an_answer_in_a_sentence_is_right(typed):
    assert TURTLE.mark(typed).right


@pytest.mark.parametrize(
    "typed",
    [
        *("4/9 against", "more than 4/9", "Turtle not 4/9", "4/9 is not the answer"),
        *("4/9 chance that the turtle doesn't move", "4/9 chance of no turtle", "16/36 so 1/2"),
        *("1/2 = 1", "1 = 1/2", "1/4 + 1/4 = 1", "4 out of 9 = 4"),
    ],
)
def test_words_and_forms_that_change_the_meaning_get_advice(typed):
    with pytest.raises(BadInput):
        TURTLE.mark(typed)


def test_only_a_count_may_say_what_it_is_out_of():
    twelve = count("", 12, "", ())
    for typed in "12 out of 36", "12 of the 36", "12 of the 36 outcomes", "12 of 36 = 1/3":
        assert twelve.mark(typed).right
    assert not twelve.mark("11 out of 36").right
    assert Lesson(1).mark("faces", "2 out of 6").right
    assert not chance("", 1, "").mark("1 out of 6").right
    assert not amount("", 4, "", ()).mark("4 out of 9").right
