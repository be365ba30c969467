"""What files must agree on, for a column to mean one thing in all of them."""

from collections.abc import Iterator

import polars as pl

from reportgen.data.assembly.restating import text_in
from reportgen.data.assembly.stack import StackedFiles
from reportgen.data.notation import PADDED
from reportgen.data.source import LINE, Codebook
from reportgen.problems import Place, Problem


def merged(ours: Codebook, theirs: Codebook) -> Codebook:
    return Codebook(
        list(dict.fromkeys([*ours.levels, *theirs.levels])),
        {**theirs.codes, **ours.codes},
        theirs.measure if ours.measure == "quantity" else ours.measure,
        ours.order_is_lost or theirs.order_is_lost,
    )


def recoded(ours: Codebook, theirs: Codebook, header: str, name: str) -> Iterator[Problem]:
    """Numbers cannot be pooled if a later file gives a label another code."""
    for label, code in theirs.codes.items():
        if (earlier := ours.codes.get(label, code)) != code:
            message = f'"{label}" in column "{header}" has the code {code:.15g} here, '
            message += f"and {earlier:.15g} in an earlier file"
            yield Problem(message, Place(name), "code the files alike, or use it as a category")
            return


def lost_zeros(stack: StackedFiles, header: str) -> Iterator[Problem]:
    """007 in one file and 7 in another, as when a spreadsheet has saved one of them."""
    text = pl.col(text_in(header))

    def firsts(kept: pl.Expr) -> pl.DataFrame:
        found = pl.DataFrame(schema={"text": pl.String, LINE: pl.Int64})
        for block in stack.blocks():
            own = block.filter(kept).select(text=text, **{LINE: LINE})
            found = pl.concat([found, own]).unique("text", keep="first", maintain_order=True)
        return found

    padded = firsts(text.str.contains(PADDED))["text"].str.strip_chars_start("0")
    if padded.is_empty():
        return
    alike = firsts(text.str.strip_chars_start("0").is_in(padded.implode()))
    seen: dict[str, tuple[str, int]] = {}
    for cell, row in alike.iter_rows():
        other, part = seen.setdefault(cell.lstrip("0"), (cell, stack.part_of(row)))
        if part != stack.part_of(row):
            message = f'"{cell}" in column "{header}" is "{other}" in {stack.parts[part].name}'
            hint = "write them alike or, if they differ, list both among the column's `levels`"
            yield Problem(message, stack.place(row, header), hint)
            return
