"""What a campaign offers at each stage, and what each offer opens."""

from collections.abc import Sequence
from functools import partial

from arkham.campaign import CampaignError, Member, Side, Stage
from arkham.campaign.bags import scenario_at_hand
from arkham.campaign.reports import progress, scenario_title, side_title
from arkham.session.campaigns import HostedCampaign
from arkham.session.settings import Settings
from arkham.tui.campaign.bag import BagScreen
from arkham.tui.campaign.drawing import book_rows, story_rows
from arkham.tui.campaign.papers import Papers
from arkham.tui.campaign.players import Players
from arkham.tui.campaign.starting import SeatingScreen
from arkham.tui.campaign.upgrading import UpgradeScreen
from arkham.tui.dialogs import Pager
from arkham.tui.game.screen import GameScreen
from arkham.tui.menus import Entry
from arkham.tui.sheets import Sheet


class Steps:
    def __init__(self, sheet: Sheet, campaign: HostedCampaign, settings: Settings) -> None:
        self._sheet, self._campaign, self._settings = sheet, campaign, settings
        self.players, self.papers = Players(sheet, campaign, self._warn), Papers(sheet, campaign)

    def question(self, sides: Sequence[Side]) -> tuple[str, list[Entry]]:
        campaign, stage = self._campaign, self._campaign.stage
        if stage is Stage.QUESTION and (decision := campaign.decision) is not None:
            return decision.prompt, [Entry(each.label, "", partial(campaign.choose, each)) for each in decision.options]
        owed = [self.papers.sending(campaign.messages)] if campaign.owes_message else []
        playing = " or ".join(map(scenario_title, campaign.scenarios.values()))
        if stage is Stage.INVESTIGATORS and not any(side.members for side in sides):
            return "Who will you be?", [Entry("Choose investigators", "Decks are provided", self._seat)]
        if stage is Stage.INVESTIGATORS:
            return self.players.vacancy()
        if stage is Stage.GAME:
            return f"{playing} is under way", [Entry("Go on with the game", "", self.play)]
        if stage is Stage.TABLE:
            bag = Entry("Open the chaos bag", "Odds and draws", self.open_bag)
            return f"Playing {playing} at the table", [bag, Entry("It is over: enter the result", "", campaign.report)]
        if stage is Stage.WAITING:
            return "The interlude needs both groups", [*owed, self.papers.receiving(), *self._upgrades(sides)]
        if stage is Stage.OVER:
            ends = [Entry("Read the logs", "", self.show_log), Entry("Export it", "As Markdown", self.papers.export)]
            return progress(campaign), [*owed, *ends]
        due = [
            (side, scenario_title(campaign.scenarios[side.letter]))
            for side in sides
            if side.letter in campaign.scenarios
        ]
        plays = [Entry(f"Play {title}", "", partial(self._choose_lead, side)) for side, title in due]
        tables = [
            Entry(f"Set up {title} with real cards", "", partial(campaign.begin, side.letter, table=True))
            for side, title in due
        ]
        return "What next?", [*owed, *plays, *tables, *self._upgrades(sides)]

    def _upgrades(self, sides: Sequence[Side]) -> list[Entry]:
        members = [member for side in sides for member in side.party]
        return [self._upgrade(each) for each in members if each.experience or each.just_spent or each.deck.exiled]

    def _upgrade(self, member: Member) -> Entry:
        def edit() -> None:
            self._sheet.app.push_screen(UpgradeScreen(self._campaign, member.name, self._settings))

        about = f"{member.experience} XP to spend" + ", and exiled cards to replace" * bool(member.deck.exiled)
        return Entry(f"Upgrade {member.name}'s deck", about, edit)

    def _warn(self, warnings: Sequence[str]) -> None:
        self._campaign.notices += warnings

    def _seat(self) -> None:
        self._sheet.app.push_screen(SeatingScreen(self._campaign, self._warn))

    def _choose_lead(self, side: Side) -> None:
        def begin(lead: str) -> None:
            self._campaign.begin(side.letter, lead=lead)
            self.play()

        if len(side.party) == 1:
            begin(side.party[0].name)
            return
        bots = self._campaign.bots
        leads = [Entry(each.name, "A bot" * (each.name in bots), partial(begin, each.name)) for each in side.party]
        self._sheet.offer("Who leads?", leads, "The lead investigator makes the scenario's choices, and settles ties.")

    def play(self) -> None:
        self._sheet.app.push_screen(GameScreen(self._campaign.session(self._settings)))

    def open_decks(self) -> None:
        members = [each for side in self._campaign.sides.values() for each in side.members]
        self._one_of("Whose deck?", [self._upgrade(each) for each in members if each.status in ("playing", "away")])

    def open_bag(self) -> None:
        campaign, show = self._campaign, self._sheet.app.push_screen
        sides = list(campaign.sides.values())
        if campaign.stage is Stage.TABLE:
            sides = [side for side in sides if side.letter in campaign.scenarios]

        def entry(side: Side) -> Entry:
            about = scenario_title(scenario_at_hand(campaign, side))
            return Entry(side_title(campaign, side), about, lambda: show(BagScreen(campaign, side)))

        self._one_of("Which bag?", list(map(entry, sides)))

    def _one_of(self, heading: str, entries: list[Entry]) -> None:
        if not entries:
            raise CampaignError("Nobody is playing.")
        entries[0].run() if len(entries) == 1 else self._sheet.offer(heading, entries)

    def show_log(self) -> None:
        campaign = self._campaign
        sides = list(campaign.sides.values())
        self._sheet.app.push_screen(Pager("Campaign log", lambda width, _: book_rows(campaign, sides, width)))

    def show_story(self) -> None:
        story, has_sides = self._campaign.story, len(self._campaign.sides) > 1
        page = Pager("The story so far", lambda width, _: story_rows(story, width, has_sides=has_sides), at_end=True)
        self._sheet.app.push_screen(page)

    def undo(self) -> None:
        def take_back() -> None:
            undone = self._campaign.take_back(self._settings)
            self._sheet.say(f"Undone: {undone}" if undone else "There is nothing to undo.")

        if (at_stake := self._campaign.game_at_stake()) is None:
            take_back()
        else:
            ways = [Entry("Keep it", "", lambda: None), Entry("Take it back", "It must be played again", take_back)]
            self._sheet.offer("Undo", ways, f"This takes back {at_stake}.")
