"""Joining, leaving, replacing the lost, and who plays whom."""

from collections.abc import Callable, Sequence
from functools import partial

from arkham.campaign import CampaignError, Member, Side, Stage
from arkham.campaign.reports import side_title
from arkham.decks import Deck
from arkham.session.campaigns import HostedCampaign
from arkham.tui.campaign.starting import KEYBOARDS, PERSON, player_choices
from arkham.tui.decks.choosing import deck_entries
from arkham.tui.decks.importing import ImportScreen
from arkham.tui.menus import Entry
from arkham.tui.sheets import Sheet


class Players:
    def __init__(self, sheet: Sheet, campaign: HostedCampaign, warn: Callable[[Sequence[str]], object]) -> None:
        self._sheet, self._campaign, self._warn = sheet, campaign, warn

    def open(self) -> None:
        campaign, entries = self._campaign, []
        sides = list(campaign.sides.values())
        if not any(side.members for side in sides):
            raise CampaignError("Choose the first investigators first.")
        for side in sides:
            for member in side.members:
                if member.status in ("playing", "away"):
                    entries.append(Entry(member.name, self._who(member), partial(self._member, member)))
            if campaign.stage in (Stage.INVESTIGATORS, Stage.READY):
                about = side_title(campaign, side) if len(sides) > 1 else ""
                entries.append(Entry("A new investigator joins", about, partial(self._join, side)))
        keyboard = next(label for label, is_shared in KEYBOARDS if is_shared == campaign.is_shared)
        ways = [Entry(label, "", partial(campaign.set_players, {}, shared=shared)) for label, shared in KEYBOARDS]
        entries.append(Entry("At the keyboard", keyboard, partial(self._sheet.offer, "At the keyboard", ways)))
        self._sheet.offer("Players", entries)

    def vacancy(self) -> tuple[str, list[Entry]]:
        """The question about the first empty place, and its answers."""
        campaign = self._campaign
        letter, lost = campaign.vacancies[0]
        side = campaign.sides[letter]
        entries = [Entry("Choose a new investigator", "", partial(self._join, side, lost))]
        away = [member.name for member in side.members if member.status == "away"]
        entries += [Entry(f"Bring back {name}", "", partial(campaign.rejoin, name)) for name in away]
        if lost is not None:
            entries.append(Entry("That player sits out", "", partial(campaign.leave, lost)))
        entries.append(Entry("Give up the campaign", "It is lost", campaign.give_up))
        return f"Who takes {lost}'s place?" if lost else f"Who plays on in {side.title}?", entries

    def _who(self, member: Member) -> str:
        bot = self._campaign.bots.get(member.name)
        return "Sitting out" if member.status == "away" else f"The {bot} bot" if bot else "A person"

    def _member(self, member: Member) -> None:
        campaign, name = self._campaign, member.name

        def give(player: str) -> None:
            campaign.set_players({name: None if player == PERSON else player})

        entries = [Entry(f"{label} plays", "", partial(give, player)) for label, player in player_choices()]
        if member.status == "away":
            entries.insert(0, Entry("Come back", "", partial(campaign.rejoin, name)))
        else:
            entries.append(Entry("Sit out", "They can come back between scenarios", partial(campaign.leave, name)))
        self._sheet.offer(name, entries)

    def _join(self, side: Side, lost: str | None = None) -> None:
        campaign = self._campaign
        before = {member.name for each in campaign.sides.values() for member in each.members}

        def join(deck: Deck, notes: Sequence[str] = ()) -> None:
            self._warn([*notes, *campaign.join(deck, side.letter)])
            *others, joined = campaign.sides[side.letter].party
            if lost in campaign.bots and any(member.name not in campaign.bots for member in others):
                campaign.set_players({joined.name: campaign.bots[lost]})

        def from_elsewhere() -> None:
            self._sheet.app.push_screen(ImportScreen(lambda imported: join(*imported)))

        entries = [
            *deck_entries(join, lambda name: name not in before),
            Entry("A file, a link or pasted text", "", from_elsewhere),
        ]
        self._sheet.offer(f"Who joins {side.title}?", entries, "They start with no experience and no trauma.")
