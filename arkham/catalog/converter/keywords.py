"""Finding a card's own keywords in its printed text."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal

from arkham.catalog import Keyword, Uses

_PLAIN = {keyword.value.capitalize(): keyword for keyword in Keyword} | {
    "Multiplayer only": Keyword.MULTIPLAYER_ONLY,
    "Campaign mode only": Keyword.CAMPAIGN_ONLY,
}
_WITH_BRACKETS = re.compile(r"(Bonded|Seal|Patrol) ?\((.+)\)")
_SWARMING = re.compile(r"Swarming (\d+|X)( ?\[per_investigator\])?")
_USES = re.compile(r"Uses ?\((\d+|X) (\[per_investigator\] )?(\w+)(.*)\)")
_UNCOUNTABLE_USES = {"aether", "ammo", "brilliance", "durability", "evidence", "inspiration", "renown", "time"}

# A sentence runs to the next full stop outside brackets and quotes; granted keywords are quoted or mid-sentence.
_SENTENCE = re.compile(r'(?:\([^)]*\)|"[^"]*"|“[^”]*”|[^.])+')
_ABILITY = re.compile(r"\[(action|reaction|fast|free|elder_sign)\]|<b>(Forced|Revelation|Objective)|- ")


@dataclass
class PrintedKeywords:
    keywords: set[Keyword] = field(default_factory=set)
    uses: Uses | None = None
    swarming: int | Literal["X"] | None = None
    swarming_per_investigator: bool = False
    bonded_to: str | None = None


def parse_keywords(text: str) -> PrintedKeywords:
    """A keyword is the card's own when it is a whole sentence that is no part of an ability."""
    printed = PrintedKeywords()
    for sentence in _sentences(text):
        if keyword := _PLAIN.get(sentence.capitalize()):
            printed.keywords.add(keyword)
        elif found := _WITH_BRACKETS.fullmatch(sentence):
            printed.keywords.add(Keyword(found[1].lower()))
            if found[1] == "Bonded":
                printed.bonded_to = found[2]
        elif found := _SWARMING.fullmatch(sentence):
            printed.keywords.add(Keyword.SWARMING)
            printed.swarming, printed.swarming_per_investigator = _number(found[1]), bool(found[2])
        elif found := _USES.fullmatch(sentence):
            # Words after the kind make the number a formula, as in "1 charge for each …".
            count = "X" if found[4] else _number(found[1])
            printed.uses = Uses(kind=_plural(found[3]), count=count, per_investigator=bool(found[2]))
    return printed


def _sentences(text: str) -> Iterator[str]:
    for line in text.splitlines():
        for sentence in map(str.strip, _SENTENCE.findall(line)):
            if _ABILITY.match(sentence):
                break
            yield sentence


def _number(printed: str) -> int | Literal["X"]:
    return "X" if printed == "X" else int(printed)


def _plural(kind: str) -> str:
    if kind.endswith("s") or kind in _UNCOUNTABLE_USES:
        return kind
    return kind[:-1] + "ies" if re.search(r"[^aeiou]y$", kind) else kind + "s"
