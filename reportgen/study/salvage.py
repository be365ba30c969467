"""What is left of a spec with mistakes, so that the same run can find those in its data too."""

from typing import Any

from reportgen.study.spec import Spec

_FOUNDATIONS = {"*", "data", "formula", "fits", "analyses", "params", "each", "lang", "exam"}
_NOTHING_SHOWN: dict[str, Any] = {"plots": {}, "report": (), "appendix": ()}


def sound_part(spec: Spec) -> Spec | None:
    """The spec without whatever a mistake touches, and without all that leans on that."""
    if spec.spoilt & _FOUNDATIONS or not all(p.is_sound for p in (spec.data, spec.exam) if p):
        return None
    fits = {name: fit for name, fit in spec.fits.items() if fit.is_sound}
    analyses = {name: one for name, one in spec.analyses.items() if one.is_sound}
    expect = {key: tuple(c for c in claims if c.is_sound) for key, claims in spec.expect.items()}
    expect = {} if "expect" in spec.spoilt else expect
    chapters = tuple(filter(None, map(sound_part, spec.chapters)))
    kept: dict[str, Any] = {
        "fits": fits,
        "analyses": analyses,
        "expect": expect,
        "chapters": chapters,
    }
    kept |= dict.fromkeys(spec.spoilt & {"title", "subtitle", "author", "date", "logo"})
    shown = [*spec.plots.values(), *spec.blocks]
    lost_some = len(fits) + len(analyses) < len(spec.named)
    if lost_some or "chapter_files" in spec.spoilt or chapters != spec.chapters:
        kept |= _NOTHING_SHOWN | {"expect": {}, "title": None, "subtitle": None}
        if spec.exam:
            return None
    elif spec.spoilt & _NOTHING_SHOWN.keys() or not all(part.is_sound for part in shown):
        kept |= _NOTHING_SHOWN
    return spec.model_copy(update=kept)
