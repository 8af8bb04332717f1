"""Putting a log, a bag or an investigator right by hand."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

from arkham.campaign import CampaignError, Member, Side
from arkham.campaign.corrections import tally_names
from arkham.campaign.guide import find_guide
from arkham.campaign.reports import side_title
from arkham.catalog import catalog
from arkham.rules.terms import Token
from arkham.session.campaigns import HostedCampaign
from arkham.tui.cards.showing import by_title
from arkham.tui.menus import Entry, Question
from arkham.tui.sheets import Sheet


class Corrections:
    def __init__(self, sheet: Sheet, campaign: HostedCampaign) -> None:
        self._sheet, self._campaign = sheet, campaign

    def open(self) -> None:
        entries = []
        for side in self._campaign.sides.values():
            entries.append(Entry(side_title(self._campaign, side), "Log, tallies and bag", partial(self._side, side)))
            about = "Experience, trauma and cards"
            entries += [Entry(f"  {each.name}", about, partial(self._member, each)) for each in side.members]
        self._sheet.offer("Correct by hand", entries, "This also records what player cards did at a real table.")

    def _side(self, side: Side) -> None:
        def correct(**changes: Any) -> None:
            self._sheet.say(" ".join(self._campaign.correct(side.letter, **changes)))

        def tally(name: str) -> Entry:
            return self._number(name, side.tallies.get(name, 0), lambda total: correct(tallies={name: total}))

        entries = [
            self._text(
                "Record an entry",
                "Its words, as the guide or the card gives them.",
                lambda text: correct(record=[text]),
            ),
            *self._pick(
                "Cross out an entry", {text: text for text in side.record}, lambda text: correct(cross_out=[text])
            ),
            *map(tally, tally_names(find_guide(self._campaign.name), side.letter)),
            *self._pick("Add a token", _named(Token), lambda token: correct(add_tokens=[token])),
            *self._pick("Remove a token", _named(side.bag), lambda token: correct(remove_tokens=[token])),
        ]
        self._sheet.offer(side_title(self._campaign, side), entries)

    def _member(self, member: Member) -> None:
        def correct(**changes: Any) -> None:
            self._campaign.correct_investigator(member.name, **changes)

        cards = sorted((catalog()[code] for code in member.deck.cards), key=by_title)
        held, fates = {card.code: card.label for card in cards}, {"killed": "Killed", "insane": "Driven insane"}
        entries = [
            self._number("Unspent experience", member.experience, lambda total: correct(experience=total)),
            self._number("Physical trauma", member.physical_trauma, lambda total: correct(physical_trauma=total)),
            self._number("Mental trauma", member.mental_trauma, lambda total: correct(mental_trauma=total)),
            self._text(
                "Add a card, for nothing", "Its name, such as Beat Cop (2).", lambda name: correct(add_cards=[name])
            ),
            *self._pick("Remove a card", held, lambda code: correct(remove_cards=[code])),
            *self._pick("Exile a card", held, lambda code: correct(exile=[code])),
            *self._pick("Killed or insane", fates, lambda how: correct(lost=how)),
        ]
        self._sheet.offer(member.name, entries)

    def _text(self, title: str, note: str, then: Callable[[str], None]) -> Entry:
        return Entry(title, "", lambda: self._sheet.app.push_screen(Question(title, note, then)))

    def _number(self, title: str, now: int, then: Callable[[int], None]) -> Entry:
        def take(typed: str) -> None:
            if not typed.isdecimal():
                raise CampaignError("Type a whole number.")
            then(int(typed))

        return Entry(
            title, str(now), lambda: self._sheet.app.push_screen(Question(title, "The new total.", take, str(now)))
        )

    def _pick(self, title: str, labels: dict[str, str], then: Callable[[str], None]) -> list[Entry]:
        options = [Entry(label, "", partial(then, key)) for key, label in labels.items()]
        return [Entry(title, "", partial(self._sheet.offer, title, options))] if options else []


def _named(tokens: Iterable[str]) -> dict[str, str]:
    return {str(token): str(token) for token in tokens}
