"""`errata`: the figures of `expect` that differ from their source, misprints first."""

from collections.abc import Iterator
from dataclasses import replace

from reportgen.blocks.cells import across, row
from reportgen.blocks.maths import to_tex
from reportgen.blocks.names import Names
from reportgen.blocks.prose.markdown import Prose
from reportgen.document.nodes import Node, Paragraph, Row, TableNode
from reportgen.document.text import Math, Number, Styled, Text
from reportgen.formula.parser import parse
from reportgen.formula.tree import Call, Constant, Member, Quoted, names_in
from reportgen.formula.values import evaluate
from reportgen.language.digits import figure, lengthened
from reportgen.language.digits import printed as digits
from reportgen.methods.catalogue import method_of
from reportgen.report.context import Context
from reportgen.spec.parts import Wording
from reportgen.working.claims import Claim, rounds_to, stated_figure
from reportgen.working.scope import ResultScope


def errata(whole: Context, prose: Prose) -> Iterator[Node]:
    """Of a spec and its chapters."""
    names, audited = whole.names, [context for context in whole.family() if context.claims]
    verdicts = [claim.verdict for context in audited for claim in context.claims]
    counts = {verdict: verdicts.count(verdict) for verdict in ("agrees", "rounding", "misprint")}
    # The usual sentence has plural verbs, so a count of 1 needs the form without verbs.
    key = "errata.tally_listed" if 1 in counts.values() else "errata.tally"
    yield Paragraph(names.say(key, count=len(verdicts), **counts))
    for verdict in ("misprint", "rounding"):
        rows: list[Row] = []
        for context in audited:
            own = [_row(c, context, prose) for c in context.claims if c.verdict == verdict]
            if own and len(audited) > 1:
                rows.append(across((context.title,), 4, "subhead"))
            rows += own
        if rows:
            keys = ("figure", "printed", "right", f"why_{verdict}")
            head = row(*(names.say(f"errata.{key}") for key in keys))
            yield TableNode((head,), tuple(rows), names.say(f"errata.{verdict}"))


def _row(claim: Claim, context: Context, prose: Prose) -> Row:
    assert claim.spec.printed is not None
    stated = stated_figure(claim.spec.printed)
    printed = Number(float(stated), max(0, -int(stated.as_tuple().exponent)))
    right = lengthened(figure(claim.exact), printed.decimals + 1)
    if not right.scientific:
        # 0.957499 shown as 0.9575 would seem to round to a printed 0.958.
        choices = [replace(right, decimals=right.decimals + more) for more in range(12)]
        right = next((n for n in choices if not rounds_to(float(digits(n)), stated)), choices[0])
    name = _worded(claim.spec.name, context, prose) or _name(claim, context)
    why = _worded(claim.spec.misprint, context, prose) or _by_hand(claim, context.names)
    return row(name, printed, right, why)


def _worded(wording: Wording | None, context: Context, prose: Prose) -> Text:
    """Markdown only if it holds mathematics: elsewhere, 3*4*5 is no emphasis."""
    if wording and "$" in (text := wording.of(context.language.code)):
        return replace(prose, live=context.live).line(text)
    return (context.names.worded(wording),) if wording else ()


def _name(claim: Claim, context: Context) -> Text:
    """In words if the claim is about one figure of one result; else as typed."""
    names, typed = context.names, (Styled("code", (str(claim.name),)),)
    match claim.tree:
        case Member(owner, Quoted(key)):
            at = None
        case Call(Member(owner, Quoted(key)), (Constant(x),)):
            at = float(x)
        case _:
            return typed
    scope = evaluate(owner, context.study.scope)
    if not isinstance(scope, ResultScope):
        return typed
    result = scope.result
    name = method_of(result.plan.spec).figure_name(result, key, at, names)
    if not name or (names.one_result and result.group is None):
        return name or typed
    return names.say("errata.of_fit", figure=name, fit=names.title(result))


def _by_hand(claim: Claim, names: Names) -> Text:
    assert claim.spec.rounding is not None
    tree = parse(claim.spec.rounding, paths=True)
    if tree == claim.tree or isinstance(tree, Constant):
        return names.say("mistake.cut_off")
    if any(names_in(tree)):
        return (Styled("code", (str(claim.spec.rounding),)),)
    return (Math(to_tex(tree, str, names.language, inline=True)),)
