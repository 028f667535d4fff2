"""Files as people really make them: each reads as the clean one does, or is refused by cause."""

import json
import re
import tomllib
from contextlib import suppress

import pytest
import tomli_w
from hypothesis import given, settings
from hypothesis import strategies as st

from garden_engines import AppleGo, BadInput, Getaway, documents, files
from garden_engines.arboretum.garden_text import read_garden, write_garden
from garden_engines.arboretum.tables import read_table, score_entries
from garden_engines.tidying import strict_toml
from tests.games import SAMPLES
from tests.typing_habits import SAVING, TYPING, mangled, tampered

SAMPLE_NAMES = sorted(
    p.name for kind in ("setup", "game", "table") for p in SAMPLES.glob(f"{kind}-*")
)
every_sample = pytest.mark.parametrize("name", SAMPLE_NAMES)
HABITS = SAVING | TYPING


def sample(name):
    return (SAMPLES / name).read_text(encoding="utf-8")


def meaning(name, data):
    if not name.startswith("table"):
        read = files.read(data, name)
        if getattr(read, "position", ""):
            return read.game, read.seed, [*read.states()], [each.casefold() for each in read.names]
        return read
    scored = score_entries(*read_table(data, name))
    return [each.casefold() for each in scored.names], scored.sheet


def setup(text):
    return files.read(text.encode(), "mine.toml")


@every_sample
def test_every_habit_gives_what_the_clean_file_does(name):
    clean = meaning(name, sample(name).encode())
    assert [h for h, habit in HABITS.items() if meaning(name, habit(sample(name))) != clean] == []


@pytest.mark.parametrize(
    "text",
    [
        'game = "getaway"; players = ["expert"; "random"]; tiles = 5;',
        'game = "getaway"\nplayers = ["expert"\t"random"]\ntiles = 5,',
        "game = ‘Getaway’\nplayers = [‘expert’, 'random']\ntiles = 5",
        'Game night;;\n;;\n=====\ngame = "getaway”\n;;\nplayers = [“expert", "random"]\ntiles = 5',
    ],
)
def test_semicolons_tabs_and_mixed_quotes(text):
    assert setup(text) == Getaway(players=["expert", "random"], tiles=5)


@pytest.mark.parametrize("board", ["…A\nW...", ".;.;.;A\n;;;\nW;.;.;.", ".\t.\t.\ta\nw\t.\t.\t."])
def test_a_board_from_a_word_processor_or_a_spreadsheet(board):
    typed = setup(f'Game = "Apple Go"\nSnail-Steps = 3\nboard = """\n{board}"""')
    assert typed == AppleGo(board="...A\nW...", snail_steps=3)


def test_a_table_keeps_its_names_whatever_the_case_of_its_headings():
    text = '[[Players]]\nname = "The “Oaks”; TRUE"\n[[players]]\nname = "Zoë’s"'
    for encoding in "utf-8", "cp1252":
        players, _ = read_table(text.encode(encoding), "mine")
        assert [player.name for player in players] == ["The “Oaks”; TRUE", "Zoë’s"]


@pytest.mark.parametrize(
    "text",
    [
        "oak1;oak2;oak4\n;;;\n;;maple6",
        "Oak 1, Oak 2, Oak 4\n, , Maple 6",
        "oak1\toak2\toak4\n\t\tmaple6",
        "oak1\toak2\toak4\n.\t\t.\t\tmaple6",
        " oak1  oak2 oak4 \n\n   . . maple–6",
    ],
)
def test_an_empty_cell_is_an_empty_place(text):
    assert write_garden(read_garden(text)).split() == ["oak1", "oak2", "oak4", ".", ".", "maple6"]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("oak1 oak2 oak4\n     maple6", "row 2: its spaces could be stray"),
        ("oak1      oak4\noak2 oak3 oak5", "row 1: its spaces could be stray"),
        ("oak1\toak2\toak4\n\tmaple6", "its tabs could be spacing or empty places"),
    ],
)
def test_a_garden_that_could_be_read_two_ways_is_not_guessed_at(text, words):
    with pytest.raises(BadInput, match=words):
        read_garden(text)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ('tiles 5\ngame = "getaway"', 'line 1: "tiles 5" could be a title or a setting'),
        ('Mine\nSnail steps: 3\ngame = "apple-go"', "write snail_steps ="),
        ('gmae = "getaway"', 'Did you mean "game"?'),
        ('game = "getaway"\nfromat = 1', 'Did you mean "format"?'),
        ('game = "getaway"\nseed = 1,000', "line 2"),
        ('game = "getaway"\nred = ["turtle", "rab', "cut short"),
        ('game = "apple-go"\nboard = """\n;;A\nW;;"""', "empty cells"),
        ('game = "getaway"\ntiles = 1_000_000', "from 1 to 15"),
        ('game = "apple-go"\nboard = """' + "...\n" * 5000 + '"""', "5,000 long"),
        ("a = 1\n" + "a." * 400_000 + "a = 1", "nested too deeply"),
        ('Mine\n\n{\n"format": 1\n"seed": 2}', "damaged at line 5."),
        ('{"format": 1, "setup": {}, "seed": "two"}', '"seed" should be a whole number.'),
        ('{"format": 1, "actions": ["a", 2]}', 'an entry in "actions" should be text in quotes.'),
        ('{"format": 1, "setup": {}, "seed": 2}', 'the file has no "actions".'),
        ('{"seed": 1, "seed": 2}', '"seed" is given twice'),
        ('{"format": 1, "setup": ' + '{"a": ' * 100_000, "nested too deeply"),
        (sample("game-1.json").replace("actions", "actoins"), 'Did you mean "actions"?'),
    ],
    ids=lambda value: value[:24],
)
def test_what_is_ambiguous_misspelt_or_outsize_is_refused_by_its_cause(text, words):
    with pytest.raises(BadInput, match=r"^mine\.toml: ") as error:
        setup(text)
    assert words in str(error.value)
    assert len(str(error.value)) < 400


@pytest.mark.parametrize("name", [name for name in SAMPLE_NAMES if name.startswith("game")])
def test_a_saved_game_cut_short_anywhere_is_refused(name):
    text = sample(name).strip()
    for end in range(1, len(text), 37):
        with pytest.raises(BadInput, match="cut short"):
            setup(text[:end])


_values = st.recursive(
    st.text() | st.integers() | st.booleans(),
    lambda inner: st.lists(inner) | st.dictionaries(st.text("ab_ "), inner),
    max_leaves=10,
)


@settings(max_examples=200)
@given(st.dictionaries(st.text("ab_ "), _values), st.booleans())
def test_tidying_never_changes_the_meaning_of_toml(table, multiline):
    text = tomli_w.dumps(table, multiline_strings=multiline)
    assert tomllib.loads(strict_toml(text)) == tomllib.loads(text)


def refused_or_read(name, data):
    """A refusal must be fit to print and to send to a page."""
    try:
        return meaning(name, data)
    except BadInput as error:
        return str(error).encode()


@settings(max_examples=150)
@every_sample
@given(data=st.data())
@pytest.mark.slow
def test_no_mangled_file_gives_a_traceback(name, data):
    assert refused_or_read(name, data.draw(mangled(sample(name))).encode())


@settings(max_examples=60)
@every_sample
@given(data=st.data())
@pytest.mark.slow
def test_no_tampered_value_gives_a_traceback(name, data):
    if name.endswith("json"):
        text = json.dumps(data.draw(tampered(json.loads(sample(name)))))
    else:
        text = ""
        with suppress(TypeError):  # TOML has no null.
            text = tomli_w.dumps(data.draw(tampered(tomllib.loads(sample(name)))))
    assert refused_or_read(name, text.encode(errors="replace"))


@given(st.sampled_from([b"", b"\xff\xfe", b"\xef\xbb\xbf", b"\xfe\xff\0\0"]), st.binary())
def test_no_bytes_give_a_traceback(mark, data):
    assert isinstance(refused_or_read("setup", mark + data), bytes)
    with suppress(BadInput):
        assert not re.search("[\0\r]", documents.decode(mark + data))
