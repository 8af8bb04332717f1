"""Starting a campaign, and choosing its first investigators."""

from collections.abc import Callable, Sequence

from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.widgets import Button, Input, Label, Select

from arkham.campaign import CampaignError
from arkham.campaign.guide import guides
from arkham.campaign.reports import side_title
from arkham.campaign.saves import new_save_path
from arkham.catalog import catalog
from arkham.decks import ImportedDeck, load_deck
from arkham.decks.library import keep_deck
from arkham.errors import ArkhamError
from arkham.game.starting import MOST_INVESTIGATORS
from arkham.rules.terms import Difficulty
from arkham.session.campaigns import HostedCampaign
from arkham.sim.bots import BOTS
from arkham.tui.decks.choosing import deck_choices
from arkham.tui.decks.importing import ImportScreen
from arkham.tui.forms import Form, Picker, field, literal

PERSON = "person"
KEYBOARDS = [("One person", False), ("Several people, who keep secrets", True)]
_FIRST_CAMPAIGN = "dream-eaters"
_FIRST_DECKS = ("roland-banks", "daisy-walker")
_NOBODY = ""


def player_choices() -> list[tuple[str, str]]:
    """The random bot is no partner to speak of, so it comes last."""
    bots = sorted(BOTS, key=lambda name: name == "random")
    return [("A person", PERSON), *[(f"The {name} bot", name) for name in bots]]


class NewCampaignScreen(Form[HostedCampaign]):
    heading = "New campaign"
    AUTO_FOCUS = "#begin"

    def fields(self) -> ComposeResult:
        titles = [(guide.title, name) for name, guide in guides().items()]
        yield field("Campaign", Picker(titles, _FIRST_CAMPAIGN, id="campaign"))
        levels = [(level.title(), level.value) for level in Difficulty]
        yield field("Difficulty", Picker(levels, "standard", id="level"))
        groups = [("One, which plays both sides", ""), *[(f"Two, and we play side {side}", side) for side in "AB"]]
        yield field("Groups", Picker(groups, "", id="group"))
        yield field("Their code", Input(placeholder="None, if we are the first to start", compact=True, id="code"))
        yield field("Name of the save", Input(placeholder="Any", max_length=60, compact=True, id="name"))
        yield field("Seed", Input(placeholder="Any", restrict=r"[0-9]{0,18}", compact=True, id="seed"))
        yield Button("Begin", variant="primary", compact=True, id="begin", classes="gap")
        yield Label(id="summary", classes="note")

    def _picked(self, name: str) -> str:
        return str(self.query_one(f"#{name}", Picker).picked)

    def _typed(self, name: str) -> str:
        return self.query_one(f"#{name}", Input).value.strip()

    def _group(self) -> str | None:
        return (len(guides()[self._picked("campaign")].sides) > 1 and self._picked("group")) or None

    def on_select_changed(self, _: Select.Changed) -> None:
        guide = guides()[self._picked("campaign")]
        self.query_one("#summary", Label).update(literal(guide.summary))
        for name, is_shown in (("group", len(guide.sides) > 1), ("code", self._group() is not None)):
            self.query_one(f"#{name}").query_ancestor(Horizontal).display = is_shown

    def on_input_submitted(self) -> None:
        self.on_button_pressed()

    def on_button_pressed(self) -> None:
        name, seed, group = self._typed("name"), self._typed("seed"), self._group()
        try:
            campaign = HostedCampaign.new(
                self._picked("campaign"),
                difficulty=self._picked("level"),
                seed=int(seed) if seed else None,
                group=group,
                code=(group and self._typed("code")) or None,
            )
            campaign.save(new_save_path(name or campaign.name, numbered=not name))
        except ArkhamError as error:
            self.complain(str(error))
        else:
            self.dismiss(campaign)


class SeatingScreen(Form[None]):
    """A row for each player, with a deck for each side. `warn` is told what is doubtful about the decks."""

    heading = "Investigators"
    AUTO_FOCUS = "#begin"
    DEFAULT_CSS = """
    SeatingScreen > VerticalScroll { width: 100; }
    SeatingScreen .field > .label { width: 9; }
    SeatingScreen .field > .column { color: $primary; padding-left: 0; }
    SeatingScreen .field > .player { width: 18; }
    SeatingScreen SelectCurrent Static { text-wrap: nowrap; text-overflow: ellipsis; }
    SeatingScreen .buttons { height: 1; margin-top: 1; }
    SeatingScreen .buttons > Button { margin-right: 2; }
    """

    def __init__(self, campaign: HostedCampaign, warn: Callable[[Sequence[str]], object]) -> None:
        super().__init__()
        self._campaign, self._warn, self._sides = campaign, warn, list(campaign.sides.values())
        self._values: dict[str, object] = {
            # Two groups who both take the default must not meet with the same investigator.
            f"deck-0-{side.letter}": _FIRST_DECKS[side.letter == "B" and (len(self._sides) > 1 or bool(campaign.code))]
            for side in self._sides
        }

    def _picker(self, name: str, choices: Sequence[tuple[str, object]]) -> Picker[object]:
        return Picker(choices, self._values.get(name, choices[0][1]), id=name)

    def fields(self) -> ComposeResult:
        decks = deck_choices()
        titles = [Label(literal(side_title(self._campaign, side)), classes="column") for side in self._sides]
        yield field("", *titles, Label("Played by", classes="column player"))
        for seat in range(MOST_INVESTIGATORS):
            choices = [("Nobody", _NOBODY)] * bool(seat) + decks
            pickers = [self._picker(f"deck-{seat}-{side.letter}", choices) for side in self._sides]
            player = self._picker(f"player-{seat}", player_choices()).add_class("player")
            yield field(f"Player {seat + 1}", *pickers, player)
        yield field("Keyboard", self._picker("shared", KEYBOARDS)).add_class("gap")
        if len(self._sides) > 1:
            ways = [("As listed", False), ("Toss a coin for each player's two decks", True)]
            yield field("Sides", self._picker("random", ways))
        with Horizontal(classes="buttons"):
            yield Button("Import a deck", compact=True, id="import")
            yield Button("Begin", variant="primary", compact=True, id="begin")
        yield Label("Each deck's basic weakness is drawn once, and kept for the whole campaign.", classes="note")

    def on_select_changed(self, event: Select.Changed) -> None:
        self._values[event.select.id or ""] = event.value
        for seat in range(MOST_INVESTIGATORS):
            is_taken = any(self._values.get(f"deck-{seat}-{side.letter}") for side in self._sides)
            self.query_one(f"#player-{seat}").visible = is_taken and seat > 0

    def on_button_pressed(self, event: Button.Pressed) -> None:
        if event.button.id == "import":
            self.app.push_screen(ImportScreen(lambda imported: keep_deck(imported.deck)), self._offer_imported)
            return
        try:
            self._seat()
        except ArkhamError as error:
            self.complain(str(error))
        else:
            self.dismiss(None)

    async def _offer_imported(self, imported: ImportedDeck | None) -> None:
        if imported is not None:
            await self.recompose()
            said = f"{imported.deck.name} is now in each list."
            self.query_one(".note", Label).update(literal(" ".join([said, *imported.notes])))
            self.query(Picker).first().focus()

    def _seat(self) -> None:
        players: dict[str, str | None] = {}
        lists = []
        for side in self._sides:
            sources = {seat: self._values.get(f"deck-{seat}-{side.letter}") for seat in range(MOST_INVESTIGATORS)}
            decks = {seat: load_deck(str(source)) for seat, source in sources.items() if source}
            lists.append(decks)
            for seat, deck in decks.items():
                player = str(self._values.get(f"player-{seat}", PERSON))
                players[catalog()[deck.investigator].name] = None if player == PERSON else player
        at_random = bool(self._values.get("random"))
        if at_random and lists[0].keys() != lists[1].keys():
            raise CampaignError("To toss a coin, each player needs a deck for each side.")
        self._warn(self._campaign.seat(*[list(decks.values()) for decks in lists], at_random=at_random))
        self._campaign.set_players(players, shared=bool(self._values.get("shared")))
