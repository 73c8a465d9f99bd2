"""The package as an analyst uses it."""

import doctest
import os
import signal
import subprocess
import sys
import threading
import time
from datetime import UTC, date, datetime, timedelta
from decimal import Decimal
from pathlib import Path

import numpy as np
import pandas as pd
import placings
import polars as pl
import pyarrow as pa
import pytest

pytestmark = pytest.mark.filterwarnings("ignore::placings.Notice")

QUIZ = [{"name": "Al", "score": 7}, {"name": "Bo", "score": 9}, {"name": "Cy", "score": 7}]
BY_SCORE = "[rank]\nby = 'score desc'"
COMMAND = Path(sys.executable).with_name("placings")


def ranks(values, **options):
    return [
        row[0]
        for row in placings.run(
            BY_SCORE + "\n[output]\norder = 'at'",
            [{"at": at, "score": value} for at, value in enumerate(values)],
            **options,
        ).rows()
    ]


def test_the_manual_is_true(root, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "examples").symlink_to(root / "examples")
    text = (root / "docs/python.md").read_text().replace("\n```", "\n\n")
    test = doctest.DocTestParser().get_doctest(text, {}, "python.md", None, 0)
    outcome = doctest.DocTestRunner(optionflags=doctest.NORMALIZE_WHITESPACE).run(test)
    assert outcome.failed == 0 and outcome.attempted > 10


def test_rules_come_in_every_form(tmp_path):
    (tmp_path / "rules.toml").write_text(BY_SCORE)
    forms = [BY_SCORE, tmp_path / "rules.toml", str(tmp_path / "rules.toml"), {"rank": {"by": ["score desc"]}}]
    assert [placings.run(rules, QUIZ).rows() for rules in forms] == [placings.rank(QUIZ, "score desc").rows()] * 4
    with pytest.raises(placings.Error, match="did you mean `race`"):
        placings.run("rase", QUIZ)


def test_settings_are_python_values():
    usual = {
        "limit": timedelta(minutes=1),
        "weight": 1,
        "scale": [1, 2],
        "on": False,
        "since": date(2020, 1, 1),
        "say": 'a "b"\n😀',
    }
    rules = {"values": usual, "columns": {"all": "limit & ' ' & weight & ' ' & sum(scale) & ' ' & on & ' ' & since"}}
    values = {
        "limit": timedelta(hours=1, seconds=0.5),
        "weight": 0.1 + 0.2,
        "scale": (np.int64(5), Decimal("1E+2")),
        "on": np.True_,
        "since": date(2026, 2, 3),
    }
    assert placings.run(rules, QUIZ, values=values).rows()[0][-1] == "1:00:00.5 0.3 105 true 2026-02-03"


def test_no_comma_is_in_doubt_in_a_list_of_settings():
    rules = {"values": {"money": [9, 1]}, "columns": {"all": "sum(money)"}}
    assert placings.run(rules, QUIZ, values={"money": [1, 500, 250]}).rows()[0][-1] == "751"


def test_values_are_read_as_they_are_meant():
    assert ranks([0.1 + 0.2, 0.3, np.float32(0.3), Decimal("0.3"), "0.3", Decimal("0.3" + "0" * 50 + "1")]) == [
        "2"
    ] * 5 + ["1"]
    assert ranks([10**40, 10**40 + 1, np.int8(1)]) == ["2", "1", "3"]
    assert (
        ranks([1, None, float("nan"), pd.NA, pd.NaT, Decimal("NaN"), np.datetime64("NaT"), "DNF"]) == ["1"] + [""] * 7
    )
    assert ranks([timedelta(seconds=61), pd.Timedelta(minutes=1), np.timedelta64(2, "m"), "DNS"]) == ["2", "3", "1", ""]
    assert ranks([date(2026, 1, 2), datetime(2026, 1, 1, 23, tzinfo=UTC), pd.Timestamp("2026-01-02T01:00+01:00")]) == [
        "1",
        "3",
        "1",
    ]


@pytest.mark.parametrize("make", [pl.DataFrame, pd.DataFrame, pa.table])
def test_what_has_no_value_is_an_error_only_where_it_is_used(make):
    frame = make({"score": [1.0, 2.0], "speed": [float("inf"), 1.0], "laps": [[1, 2], [3]]})
    assert pa.table(placings.rank(frame, "score desc"))["speed"].to_pylist() == [1.0, float("inf")]
    with pytest.raises(placings.Error, match="line 1, column `speed`.*`inf` is not a number"):
        placings.rank(frame, "speed desc")
    with pytest.raises(placings.Error, match="`laps`, whose cells hold lists"):
        placings.rank(frame, "score desc", within="Laps")


def test_pandas_keeps_its_dtypes_and_its_index():
    columns = {
        "score": pd.array([1, 3, None], "Int16"),
        "kind": pd.Categorical(["x", "y", "x"], ["y", "x", "z"], ordered=True),
        "seen": pd.date_range("2026-01-01", periods=3, tz="Asia/Tokyo"),
        "month": pd.period_range("2026-01", periods=3, freq="M"),
        7: [{"a": 1}, "text", 2.5],
    }
    frame = pd.DataFrame(columns, pd.MultiIndex.from_tuples([("a", 1), ("a", 1), ("b", 2)], names=["class", "seat"]))
    result, expected = (
        placings.rank(frame, "score desc", tiers={"Gold": 1, "Silver": 1, "Bronze": 1}),
        frame.iloc[[1, 0, 2]].copy(),
    )
    frame.iloc[0, 0] = 99
    ranked = result.to_pandas()
    pd.testing.assert_frame_equal(ranked.iloc[:, 1:-1], expected.rename(columns=str), check_column_type=False)
    assert ranked["award"].dtype == pd.CategoricalDtype(["Gold", "Silver", "Bronze"], ordered=True)
    assert result.to_polars().schema["award"] == pl.Enum(["Gold", "Silver", "Bronze"])


@pytest.mark.parametrize("make", [pl.DataFrame, pd.DataFrame])
def test_carried_and_added_cells_are_in_the_frame(make):
    frame = make({"boat": ["A", None, "B"], "race": [1, 2, 1], "points": [5, 6, 7]})
    result = placings.run({"input": {"carry": "boat", "complete": ["boat", "race"]}}, frame)
    expected = {"boat": list("AABB"), "race": [1, 2, 1, 2], "points": [5, 6, 7, None]}
    assert (
        result.to_polars().to_dict(as_series=False)
        == pl.from_pandas(result.to_pandas()).to_dict(as_series=False)
        == expected
    )


@pytest.mark.parametrize("zone", ["Asia/Tokyo", "+05:30", "UTC"])
@pytest.mark.parametrize("more", [{}, {"rank": {"by": "seen asc"}}, {"output": {"headings": {"seen": "When"}}}])
@pytest.mark.parametrize("own", [{}, {"seen": [datetime(2020, 1, 1), datetime(2020, 1, 2)]}])
def test_a_joined_moment_comes_back_at_the_same_instant(zone, more, own):
    moments = [datetime(2026, 3, 1, tzinfo=UTC), datetime(2026, 7, 1, 23, 30, 5, 250_000, tzinfo=UTC)]
    entries = pa.table({"bib": [1, 2], "seen": pa.array(moments, pa.timestamp("us", zone))})
    rules = {"join": {"table": "entries", "on": "bib"}} | more
    result = placings.run(rules, pa.table({"bib": [1, 2]} | own), tables={"entries": entries})
    assert pa.table(result).columns[-1].equals(entries["seen"])


def test_joins_views_and_renamed_columns(root):
    applicants = pl.read_csv(root / "examples/admissions/applicants.csv").rename({"score": "Mark"})
    seats = pd.read_csv(root / "examples/admissions/programmes.csv")
    result = placings.run("admissions", applicants, tables={"programmes": seats}, columns={"score": "Mark"})
    files = placings.run(
        "admissions",
        root / "examples/admissions/applicants.csv",
        tables={"programmes": root / "examples/admissions/programmes.csv"},
    )
    assert len(result.views) > 1 and [result.view(name).rows() for name in result.views] == [
        files.view(name).rows() for name in files.views
    ]
    with pytest.raises(placings.Error, match='tables={"programmes": …}'):
        placings.run("admissions", applicants, columns={"score": "Mark"})
    with pytest.raises(placings.Error, match="no column `Marks` to use"):
        placings.rank(QUIZ, "score desc", columns={"x": "Marks"})


def test_faults_are_data_and_notices_are_warnings():
    with pytest.raises(placings.Error) as raised:
        placings.run("ects", [{"Exam score": 1}])
    (fault,) = raised.value.faults
    assert (fault.kind, fault.code, fault.fixes[-1]["header"]) == ("rules", "missing_column", "Exam score")
    assert 'columns={"score": "Exam score"}' in str(fault) and "--column" not in str(raised.value)
    with pytest.raises(placings.TieError, match="Al .* and Cy"):
        placings.rank(QUIZ, "score desc", tiers={"Prize": 2}, ties="stop")
    with pytest.warns(placings.Notice, match="Al and Cy tie") as warned:
        assert placings.rank(QUIZ, "score desc", tiers={"Prize": 2}).notices[0].code == "tie_at_cutoff"
    assert warned[0].filename == __file__
    for wrong in [{"table": 5}, {"table": QUIZ, "seperator": ";"}]:
        with pytest.raises(TypeError):
            placings.rank(by="score desc", **wrong)


def test_strict_stops_only_at_what_may_change_who_wins(tmp_path):
    (notice,) = placings.rank(QUIZ, "score desc", tiers={"Prize": 2}).notices
    with pytest.raises(placings.Error) as raised:
        placings.rank(QUIZ, "score desc", tiers={"Prize": 2}, strict=True)
    assert (notice.weight, [fault.code for fault in raised.value.faults]) == ("result", [notice.code])
    assert [part["text"] for part in notice.message_parts if part["role"] == "entrant"] == ["Al", "Cy"]
    (tmp_path / "t.csv").write_text("Quiz\nname,score\nAl,7\n")
    assert [it.weight for it in placings.run(BY_SCORE, tmp_path / "t.csv", strict=True).notices] == ["information"]


def test_the_language_is_the_arguments_or_else_the_rules(tmp_path):
    def told(rules, **options):
        with pytest.raises(placings.Error) as raised:
            placings.run(rules, [{"score": 1}, {"score": "8O"}], **options)
        return str(raised.value)

    chinese = "language = 'zh'\n" + BY_SCORE
    assert told(chinese) == told(BY_SCORE, language="zh") != told(BY_SCORE) == told(chinese, language="en")
    assert told(chinese).startswith("错误：表格") and "不适用于数据框" in told(chinese, decimal=",")
    assert "en, ar, es, zh" in told(BY_SCORE, language="tlh")
    result = placings.rank(QUIZ, "score desc", language="zh")
    assert repr(result).endswith("共3行") and result.rows() == placings.rank(QUIZ, "score desc").rows()
    for target, words in [("a.docx", "这种格式"), ("no/a.csv", "文件夹不存在")]:
        with pytest.raises(placings.Error, match=words):
            result.write(tmp_path / target)


@pytest.mark.parametrize(
    "name", ["table", "csv", "tsv", "plain", "line", "json", "jsonl", "markdown", "xlsx", "html", "certificates"]
)
def test_each_format_is_the_commands(root, tmp_path, name):
    placings.run("imo", root / "examples/imo.csv").write(tmp_path / "out", format=name, title="Cup")
    flags = ["run", "imo", root / "examples/imo.csv", "--format", name, "--title", "Cup"]
    assert (tmp_path / "out").read_bytes() == subprocess.run([COMMAND, *flags], capture_output=True, check=True).stdout


def test_a_failed_write_leaves_the_old_file(tmp_path):
    result, path = placings.rank(QUIZ, "score desc"), tmp_path / "out.MD"
    result.write(path)
    for target, name, words in [
        (path, "certificates", "nobody"),
        (tmp_path / "a.docx", None, "no format `docx`"),
        (tmp_path / "no/a.csv", None, "its folder is not there"),
    ]:
        with pytest.raises(placings.Error, match=words):
            result.write(target, format=name)
    assert path.read_text().startswith("| rank") and os.listdir(tmp_path) == ["out.MD"]


def test_the_command_gives_its_exit_statuses(root):
    tie = ["rank", root / "examples/korea-5.csv", "--by", "score desc", "--tier", "A=1", "--ties", "stop"]
    assert [
        subprocess.run([COMMAND, *flags], capture_output=True).returncode
        for flags in (["presets"], ["run", "x"], ["--x"], tie)
    ] == [0, 1, 2, 3]


def test_users_text_stays_text_when_shown():
    result = placings.rank([{"name": "<b>$x$\x1b[2J", "score": at} for at in range(25)], "score desc")
    assert "<b>" not in result._repr_html_() and result._repr_html_().count("<tr>") == 21
    assert "\x1b" not in repr(result) and repr(result).endswith("the first 20 of 25 rows")


def test_the_presets_that_fit_come_best_first():
    marks = pd.DataFrame({"学号": [260101, 260102], "姓名": ["林海", "周岚"], "语文": [90, 60], "数学": [80, 85]})
    best = placings.presets(marks, language="zh")[0]
    filled = {role.name: role.columns for role in best.roles if role.columns}
    assert (best.name, best.runs) == ("exam", True)
    assert filled == {"name": ["姓名"], "number": ["学号"], "subjects": ["语文", "数学"]}
    assert not best.about.isascii()


def test_with_no_table_every_preset_is_listed():
    every = placings.presets()
    assert {"exam", "race"} <= {preset.name for preset in every}
    assert all(preset.topic and preset.about and preset.runs is None for preset in every)
    assert not any(role.columns for preset in every for role in preset.roles)


def test_a_missing_optional_role_leaves_the_frame_and_the_views():
    rules = {
        "expects": {"club": {"optional": True}},
        "rank": {"by": "score desc"},
        "output": [
            {"name": "All", "columns": ["rank", "name", "club"]},
            {"name": "Clubs", "only": "club is not blank"},
        ],
    }
    result = placings.run(rules, pd.DataFrame(QUIZ))
    assert (result.views, list(result.to_pandas().columns), result.notices) == (["All"], ["rank", "name"], [])


@pytest.fixture
def heeding_ctrl_c():
    """A shell's background job starts with Ctrl-C ignored, and Python leaves it so."""
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, before)


def test_other_threads_run_and_ctrl_c_is_heard(tmp_path, heeding_ctrl_c):
    # Nothing is ever written to this pipe, so the run ends only by the signal, which a thread sends.
    os.mkfifo(tmp_path / "pipe")
    threading.Thread(target=lambda: time.sleep(0.2) or os.kill(os.getpid(), signal.SIGINT)).start()
    with pytest.raises(KeyboardInterrupt):
        placings.rank(tmp_path / "pipe", "score desc")


def test_no_frame_library_is_needed():
    code = "import placings, sys; placings.rank([{'a': 1}], 'a asc').rows()\n"
    code += "print({'pandas', 'polars', 'pyarrow', 'numpy'} & set(sys.modules))"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout == "set()\n"
