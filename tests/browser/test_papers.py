"""Every paper as Chromium prints it."""

import pypdfium2
import pytest

from garden_widgets.app.printing import write_papers
from garden_widgets.teaching.lessons import TOPICS

pytestmark = pytest.mark.browser


@pytest.fixture(scope="module")
def papers(tmp_path_factory):
    folder = tmp_path_factory.mktemp("papers")
    write_papers(folder, [])
    return sorted(folder.rglob("lesson-*.html"))


def share_filled(sheet):
    picture = sheet.render(scale=0.5).to_pil().convert("L")
    return picture.point(lambda grey: 255 * (grey < 230)).getbbox()[3] / picture.height


@pytest.mark.parametrize("size", [pytest.param("A4", marks=pytest.mark.on_request), "Letter"])
def test_pages_break_where_a_teacher_would_break_them(browser, papers, size):
    assert len(papers) == 3 * len(TOPICS)
    with browser.new_page() as page:
        for path in papers:
            page.goto(path.as_uri())
            headings = page.locator("h2, h3").all_inner_texts()
            for number, sheet in enumerate(pypdfium2.PdfDocument(page.pdf(format=size)), 1):
                text, where = sheet.get_textpage().get_text_range(), (path.name, number)
                is_prediction = path.parent.name == "worksheets" and number == 1
                assert ("before you turn over" in text) == is_prediction, where
                assert share_filled(sheet) > 0.25 or "to cut out" in text.splitlines()[0], where
                assert text.splitlines()[-1].strip() not in headings, where
                assert share_filled(sheet) < 0.93 or not is_prediction, where
