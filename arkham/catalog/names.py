"""Reading card names the way people type them."""

import re
import unicodedata
from collections.abc import Container, Iterable, Iterator
from itertools import accumulate
from typing import NamedTuple

_LIGATURES = str.maketrans({"æ": "ae", "œ": "oe", "ø": "o"})
_LONGEST_TITLE = 100
_WORD = re.compile(r"[^\W_]+")
# Round brackets, which a pack's name may nest once; square brackets; level pips; or bare words.
_QUALIFIER = re.compile(r"\(((?:[^()]|\([^()]*\))*)\)|\[([^\[\]]*)\]|([•●]+)|([^()\[\]•●]+)")
_LEVEL = re.compile(r"(?:level|lvl|lv|l|xp)?([0-9])(?:xp)?")


class Reading(NamedTuple):
    """One way to split a name into a title and what qualifies it, all folded. A level is "level2"."""

    title: str
    qualifiers: list[str]


def fold(name: str) -> str:
    """Reduce a name to its letters and digits, so that case, accents, spacing and punctuation do not matter."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", name).casefold().translate(_LIGATURES)))


def readings(name: str, titles: Container[str]) -> Iterator[Reading]:
    """Each way to start the name with one of the folded titles, the longest title first."""
    name = unicodedata.normalize("NFC", name)
    words = list(_WORD.finditer(name, 0, _LONGEST_TITLE))
    prefixes = list(accumulate(fold(word[0]) for word in words))
    for word, title in reversed(list(zip(words, prefixes, strict=True))):
        if title in titles:
            yield Reading(title, list(filter(None, map(_qualifier, _QUALIFIER.finditer(name, word.end())))))


def _qualifier(part: re.Match[str]) -> str:
    if pips := part[3]:
        return f"level{len(pips)}"
    folded = fold(part[0])
    # A digit outside brackets is as likely to be a number of copies.
    if (level := _LEVEL.fullmatch(folded)) and not (part[4] and folded.isdigit()):
        return f"level{level[1]}"
    return folded


def bare_title(name: str) -> str:
    return re.split(r"[(\[:]", name, maxsplit=1)[0]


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
