"""The `garden-odds` command. Only `serve` and `lab` import Jupyter."""

from contextlib import ExitStack
from pathlib import Path
from textwrap import fill
from typing import Any

import click

from garden_engines import GardenError, Odds, arboretum
from garden_engines.errors import BadInput
from garden_engines.files import resolve_setup
from garden_engines.odds.chances import win_chances_with_progress
from garden_engines.odds.simulation import DEFAULT_GAMES, MAX_GAMES, simulate_in_batches
from garden_engines.seeds import MAX_SEED
from garden_engines.values import Batch
from garden_widgets.app import notebooks, reports, score_reports
from garden_widgets.app.progress import showing_progress
from garden_widgets.games.arboretum.scorer.doubts import doubts
from garden_widgets.teaching.practice import SKILLS

_as_json = click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
_no_browser = click.option("--no-browser", is_flag=True, help="Do not open a browser.")
_port = click.option(
    "--port", type=click.IntRange(1, 65535), metavar="N", help="Default: the first that is free."
)
_notebooks = click.option(
    "--notebooks",
    "edited",
    type=click.Path(path_type=Path),
    metavar="FOLDER",
    help="Use the edited copies in this folder.",
)


class _Commands(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except GardenError as error:
            click.echo(f"Error: {error}", err=True)
            ctx.exit(2)


@click.group(cls=_Commands, invoke_without_command=True)
@click.version_option(package_name="garden-odds")
@click.pass_context
def main(context: click.Context) -> None:
    """Tabletop games with their true odds. With no command, opens the dashboards."""
    if context.invoked_subcommand is None:
        context.invoke(serve)


@main.command()
@_port
@click.option(
    "--host", metavar="H", help="Listen here. Default: 127.0.0.1, or with --class every network."
)
@_no_browser
@_notebooks
@click.option("--class", "for_class", is_flag=True, help="Let a class join, and pool its results.")
@click.option(
    "--pages",
    "most_pages",
    type=click.IntRange(1, 10_000),
    default=60,
    show_default=True,
    metavar="N",
    help="The most pages that may be open at once.",
)
@click.option("--address", metavar="URL", help="Where a reverse proxy shows this server.")
@click.option(
    "--embed-in",
    multiple=True,
    metavar="SITE",
    help="Let this site show the pages in a frame, but never the teacher’s. It can be repeated.",
)
def serve(host: str | None, no_browser: bool, **options: Any) -> None:
    """Serve the dashboards."""
    if options["edited"]:
        notebooks.check_folder(options["edited"])
    from garden_widgets.app.server import network, standalone

    host = host or (network.EVERY_NETWORK if options["for_class"] else network.LOOPBACK)
    standalone.serve(standalone.Options(host=host, open_browser=not no_browser, **options))


@main.command()
@click.argument("folder", type=click.Path(path_type=Path), default="garden-odds-notebooks")
@_port
@_no_browser
def lab(folder: Path, port: int | None, no_browser: bool) -> None:
    """Copy the notebooks to FOLDER, never over one that is there, and open JupyterLab."""
    for kept in notebooks.copy_to(folder):
        click.echo(f"Kept your copy of {kept}", err=True)
    from garden_widgets.app import lab

    lab.open_lab(folder, port, open_browser=not no_browser)


@main.command()
@click.argument("setup")
@_as_json
def odds(setup: str, as_json: bool) -> None:
    """Win chances for SETUP: a preset, a set-up file, or a saved game as a spectator sees it."""
    with showing_progress() as progress:
        result = win_chances_with_progress(setup, None, progress)
    _report(result, as_json)


@main.command()
@click.argument("setup")
@click.option(
    "--games",
    type=click.IntRange(1, MAX_GAMES),
    default=DEFAULT_GAMES,
    show_default=True,
    metavar="N",
)
@click.option(
    "--seed", type=click.IntRange(0, MAX_SEED), metavar="S", help="Default: the set-up's, or any."
)
@click.option(
    "--csv", "csv_path", type=click.Path(path_type=Path), metavar="FILE", help="Write a row a game."
)
@_as_json
def simulate(
    setup: str, games: int, seed: int | None, csv_path: Path | None, as_json: bool
) -> None:
    """Play many games of SETUP: a preset or a set-up file."""
    game = resolve_setup(setup)
    if csv_path and csv_path.is_file() and csv_path.resolve() == Path(setup).resolve():
        raise BadInput(f"{csv_path}: this would overwrite the set-up. Give --csv another name.")
    with ExitStack() as stack:
        write = stack.enter_context(reports.csv_writer(csv_path, game)) if csv_path else None
        progress = stack.enter_context(showing_progress())

        def on_batch(batch: Batch) -> None:
            if write:
                write(batch)
            progress(batch.numbers[-1], games)

        result = simulate_in_batches(game, games, seed, on_batch)
    _report(result, as_json)


@main.command()
@click.argument("tables", metavar="FILE...", nargs=-1, required=True)
@click.option("--json", "as_json", is_flag=True, help="Print a line of JSON for each file.")
def score(tables: tuple[str, ...], as_json: bool) -> None:
    """Score finished games of Arboretum."""
    # All are read first, so that a bad file leaves no half of an answer.
    sheets = [arboretum.score(table) for table in tables]
    for table, scored in zip(tables, sheets, strict=True):
        for doubt in doubts(scored):
            click.echo(f"Warning: {table}: {doubt}", err=True)
        click.echo(
            score_reports.as_json(scored) if as_json else score_reports.as_text(table, scored)
        )


@main.command("print")
@click.argument("folder", type=click.Path(path_type=Path))
@_notebooks
def print_lessons(folder: Path, edited: Path | None) -> None:
    """Write the lessons' worksheets to FOLDER, and apart from them the guides and keys."""
    if edited:
        notebooks.check_folder(edited)
    from garden_widgets.app.printing import write_papers

    write_papers(folder, [edited] if edited else [])
    click.echo(f"Worksheets: {folder / 'worksheets'}\nGuides and keys: {folder / 'teacher'}")
    click.echo(f"The games’ rules cards: {folder / 'rules'}")


@main.command(epilog=f"\b\nThe skills:\n{fill(', '.join(SKILLS), break_on_hyphens=False)}")
@click.argument("folder", type=click.Path(path_type=Path))
@click.option("--skills", metavar="NAME,...", help="Default: the first eight.")
@click.option("--questions", type=int, metavar="N", help="Default: 10.")
@click.option("--variants", type=int, metavar="N", help="Default: 2.")
@click.option(
    "--seed", type=int, metavar="S", help="The same seed gives the same test. Default: any."
)
@click.option("--level", metavar="LEVEL", help="easy, usual or stretch. Default: mixed.")
def quiz(folder: Path, **options: Any) -> None:
    """Write a test's variants to FOLDER, and apart from them their keys."""
    from garden_widgets.app.printing import write_quiz
    from garden_widgets.teaching.practice.quiz import Quiz

    made = Quiz.of(**{name: value for name, value in options.items() if value is not None})
    for left in write_quiz(folder, made):
        click.echo(f"Warning: {left} is from an earlier test.", err=True)
    click.echo(
        f"{made.title}, from seed {made.seed}\nVariants: {folder / 'tests'}\nKeys: "
        f"{folder / 'teacher'}\n"
        f"On screen, add this to the home page’s address: test/?with={made.code}"
    )


@main.command()
@click.argument(
    "paths", metavar="FILE...", nargs=-1, required=True, type=click.Path(path_type=Path)
)
@click.option(
    "--csv",
    "csv_path",
    type=click.Path(path_type=Path),
    required=True,
    metavar="FILE",
    help="Write a row an answer.",
)
@click.option(
    "--markbook", type=click.Path(path_type=Path), metavar="FILE", help="Write a row a student too."
)
def pool(paths: tuple[Path, ...], csv_path: Path, markbook: Path | None) -> None:
    """Put the answers that students handed in into one table. A FILE may be a folder of them."""
    from garden_widgets.classroom.export import write_handed_in

    for line in write_handed_in(paths, csv_path, markbook):
        click.echo(line)


@main.command()
@click.argument("folder", type=click.Path(path_type=Path))
@_notebooks
@click.option("--with-keys", is_flag=True, help="Publish the teacher’s guides and keys too.")
def site(folder: Path, edited: Path | None, with_keys: bool) -> None:
    """Write a static site to FOLDER. It runs in the browser, with no server of its own."""
    if edited:
        notebooks.check_folder(edited)
    from garden_widgets.app.site.build import write_site

    write_site(folder, [edited] if edited else [], with_keys)
    click.echo(
        f"The site is in {folder}. Put that folder on any static host, or try it with:\n"
        f'  python3 -m http.server --bind 127.0.0.1 --directory "{folder}"'
    )


@main.command()
@click.argument("activity")
@click.argument("file", metavar="FILE.zip", type=click.Path(path_type=Path))
@_notebooks
def scorm(activity: str, file: Path, edited: Path | None) -> None:
    """Pack ACTIVITY as SCORM 1.2, for a learning platform such as Moodle or Canvas.

    It is lesson/3, practice/trees or quiz, or a link from the homework page or the test maker.
    """
    if edited:
        notebooks.check_folder(edited)
    from garden_widgets.app.site.scorm import write_package

    title = write_package(activity, file, [edited] if edited else [])
    click.echo(f"{title} is in {file}. Add it to your course as a SCORM package.")


def _report(result: Odds, as_json: bool) -> None:
    click.echo(reports.as_json(result) if as_json else str(result))


if __name__ == "__main__":
    main()
