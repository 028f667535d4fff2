"""What runs in JupyterLab runs as a page and in print, and its mathematics is typeset."""

import re

import pytest
from click.testing import CliRunner
from IPython.core.interactiveshell import InteractiveShell
from traitlets.config import Config

from garden_widgets.app.cli import main
from garden_widgets.teaching.notebook.prose import as_markup, prose, with_maths
from garden_widgets.teaching.notebook.runners import runner_for
from garden_widgets.teaching.notebook.script import read_script
from garden_widgets.teaching.paper.worksheet import worksheet
from tests.widgets.teaching.student import Student, notebook, words, write_book


def with_cells(*sources, kind="code"):
    book = notebook(3)
    after = next(
        n for n, cell in enumerate(book["cells"]) if "predict()" in "".join(cell["source"])
    )
    book["cells"][after:after] = [{"cell_type": kind, "source": source} for source in sources]
    return book


def on_page_and_paper(book, folder):
    write_book(folder, 3, book)
    result = CliRunner().invoke(main, ["print", str(folder / "out"), "--notebooks", str(folder)])
    assert result.exit_code == 0, result.output
    return Student(book).html, (folder / "out/worksheets/lesson-03.html").read_text("utf-8")


def test_magics_and_rich_output_run_as_in_jupyterlab(tmp_path):
    book = with_cells(
        "%load_ext autoreload\n%time ways = 6 * 6",
        "%%time\nboth = ways // 18",
        "print('ways', ways, 'both', both)",
        "!echo from the shell",
        "%%html\n<b>in bold</b>",
        "from IPython.display import Image, Markdown, Math, display\n"
        "print('first'); display(Markdown('*second*')); print('third')\n"
        r"Math(r'\frac{4}{9}')",
        "Image(data=b'\\x89PNG\\r\\n\\x1a\\n', format='png')",
        "import asyncio\nawait asyncio.sleep(0, 'awaited')",
        "'kept quiet';",
    )
    for html in on_page_and_paper(book, tmp_path):
        for expected in "ways 36 both 2", "from the shell", "first second third", "awaited":
            assert expected in re.sub(r"\s+", " ", words(html.replace("<pre", " <pre")))
        for expected in "<b>in bold</b>", "<mfrac>", "data:image/png;base64,iVBORw0KGgo=":
            assert expected in html
        assert "kept quiet" not in html


def test_a_part_is_still_a_part_under_ipython():
    book = with_cells("from IPython.display import display\ndisplay(lesson.write('Why so?'))")
    assert "Why so?</span><textarea" in Student(book).predict().html


def test_mathematics_is_typeset_on_the_page_and_on_paper(tmp_path):
    book = with_cells(r"Find $P(A \cup B)$.", "## About $p^2$", kind="markdown")
    for html in on_page_and_paper(book, tmp_path):
        assert "&#x0222A;" in html
        assert "<msup>" in html
        assert "$" not in words(html)


@pytest.mark.parametrize(
    ("text", "element"),
    [
        ("$a*b$ and $c*d$", "<mi>c</mi>"),
        ("$ x_1 $", "<msub>"),
        ("Since $$\\frac{1}{2}\n- x$$ holds", 'display="block"'),
        ("\\begin{align}a &= b \\\\ &= c\\end{align}", "<mtable"),
        ("$$\\begin{aligned}a &= b \\\\ &= c\\end{aligned}$$", "<mtable"),
        ("| a | b |\n|---|---|\n| $P(A|B)$ | 2 |", "<td>2</td>"),
        ("$\\text{a <b}$", "&lt;b"),
    ],
)
def test_markdown_leaves_a_formula_alone(text, element):
    html = prose(text, {})
    assert "<math" in html
    assert element in html
    assert "<em>" not in html


@pytest.mark.parametrize(
    "text", ["Pay $1 to win $5.", "From $1-$5", r"\$x\$", "`$x$`", "```\n$x$\n```", "$x^$"]
)
def test_money_code_and_a_broken_formula_stay_text(text):
    assert "<math" not in prose(text, {})


def shown_by(*cells):
    with runner_for(cells) as runner:
        return [thing for cell in cells for thing in runner.run(cell)]


@pytest.mark.parametrize(
    ("cells", "expected"),
    [
        (["6*6", "7*7", "print(_, __)"], ["36", "49", "49 36"]),
        (["_ = 'mine'", "6*6", "print(_)"], ["36", "mine"]),
        (["%time x = 1", "6*6", "print(_)"], ["36", "36"]),
        (["pwd = 5", "pwd"], ["5"]),
        (["display(5, display_id='a');"], ["5"]),
        (["shown = display(5, display_id=True)", "shown.update(6)"], ["6"]),
        (["import sys\nprint('careful', file=sys.stderr)"], ["careful"]),
    ],
)
def test_cells_show_what_they_do_in_jupyterlab(cells, expected):
    texts = [words(as_markup(thing)).strip() for thing in shown_by(*cells)]
    assert [text for text in texts if "Wall time" not in text] == expected


def test_a_magic_needs_no_percent_sign(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert tmp_path.name in as_markup(*shown_by("pwd"))


def test_on_a_page_an_interactive_output_is_only_in_its_widget():
    cell = "import ipywidgets\n@ipywidgets.interact(n=6)\ndef square(n):\n    print(n * n)"
    InteractiveShell.instance(config=Config({"HistoryManager": {"enabled": False}}))
    try:
        (widget,) = shown_by(cell)
    finally:
        InteractiveShell.instance().restore_sys_module_state()
        InteractiveShell.clear_instance()
    assert ["36" in each["data"]["text/html"] for each in widget.out.outputs] == [True]


@pytest.mark.parametrize("text", [r"$\frac13 $", r"$ \frac12$", "$x $", r"$2 \times 3 $"])
def test_a_formula_may_have_a_space_at_one_end(text):
    assert "$" not in prose(text, {})


@pytest.mark.parametrize("text", ["$5 and $6", "5$ or 6$", "Win $5, or lose $.50"])
def test_prices_stay_text(text):
    assert with_maths(text) == text


def test_plain_text_gets_its_mathematics_and_no_markdown():
    assert with_maths("*a* < b") == "*a* &lt; b"
    html = with_maths(r"<b>*Pay* \$1 or $5, with chance $\frac12$")
    assert html.startswith("&lt;b&gt;*Pay* $1 or $5, with chance <math")


def test_a_teachers_own_words_are_typeset_on_the_page_and_on_paper(tmp_path):
    book = notebook(3)
    code = 'lesson.question("<b>$x^2$?", 4)', 'lesson.write("Why $y^2$?")'
    book["cells"][4:4] = [{"cell_type": "code", "source": source} for source in code]
    write_book(tmp_path, 3, book)
    sheet = worksheet(read_script(tmp_path / "lessons/03-going-forward.ipynb"))
    for html in Student(book).predict().html, sheet:
        assert html.count("<msup>") == 2
        assert "&lt;b&gt;<math" in html
