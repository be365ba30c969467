"""Of a very wide text file, only some columns are split into cells."""

import pytest
from data.reading import cells, read_text, refused

from reportgen.data.formats import splitting
from reportgen.data.source import WIDE

WIDTH = 10 * WIDE
HEADER = ",".join(f"c{i}" for i in range(WIDTH)) + "\n"
ROLES = {"c7": "number", "c700": "number"}


def row(k):
    return ",".join(str(k * (i + 1) % 97) for i in range(WIDTH)) + "\n"


@pytest.mark.parametrize("note", ["", 'Source: the 5" ruler\n'])
def test_the_columns_in_use_are_read_and_most_others_are_not(tmp_path, monkeypatch, note):
    widths, split = [], splitting.split

    def spy(*arguments):
        for block in split(*arguments):
            widths.append(block.width)
            yield block

    monkeypatch.setattr(splitting, "split", spy)
    only_far_right = "," * 500 + "1" + "," * (WIDTH - 501) + "\n"
    content = HEADER + row(1) + row(2) + "\n" + only_far_right + row(5) + note
    table = read_text(tmp_path, content, ROLES)
    assert cells(table, "c7") == [8, 16, None, 40]
    assert cells(table, "c700") == [701 % 97, 1402 % 97, None, 3505 % 97]
    assert max(widths) < 2 * WIDE


@pytest.mark.parametrize(
    ("damaged", "said"),
    [(row(2).replace("\n", ",,5\n"), "more cells"), (row(2).partition(",")[2], "fewer cells")],
    ids=["long", "short"],
)
def test_a_damaged_row_is_still_refused(tmp_path, damaged, said):
    assert said in refused(tmp_path, HEADER + row(1) + damaged + row(3) + row(4), ROLES)
