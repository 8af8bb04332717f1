"""The one place where a side's log, bag and investigators change. Each change keeps its reason."""

from collections import Counter
from typing import Literal

from arkham.campaign.state import CampaignState, Change, Entry, Member, Offer, Side, StoryLine
from arkham.catalog import catalog
from arkham.content.common.weakness_pool import bearer_experience, draw_weakness
from arkham.decks import Deck
from arkham.kernel import Randomness


def with_copies(deck: Deck, code: str, change: int) -> Deck:
    cards = Counter(deck.cards)
    cards[code] += change
    return deck.model_copy(update={"cards": dict(sorted((+cards).items()))})


class Ledger:
    """Writes to one side, for one reason, and tells the story of what it does."""

    def __init__(self, state: CampaignState, side: Side, why: str) -> None:
        self.state = state
        self.side = side
        self.why = why

    def tell(self, text: str, kind: Literal["heading", "story", "set-up", "effect"] = "effect") -> None:
        # The other group keeps its own books.
        if kind != "effect" or self.side.letter in self.state.sides:
            self.state.story.append(StoryLine(kind=kind, text=text, side=self.side.letter))

    def record(self, text: str) -> None:
        if text not in self.side.record:
            self.side.log.append(Entry(text=text, why=self.why))
            self.tell(f"Recorded: {text}.")

    def record_for_other_side(self, text: str) -> None:
        for other in self.state.sides.values():
            if other is not self.side:
                Ledger(self.state, other, self.why).record(text)
        if self.state.code is not None:
            self.side.outbox.append(Entry(text=text, why=self.why))

    def cross_out(self, text: str) -> None:
        for entry in self.side.log:
            if entry.text == text and entry.crossed_out is None:
                entry.crossed_out = self.why
                self.tell(f"Crossed out: {text}.")

    def tally(self, name: str, amount: int) -> None:
        if amount:
            self.side.marks.append(Change(name=name, amount=amount, why=self.why))
            self.tell(f"{name}: {amount:+}, making {self.side.tallies[name]}.")

    def change_bag(self, token: str, amount: int) -> None:
        amount = max(amount, -self.side.bag.count(token))
        if amount:
            self.side.tokens.append(Change(name=token, amount=amount, why=self.why))
            self.tell(f"{'Into' if amount > 0 else 'Out of'} the chaos bag: {', '.join([token] * abs(amount))}.")

    def earn(self, member: Member, experience: int) -> None:
        if experience:
            member.experience += experience
            member.earned = max(0, member.earned + experience)
            self.tell(f"{member.name} {'earns' if experience > 0 else 'loses'} {abs(experience)} experience.")

    def suffer(self, member: Member, physical: int = 0, mental: int = 0) -> None:
        member.physical_trauma += physical
        member.mental_trauma += mental
        for amount, kind in ((physical, "physical"), (mental, "mental")):
            if amount:
                self.tell(f"{member.name} {'suffers' if amount > 0 else 'heals'} {abs(amount)} {kind} trauma.")
        printed = catalog()[member.deck.front or member.deck.investigator]
        if physical > 0 and member.physical_trauma >= (printed.health or 0):
            self.lose(member, "killed")
        elif mental > 0 and member.mental_trauma >= (printed.sanity or 0):
            self.lose(member, "insane")

    def lose(self, member: Member, how: Literal["killed", "insane"]) -> None:
        if member.status in ("playing", "away"):
            member.awaits_successor = member.status == "playing"
            member.status = how
            self.tell(f"{member.name} is {'killed' if how == 'killed' else 'driven insane'}.")

    def change_deck(self, member: Member, code: str, copies: int, kind: str = "") -> None:
        """A change that costs nothing, and so is no part of an upgrade."""
        member.deck = with_copies(member.deck, code, copies)
        member.last_played = with_copies(member.last_played, code, copies)
        self.tell(f"{kind}{catalog()[code].label} {'joins' if copies > 0 else 'leaves'} {member.name}'s deck.")

    def exile(self, member: Member, code: str) -> None:
        deck = with_copies(member.deck, code, -1)
        member.deck = deck.model_copy(update={"exiled": (*deck.exiled, code)})
        self.tell(f"{catalog()[code].label} is exiled from {member.name}'s deck.")

    def remove_card(self, code: str) -> None:
        self.side.offers = [offer for offer in self.side.offers if offer.card != code]
        for member in self.side.members:
            if code in member.deck.cards:
                self.change_deck(member, code, -1)

    def offer(self, code: str, only_for: Member | None = None) -> None:
        self.side.offers.append(Offer(card=code, only_for=only_for.name if only_for else None))

    def gain_weakness(self, member: Member, code: str) -> None:
        self.change_deck(member, code, 1, "The weakness ")
        self.earn(member, bearer_experience(code))

    def gain_random_weakness(self, member: Member, trait: str = "") -> None:
        taken = [code for other in self.side.party for code in Counter(other.deck.cards).elements()]
        stream = f"weakness {member.name} {len(taken)}"
        players = len(self.side.party)
        self.gain_weakness(
            member, draw_weakness(Randomness(self.state.seed), stream, players, taken, trait=trait, campaign=True)
        )
