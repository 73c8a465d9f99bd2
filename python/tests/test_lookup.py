"""The private look-up, and kinds of certificate."""

import placings
import pytest


def test_a_look_up_keeps_its_codes(root, tmp_path):
    result, codes = placings.run("exam", root / "examples/exam.csv"), tmp_path / "codes.csv"
    assert result.lookup(tmp_path / "page.html", codes=codes, cards=tmp_path / "cards.html", address="a.example") == 6
    first = codes.read_text(encoding="utf-8").splitlines()
    assert "Amara" not in (tmp_path / "page.html").read_text(encoding="utf-8")
    assert (tmp_path / "cards.html").read_text(encoding="utf-8").count("<svg") == 6
    assert result.lookup(tmp_path / "page.html", codes=codes, replace="Amara Voss") == 1
    assert [line[:6] for line in codes.read_text(encoding="utf-8").splitlines() if line not in first] == ['"Amara']


def test_no_html_is_written_as_a_pdf(root, tmp_path):
    result = placings.run("exam", root / "examples/exam.csv")
    with pytest.raises(placings.Error, match="Save as PDF"):
        result.write(tmp_path / "slips.pdf", format="certificates")
    result.write(tmp_path / "slips.html", certificate="1")
    assert [path.name for path in tmp_path.iterdir()] == ["slips.html"]
    assert "6 slips" in (tmp_path / "slips.html").read_text(encoding="utf-8")
