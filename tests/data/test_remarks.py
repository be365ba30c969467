import re
from pathlib import Path

import pytest
import yaml

import reportgen.data

PACKAGE = Path(reportgen.data.__file__).parent
LOCALES = Path(__file__).parents[2] / "templates/locales"


@pytest.mark.parametrize("language", ["en", "it"])
def test_the_remarks_are_those_that_the_language_has_phrases_for(language):
    source = "".join(file.read_text("utf-8") for file in PACKAGE.rglob("*.py"))
    phrases = yaml.safe_load((LOCALES / f"{language}.yaml").read_bytes())["reading"]
    assert set(re.findall(r'[Rr]emark\(\s*"(\w+)"', source)) == set(phrases)
