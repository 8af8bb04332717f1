"""Editing one of the player's own decks."""

from pathlib import Path

from textual.app import ComposeResult
from textual.widgets import Button, Input

from arkham.catalog import CardFacts, catalog
from arkham.decks import Deck, check_deck, deck_experience, unplayable
from arkham.decks.build import Build
from arkham.decks.checks.picks import offered_picks, pick_name
from arkham.decks.choosing import parallel_versions
from arkham.decks.library import keep_deck
from arkham.session.card_search import is_playable
from arkham.session.settings import Settings
from arkham.tui.cards.showing import by_title
from arkham.tui.decks.editor import DeckEditor, Review
from arkham.tui.forms import Form, Picker, field
from arkham.tui.sheets import Hint

_OPEN = ""


class BuildScreen(DeckEditor):
    """With no path, saving makes a new file. A deck with problems can be saved, to be finished later."""

    def __init__(self, deck: Deck, path: Path | None, settings: Settings) -> None:
        self._path = path
        super().__init__(deck, settings)

    def heading(self) -> str:
        investigator = catalog()[self.deck.investigator].name
        return investigator if self.deck.name == investigator else f"{self.deck.name} ({investigator})"

    def on_offer(self, legal: list[CardFacts]) -> list[CardFacts]:
        weaknesses = [card for card in catalog() if card.weakness == "basic" and not card.reprint_of]
        return sorted(
            [*legal, *weaknesses], key=lambda card: (not is_playable(card), card.level is None, by_title(card))
        )

    def review(self, deck: Deck) -> Review:
        verdict, missing = check_deck(deck), unplayable(deck)
        notes = [f"The engine cannot play {'; '.join(missing)}."] * bool(missing)
        headline = f"{deck_experience(deck)} XP" + f", taboo list {deck.taboo}" * (deck.taboo is not None)
        return Review(headline, [problem.message for problem in verdict.problems], [*notes, *verdict.notes])

    def keep(self) -> None:
        self._path = keep_deck(self.deck, self._path)

    def more_hints(self) -> list[Hint]:
        return [("o", "options", "o")]

    def press_other(self, key: str) -> None:
        if key == "o":
            self.app.push_screen(DeckOptions(self.deck), self._take_options)

    def _take_options(self, deck: Deck | None) -> None:
        if deck is not None:
            self.perform(lambda: self.change(deck))


class DeckOptions(Form[Deck]):
    heading = "The deck's name and options"

    def __init__(self, deck: Deck) -> None:
        super().__init__()
        self._deck, self._picks = deck, offered_picks(Build(deck).main.rules)

    def fields(self) -> ComposeResult:
        deck = self._deck
        yield field("Name", Input(deck.name, max_length=max(80, len(deck.name)), compact=True))
        lists = [(f"{taboo.id}, from {taboo.start}", taboo.id) for taboo in reversed(catalog().taboos)]
        yield field("Taboo list", Picker([("None", 0), *lists], deck.taboo or 0, id="taboo"))
        versions = [(f"Parallel ({card.code})", card.code) for card in parallel_versions(catalog()[deck.investigator])]
        for side, code in (("front", deck.front), ("back", deck.back)) if versions else ():
            chosen = _OPEN if code is None else catalog().original(code).code
            yield field(f"The card's {side}", Picker([("The usual one", _OPEN), *versions], chosen, id=side))
        for key, values in self._picks.items():
            choices = [("Whichever suits the cards", _OPEN), *[(value.capitalize(), value) for value in values]]
            chosen = deck.choices.get(key, _OPEN)
            yield field(pick_name(key).capitalize(), Picker(choices, chosen if chosen in values else _OPEN, id=key))
        yield Button("Done", variant="primary", compact=True, classes="gap")

    def on_input_submitted(self) -> None:
        self.on_button_pressed()

    def on_button_pressed(self) -> None:
        picks = {key: self.query_one(f"#{key}", Picker).picked for key in self._picks}
        changes = {
            "name": self.query_one(Input).value.strip() or self._deck.name,
            "taboo": self.query_one("#taboo", Picker).picked or None,
            "choices": {key: value for key, value in (self._deck.choices | picks).items() if value != _OPEN},
        }
        sides = {str(picker.id): picker.picked or None for picker in self.query("#front, #back").results(Picker)}
        self.dismiss(self._deck.model_copy(update=changes | sides))
