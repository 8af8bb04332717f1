"""Setting up a single scenario."""

from textual.app import ComposeResult
from textual.widgets import Button, Input, Label, Select

from arkham.catalog.campaigns import campaign_of, scenario_facts
from arkham.content.scenarios.base import playable_scenarios
from arkham.decks import load_deck, unplayable
from arkham.decks.playability import skip_unplayable
from arkham.errors import ArkhamError
from arkham.game import Game
from arkham.game.starting import MOST_INVESTIGATORS
from arkham.rules.terms import Difficulty
from arkham.session.saves import new_session
from arkham.session.seating import Seating
from arkham.session.session import Session
from arkham.session.settings import Settings
from arkham.sim.bots import BOTS
from arkham.tui.decks.choosing import deck_choices
from arkham.tui.forms import Form, Picker, field, literal

FIRST_SCENARIO, FIRST_DECK = "the-gathering", "roland-banks"
_NOBODY, _PERSON = "", "person"


class NewGameScreen(Form[Session]):
    heading = "Single scenario"
    AUTO_FOCUS = "#begin"

    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self._settings = settings
        self._left_out: list[str] = []
        """What the player has been told that the decks must do without."""

    def fields(self) -> ComposeResult:
        scenarios = [
            (f"{each.facts.title} ({campaign_of(each.name).title})", each.name) for each in playable_scenarios()
        ]
        yield field("Scenario", Picker(scenarios, FIRST_SCENARIO, id="scenario"))
        yield field(
            "Difficulty", Picker([(level.title(), level.value) for level in Difficulty], "standard", id="level")
        )
        decks = deck_choices()
        players = [("A person", _PERSON), *[(f"The {name} bot", name) for name in BOTS]]
        yield field("Lead investigator", Picker(decks, FIRST_DECK, id="deck-0")).add_class("gap")
        for seat in range(1, MOST_INVESTIGATORS):
            deck = Picker([("Nobody", _NOBODY), *decks], _NOBODY, id=f"deck-{seat}")
            yield field(f"Investigator {seat + 1}", deck, Picker(players, _PERSON, id=f"player-{seat}"))
        keyboard = [("One person", False), ("Several people, who keep secrets", True)]
        yield field("At the keyboard", Picker(keyboard, False, id="shared"))
        yield field("Seed", Input(placeholder="Any", restrict=r"[0-9]{0,18}", compact=True, id="seed"))
        yield Button("Begin", variant="primary", compact=True, id="begin", classes="gap")
        yield Label(id="introduction", classes="note")

    def _picked(self, name: str) -> str:
        return str(self.query_one(f"#{name}", Picker).picked)

    def on_select_changed(self, _: Select.Changed) -> None:
        self.query_one("#introduction", Label).update(literal(scenario_facts(self._picked("scenario")).introduction))
        for seat in range(1, MOST_INVESTIGATORS):
            self.query_one(f"#player-{seat}").visible = self._picked(f"deck-{seat}") != _NOBODY

    def on_input_submitted(self) -> None:
        self.on_button_pressed()

    def on_button_pressed(self) -> None:
        taken = [seat for seat in range(MOST_INVESTIGATORS) if self._picked(f"deck-{seat}") != _NOBODY]
        players = [self._picked(f"player-{seat}") if seat else _PERSON for seat in taken]
        bots = {seat: player for seat, player in enumerate(players) if player != _PERSON}
        seed = self.query_one("#seed", Input).value
        try:
            decks, left_out = skip_unplayable(load_deck(self._picked(f"deck-{seat}")) for seat in taken)
            if left_out not in ([], self._left_out) and not any(map(unplayable, decks)):
                self._left_out = left_out
                self.query_one("#introduction", Label).update("")
                raise ArkhamError(f"{' '.join(left_out)} Press Begin again to play so, or choose another deck.")
            game = Game.start(
                self._picked("scenario"),
                decks,
                difficulty=self._picked("level"),
                seed=int(seed) if seed else None,
            )
        except ArkhamError as error:
            self.complain(str(error))
            return
        seating = Seating(bots, shared=bool(self.query_one("#shared", Picker).picked))
        self.dismiss(new_session(game, self._settings, seating)[0])
