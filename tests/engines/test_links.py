"""Set-ups and games in links."""

import pytest

from garden_engines import AppleGo, BadInput, Getaway, Record, link, load
from garden_engines.packing import LONGEST_CODE, pack, unpack
from tests.games import SAMPLES

GAME = Getaway(tiles=3, favourites=["rabbit", "turtle"], positions={"rabbit": 2})


@pytest.mark.parametrize(
    "thing", [GAME, AppleGo(board="hard"), Record(GAME, 7).then("roll turtle x")]
)
@pytest.mark.parametrize("home", ["", "https://example.org/a%20b/", " /"])
def test_a_link_opens_what_it_was_made_from(thing, home):
    assert load(home + link(thing)) == thing == load(home + link(thing).replace("#", "/#"))


def test_the_first_format_opens():
    assert load((SAMPLES / "link-1.txt").read_text(encoding="utf-8")) == GAME


def test_a_cut_or_altered_link_never_opens_something_else():
    whole = link(GAME)
    for at in range(len("getaway#1.") + 1, len(whole) - 1):
        for damaged in whole[:at], whole[:at] + "AB"[whole[at] == "A"] + whole[at + 1 :]:
            try:
                opened = load(damaged)
            except BadInput as error:
                opened = GAME if "cut short or altered" in str(error) else error
            assert opened == GAME


def test_limits():
    with pytest.raises(BadInput, match="newer"):
        unpack("2" + pack("text")[1:])
    with pytest.raises(BadInput, match="too much for a link"):
        pack(str(7**30) + "".join(str(n**7 % 1_000_003) for n in range(LONGEST_CODE)))
    with pytest.raises(BadInput, match="cut short"):
        unpack(pack(" " * 5_000_000))
