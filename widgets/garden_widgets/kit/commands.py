"""The register of commands: everything that a page can ask Python to do.

To add one, declare it here, make a button with `controls.command`, and list it in the `handlers`
of each mode or page that obeys it. A lesson's table obeys it only if `ALLOWED` lists it too.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import msgspec
from msgspec import Struct


@dataclass(frozen=True)
class Command:
    name: str
    argument: type[Any] | None = None
    """The type that the browser's value is converted to, for the handler's one argument."""
    repeats: bool = False
    """Pressing it twice in quick succession is meant, and is no slip of the finger."""
    replaces_page: bool = False
    """Its button goes away, so the browser first moves the focus to the play area."""
    quiet: bool = False
    """It only reports something. The notice stays, and the page is not made again for it."""


class Call(NamedTuple):
    command: Command
    arguments: tuple[object, ...]


Handlers = Mapping[Command, Callable[..., object]]
Form = dict[str, str]
RESENT = "resent input"
"""A key of a form that the browser kept through a reload, and has sent again."""


class Upload(Struct, array_like=True):
    name: str
    size: int
    """The file's own. The browser does not send the data of one that is too large."""
    fields: Form
    data: bytes


class Display(Struct):
    """Widths in CSS pixels: of the board, of its row, and of an experiment's results."""

    width: float
    row: float
    ratio: float
    still: bool
    lab: float = 0
    origin: str = ""
    """Such as https://example.org, which only the browser knows."""


class Point(Struct):
    """A place on the board, as shares of its width and height."""

    x: float
    y: float
    dragging: bool = False


class Stored(Struct):
    """What the browser has kept. If another tab has changed it, `since` is what it was before."""

    text: str | None = None
    since: str = ""
    revision: int = 0
    blocked: bool = False


REGISTER: dict[str, Command] = {}


def _declare(name: str, argument: type[Any] | None = None, **flags: bool) -> Command:
    assert name not in REGISTER
    REGISTER[name] = Command(name, argument, **flags)
    return REGISTER[name]


def read_call(message: Mapping[str, Any], buffers: Sequence[memoryview] = ()) -> Call:
    """From a browser's message, such as {"do": "jump", "value": "12"}."""
    if (command := REGISTER.get(message["do"])) is None:
        raise ValueError(f"{message['do']} is not a command.")
    if command.argument is None:
        return Call(command, ())
    value = "" if message.get("value") is None else message["value"]
    value = [*value, *map(bytes, buffers)] if buffers else value
    return Call(command, (msgspec.convert(value, command.argument, strict=False),))


# What the browser reports
MEASURE = _declare("measure", Display, quiet=True)
PRESS = _declare("press", quiet=True)
TOUCH = _declare("touch", bool, quiet=True)
POINT = _declare("point", Point, quiet=True)
PREVIEW = _declare("preview", str, quiet=True)
BOARD = _declare("board", Point, quiet=True)
RESTORE = _declare("restore", Stored, quiet=True)
CATCH_UP = _declare("catch_up", quiet=True)

# Any page. The browser itself answers PICK_FILE, and then sends UPLOAD
PICK_FILE = _declare("pick_file")
UPLOAD = _declare("upload", Upload)
DIALOG = _declare("dialog", str)
RULE = _declare("rule", str)
MY_GAMES = _declare("my_games", int)
OPEN_GAME = _declare("open_game", str)
OPEN_LINK = _declare("open_link", str)

# Any mode of a table
FRAME = _declare("frame", repeats=True)
SEARCH = _declare("search", str)
FILL_SEARCH = _declare("fill_search", str)
SAVE_RULES = _declare("save_rules")
HOW = _declare("how", str)
NOTATION = _declare("notation", str)
TOGGLE = _declare("toggle", str)
TOGGLE_ALL = _declare("toggle_all")
OPTION = _declare("option", str)
FOLD = _declare("fold")
DEFAULTS = _declare("defaults")

# Changing the mode
LEARN = _declare("learn", replaces_page=True)
STOP_LEARNING = _declare("stop_learning", replaces_page=True)
EDIT_BOARD = _declare("edit_board", replaces_page=True)
ACCEPT_BOARD = _declare("accept_board")
LEAVE_EDITOR = _declare("leave_editor")
EXPERIMENT = _declare("experiment", replaces_page=True)
TEST_IT = _declare("test_it")
REVIEW = _declare("review", replaces_page=True)
RETRY = _declare("retry", int, replaces_page=True)
BACK_TO_REVIEW = _declare("back_to_review", replaces_page=True)
LEAVE = _declare("leave", replaces_page=True)

# Playing
CHANCE = _declare("chance")
CHOOSE = _declare("choose", str)
PICK = _declare("pick", str)
FACE = _declare("face", str)
PEEK = _declare("peek")
RESUME = _declare("resume")
STEP = _declare("step", repeats=True)
BACK = _declare("back", repeats=True)
JUMP = _declare("jump", int)
FIRST = _declare("first")
LAST = _declare("last")
AUTO = _declare("auto")
BRANCH = _declare("branch")
UNDO = _declare("undo", repeats=True)
NEW = _declare("new")
REAL_DICE = _declare("real_dice")
OPEN_HANDS = _declare("open_hands")
CLOSE_HANDS = _declare("close_hands")
SETTING = _declare("setting", str)
SUBMIT = _declare("submit", Form)
SPEED = _declare("speed", str)
ENTER = _declare("enter", str, repeats=True)
USE_POSITION = _declare("use_position")
SAVE_GAME = _declare("save_game")
SAVE_SETUP = _declare("save_setup")

# The walkthrough and the board editor
LEARN_AT = _declare("learn_at", int, replaces_page=True)
SHOW_ME = _declare("show_me")
ANSWER = _declare("answer", int)
EDIT = _declare("edit", str, repeats=True)

# Puzzles
PUZZLE = _declare("puzzle", str, replaces_page=True)
GUESS = _declare("guess", int)

# The experiment and the review
ASK = _declare("ask", str)
BEGIN_AT = _declare("begin_at", str)
RUN = _declare("run", int, repeats=True)
STOP = _declare("stop")
AGAIN = _declare("again")
SEED = _declare("seed", Form)
FOLLOW = _declare("follow", str)
DETAIL = _declare("detail")
THEORY = _declare("theory")
SAMPLE_SIZE = _declare("sample_size", str)
CHANGE = _declare("change", int)
STOP_COMPARING = _declare("stop_comparing")
SAVE = _declare("save", str)
SEAT = _declare("seat", int)
LOOK_AT = _declare("look_at", int)
LOOK_BACK = _declare("look_back", repeats=True)
LOOK_ON = _declare("look_on", repeats=True)

# Real data
DRAFT = _declare("draft", Form)
DATA = _declare("data", Form)
CHECK_DATA = _declare("check_data")
ROLE = _declare("role", str)
ALL_RESULTS = _declare("all_results")
FIRST_LINE = _declare("first_line", str)
SKIP_LINE = _declare("skip_line", int)
KEEP_LINE = _declare("keep_line", int)
USE_DATA = _declare("use_data")
DROP_DATA = _declare("drop_data")

# The sampler. A value that is about one device begins with its number
SAMPLER = _declare("sampler", replaces_page=True)
ADD_DEVICE = _declare("add_device", str)
ADD_PIECE = _declare("add_piece", str)
REMOVE_DEVICE = _declare("remove_device", int)
TIMES = _declare("times", str)
PUT_BACK = _declare("put_back", int)
HIDE_DEVICE = _declare("hide_device", int)
THING = _declare("thing", Form)
MORE = _declare("more", str, repeats=True)
FEWER = _declare("fewer", str, repeats=True)
REMOVE_THING = _declare("remove_thing", str)
ADD_THING = _declare("add_thing", int, repeats=True)
NUMBER_THINGS = _declare("number_things", str)
QUESTION = _declare("question", Form)
USE_EXAMPLE = _declare("use_example", str)
TAKE_DIE = _declare("take_die", str, replaces_page=True)
SAVE_SAMPLER = _declare("save_sampler")

# A lesson
GO = _declare("go", int)
SKIP_AHEAD = _declare("skip_ahead")
PREDICT = _declare("predict", Form)
CHECK = _declare("check", Form)
HINT = _declare("hint", str)
SOLUTION = _declare("solution", str)
TURN_TO = _declare("turn_to", str)
NOTE = _declare("note", Form, quiet=True)
NAME = _declare("name", Form, quiet=True)
MENU = _declare("menu", str)
DOWNLOAD = _declare("download")
START_AGAIN = _declare("start_again")
REPLACE = _declare("replace")
CALL = _declare("call", str)
TEN_MORE = _declare("ten_more", repeats=True)
DRAFT_ANSWER = _declare("draft_answer", Form, quiet=True)

# Practice and tests
PRACTISE = _declare("practise", str)
NEXT_PROBLEM = _declare("next_problem", str)
TEST_PROBLEM = _declare("test_problem", str)
HAND_IN = _declare("hand_in")
CHOOSE_HOMEWORK = _declare("choose_homework", str)
MAKE_HOMEWORK = _declare("make_homework", Form)
MAKE_QUIZ = _declare("make_quiz", Form)
SAVE_QUIZ = _declare("save_quiz", str)

# The scorer
TYPED = _declare("typed", Form)
TYPING = _declare("typing")
SWITCH = _declare("switch")
ADD_PLAYER = _declare("add_player")
REMOVE_PLAYER = _declare("remove_player", int)
TARGET = _declare("target", str)
PLACE = _declare("place", str)
EXAMPLE = _declare("example")
CLEAR = _declare("clear")
SAVE_TABLE = _declare("save_table")
