"""Changes in a screenful: conclusions, then the figures that moved most, then the likely reason."""

import json
from collections.abc import Callable, Iterator, Sequence

from reportgen.blocks.cells import row
from reportgen.diff.changes import Change, shown
from reportgen.document.nodes import Document, Heading, Listing, Node, Paragraph, TableNode
from reportgen.document.text import Number, Styled, Text
from reportgen.result import Figures

MOST_CONCLUSIONS, MOST_FIGURES, MOST_REASONS = 8, 8, 6
_HEADLINES = (
    "value",
    "mean",
    "median",
    "sd",
    "r2",
    "pseudo_r2",
    "sigma",
    "chi2",
    "pearson",
    "fixed",
)
"""After the estimates, these are listed first."""
_SUBJECTS = {
    "coefficients": "the coefficient of ",
    "effects": "the effect of ",
    "tests": "the test ",
}
_COUNTED = {
    "n": "the number of units used",
    "n_dropped": "the number of rows left out for missing values",
    "n_excluded": "the number of excluded rows",
    "n_unplaced": "the number of rows that the condition cannot place",
    "rows": "the number of rows in the data",
}
_DEFINED = {
    "columns": "the columns in use",
    "references": "the reference levels",
    "where": "the condition",
    "se": "the standard errors",
    "data_where": "the condition on the data",
    "data_derive": "the derived columns",
    "data_join": "the lookups",
    "data_table": "the table",
    "data_query": "the query",
    "params": "the parameters",
}


def page(found: Sequence[Change]) -> Document:
    def of_kind(*kinds: str) -> list[Change]:
        return [change for kind in kinds for change in found if change.kind == kind]

    if not found:
        return Document("", (Paragraph(("Nothing changed.",)),))
    several = len({change.report for change in found}) > 1
    body: list[Node] = [Heading(1, ("Conclusions",))]
    if conclusions := sorted(_without_echoes(of_kind("conclusion")), key=_urgency):
        body += _listed(conclusions, _conclusion, MOST_CONCLUSIONS, several)
    else:
        body.append(Paragraph(("No conclusion changed.",)))
    if figures := of_kind("figure"):
        body += [Heading(1, ("Figures that moved",)), *_figures(figures, several)]
    if others := sorted(of_kind("added", "removed"), key=lambda change: len(change.path)):
        body.append(Heading(1, ("Added and removed",)))
        body += _listed(others, _presence, MOST_REASONS, several)
    if reasons := _once(sorted(of_kind("model", "data"), key=_likelihood)):
        body.append(Heading(1, ("The likely reason",)))
        body += _listed(reasons, _reason, MOST_REASONS, several)
    title = "What changed" if several else f"What changed in {found[0].report}"
    return Document(title, tuple(body))


def _without_echoes(found: Sequence[Change]) -> Iterator[Change]:
    """The effect of a term that stands alone in least squares is its coefficient again."""

    def turn(change: Change) -> tuple[object, ...]:
        estimates = (f"{entry.get('estimate') or 0:.9g}" for entry in change.entries)
        return change.report, change.owner, change.path[1:], *estimates

    told = {turn(change) for change in found if change.path[0] == "coefficients"}
    return (change for change in found if change.path[0] != "effects" or turn(change) not in told)


def _urgency(change: Change) -> tuple[bool, bool, bool]:
    """Estimates, then warnings, then tests; the intercept and groups after the others."""
    is_estimate, is_warning = change.path[-1] == "estimate", change.path[0] == "notes"
    is_minor = "intercept" in change.path or ".groups" in change.owner
    return not is_estimate, not is_warning, is_minor


def _likelihood(change: Change) -> tuple[bool, bool, bool]:
    """Another model, then other rows in the data, then what follows from those."""
    return change.kind != "model", change.path[-1] != "rows", ".groups" in change.owner


def _once(found: Sequence[Change]) -> list[Change]:
    """One move often has several names, as a line's slope is its effect too."""
    first: dict[str, Change] = {}
    for change in found:
        values = [f"{v:.9g}" if isinstance(v, float) else v for v in (change.old, change.new)]
        first.setdefault(repr((change.report, change.path[-1], values)), change)
    return list(first.values())


def _listed(
    found: Sequence[Change], words: Callable[[Change], Text], most: int, several: bool
) -> Iterator[Node]:
    items = []
    for change in found[:most]:
        lead = (Styled("strong", (change.report,)), ": ") if several else ()
        items.append((Paragraph((*lead, *words(change))),))
    yield Listing(tuple(items))
    yield from _more(len(found) - most)


def _more(count: int) -> Iterator[Node]:
    if count > 0:
        yield Paragraph(("And ", Number(count), " more, which ", _code("--to json"), " lists."))


def _conclusion(change: Change) -> Text:
    start, (first, *rest) = ("In ", _code(change.owner), ", "), change.path
    if first == "notes":
        news = " is new: " if change.new else " has gone. It said: "
        return (*start, "the warning ", _code(rest[0]), news, change.new or change.old)
    subject: Text
    if first in _SUBJECTS:
        subject = (_SUBJECTS[str(first)], _code(rest[0]))
    elif rest:
        subject = (_code(".".join(map(str, change.path[:-1]))),)
    else:
        subject = ("the overall test" if first == "f_p" else "the test",)
    before, after = (_evidence(entry, change.path[-1]) for entry in change.entries)
    was, now = (f" was {change.old} (", *before, ")"), (f"is now {change.new} (", *after, ")")
    return (*start, *subject, *was, ", and ", *now, ".")


def _evidence(entry: Figures, key: str | int) -> Text:
    if key == "estimate" and entry.get("low") is not None and "statistic" not in entry:
        estimate, low, high = (
            shown(name, entry, entry[name]) for name in ("estimate", "low", "high")
        )
        return (*estimate, "; interval ", *low, " to ", *high)
    p = entry["p" if key == "estimate" else str(key)]
    if p is None:
        return ("it has no p-value",)
    text = shown("p", entry, p)
    return ("p ", *text) if isinstance(text[0], str) else ("p = ", *text)


def _figures(found: Sequence[Change], several: bool) -> Iterator[Node]:
    estimates = [change for change in found if change.move is not None]
    estimates.sort(key=lambda change: ("intercept" in change.path, -abs(change.move or 0)))
    headlines = [c for c in found if c.move is None and c.path[-1] in _HEADLINES]
    headlines.sort(key=lambda change: ".groups" in change.owner)
    chosen = _once(estimates + headlines or found)[:MOST_FIGURES]
    lines = []
    for change in chosen:
        key, before = change.path[-1], change.entries[0]
        name = (f"{change.report}: ", _code(change.name)) if several else _code(change.name)
        move = "" if change.move is None else Number(change.move, 2)
        lines.append(
            row(name, shown(key, before, change.old), shown(key, before, change.new), move)
        )
    yield TableNode((row("Figure", "Before", "After", "Move, in standard errors"),), tuple(lines))
    yield from _more(len(found) - len(chosen))


def _presence(change: Change) -> Text:
    return (_code(change.name), " is new." if change.kind == "added" else " has gone.")


def _reason(change: Change) -> Text:
    key = str(change.path[-1])
    if key == "sha256" and None in (change.old, change.new):
        verb = " is new." if change.old is None else " is no longer read."
        return ("The file ", _code(change.path[0]), verb)
    if key == "sha256":
        return ("The content of ", _code(change.path[0]), " changed.")
    start = ("In ", _code(change.owner), ", ")
    if key in _COUNTED:
        before, after = Number(change.old), Number(change.new)
        return (*start, _COUNTED[key], " went from ", before, " to ", after, ".")
    subject: Text = (_DEFINED[key],) if key in _DEFINED else (_code(key),)
    old, new = change.old, change.new
    if isinstance(old, dict) and isinstance(new, dict):
        old, new = _only_in(change.old, change.new), _only_in(change.new, change.old)
    return (*start, *subject, " went from ", *_setting(old), " to ", *_setting(new), ".")


def _only_in(own: Figures, other: Figures) -> Figures | None:
    return {key: value for key, value in own.items() if other.get(key) != value} or None


def _setting(value: object) -> Text:
    if value is None:
        return ("none",)
    return (_code(value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)),)


def _code(text: object) -> Styled:
    return Styled("code", (str(text),))
