"""The home page. It is plain HTML, so it needs no kernel and opens at once."""

from collections.abc import Callable, Mapping
from functools import cache

import htpy as h
from markupsafe import Markup

from garden_engines import files
from garden_engines.problems import first_question
from garden_engines.problems.first_question import FIRST
from garden_engines.sampler.examples import NEW
from garden_widgets.app.server.plain_pages import frame, notice_page
from garden_widgets.drawing.scene import Scene
from garden_widgets.drawing.svg import icon, to_svg
from garden_widgets.games.getaway import art
from garden_widgets.games.getaway.picture import picture
from garden_widgets.kit.assets import script
from garden_widgets.kit.controls import html
from garden_widgets.kit.games import PRESENTERS
from garden_widgets.kit.keeping import to_json
from garden_widgets.kit.notation import Notation
from garden_widgets.kit.presenter import COVER_SIZE, Seats, Selection
from garden_widgets.table.modes.comparison import WEIGH
from garden_widgets.table.modes.sampler.art import device_scene
from garden_widgets.teaching.lessons import COURSES, TOPICS

RETRY_SECONDS = 15
_ANSWERS = "Help your Turtle on", "Send the Caterpillar back"

Link = Callable[[str], str]
"""Gives the link to a page's address."""


@cache
def home_page(root: str, for_students: bool) -> str:
    for_teachers = h.p(".quiet")[
        "Teachers: ",
        h.code["garden-odds print FOLDER"],
        " writes the worksheets, guides and keys, and ",
        h.code["garden-odds serve --class"],
        " runs a class. You can also ",
        h.a(href=f"{root}homework")["set homework"],
        ", ",
        h.a(href=f"{root}quiz")["make a test"],
        ", and ",
        h.a(href=f"{root}pool")["pool the files that students hand in"],
        ".",
    ]
    content = home_content(lambda address: root + address, not for_students and for_teachers)
    asking = Markup(
        f"{script('first-question.js')}\naskFirstQuestion((url) => location.assign(url));"
    )
    return frame(root, "Garden Odds", content, head=h.script(type="module")[asking])


def home_content(link: Link, for_teachers: h.Node) -> h.Node:
    hero = h.section(".hero")[
        h.div[
            h.h1["Play the game.", h.br, "See the odds."],
            h.p[
                "Real tabletop games, with every step explained "
                "and the true chances beside the board."
            ],
            h.a(".go-main", href=link("getaway"))["Play Garden Getaway"],
            h.a(".aside", href="#lessons")["Probability lessons"],
        ],
        _first_question(link),
    ]
    shelf = h.ul(".shelf")[
        (_box(link, name) for name, each in PRESENTERS.items() if not each.box.shared_with)
    ]
    return [
        hero,
        shelf,
        h.div(".banners")[_puzzles(link), _sampler(link)],
        _lessons(link, for_teachers),
    ]


def test_link(root: str, title: str) -> str:
    return html(
        h.p(".class-test")[
            h.a(".go-button", href=f"{root}test")[f"Your class’s {title}, and your marks"]
        ]
    )


def progress_script(known: Mapping[str, tuple[int, int]] | None) -> str:
    """Outside a class, it is the browser that knows."""
    code = f"{script('progress.js')}\nshowProgress({'' if known is None else to_json(known)});"
    return html(h.script(type="module")[Markup(code)])


def missing_page(root: str) -> str:
    return notice_page(
        root,
        "There is no page here",
        h.p["Check the address, or choose a game from the home page."],
        h.a(".go-main", href=root)["See the games"],
    )


def full_page(root: str, most: int) -> str:
    return notice_page(
        root,
        "The garden is full just now",
        h.p[f"This server has room for {most} open pages. Close any that you are not using."],
        h.p["Your work is safe, and this page will try again by itself."],
        h.a(".go-main", href="")["Try now"],
        head=h.script[Markup(f"setTimeout(() => location.reload(), {RETRY_SECONDS * 1_000})")],
    )


def _first_question(link: Link) -> h.Node:
    """static/first-question.js shows the odds at the tap, and then follows the link."""
    game, chances = FIRST.game, first_question.chances()
    view, moves = game.view(FIRST.state, 0), [*map(game.read_action, chances)]
    board = picture(view, Seats.of(game.players), Selection(tuple(moves)), 760)
    answers = (
        h.a(
            href=f"{link(game.name)}#{files.link(FIRST.then(move)).partition('#')[2]}~{WEIGH}",
            class_={"best": chance == max(chances.values())},
        )[h.b[words], h.span[f" You win {Notation()(chance)}"]]
        for (move, chance), words in zip(chances.items(), _ANSWERS, strict=True)
    )
    return h.figure("#first-question")[
        to_svg(board),
        h.figcaption[
            h.p(".asking")["You are the Turtle, and the bot is the Caterpillar. Which is better?"],
            h.div[answers],
            h.p(".onward", role="status"),
        ],
    ]


def _puzzles(link: Link) -> h.Node:
    return h.section(".banner")[
        h.div(".mark", aria_hidden="true")[icon(art.animal("hedgehog"), 76, 64), h.b["?"]],
        h.div[
            h.h2[h.a(href=f"{link('puzzles')}#today")["Puzzle of the day"]],
            h.p["Find the best move, or guess the chance. Then see the working."],
        ],
    ]


def _box(link: Link, name: str) -> h.Node:
    presenter, box = PRESENTERS[name], PRESENTERS[name].box
    links = {f"learn/{name}": "Learn it"} if presenter.walkthrough else {}
    for other, edition in PRESENTERS.items():
        if edition.box.shared_with == name:
            links[other] = f"Play {edition.edition}"
            links |= {f"learn/{other}": f"Learn {edition.edition}"} if edition.walkthrough else {}
    also = (h.a(href=link(page))[words] for page, words in {**links, **box.pages}.items())
    about = [
        h.h2[h.a(href=link(name))[presenter.title]],
        h.span(".play", aria_hidden="true")["Play"],
        h.small[box.facts],
        h.p[box.words],
        h.div(".also")[also],
    ]
    return h.li[to_svg(box.cover() if box.cover else _first_board(name)), h.div[about]]


def _first_board(name: str) -> Scene:
    game = files.resolve_setup(name)
    view, seats = game.view(game.start(), None), Seats.of(game.players)
    return PRESENTERS[name].picture(view, seats, Selection(), COVER_SIZE[0])


def _sampler(link: Link) -> h.Node:
    return h.section(".banner")[
        h.div(aria_hidden="true")[(to_svg(device_scene(each, False)) for each in NEW.values())],
        h.div[
            h.h2[h.a(href=link("sampler"))["The sampler"]],
            h.p[
                "Build your own coins, dice, spinners and bags. Try them, and see the exact answer."
            ],
        ],
    ]


def _lessons(link: Link, for_teachers: h.Node) -> h.Node:
    def lesson(place: int, number: int) -> h.Node:
        topic = TOPICS[number - 1]
        return h.li(data_address=f"lesson/{number}", data_counts="questions done")[
            h.b(aria_hidden="true")[place],
            h.h4[h.a(href=link(f"lesson/{number}"))[topic.title]],
            h.p[topic.idea],
            h.small[f"Lesson {number} · {topic.minutes} minutes · {PRESENTERS[topic.game].title}"],
        ]

    practice = h.li(data_address="practice", data_counts="skills mastered")[
        h.b(aria_hidden="true")["★"],
        h.h4[h.a(href=link("practice"))["Practice"]],
        h.p["Fresh questions that follow your level"],
        h.small["As long as you like · All three games"],
    ]
    return h.section("#lessons")[
        h.h2["Probability lessons"],
        h.p["Predict, play, simulate, then work it out. None needs you to know its game."],
        (
            [
                h.h3[title],
                h.ol[(lesson(*each) for each in enumerate(numbers, 1)), n == 0 and practice],
            ]
            for n, (title, numbers) in enumerate(COURSES.items())
        ),
        for_teachers,
    ]
