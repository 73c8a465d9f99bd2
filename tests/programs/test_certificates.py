"""Certificates and slips, printed by Chromium."""

import pytest
from pages import serious_faults, sheets

ALL_WIN = "[rank]\nby = 'score desc'\n[award]\ntiers = [{ name = 'Merit' }]\n"
SLIPS = ALL_WIN + '[certificate]\nper_page = 4\ntext = "## {name}\\ncame {ordinal(rank)}"\n'
NAMES = [
    "Maria de los Ángeles Fernández de Córdoba y Álvarez de Toledo-Featherstonehaugh",
    "W" * 300,
    "欧阳娜娜",
    "عبد الرحمن بن محمد بن خلدون الحضرمي",
    "Ann Lee " * 200,
]


def table(names):
    return "name,score\n" + "".join(f"{name},{-at}\n" for at, name in enumerate(names))


@pytest.mark.parametrize(
    ("rules", "pupils", "count"),
    [(ALL_WIN, 300, 300), (SLIPS, 30, 8), (ALL_WIN + "[certificate]\npaper = 'Letter portrait'", 7, 7)],
)
def test_each_sheet_is_one_page(write, visit, tmp_path, rules, pupils, count):
    page = visit(write(rules, table(f"Pupil {at}" for at in range(pupils)), "--format", "certificates"))
    printed = sheets(page, tmp_path)
    assert len(printed) == count
    assert "Pupil 0" in printed[0] and f"Pupil {pupils - 1}" in printed[-1]


@pytest.mark.parametrize("browser", ["chromium", "firefox"])
@pytest.mark.parametrize("rules", [ALL_WIN, SLIPS])
def test_a_long_name_shrinks_and_is_never_cut(write, visit, rules, browser, request):
    page = visit(write(rules, table(NAMES), "--format", "certificates"), request.getfixturevalue(browser))
    found = page.locator("h2 span").evaluate_all(
        """(names) => names.map((name) => {
            const [own, room] = [name, name.closest(".room")].map((it) => it.getBoundingClientRect());
            const gaps = [own.left - room.left, own.top - room.top, room.right - own.right, room.bottom - own.bottom];
            return [Math.min(...gaps) > -2, parseFloat(getComputedStyle(name).fontSize)];
        })"""
    )
    assert [fits for fits, _ in found] == [True] * len(NAMES)
    assert found[1][1] < found[2][1]
    assert serious_faults(page) == []


def test_no_strip_or_mark_is_split(write, visit, tmp_path):
    subjects = [f"Subject {letter}" for letter in "ABCDEFGHIJKLMN"]
    rows = "".join(f"Pupil {at},{'BA'[at % 2]},{1000 - at}{',87.25' * 14}\n" for at in range(60))
    page = visit(write("exam", f"Name,Class,Student no,{','.join(subjects)}\n{rows}", "--format", "certificates"))
    printed = sheets(page, tmp_path)
    assert all(sheet.count("Pupil") * 14 == sheet.count("87.25") > 0 for sheet in printed)
    assert page.locator(".marks").first.inner_text().split()[:4] == ["Class", "A", "Student", "no"]
    assert "Pupil 59" in printed[0] and "Pupil 0" in printed[-1]
