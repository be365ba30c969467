import re
from pathlib import Path

import pytest

import reportgen.data
from reportgen.language.words import built_in_phrases

PACKAGE = Path(reportgen.data.__file__).parent


@pytest.mark.parametrize("language", ["en", "it"])
def test_the_remarks_are_those_that_the_language_has_phrases_for(language):
    source = "".join(file.read_text("utf-8") for file in PACKAGE.rglob("*.py"))
    phrases = [key for key in built_in_phrases(language) if key.startswith("reading.")]
    assert set(re.findall(r'[Rr]emark\(\s*"(\w+)"', source)) == {
        key.removeprefix("reading.").removesuffix("_one") for key in phrases
    }
