"""Showing cards in the printed wording and language that `arkham cards sync` fetched."""

import re
from collections.abc import Iterable

from arkham.catalog import catalog
from arkham.catalog.synced import Wording, printed_wording
from arkham.game.view import CardView, View
from arkham.printable import printable


class Translator:
    """With nothing synced, or when it is not `wanted`, it changes nothing."""

    def __init__(self, wanted: bool = True) -> None:
        self._wording = printed_wording() if wanted else {}
        self._titles: dict[str, str] = {}
        """Of every card, by English title."""
        self._met: dict[str, str] = {}
        """Of those that this game has shown, which are the only ones worth looking for in a sentence."""
        self._pattern: re.Pattern[str] | None = None
        for code, words in self._wording.items():
            if code in catalog():
                facts = catalog()[code]
                back = None if facts.unrevealed is None else facts.unrevealed.name
                for title, printed in (
                    (facts.name, words.name),
                    (facts.subname, words.subname),
                    (back, words.back_name),
                ):
                    if title and printed and title != printed:
                        self._titles.setdefault(title, printable(printed))

    def meet(self, cards: Iterable[CardView]) -> None:
        known = len(self._met)
        for card in cards if self._titles else ():
            for title in (card.name, *re.split(r": | \(|\)", card.name)):
                if title in self._titles:
                    self._met[title] = self._titles[title]
        if len(self._met) > known:
            titles = "|".join(map(re.escape, sorted(self._met, key=len, reverse=True)))
            self._pattern = re.compile(rf"(?<!\w)(?:{titles})(?!\w)")

    def __call__(self, sentence: str) -> str:
        """The sentence, with the titles in it translated."""
        return sentence if self._pattern is None else self._pattern.sub(lambda found: self._met[found[0]], sentence)

    def text(self, card: CardView, view: View) -> tuple[str, ...]:
        hard = view.difficulty in ("hard", "expert")
        words: Wording | None = self._wording.get(card.code or "")
        printed = "" if words is None else words.plain("back_text" if hard and card.kind == "scenario" else "text")
        return tuple(map(printable, filter(None, printed.splitlines()))) or card.text
