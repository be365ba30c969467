"""What the pages of every χ² test share."""

from collections.abc import Callable, Iterator, Sequence

from reportgen.blocks.kinds import NoteKind
from reportgen.blocks.names import Names
from reportgen.blocks.phrasing import decision, sentences, test_clause
from reportgen.document.nodes import Paragraph
from reportgen.document.sheet import SheetResult
from reportgen.document.text import Number, Text
from reportgen.language.digits import column, figure, lengthened, printed
from reportgen.stats.chi_squared import ChiSquared
from reportgen.stats.inference import Test

SMALL_EXPECTED = NoteKind("small-expected")
ONE_LEVEL = NoteKind("one-level")


def clause(test: ChiSquared, names: Names) -> Text:
    found = Test(test.statistic, test.test()["p"], (test.df,))
    return test_clause(r"\chi^2", found, names, test.level, worked=True)


def verdict(section: str, test: ChiSquared, names: Names) -> Text:
    """With a caveat where the expected counts are small."""
    p = test.test()["p"]
    assert p is not None
    said = decision(section, p, test.level, clause(test, names), names)
    return sentences([said, names.say("chi2.rough") if test.small_cells else ()])


def expected_counts(test: ChiSquared) -> list[Number]:
    return column(test.expected.tolist(), digits=5, exact=5)


def leading_cells(test: ChiSquared, name: Callable[[int], Text], names: Names) -> Text:
    """Where the counts depart most from the expected ones."""
    cells = [
        names.say(
            "chi2.cell_above" if test.gaps[at] > 0 else "chi2.cell_below",
            cell=name(at),
            observed=int(test.observed[at]),
            expected=_apart(float(test.expected[at]), float(test.observed[at]))[0],
            share=names.percent(float(test.part_shares[at]), 0),
        )
        for at in test.leading_cells()
    ]
    if not cells:
        return ()
    return names.say("chi2.leading", count=len(cells), cells=names.language.listing(cells))


def table_reading(test: ChiSquared, names: Names) -> Iterator[Paragraph]:
    """The statistic beside the value that a printed table gives."""
    critical = test.test()["critical"]
    if critical is not None:
        statistic, threshold = _apart(test.statistic, critical)
        key = "chi2.above_table" if test.statistic > critical else "chi2.within_table"
        df = names.say("chi2.degrees", count=test.df)
        alpha = names.with_article(names.level(1 - test.level))
        yield Paragraph(names.say(key, df=df, alpha=alpha, critical=threshold, statistic=statistic))


def test_results(test: ChiSquared, names: Names) -> Sequence[SheetResult]:
    """For a sheet that has the results `chi2` and `df`."""
    if not test.df:
        return ()
    found = test.test()
    return (
        SheetResult("level", names.word("chi2.level"), test.level),
        SheetResult(
            "critical", names.word("chi2.critical"), found["critical"], "CHIINV(1-{level},{df})"
        ),
        SheetResult("p", names.word("chi2.p"), found["p"], "CHIDIST({chi2},{df})"),
    )


def _apart(a: float, b: float) -> tuple[Number, Number]:
    """With the digits that show which is the larger."""
    for decimals in range(13):
        first, second = lengthened(figure(a), decimals), lengthened(figure(b), decimals)
        gap = float(printed(first)) - float(printed(second))
        if gap * (a - b) > 0:
            break
    return first, second
