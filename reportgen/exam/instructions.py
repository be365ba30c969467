"""What a paper must say for its key to be the only right one."""

from collections.abc import Sequence

from reportgen.blocks.examining import Asked
from reportgen.blocks.names import Names
from reportgen.blocks.phrasing import sentences
from reportgen.document.nodes import Paragraph
from reportgen.document.text import Text
from reportgen.exam.answers import USUAL_DIGITS
from reportgen.exam.part import Dealt
from reportgen.exam.working import by_result
from reportgen.methods.catalogue import method_of


def instructions(asked: Sequence[Asked], dealt: Dealt, names: Names) -> Paragraph:
    remarks: list[Text] = []
    for result, own in by_result(asked).items():
        remarks += method_of(result.plan.spec).examining.remarks(own, names)
    return Paragraph(
        sentences([*_divisor_and_digits(asked, dealt, names), *dict.fromkeys(remarks)])
    )


def _divisor_and_digits(asked: Sequence[Asked], dealt: Dealt, names: Names) -> list[Text]:
    divisors = {}
    for one in asked:
        if divisor := method_of(one.result.plan.spec).examining.conventions(one).get("variance"):
            divisors[divisor] = one
    keep = names.say("exam.keep", digits=dealt.digits)
    if not divisors:
        return [keep]
    if len(divisors) == 2 or any(answer.divides_by_n_minus_1 for answer in dealt.answers):
        ending = "_as_asked"
    else:
        ending = "_n_minus_1" if "n-1" in divisors else ""
    if not any("cov" in one.result.quantities() for one in divisors.values()):
        return [names.say(f"exam.variance{ending}"), keep]
    if dealt.digits == USUAL_DIGITS and not ending:
        return [names.say("exam.instructions")]
    return [names.say(f"exam.divisor{ending}"), names.say("exam.digits", digits=dealt.digits)]
