"""Workbooks that LibreOffice saves give the result of their CSV, and it opens the ones that placings writes."""

import datetime
import subprocess

import openpyxl
import pytest
from openpyxl.utils.datetime import CALENDAR_MAC_1904

RULES = """
[columns]
later = "time + '0:30'"
half = "share / 2"
age = "years(born, '2026-03-04')"
next = "born + '24:00:00'"
quick = "lap * 2"
[rank]
by = ["score desc", "time asc"]
within = "team"
[[award]]
eligible = "paid"
tiers = [{ name = "Cup", top = 1 }]
"""
CSV = """bib,team,score,time,lap,share,born,paid,note
007,Red & Co,5.3,25:30:00,1:02.5,85%,1986-03-04,TRUE,two  spaces
012,Red & Co,5.3,1:05:07,0:59.1,7.5%,1986-03-05,TRUE,
103,Red & Co,0.3,49:00:01,12:00,100%,2004-02-29,FALSE,#DIV/0!
104,Blue,1234.567,0:20:00,1:00,0%,1969-12-31,TRUE,<b>
"""
FORMATS = ["000", "General", "0.0", "[h]:mm:ss", "mm:ss.0", "0.0%", "d-mmm-yy", "General", "General"]
EXTENSIONS = ["xlsx", "xls", "ods"]


def convert(source, extension, folder):
    profile = f"-env:UserInstallation={(source.parent / 'profile').as_uri()}"
    command = ["soffice", profile, "--headless", "--convert-to", extension, "--outdir", folder, source]
    subprocess.run(command, check=True, capture_output=True)


def marks(since_1904):
    def clock(hours, minutes, seconds):
        return datetime.timedelta(hours=hours, minutes=minutes, seconds=seconds)

    day = datetime.date
    book = openpyxl.Workbook()
    if since_1904:
        book.epoch = CALENDAR_MAC_1904
    book.active.append(["Read me first"])
    sheet = book.create_sheet("Marks")
    for row in [
        ["Spring cup"],
        [],
        CSV.splitlines()[0].split(","),
        [7, "Red & Co", "=5.1+0.2", clock(25, 30, 0), clock(0, 1, 2.5), 0.85, day(1986, 3, 4), True, "two  spaces"],
        [12, None, "=2.65*2", clock(1, 5, 7), clock(0, 0, 59.1), "=15/200", day(1986, 3, 5), "=1=1", '=""'],
        [103, None, "=0.1+0.2", "=D4*2-TIME(1,59,59)", clock(0, 12, 0), 1, day(2004, 2, 29), False, "=1/0"],
        [104, "Blue", 1234.567, clock(0, 20, 0), clock(0, 1, 0), 0, day(1969, 12, 31), True, "<b>"],
        ["Total", None, "=SUM(C4:C7)"],
    ]:
        sheet.append(row)
    for row in sheet["A4:I7"]:
        for cell, number_format in zip(row, FORMATS, strict=True):
            cell.number_format = number_format
    sheet.merge_cells("A1:I1")
    sheet.merge_cells("B4:B6")
    sheet["C4"].comment = openpyxl.comments.Comment("Checked", "")
    return book


@pytest.fixture(scope="module")
def saved(tmp_path_factory):
    folder = tmp_path_factory.mktemp("workbooks")
    for epoch in (1900, 1904):
        marks(epoch == 1904).save(folder / f"{epoch}.xlsx")
        for extension in EXTENSIONS:
            convert(folder / f"{epoch}.xlsx", extension, folder / "saved")
    return folder


@pytest.fixture(autouse=True)
def inputs(tmp_path):
    (tmp_path / "rules.toml").write_text(RULES)
    (tmp_path / "marks.csv").write_text(CSV)


@pytest.mark.parametrize("extension", EXTENSIONS)
@pytest.mark.parametrize("epoch", [1900, 1904])
def test_a_saved_workbook_gives_the_result_of_its_csv(placings, saved, epoch, extension):
    expected = placings("run", "rules.toml", "marks.csv")
    assert [line.split(",")[1] for line in expected.splitlines()] == ["bib", "104", "012", "007", "103"]
    assert placings("run", "rules.toml", saved / "saved" / f"{epoch}.{extension}") == expected


@pytest.mark.parametrize("extension", EXTENSIONS)
def test_an_error_in_a_used_column_names_its_row(placings, saved, extension):
    path = saved / "saved" / f"1900.{extension}"
    assert "line 6, column `note`: `#DIV/0!`" in placings(
        "rank", path, "--by", "score desc", "--within", "note", status=1
    )


def test_a_formula_that_was_never_calculated_is_no_blank(placings, saved):
    assert "line 4, column `score`: This formula was" in placings("run", "rules.toml", saved / "1900.xlsx", status=1)


def test_libreoffice_shows_what_was_written(placings, tmp_path):
    (tmp_path / "t.csv").write_text("id,name,score\n007,=1+1,9.50\n1234567890123456789,Zoë,DNF\n42,1E5,10\n")
    flags = ["rank", "t.csv", "--by", "score desc", "--tier", "Gold=1"]
    placings(*flags, "-o", "out.xlsx")
    convert(tmp_path / "out.xlsx", "csv:Text - txt - csv (StarCalc):44,34,76", tmp_path)
    assert (tmp_path / "out.csv").read_text() == placings(*flags, "--raw")


def test_times_and_dates_are_values_that_show_as_written(placings, tmp_path):
    placings("run", "rules.toml", "marks.csv", "-o", "out.xlsx")
    header, *rows = openpyxl.load_workbook(tmp_path / "out.xlsx").active.values
    last = dict(zip(header, rows[-1], strict=True))
    assert (last["time"], last["quick"]) == (datetime.timedelta(hours=49, seconds=1), datetime.timedelta(minutes=24))
    assert last["next"].date() == datetime.date(2004, 3, 1)
    convert(tmp_path / "out.xlsx", "csv:Text - txt - csv (StarCalc):44,34,76", tmp_path)
    assert (tmp_path / "out.csv").read_text() == placings("run", "rules.toml", "marks.csv", "--raw")
