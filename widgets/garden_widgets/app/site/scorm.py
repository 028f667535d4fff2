"""The `scorm` command: one page of the static site, packed for a learning platform."""

import io
import re
from collections.abc import Iterable, Sequence
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement, indent, tostring
from zipfile import ZIP_DEFLATED, ZipFile

from garden_engines.checks import one_of, quoted
from garden_engines.errors import BadInput
from garden_engines.packing import pack
from garden_widgets.app.notebooks import PAGES
from garden_widgets.app.site import tools
from garden_widgets.app.site.build import package_files
from garden_widgets.kit.ports import digest
from garden_widgets.teaching.lessons import TOPICS
from garden_widgets.teaching.lessons.linked import set_up_by, with_linked
from garden_widgets.teaching.practice import SKILLS, USUAL
from garden_widgets.teaching.practice.quiz import Quiz
from garden_widgets.teaching.practice.sets import PracticeSet

_ACTIVITY = re.compile(r"(?:\S*/)??(lesson/\d+|practice(?:/[\w-]+)?|test|quiz)/?(?:\?with=(\S*))?")
_NAMESPACES = {
    "xmlns": "http://www.imsproject.org/xsd/imscp_rootv1p1p2",
    "xmlns:adlcp": "http://www.adlnet.org/xsd/adlcp_rootv1p2",
}


def write_package(activity: str, file: Path, edited: Sequence[Path]) -> str:
    """Gives its title. It is made first, so that a failure leaves any earlier file as it was."""
    address, given, title = read_activity(activity)
    if file.suffix.lower() != ".zip" or not file.parent.is_dir():
        raise BadInput(f"{file}: give a name that ends in .zip, in a folder that exists.")
    tools.check_installed()
    files, data = package_files(address, given, edited), io.BytesIO()
    with ZipFile(data, "w", ZIP_DEFLATED) as package:
        package.writestr("imsmanifest.xml", manifest(title, f"{address}/index.html", given, files))
        for name, content in files.items():
            package.writestr(name, content)
    try:
        file.write_bytes(data.getvalue())
    except OSError as error:
        raise BadInput(f"{file}: {error.strerror}. Name a file that you can write.") from None
    return title


def read_activity(activity: str) -> tuple[str, str, str]:
    """Its page, what its link gives, and its title."""
    if not (found := _ACTIVITY.fullmatch(activity.strip())):
        raise BadInput(
            f"{quoted(activity)} is not an activity. Give lesson/3, practice/trees, quiz, or a "
            "link from the homework page or the test maker."
        )
    (kind, _, name), given = found[1].partition("/"), found[2] or ""
    if kind == "lesson":
        if found[1] not in PAGES:
            raise BadInput(f"There is no lesson {name}. Use lesson/1 to lesson/{len(TOPICS)}.")
        with set_up_by(given):
            with_linked(int(name), {})
        return found[1], given, f"Lesson {name}: {TOPICS[int(name) - 1].title}"
    if kind == "practice":
        skills = [one_of("practice", name, SKILLS, "a skill")] if name else SKILLS
        chosen = PracticeSet.from_link(given) if given else PracticeSet.of(skills, USUAL)
        page = f"practice/{chosen.skills[0]}" if len(chosen.skills) == 1 else "practice"
        return page, pack(chosen.setup), chosen.outline.title
    quiz = Quiz.from_link(given) if given else Quiz.of()
    return "test", quiz.code, quiz.title


def manifest(title: str, start: str, given: str, files: Iterable[str]) -> bytes:
    root = Element(
        "manifest", _NAMESPACES, identifier=f"garden-odds-{digest(start + given)}", version="1"
    )
    about = SubElement(root, "metadata")
    SubElement(about, "schema").text = "ADL SCORM"
    SubElement(about, "schemaversion").text = "1.2"
    course = SubElement(
        SubElement(root, "organizations", default="course"), "organization", identifier="course"
    )
    SubElement(course, "title").text = title
    SubElement(
        SubElement(course, "item", identifier="item", identifierref="page"), "title"
    ).text = title
    page = SubElement(
        SubElement(root, "resources"),
        "resource",
        {"adlcp:scormtype": "sco"},
        identifier="page",
        type="webcontent",
        href=start,
    )
    for name in files:
        SubElement(page, "file", href=name)
    indent(root)
    return bytes(tostring(root, "utf-8", xml_declaration=True))
