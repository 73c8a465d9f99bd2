"""Work that the app saved."""

import shutil

import placings
import pytest


def test_it_gives_the_results_of_the_app(root, tmp_path):
    sample = root / "tests/released/work-2"
    work = shutil.move(shutil.make_archive(tmp_path / "day", "zip", sample), tmp_path / "day.placings")
    placings.run(work).write(tmp_path / "out.csv")
    assert (tmp_path / "out.csv").read_text() == (sample / "results.csv").read_text()


def test_other_rules_need_a_table_and_a_damaged_file_is_refused(tmp_path):
    with pytest.raises(TypeError, match="needs a table"):
        placings.run("quiz")
    (tmp_path / "cut.placings").write_bytes(b"PK")
    with pytest.raises(placings.Error, match="damaged"):
        placings.run(tmp_path / "cut.placings")
