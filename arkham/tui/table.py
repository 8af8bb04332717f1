"""A view, ready to be drawn: what each card is called, and which is in focus."""

from collections.abc import Iterable
from functools import cached_property
from string import ascii_uppercase

from rich.text import Text

from arkham.game.view import CardView, InvestigatorView, View
from arkham.rules.faces import face
from arkham.session.translating import Translator
from arkham.session.wording import visible_cards
from arkham.tui.lines import link, styled


class Table:
    def __init__(self, view: View, seat: int, translator: Translator, cards: dict[int, CardView] | None = None) -> None:
        """`seat` is the investigator whose area is shown, unless another's card is looked at."""
        self.view, self.say = view, translator
        self.you = view.investigators[seat]
        self.cards = cards or visible_cards(view)
        self.focus: int | None = None
        self.is_browsing = False
        """The player has moved the focus, which otherwise follows the highlighted option."""
        translator.meet(self.cards.values())

    def title(self, location: CardView) -> str:
        """What it was called when it entered play."""
        if location.code is None:
            return location.name.rpartition(": ")[2].partition(" (")[0]
        facts = face(location.code).facts
        return (facts.unrevealed or facts).name

    @cached_property
    def _marks(self) -> dict[int, str]:
        """Letters for look-alikes. A location keeps its letter as those around it are revealed."""
        marks = {}
        for cards, kin in ((self.view.locations, self.title), (self.view.enemies, lambda enemy: enemy.name)):
            names, families = [card.name for card in cards], [kin(card) for card in cards]
            for position, card in enumerate(cards):
                if names.count(card.name) > 1:
                    marks[card.handle] = " " + ascii_uppercase[families[:position].count(families[position]) % 26]
        for host in self.view.enemies:
            marks |= {card.handle: marks.get(host.handle, "") for card in host.swarm}
        return marks

    def mark(self, card: CardView) -> str:
        return self._marks.get(card.handle, "")

    def name(self, card: CardView) -> str:
        return self.say(card.name) + self.mark(card)

    def first_name(self, you: InvestigatorView) -> str:
        return self.say(you.card.name).split()[0].strip('"')

    def initial(self, you: InvestigatorView) -> str:
        """A letter, or the seat's number if two share one."""
        letters = [self.first_name(other)[0] for other in self.view.investigators]
        return letters[you.seat] if letters.count(letters[you.seat]) == 1 else str(you.seat + 1)

    def focused(self, text: Text, card: CardView) -> Text:
        """Text that stands for a card: it can be clicked, and shows when the card is in focus."""
        text.stylize(link("card", card.handle))
        if card.handle == self.focus:
            text.stylize("focus" if self.is_browsing else "underline")
        return text

    def tag(self, card: CardView, role: str = "") -> Text:
        return self.focused(styled(self.name(card), role), card)

    def investigators_at(self, location: CardView) -> list[InvestigatorView]:
        return [you for you in self.view.investigators if you.fate is None and you.card.location == location.handle]

    def enemies_at(self, location: CardView) -> list[CardView]:
        return [enemy for enemy in self.view.enemies if enemy.location == location.handle]

    def threats(self, you: InvestigatorView) -> list[CardView]:
        return [*[enemy for enemy in self.view.enemies if you.seat in enemy.engaged_with], *you.threat_area]

    @property
    def shown_investigator(self) -> InvestigatorView:
        for you in self.view.investigators if self.is_browsing else ():
            if self.focus in _handles([you.card, *you.threat_area, *you.play_area, *you.hand]):
                return you
        return self.you

    @cached_property
    def areas(self) -> list[list[int]]:
        """All that can take the focus, in the groups that Tab steps through."""
        view, seats = self.view, len(self.view.investigators)
        own, *others = [view.investigators[(self.you.seat + step) % seats] for step in range(seats)]
        areas = [
            [*own.hand, *own.known_hunches.values()],
            [own.card, *own.threat_area, *own.play_area],
            view.locations,
            view.enemies,
            [*view.table[::-1], *view.resolving],
            *[[you.card, *you.threat_area, *you.play_area, *you.hand] for you in others],
        ]
        return [_handles(area) for area in areas if area]


def _handles(cards: Iterable[CardView]) -> list[int]:
    return [
        handle
        for card in cards
        for handle in (card.handle, *_handles([*card.attachments, *[under for under in card.beneath if under.code]]))
    ]
