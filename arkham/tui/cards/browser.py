"""The card browser."""

from collections.abc import Callable
from functools import partial

from rich.text import Text
from textual import events

from arkham.catalog import CardFacts, CardType, catalog
from arkham.decks.phrases import counted
from arkham.session.card_search import is_playable
from arkham.session.settings import Settings
from arkham.tui.cards.showing import (
    UNPLAYABLE,
    CardList,
    by_title,
    card_index,
    card_page,
    card_pane,
    card_row,
    is_player_card,
)
from arkham.tui.lines import flowed, link, rule, styled
from arkham.tui.sheets import Hint, Sheet, beside, filled

_EXAMPLE = "a title, trait or pack; a level such as 0-2; text:clue"
_CLASSES = ("guardian", "seeker", "rogue", "mystic", "survivor", "neutral")
_WIDE, _DETAIL_ROWS = 110, 8


def _filters() -> list[dict[str, Callable[[CardFacts], bool]]]:
    """Each one's settings, the first being the default. Encounter cards would spoil the story."""

    def anything(_: CardFacts) -> bool:
        return True

    return [
        {"player cards": is_player_card, "encounter cards": lambda card: not is_player_card(card), "all": anything},
        {"any class": anything} | {name: partial(lambda name, card: name in card.classes, name) for name in _CLASSES},
        {"any type": anything} | {kind.value: partial(lambda kind, card: card.type is kind, kind) for kind in CardType},
        {"any level": anything} | {f"level {n}": partial(lambda n, card: card.level == n, n) for n in range(6)},
        {"playable or not": anything, "playable": is_playable, "not playable": lambda card: not is_playable(card)},
    ]


class CardBrowser(Sheet):
    def __init__(self, settings: Settings) -> None:
        super().__init__()
        cards = sorted((card for card in catalog() if not card.reprint_of and not card.is_back), key=by_title)
        self._list = CardList(card_index(cards, settings))
        self._filters = _filters()
        self._set = [0] * len(self._filters)
        self._filter = 0
        self._change(0)

    def draw(self, width: int, height: int) -> list[Text]:
        cards = self._list
        chips = [
            styled(f"‹{list(options)[chosen]}›", "focus" if at == self._filter else "accent" if chosen else "quiet")
            for at, (options, chosen) in enumerate(zip(self._filters, self._set, strict=True))
        ]
        for at, chip in enumerate(chips):
            chip.stylize(link("filter", at))
        top = [
            rule("Cards", width, f"{counted(len(cards.found), 'card')}; {UNPLAYABLE} is not playable yet"),
            cards.search_line(width, is_typing=True, example=_EXAMPLE),
            *[Text(" ") + row for row in flowed(chips, width - 1, " ")],
            rule("", width),
        ]
        room = height - len(top)
        if width < _WIDE:
            detail = card_pane(cards.index, cards.current, width, _DETAIL_ROWS, "Enter")
            return [*top, *self._rows(width, room - _DETAIL_ROWS), *detail]
        left, right = width // 2, width - width // 2 - 2
        detail = card_pane(cards.index, cards.current, right, room + 1, "Enter")
        return [*top[:-1], *beside(([rule("", left), *self._rows(left, room)], left), (detail, right))]

    def _rows(self, width: int, height: int) -> list[Text]:
        found, index = self._list.found, self._list.index
        rows = self._list.cursor.rows(len(found), lambda at, room: card_row(index, found[at], room), width, height)
        return filled(rows or [styled(" No card fits.", "quiet")], height)

    def hints(self) -> list[Hint]:
        return [
            ("↑↓", "choose", "down"),
            ("Enter", "read", "enter"),
            ("Tab", "next filter", "tab"),
            ("←→", "change it", "right"),
            ("Esc", "clear" if self._list.query else "back", "escape"),
        ]

    def press(self, key: str) -> None:
        cards = self._list
        if cards.type(key) or cards.cursor.move(key, len(cards.found)):
            return
        if key in ("tab", "shift+tab"):
            self._filter = (self._filter + (1 if key == "tab" else -1)) % len(self._filters)
        elif key in ("left", "right"):
            self._change(1 if key == "right" else -1)
        elif key == "enter" and cards.current is not None:
            self.app.push_screen(card_page(cards.index, cards.current))
        elif key == "escape":
            cards.narrow("") if cards.query else self.dismiss()

    def point(self, cursor: str, at: int) -> None:
        if cursor == "filter":
            self._filter = at
            self._change(1)
        elif self._list.cursor.at == at:
            self.press("enter")
        else:
            self._list.cursor.at = at

    def on_paste(self, event: events.Paste) -> None:
        self.perform(lambda: self._list.narrow(self._list.query + event.text))

    def _change(self, step: int) -> None:
        self._set[self._filter] = (self._set[self._filter] + step) % len(self._filters[self._filter])
        tests = [list(options.values())[chosen] for options, chosen in zip(self._filters, self._set, strict=True)]
        self._list.narrow(keeps=lambda card: all(test(card) for test in tests))
