"""Reading card names the way people type them."""

import re
import unicodedata
from collections.abc import Iterable
from typing import NamedTuple

_QUALIFIER = re.compile(r"\s*[(\[]([^()\[\]]*)[)\]]\s*$")
_LIGATURES = str.maketrans({"æ": "ae", "œ": "oe", "ø": "o"})


class NameQuery(NamedTuple):
    title: str
    subname: str | None
    level: int | None


def fold(name: str) -> str:
    """Reduce a name to its letters and digits, so that case, accents, spacing and punctuation do not matter."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", name).casefold().translate(_LIGATURES)))


def parse_name(name: str) -> NameQuery:
    """Split "Title (Subtitle) (2)" into folded parts. Both brackets are optional, and come in either order."""
    subname = level = None
    while found := _QUALIFIER.search(name):
        qualifier = found[1].strip()
        if level is None and re.fullmatch(r"[0-9]", qualifier):
            level = int(qualifier)
        elif subname is None:
            subname = fold(qualifier)
        else:
            break
        name = name[: found.start()]
    return NameQuery(fold(name), subname, level)


def did_you_mean(name: str, known: Iterable[str]) -> str:
    """A sentence, with a leading space, that offers the closest known names; empty if none is close."""
    from rapidfuzz import fuzz, process  # Only a mistake pays for this import.

    def closeness(typed: str, choice: str, **_: object) -> float:
        if len(typed) >= 4 and typed in choice:
            return max(85.0, fuzz.ratio(typed, choice))
        return fuzz.ratio(typed, choice)

    choices = {choice: fold(choice) for choice in sorted(set(known))}
    closest = process.extract(fold(name), choices, scorer=closeness, limit=3, score_cutoff=72)
    return f" Did you mean {' or '.join(choice for _, _, choice in closest)}?" if closest else ""
