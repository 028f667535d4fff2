"""What `garden-odds score` prints."""

import json

from garden_engines.arboretum.cards import NAMES
from garden_engines.arboretum.garden import points
from garden_engines.arboretum.tables import Scored
from garden_widgets.app.reports import JSON_FORMAT
from garden_widgets.games.arboretum import explanation


def as_json(scored: Scored) -> str:
    names, sheet = scored.names, scored.sheet
    species = {
        contest.species: {
            "sums": contest.sums,
            "rights": [names[seat] for seat in contest.rights],
            "paths": [[str(tree.card) for tree in path] for path in contest.paths],
            "path_points": [points(path) for path in contest.paths],
            "points": contest.points,
        }
        for contest in sheet.contests
    }
    fields = {"totals": scored.totals, "winners": scored.winners, "players": names}
    switch = {"one_cancels_eight": sheet.one_cancels_eight, "switch_matters": bool(sheet.switched)}
    return json.dumps({**fields, "species": species, **switch, "format": JSON_FORMAT})


def as_text(file: str, scored: Scored) -> str:
    names, sheet = scored.names, scored.sheet
    parts = {NAMES[c.species]: explanation.contest_lines(c, names) for c in sheet.contests}
    parts["Result"] = explanation.total_lines(sheet, names)
    if sheet.leaders[1:]:
        parts["Tie-break"] = explanation.tie_lines(sheet, names)
    lines = [file]
    for title, said in parts.items():
        # An arrow cannot be printed on every terminal.
        lines += [
            f"  {title}",
            *(f"    {line.text.striptags().replace('→', '>')}" for line in said),
        ]
    return "\n".join(lines)
