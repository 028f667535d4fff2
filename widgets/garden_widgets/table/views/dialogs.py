"""What opens over the table: the rules, the set-up editor, files, and how the odds are found."""

from collections.abc import Callable

from htpy import (
    Node,
    b,
    button,
    details,
    div,
    fieldset,
    form,
    h2,
    input,
    label,
    legend,
    option,
    p,
    select,
    span,
    summary,
)

from garden_engines.documents import MAX_FILE_BYTES
from garden_engines.game import AnyGame
from garden_widgets.kit import commands as do
from garden_widgets.kit.controls import badge, command, notice_line
from garden_widgets.kit.forms import Field, Section
from garden_widgets.kit.notices import Notice
from garden_widgets.kit.presenter import Presenter
from garden_widgets.table.model.view_model import ViewModel
from garden_widgets.table.views import how_sheet as how
from garden_widgets.table.views import our_table, reference


def dialog(vm: ViewModel) -> Node:
    name, notice = vm.ui.dialog, vm.ui.notice
    if name not in DIALOGS:
        return None
    return sheet(name, *DIALOGS[name](vm), notice, vm.ui.fillings)


def sheet(name: str, title: str, body: Node, notice: Notice | None = None, fill: int = 0) -> Node:
    """`fill` counts how often its form has been filled in afresh."""
    return div(class_=f"go-sheet go-sheet-{name}", data_key=f"{name} {fill}")[
        div(".go-sheet-top")[
            div(".go-heading")[h2[title], command(do.DIALOG, style="go-button")["Close"]],
            div(role="alert")[notice_line(notice)],
        ],
        body,
    ]


def _files(vm: ViewModel) -> tuple[str, Node]:
    warnings = []
    if vm.presenter.has_secrets(vm.game) and not vm.result:
        warnings.append(
            "A saved game holds every secret card, and so does a set-up that chooses the cards "
            "or a seed. Anyone who reads the file can see them."
        )
    if any(callable(player) for player in vm.game.players):
        warnings.append("Files hold no code, so a Python function’s seat is saved as a person’s.")
    return "Save or open", [
        (p(".go-notice.go-notice-refusal")[warning] for warning in warnings),
        div(".go-file")[
            command(do.SAVE_GAME, style="go-button")["Save this game"],
            p["Every step so far, to replay or to finish later."],
        ],
        div(".go-file")[
            command(do.SAVE_SETUP, style="go-button")["Save this set-up"],
            p["The players and the components, to start new games with."],
        ],
        div(".go-file")[
            command(do.PICK_FILE, style="go-button")["Open a file…"],
            p[f"A saved game (.json) or a set-up (.toml), up to {MAX_FILE_BYTES // 10**6} MB."],
        ],
        vm.can_undo
        and div(".go-file")[
            command(do.UNDO, style="go-button")["Bring it back"],
            p["Return to the game that this one replaced."],
        ],
        input(type="file", hidden=True, data_limit=MAX_FILE_BYTES),
    ]


def _hands(vm: ViewModel) -> tuple[str, Node]:
    return "Show all hands?", [
        p[
            "This is for teaching. Everyone at this screen will see every hand, the odds will use "
            "them all, and a card drawn from the pile can be taken back."
        ],
        div(".go-actions")[command(do.OPEN_HANDS, style="go-main")["Yes, show all hands"]],
    ]


def _setup(vm: ViewModel) -> tuple[str, Node]:
    return "Set-up", setup_form(vm.presenter, vm.ui.form, "Start a game with this set-up")


def setup_form(presenter: Presenter, game: AnyGame | None, submit: str) -> Node:
    return form(novalidate=True)[
        map(_section, presenter.form(game)),
        div(".go-actions")[
            button(".go-main", type="submit")[submit],
            command(do.DEFAULTS, style="go-button")["Fill in the defaults"],
        ],
    ]


def _section(section: Section) -> Node:
    heading: Node = [b[section.title], " ", section.source and badge(section.source), " "]
    fields = div(".go-fields", style=f"--columns: {section.columns}")[map(_field, section.fields)]
    if not section.holds:
        return fieldset[legend[heading, section.note], fields]
    return details(".go-folded", data_key=section.title, data_named_by="|".join(section.named_by))[
        summary[heading, span[section.holds]],
        fieldset(aria_label=section.title)[legend[section.note], fields],
    ]


def _field(field: Field) -> Node:
    if field.options is None:
        box = input(
            name=field.name, value=field.value, inputmode="text" if field.words else "numeric"
        )
        return label[field.label, box]
    options = (
        option(value=value, selected=value == field.value)[text]
        for value, text in field.options.items()
    )
    return label[field.label, select(name=field.name)[options]]


DIALOGS: dict[str, Callable[[ViewModel], tuple[str, Node]]] = {
    "rule": reference.rule,
    "rules": reference.rules,
    "how": how.sheet,
    "files": _files,
    "setup": _setup,
    "hands": _hands,
    our_table.OUR_TABLE: our_table.sheet,
}
