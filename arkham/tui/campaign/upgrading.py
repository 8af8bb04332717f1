"""Spending experience."""

from arkham.campaign import CampaignError, Quote
from arkham.catalog import CardFacts, catalog
from arkham.decks import Deck, DeckError, ImportedDeck
from arkham.decks.editing import with_card
from arkham.session.campaigns import HostedCampaign
from arkham.session.card_search import is_playable
from arkham.session.settings import Settings
from arkham.tui.cards.showing import by_title
from arkham.tui.decks.choosing import deck_entries
from arkham.tui.decks.editor import DeckEditor, Review
from arkham.tui.decks.importing import ImportScreen
from arkham.tui.menus import Entry
from arkham.tui.sheets import Hint


class UpgradeScreen(DeckEditor):
    keep_word = "buy"

    def __init__(self, campaign: HostedCampaign, investigator: str, settings: Settings) -> None:
        self._campaign, self._member = campaign, campaign.investigator(investigator)
        self._spent = 0
        super().__init__(self._member.deck, settings)
        if campaign.is_in_scenario:
            self.say("A scenario has begun, so nothing can be bought until it is over.")

    def _quote(self, deck: Deck) -> Quote:
        return self._campaign.quote(self._member.name, deck)

    def heading(self) -> str:
        return f"{self._member.name}'s deck"

    def on_offer(self, legal: list[CardFacts]) -> list[CardFacts]:
        """Higher levels of the cards in the deck come first, and then whatever else costs experience."""
        held = {catalog()[code].name for code in self._member.deck.cards}
        return sorted(
            (card for card in legal if card.level is not None),
            key=lambda card: (not is_playable(card), not card.level, card.name not in held, by_title(card)),
        )

    def review(self, deck: Deck) -> Review:
        quote = self._quote(deck)
        self._spent = quote.xp
        bill = [f"{step.xp:2} XP  {step.message}" for step in quote.steps]
        return Review(f"{quote.xp} of {quote.available} XP spent", quote.problems, quote.warnings, bill)

    def price_note(self, card: CardFacts) -> str:
        if card.level is None:
            return ""
        try:
            return f"one more: {self._quote(with_card(self.deck, card.code)).xp - self._spent:+} XP"
        except DeckError:
            return "no room for more"

    def check_change(self, card: CardFacts) -> None:
        if card.level is None:
            raise CampaignError(f"{card.label} joins or leaves the deck only when the campaign or a card says so.")

    def keep(self) -> None:
        if self.deck != self._member.deck:
            self._campaign.upgrade(self._member.name, self.deck)

    def more_hints(self) -> list[Hint]:
        return [("f", "file", "f")]

    def press_other(self, key: str) -> None:
        if key == "f":
            elsewhere = Entry(
                "A file, a link or pasted text", "", lambda: self.app.push_screen(ImportScreen(self._take))
            )
            kept = deck_entries(lambda deck: self._take(ImportedDeck(deck)), lambda name: name == self._member.name)
            self.offer("A whole new deck", [elsewhere, *kept], "It is priced first, and nothing is bought yet.")

    def _take(self, imported: ImportedDeck) -> None:
        quote = self._quote(imported.deck)
        self.change(quote.deck)
        self.say(" ".join([*imported.notes, *quote.warnings]))
