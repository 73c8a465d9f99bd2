"""An editor's validator takes every preset, and refuses what the parser does."""

import json
import tomllib

from jsonschema import Draft7Validator


def test_the_schema_fits_the_presets(placings):
    schema = json.loads(placings("schema"))
    Draft7Validator.check_schema(schema)
    validator = Draft7Validator(schema)
    for line in placings("presets").splitlines():
        validator.validate(tomllib.loads(placings("presets", line.split()[0])))
    for broken in ["[rank]\nbye = 'a desc'", "[award]\ntiers = [{ name = 'A', top = 0.05 }]", "version = 2"]:
        assert not validator.is_valid(tomllib.loads(broken))
