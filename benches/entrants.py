"""Seeded tables of made-up people, for the whole jobs. Each is made once and kept."""

from pathlib import Path

import numpy as np
import polars as pl
from tables import SEED, bell

RACES = 10
SUBJECTS = ["English", "Maths", "Science", "History", "Geography", "French", "Music", "Art", "Computing"]
CRITERIA = ["Question", "Method", "Results", "Display"]
CATEGORIES = ["Biology", "Chemistry", "Physics", "Earth", "Engineering", "Computing", "Mathematics", "Psychology"]
PUPILS_A_CLASS = 40
SHEETS_A_JUDGE = 50

GIVEN_NAMES = """Amara Zoë Kenji Lucia Tomas Ingrid Omar Linh Émile Marta Ravi Noor Alice Benjamin Chloe Daniel Eleanor
Farid Grace Henry Isabel Jacob Katherine Liam Megan Nathan Olivia Patrick Quentin Rachel Samuel Tara Ursula Victor Wendy
Xavier Yasmin Zachary Aoife Bartosz Camille Dmitri Esther Felix Gareth Hannah Imran Joanna Kwame Leila Matthew Niamh
Oscar Priya Rebecca Siân Theodore Valerie William Yusuf Adrian Bethany Connor Deborah Edward Fiona George Harriet Ivan
Jessica Kieran Louise Michael Naomi Owen Penelope Robert Sophie Timothy Vanessa"""
SYLLABLES = """ash bar beck bel bir black brad bro bur cal car chad clif col cran dal dar den dun east el fair fen for
gar gil glen gold green had hal har haw hol hunt kel ken kirk lang lind lock mar mid mor nor oak pem pen ral red rid ros
rud sal shel stan stock thorn tur wake wal west whit win wood yar"""
MIDDLES = ["", "", "", "a", "en", "er", "ing", "o", "ling", "is", "an", "el", "ow", "ber", "ter", "ming"]
ENDINGS = """ton ley ford well by son man field wick worth ham more stone wood brook dale croft combe shaw thwaite ridge
land cott hurst mere ski ova ez ini sen berg stein escu akis ian oglu"""


def names(random: np.random.Generator, count: int) -> pl.Series:
    """Distinct ones. About one in thirty has an accent."""

    def pick(words: list[str]) -> pl.Series:
        return pl.Series(words).gather(random.integers(0, len(words), 2 * count + 100))

    surnames = (pick(SYLLABLES.split()) + pick(MIDDLES) + pick(ENDINGS.split())).str.to_titlecase()
    found = (pick(GIVEN_NAMES.split()) + " " + surnames).unique(maintain_order=True).head(count)
    assert len(found) == count, "there are too few syllables for so many names"
    return found


def two_digits(numbers: pl.Series) -> pl.Series:
    return numbers.cast(pl.String).str.zfill(2)


def races(results: int) -> dict[str, pl.DataFrame]:
    """Each runner misses one race in five, and one start in 200 ends in `DNF`. A file is in the order of finishing."""
    random = np.random.default_rng(SEED)
    field = results // RACES
    runners = names(random, field * 5 // 4)
    usual = random.lognormal(8, 0.2, len(runners))

    def race() -> pl.DataFrame:
        starters = random.permutation(len(runners))[:field]
        seconds = pl.Series((usual[starters] * random.normal(1, 0.03, field)).astype(np.int64))
        clock = two_digits(seconds // 60 % 60) + ":" + two_digits(seconds % 60)
        time = clock.zip_with(seconds < 3600, (seconds // 3600).cast(pl.String) + ":" + clock)
        time = time.set(pl.Series(random.random(field) < 0.005), "DNF")
        return pl.DataFrame({"name": runners.gather(starters), "time": time}).sort(time == "DNF", seconds)

    return {f"race {number:02}.csv": race() for number in range(1, RACES + 1)}


def marks(pupils: int) -> dict[str, pl.DataFrame]:
    """Class by class. One paper in 500 was not sat."""
    random = np.random.default_rng(SEED)

    def paper() -> pl.Series:
        return bell(random, pupils, 65, 15, 100).cast(pl.String).set(pl.Series(random.random(pupils) < 0.002), "absent")

    at = pl.int_range(pupils, eager=True)
    classes = "Class " + (at // PUPILS_A_CLASS + 1).cast(pl.String).str.zfill(5)
    who = {"number": at + 26_000_001, "name": names(random, pupils), "class": classes}
    return {"marks.csv": pl.DataFrame(who | {subject: paper() for subject in SUBJECTS})}


def sheets(count: int) -> dict[str, pl.DataFrame]:
    """In the order of sending. An entry has about four judges, and one sheet in a hundred is sent again."""
    random = np.random.default_rng(SEED)
    firsts, entries = count - count // 100, count // 4
    judges = names(random, max(count // SHEETS_A_JUDGE, 2))
    entry, judge = random.integers(0, entries, firsts), random.integers(0, len(judges), firsts)
    again = random.integers(0, firsts, count - firsts)
    entry, judge = np.append(entry, entry[again]), np.append(judge, judge[again])
    merit = random.normal(6, 1.5, entries)[entry] + random.normal(0, 0.7, len(judges))[judge]
    sent = pl.Series(np.sort(random.integers(0, 8 * 3600, count)) + 1_794_646_800)
    columns = {
        "Timestamp": pl.from_epoch(sent, "s").dt.strftime("%Y-%m-%d %H:%M:%S"),
        "judge": judges.gather(judge),
        "entry": "Project " + pl.Series(entry + 1).cast(pl.String),
        "category": pl.Series(CATEGORIES).gather(entry % len(CATEGORIES)),
    }
    scores = {name: pl.Series(random.normal(merit, 1).round().clip(0, 10).astype(np.int64)) for name in CRITERIA}
    return {"sheets.csv": pl.DataFrame(columns | scores)}


def roll(count: int) -> dict[str, pl.DataFrame]:
    """A row each, with no round that would show two of them to differ."""
    random = np.random.default_rng(SEED)
    return {"roll.csv": pl.DataFrame({"name": names(random, count), "points": random.integers(1, 100, count)})}


MAKERS = {"race-series": races, "exam": marks, "fair": sheets, "near-names": roll}


def files(folder: Path, job: str, rows: int) -> list[Path]:
    path = folder / f"{job}-{rows}"
    if not path.exists():
        unfinished = path.with_suffix(".part")
        unfinished.mkdir(exist_ok=True)
        for name, table in MAKERS[job](rows).items():
            table.write_csv(unfinished / name)
        unfinished.rename(path)
    return sorted(path.iterdir())
