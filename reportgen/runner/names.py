"""File names from users' text: safe on every system, and never the same for two things."""

import hashlib
import re
import unicodedata
from collections import Counter
from collections.abc import Collection, Iterable

_LONGEST = 80  # bytes


def folded(name: str) -> str:
    """Equal for names that some file system takes for one."""
    return unicodedata.normalize("NFC", name).casefold()


def safe_names(stem: str, values: Iterable[str], taken: Collection[str] = ()) -> dict[str, str]:
    """`STEM-VALUE` for each value. Names that clash, or are `taken`, end in their value's hash.

    A hash and not a count, so that no name passes to another value when the rows are reordered.
    """
    names = {value: f"{stem}-{_safe(value)}" for value in values}
    uses = Counter(map(folded, [*names.values(), *taken]))
    intact = Counter(folded(name) for value, name in names.items() if name == f"{stem}-{value}")
    intact.update(map(folded, taken))
    for value, name in names.items():
        keeps_it = name == f"{stem}-{value}" and intact[folded(name)] == 1
        if not _safe(value) or (uses[folded(name)] > 1 and not keeps_it):
            digest = hashlib.sha256(value.encode(errors="replace")).hexdigest()
            names[value] = f"{name.removesuffix('-')}-{digest[:8]}"
    return names


def _safe(value: str) -> str:
    composed = unicodedata.normalize("NFC", value)
    kept = "".join(c if unicodedata.category(c)[0] in "LMN" or c == "_" else "-" for c in composed)
    return re.sub("-+", "-", kept).encode()[:_LONGEST].decode(errors="ignore").strip("-")
