"""`errata`: the figures of `expect` that differ from their source, misprints first."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from reportgen.analysis.claims import Claim, rounds_to, stated_figure
from reportgen.analysis.figures import STATISTICS, FitScope
from reportgen.blocks.context import Context
from reportgen.blocks.maths import to_tex
from reportgen.blocks.names import Voice
from reportgen.blocks.prose.markdown import Prose
from reportgen.blocks.tables.cells import across, row
from reportgen.document.nodes import Node, Paragraph, Row, Table
from reportgen.document.text import Math, Number, Styled, Text
from reportgen.formula.parser import parse
from reportgen.formula.tree import Call, Constant, Member, Quoted, names
from reportgen.formula.values import evaluate
from reportgen.language.digits import as_typed, figure, lengthened
from reportgen.language.digits import printed as digits
from reportgen.spec.models import Wording


@dataclass(frozen=True)
class Audit:
    """The claims of a spec, or of one chapter."""

    context: Context
    prose: Prose

    def worded(self, wording: Wording | None) -> Text:
        """Markdown only if it holds mathematics: elsewhere, 3*4*5 is no emphasis."""
        if wording and "$" in (text := wording.of(self.context.voice.language.code)):
            return self.prose.line(text)
        return (self.context.voice.worded(wording),) if wording else ()


def errata(audits: list[Audit], voice: Voice) -> Iterator[Node]:
    verdicts = [claim.verdict for audit in audits for claim in audit.context.claims]
    counts = {verdict: verdicts.count(verdict) for verdict in ("agrees", "rounding", "misprint")}
    yield Paragraph(voice.say("errata.tally", count=len(verdicts), **counts))
    for verdict in ("misprint", "rounding"):
        rows: list[Row] = []
        for audit in audits:
            own = [_row(claim, audit) for claim in audit.context.claims if claim.verdict == verdict]
            rows += [across((audit.context.title,), 4, "subhead")] * (
                bool(own) and len(audits) > 1
            ) + own
        if rows:
            keys = ("figure", "printed", "right", f"why_{verdict}")
            head = row(*(voice.say(f"errata.{key}") for key in keys))
            yield Table((head,), tuple(rows), voice.say(f"errata.{verdict}"))


def _row(claim: Claim, audit: Audit) -> Row:
    assert claim.spec.printed is not None
    stated = stated_figure(claim.spec.printed)
    printed = Number(float(stated), max(0, -int(stated.as_tuple().exponent)))
    right = lengthened(figure(claim.exact), printed.decimals + 1)
    if not right.scientific:
        # 0.957499 shown as 0.9575 would seem to round to a printed 0.958.
        choices = [replace(right, decimals=right.decimals + more) for more in range(12)]
        right = next((n for n in choices if not rounds_to(float(digits(n)), stated)), choices[0])
    return row(
        audit.worded(claim.spec.name) or _name(claim, audit),
        printed,
        right,
        audit.worded(claim.spec.misprint) or _by_hand(claim, audit.context.voice),
    )


def _name(claim: Claim, audit: Audit) -> Text:
    """In words if the claim is about one figure of one fit; else as typed."""
    voice = audit.context.voice
    match claim.tree:
        case Member(owner, Quoted(key)) if key in STATISTICS:
            name = voice.figure_name(key)
        case Call(Member(owner, Quoted("predict")), (Constant(x),)):
            name = voice.say("table.prediction_at", point=as_typed(float(x)))
        case _:
            return (Styled("code", (str(claim.name),)),)
    scope = evaluate(owner, audit.context.study.scope)
    if not isinstance(scope, FitScope):
        return (Styled("code", (str(claim.name),)),)
    anonymous = voice.one_fit and scope.fit.group is None
    return (
        name if anonymous else voice.say("errata.of_fit", figure=name, fit=voice.title(scope.fit))
    )


def _by_hand(claim: Claim, voice: Voice) -> Text:
    assert claim.spec.rounding is not None
    tree = parse(claim.spec.rounding, paths=True)
    if tree == claim.tree or isinstance(tree, Constant):
        return voice.say("mistake.cut_off")
    if any(names(tree)):
        return (Styled("code", (str(claim.spec.rounding),)),)
    return (Math(to_tex(tree, str, voice.language, inline=True)),)
