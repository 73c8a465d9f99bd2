"""Roots, powers and logarithms, against Python's `decimal`."""

import csv
import io
import random
from decimal import ROUND_HALF_UP, Context, Decimal

import pytest

EXACT = Context(prec=120)
CARRIED = Context(prec=40)
FUNCTIONS = {
    "sqrt(x)": lambda x, _: EXACT.sqrt(x),
    "ln(x)": lambda x, _: EXACT.ln(x),
    "log10(x)": lambda x, _: EXACT.log10(x),
    "power(x, y)": EXACT.power,
}


@pytest.mark.parametrize("call", FUNCTIONS)
def test_all_forty_digits_agree(placings, tmp_path, call):
    seeded, rows = random.Random(2026), []
    while len(rows) < 500:
        x = Decimal(seeded.randrange(1, 10 ** seeded.randrange(1, 20))).scaleb(-seeded.randrange(12))
        x = 1 + x.scaleb(-20) if seeded.random() < 0.1 else x
        y = Decimal(seeded.randrange(-999, 999)).scaleb(-2)
        result = FUNCTIONS[call](x, y)
        # A result that is a fraction keeps all its digits.
        expected = result if len(result.normalize(EXACT).as_tuple().digits) < 100 else CARRIED.plus(result)
        if y != y.to_integral():
            # The shift brings all forty digits before the point, where they are written.
            shift = 39 - expected.adjusted()
            whole = expected.scaleb(shift, EXACT).quantize(Decimal(1), ROUND_HALF_UP, EXACT)
            rows.append((f"{x:f}", f"{y:f}", shift, whole))
    (tmp_path / "rules.toml").write_text(f"[columns]\nv = 'round({call} * power(10, shift))'")
    (tmp_path / "t.csv").write_text("x,y,shift\n" + "".join(f"{x},{y},{shift}\n" for x, y, shift, _ in rows))
    found = csv.DictReader(io.StringIO(placings("run", "rules.toml", "t.csv")))
    assert [Decimal(row["v"]) for row in found] == [whole for *_, whole in rows]
