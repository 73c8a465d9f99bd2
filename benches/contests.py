"""The benchmark of choices and matches. Run by itself, it is the peer: contests.py APPLICANTS SEATS OUTPUT."""

import csv
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import polars as pl
from measure import Judge, measure, median
from tables import SEED, bell, ids

RULES = Path(__file__).resolve().parent / "rules"
CHOICES = 10
PEER_SECONDS = 60

Tables = tuple[pl.DataFrame, pl.DataFrame | None]


def admissions(applicants: int) -> Tables:
    """A programme for every 200 applicants, and seats for four in five. A tenth draw nearly half the choices."""
    random, programmes = np.random.default_rng(SEED), max(applicants // 200, 2 * CHOICES)
    wanted = np.zeros((applicants, CHOICES), np.int64)
    for choice in range(CHOICES):
        rows = np.arange(applicants)
        while len(rows):
            wanted[rows, choice] = (programmes * random.random(len(rows)) ** 3).astype(np.int64)
            rows = rows[(wanted[rows, :choice] == wanted[rows, choice, None]).any(axis=1)]
    form = {
        "id": ids(random, applicants),
        "school": pl.Series(random.integers(0, 20, applicants)),
        "score": bell(random, applicants, 430, 100, 750),
        **{f"choice{at + 1}": "P" + pl.Series(wanted[:, at]).cast(pl.String) for at in range(CHOICES)},
    }
    seats = {"programme": [f"P{at}" for at in range(programmes)], "seats": applicants * 4 // 5 // programmes}
    return pl.DataFrame(form), pl.DataFrame(seats)


def chain(applicants: int) -> Tables:
    """The first two want one seat. Each who loses takes the seat of the next."""
    at = pl.Series(np.arange(applicants))
    name = "P" + at.cast(pl.String)
    form = {
        "id": at,
        "school": at,
        "score": -at,
        "choice1": name.shift(fill_value="P0"),
        "choice2": name.scatter(0, None),
    }
    return pl.DataFrame(form), pl.DataFrame({"programme": "P" + at.cast(pl.String), "seats": 1})


def league(matches: int) -> Tables:
    """Each team beats the next five, and so loses to the five before it."""
    random, teams = np.random.default_rng(SEED), matches // 5
    home, lost = np.arange(matches) // 5, random.integers(0, 3, matches)
    away = (home + np.arange(matches) % 5 + 1) % teams
    won = lost + random.integers(1, 4, matches)
    return pl.DataFrame({"home": home, "away": away, "home_goals": won, "away_goals": lost}), None


@dataclass
class Contests:
    program: str
    folder: Path
    runs: int
    judge: Judge

    def files(self, make: Callable[[int], Tables], size: int) -> list[Path]:
        paths = [self.folder / f"{make.__name__}-{size}{ending}.csv" for ending in ["", "-seats"]]
        if not paths[0].exists():
            for frame, path in reversed(list(zip(make(size), paths, strict=True))):
                if frame is not None:
                    frame.write_csv(path)
        return [path for path in paths if path.exists()]

    def seconds(self, *cases: tuple[str, Callable[[int], Tables], int]) -> list[float]:
        """The cases take turns, and the last leaves its output."""
        commands, target = [], self.folder / "out-placings.csv"
        for rules, make, size in cases:
            source, *seats = self.files(make, size)
            flags = ["-o", str(target), *(f"--table=seats={path}" for path in seats)]
            commands.append([self.program, "run", "-q", str(RULES / f"{rules}.toml"), str(source), *flags])
        rounds = []
        for command in commands * self.runs:
            target.unlink(missing_ok=True)
            rounds.append(measure(command)[0])
        return [median(rounds[at :: len(cases)]).seconds for at in range(len(cases))]

    def row(self, job: str, own: float, beside: str, other: float, target: float) -> None:
        print(f"| {job} | {own:.2f} s | {beside}, {other:.2f} s | {self.judge(own / other, target)} |", flush=True)

    def report(self, size: int) -> None:
        print("\n| job | time | beside | ratio |\n|---|--:|--:|--:|")
        plain = self.seconds(("no-choices", admissions, size))[0]
        for rules in ["choices", "capped-choices"]:
            few, many = self.seconds((rules, admissions, size // 10), (rules, admissions, size))
            self.row(f"{rules}, {size:,} applicants", many, "plain awards", plain, 3)
            self.row(f"{rules}, {size:,} applicants", many, "a tenth of them", few, 15)
        for rules, make in [("choices", chain), ("capped-choices", chain), ("level-league", league)]:
            few, many = self.seconds((rules, make, size // 10), (rules, make, size))
            self.row(f"{rules} on a {make.__name__} of {size:,}", many, "a tenth of it", few, 15)
        self.beside_matching()

    def beside_matching(self) -> None:
        """The size doubles until the peer no longer ends in time."""
        size, largest, theirs = 500, None, self.folder / "out-matching.csv"
        while True:
            command = [sys.executable, __file__, *map(str, self.files(admissions, size)), str(theirs)]
            try:
                done = subprocess.run(command, capture_output=True, check=True, timeout=PEER_SECONDS + 2)
            except subprocess.TimeoutExpired:
                break
            size, largest = 2 * size, (size, float(done.stdout))
        if largest is None:
            sys.exit("`matching` ended no job in time")
        own = self.seconds(("choices", admissions, largest[0]))[0]
        offers = pl.read_csv(self.folder / "out-placings.csv").filter(award="In").select("id", "programme")
        if not offers.sort("id").equals(pl.read_csv(theirs).sort("id")):
            sys.exit(f"placings and matching disagree; see {self.folder}")
        lead = self.judge(largest[1] / own, 100, at_least=True)
        print(f"| choices, {largest[0]:,} applicants | {own:.3f} s | `matching`, {largest[1]:.1f} s | {lead} |")


def peer(applicants: str, seats: str, target: str) -> None:
    from matching.games import HospitalResident  # type: ignore[import-untyped]

    start = time.perf_counter()
    with open(applicants) as forms, open(seats) as programmes:
        rows = sorted(csv.DictReader(forms), key=lambda row: -int(row["score"]))
        places = {row["programme"]: int(row["seats"]) for row in csv.DictReader(programmes)}
    wanted = {row["id"]: [row[f"choice{at + 1}"] for at in range(CHOICES)] for row in rows}
    ranked: dict[str, list[str]] = {programme: [] for programme in places}
    for applicant, choices in wanted.items():
        for programme in choices:
            ranked[programme].append(applicant)
    matched = HospitalResident.create_from_dictionaries(wanted, ranked, places).solve(optimal="resident")
    lines = (f"{applicant.name},{programme.name}\n" for programme, taken in matched.items() for applicant in taken)
    Path(target).write_text("id,programme\n" + "".join(lines))
    print(time.perf_counter() - start)


if __name__ == "__main__":
    # `matching` copies its players by recursion.
    sys.setrecursionlimit(10**7)
    threading.stack_size(1 << 30)
    threading.Thread(target=peer, args=sys.argv[1:]).start()
