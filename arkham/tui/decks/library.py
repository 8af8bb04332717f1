"""The list of decks."""

from collections.abc import Callable
from pathlib import Path

from rich.text import Text

from arkham.catalog import CardFacts, catalog
from arkham.decks import Deck, DeckError, ImportedDeck, check_deck, export_deck, unplayable
from arkham.decks.editing import buildable_investigators, starting_deck
from arkham.decks.library import discard_deck, keep_deck
from arkham.decks.summary import by_type
from arkham.printable import printable
from arkham.session.card_search import is_playable
from arkham.session.settings import Settings
from arkham.tui.decks.building import BuildScreen
from arkham.tui.decks.choosing import Shelved, shelf
from arkham.tui.decks.importing import ImportScreen
from arkham.tui.files import ask_to_write
from arkham.tui.lines import rule, spread, styled
from arkham.tui.menus import Entry
from arkham.tui.sheets import Cursor, Hint, Sheet, beside, filled, paragraphs

_WIDE = 110


class DecksScreen(Sheet):
    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self._settings, self._cursor = settings, Cursor("deck")
        self._decks: list[Shelved] = []
        self._about: list[str] = []
        self._faults: dict[Path, str] = {}
        self._is_stale = True

    def catch_up(self) -> None:
        if self._is_stale:
            known, (self._decks, self._faults) = self._decks, shelf()
            self._about, self._is_stale = [each.about for each in self._decks], False
            changed = [at for at, each in enumerate(self._decks) if each not in known]
            self._cursor.at = changed[0] if changed else min(self._cursor.at, len(self._decks) - 1)

    def _changed(self, _: object = None) -> None:
        self._is_stale = True

    def draw(self, width: int, height: int) -> list[Text]:
        self.catch_up()
        faults = paragraphs([styled(f"! {printable(fault)}", "harm") for fault in self._faults.values()], width)[:4]
        room = height - len(faults)
        if width >= _WIDE:
            left, right = width * 2 // 5, width - width * 2 // 5 - 2
            return [*filled(beside((self._list(left, room), left), (self._contents(right), right)), room), *faults]
        return [*filled([*self._list(width, room * 2 // 5), *self._contents(width)], room), *faults]

    def _list(self, width: int, height: int) -> list[Text]:
        def row(at: int, room: int) -> Text:
            return spread(Text(printable(self._decks[at].label)), styled(self._about[at], "quiet"), room)

        return filled([rule("Decks", width), *self._cursor.rows(len(self._decks), row, width, height - 1)], height)

    def _contents(self, width: int) -> list[Text]:
        deck = self._chosen.deck
        verdict, missing = check_deck(deck), unplayable(deck)
        lines = [styled(f"! {printable(problem.message)}", "harm") for problem in verdict.problems]
        lines += [styled(f"The engine cannot play {'; '.join(missing)}.", "accent")] * bool(missing)
        lines += [styled(printable(note), "quiet") for note in verdict.notes]
        for heading, cards in by_type(deck.cards).items():
            listed = ", ".join(f"{copies}× {catalog()[code].label}" for code, copies in cards.items())
            lines.append(styled(f"{heading}: ", "name") + Text(listed))
        note = styled("legal", "good") if verdict.valid else styled("not legal", "bad")
        return [rule(printable(deck.name), width, note, keep_note=True), *paragraphs(lines, width)]

    @property
    def _chosen(self) -> Shelved:
        return self._decks[self._cursor.at]

    def hints(self) -> list[Hint]:
        is_own = bool(self._decks) and not self._chosen.is_bundled
        return [
            ("Enter", "edit" if is_own else "edit a copy", "enter"),
            ("i", "import", "i"),
            ("n", "new", "n"),
            *[("c", "copy", "c"), ("d", "delete", "d")] * is_own,
            ("e", "export", "e"),
            ("Esc", "back", "escape"),
        ]

    def press(self, key: str) -> None:
        actions: dict[str, Callable[[], object]] = {
            "enter": self._edit,
            "c": lambda: self._build(self._copy()),
            "i": lambda: self.app.push_screen(ImportScreen(self._take), self._changed),
            "n": self._new,
            "d": self._delete,
            "e": self._export,
            "escape": self.dismiss,
            "q": self.dismiss,
        }
        if not self._cursor.move(key, len(self._decks)) and key in actions:
            actions[key]()

    def point(self, cursor: str, at: int) -> None:
        if self._cursor.at == at:
            self._edit()
        self._cursor.at = at

    def _build(self, deck: Deck, path: Path | None = None) -> None:
        self.app.push_screen(BuildScreen(deck, path, self._settings), lambda _: self.perform(self._changed))

    def _copy(self) -> Deck:
        chosen = self._chosen
        name = f"My {chosen.investigator}" if chosen.is_bundled else f"{chosen.deck.name}, copy"
        return chosen.deck.model_copy(update={"name": name})

    def _edit(self) -> None:
        chosen = self._chosen
        self._build(self._copy()) if chosen.is_bundled else self._build(chosen.deck, Path(chosen.source))

    def _take(self, imported: ImportedDeck) -> None:
        keep_deck(imported.deck)
        self._changed()
        self.say(" ".join(["Imported.", *imported.notes]))

    def _new(self) -> None:
        def entry(card: CardFacts) -> Entry:
            about = [
                *card.classes,
                *["parallel"] * bool(card.alternate_of),
                *["not playable"] * (not is_playable(card)),
            ]
            return Entry(card.name, ", ".join(about), lambda: self._build(starting_deck(card)))

        cards = sorted(buildable_investigators(), key=lambda card: not is_playable(card))
        self.offer("A new deck", map(entry, cards), "Whose is it? A letter jumps to the next such name.")

    def _delete(self) -> None:
        chosen = self._chosen
        if chosen.is_bundled:
            raise DeckError("That deck comes with arkham, and cannot be deleted.")

        def delete() -> None:
            self.say(f"Moved to {discard_deck(Path(chosen.source))}.")
            self._changed()

        self.offer(
            "Delete this deck?", [Entry("Keep it", "", lambda: None), Entry("Delete it", "", delete)], chosen.label
        )

    def _export(self) -> None:
        deck, stem = self._chosen.deck, Path(self._chosen.source).stem

        def write(name: str, text: str) -> None:
            question = ask_to_write("Export", "Where to?", name, text, lambda path: self.say(f"Written to {path}."))
            self.app.push_screen(question)

        forms = [
            Entry("JSON", "As ArkhamDB exports it", lambda: write(f"{stem}.json", export_deck(deck))),
            Entry("Text", "A list to read or post", lambda: write(f"{stem}.txt", export_deck(deck, "text"))),
        ]
        self.offer("Export", forms)
