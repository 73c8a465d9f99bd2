"""How the time, size and memory of explanations, pages and workbooks grow."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from measure import Judge, Measure, measure, median
from tables import table

RULES = Path(__file__).resolve().parent / "rules"
BY_SCORE = "[rank]\nby = 'score desc'\n"
MEMORY_ROWS = 400_000


def matches(size: int) -> tuple[str, str]:
    return BY_SCORE, "name,club,score\n" + "".join(f"e{row},Harriers,{row * 37 % 1000}\n" for row in range(size))


def countback(size: int) -> tuple[str, str]:
    rules = "[rank]\nby = ['countback(score within g) desc', 'score desc']\n"
    return rules, "name,g,score\n" + "".join(f"e{row},{row % 2},{row * 37 % 1000}\n" for row in range(size))


def tiers(size: int) -> tuple[str, str]:
    listed = ", ".join(f"{{ name = 'T{tier}', count = 1 }}" for tier in range(size))
    rows = "".join(f"e{row},{row}\n" for row in range(size))
    return f"{BY_SCORE}[award]\ntiers = [{listed}]\n", f"name,score\n{rows}"


def columns(size: int) -> tuple[str, str]:
    header = "score" + "".join(f",c{column}" for column in range(size - 1))
    return BY_SCORE, header + "\n" + "".join(",".join([str(row)] * size) + "\n" for row in range(10))


# What is shown, its smaller size, its rules and table, and the command with the arguments that follow those two.
SHAPES: list[tuple[str, int, Callable[[int], tuple[str, str]], list[str]]] = [
    ("`explain`, by matches", 8_000, matches, ["explain", "Harriers"]),
    ("a page with a countback in two groups, by rows", 400, countback, ["run", "--format", "html"]),
    ("a page, by tiers and rows", 100, tiers, ["run", "--format", "html"]),
    ("Markdown, by columns", 1_600, columns, ["run", "--format", "markdown"]),
]


@dataclass
class Reports:
    program: str
    folder: Path
    runs: int
    judge: Judge

    def median(self, command: str, rules: Path, source: Path, *rest: str) -> tuple[Measure, int]:
        """Also gives the size of the output."""
        runs = [measure([self.program, command, "-q", str(rules), str(source), *rest]) for _ in range(self.runs)]
        return median([taken for taken, _ in runs]), len(runs[0][1])

    def growth(self) -> None:
        print("\n| report | sizes | times | ratio | outputs | ratio |\n|---|--:|--:|--:|--:|--:|")
        rules, source = self.folder / "report.toml", self.folder / "report.csv"
        for name, small, make, (command, *rest) in SHAPES:
            figures = []
            for size in (small, 10 * small):
                for path, text in zip((rules, source), make(size), strict=True):
                    path.write_text(text)
                figures.append(self.median(command, rules, source, *rest))
            (few, less), (many, more) = figures
            times = f"{few.seconds:.3f} s, {many.seconds:.3f} s | {self.judge(many.seconds / few.seconds, 15)}"
            outputs = f"{less / 1e6:.2f} MB, {more / 1e6:.2f} MB | {self.judge(more / less, 15)}"
            print(f"| {name} | {small:,}, {10 * small:,} | {times} | {outputs} |", flush=True)

    def memory(self) -> None:
        print(f"\n| report on {MEMORY_ROWS:,} rows | time | peak | peak of a run | ratio |\n|---|--:|--:|--:|--:|")
        source = table(self.folder, "overall", MEMORY_ROWS)
        for name, job, (command, *rest) in [
            ("XLSX", "overall", ["run", "--format", "xlsx"]),
            ("`cutoffs`, every row its own group", "own-group", ["cutoffs"]),
        ]:
            run, _ = self.median("run", RULES / f"{job}.toml", source)
            report, _ = self.median(command, RULES / f"{job}.toml", source, *rest)
            peaks = f"{report.peak_bytes / 1e6:.0f} MB | {run.peak_bytes / 1e6:.0f} MB"
            print(
                f"| {name} | {report.seconds:.2f} s | {peaks} | {self.judge(report.peak_bytes / run.peak_bytes, 3)} |"
            )
