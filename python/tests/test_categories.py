"""Categories keep their order. These tests are run again with the oldest Polars that the package allows."""

import placings
import polars as pl
import pytest

pytestmark = pytest.mark.filterwarnings("ignore::placings.Notice")

BELTS = pl.Enum(["white", "green", "brown", "black"])


def belts(*names):
    return pl.Series(names, dtype=BELTS)


def test_tiers_are_an_enum():
    ranked = placings.rank(pl.DataFrame({"score": [1, 3, 2]}), "score desc", tiers={"Or": 1, "Argent é": 1, "Bois": 0})
    assert ranked.to_polars().schema["award"] == pl.Enum(["Or", "Argent é", "Bois"])
    assert ranked.to_polars()["award"].to_list() == ["Or", "Argent é", None]


@pytest.mark.parametrize("rechunk", [True, False])
def test_an_enum_of_the_input_stays_one(rechunk):
    parts = [{"score": [1, 3], "belt": belts("black", None)}, {"score": [2], "belt": belts("green")}]
    frame = pl.concat(map(pl.DataFrame, parts), rechunk=rechunk)
    ranked = placings.rank(frame, "score desc", within="belt").to_polars().sort("score")
    assert (ranked.schema["belt"], ranked["belt"].to_list()) == (BELTS, ["black", "green", None])


def test_a_joined_enum_stays_one():
    members = pl.DataFrame({"bib": [1, 2, 3], "belt": belts("black", "white", None)})
    rules = {"join": {"table": "members", "on": "bib"}}
    joined = placings.run(rules, pl.DataFrame({"bib": [1, 3, 2]}), tables={"members": members}).to_polars()
    assert (joined.schema["belt"], joined["belt"].to_list()) == (BELTS, ["black", None, "white"])
