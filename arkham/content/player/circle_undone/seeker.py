"""The Circle Undone's Seeker assets and skills, with their other levels."""

from functools import partial

from arkham.content.common.player import skill_bonus
from arkham.content.common.spells import choose_deck, visible_decks
from arkham.content.common.study import last_clue_here, revealed
from arkham.content.common.tarot import enters_from_opening_hand
from arkham.content.player.circle_undone.multiclass import TOTEM_TRIGGER, GrislyTotem
from arkham.rules import can, do, stats
from arkham.rules.cards import Card, Investigator
from arkham.rules.declare import (
    EXHAUST,
    INVESTIGATE,
    SPEND_USE,
    Cost,
    Limit,
    Script,
    action,
    after,
    card,
    constant,
    free,
    reaction,
)
from arkham.rules.events import CardCommitted, CluesDiscovered
from arkham.rules.geography import distances
from arkham.rules.script import Ability
from arkham.rules.skilltests.model import Result
from arkham.rules.terms import DECK, INTELLECT, WILLPOWER, Period, Skill, Zone

EVIDENCE = "evidence"


@card("05024")
class FingerprintKit(Script):
    @action(INVESTIGATE, cost=[EXHAUST, SPEND_USE])
    async def dust(self) -> None:
        """Exhaust this and spend 1 supply to investigate with +1 intellect, for 1 extra clue."""
        await do.investigate(self, bonus=1, clues=1)


@card("05026")
class Curiosity(Script):
    @constant(stats.ICONS, works_in=[Zone.COMMITTED])
    def pique(self, card: Card, icon: Skill | None) -> int:
        """It has 1 more willpower and intellect icon while you hold 4 cards, and 2 more of each while you hold 7."""
        if card is not self.card or icon not in (WILLPOWER, INTELLECT):
            return 0
        held = len([other for other in self.you.hand if other is not card])
        return (held >= 4) + (held >= 7)


@card("05027")
class Death(Script):
    insight = skill_bonus(INTELLECT)
    dealt = enters_from_opening_hand()


@card("05153")
class MrRook(Script):
    @free(cost=[EXHAUST, SPEND_USE], only_if=lambda this: this.you.deck)
    async def deal(self) -> None:
        """Exhaust him and spend 1 secret to search your top 3, 6 or 9 cards, draw one, and shuffle.

        If there are weaknesses among the others, you draw one of those too.
        """
        depth = await do.choose(self.you, "Search how many cards?", {"3": 3, "6": 6, "9": 9})
        take = partial(do.draw_these, self.you)
        await do.search_deck(self.you, take, depth=depth, and_one=lambda found: found.face.is_weakness)


@card("05154")
class HawkEyeFoldingCamera(Script):
    @reaction(after(CluesDiscovered, last_clue_here), limit=Limit(1, Period.GAME, for_each_subject=True))
    def photograph(self, _: CluesDiscovered) -> None:
        """Once for each location, after the last clue is discovered where you are, put 1 evidence on this."""
        do.add_counters(self.card, EVIDENCE, 1)

    @constant(stats.SKILL)
    def conviction(self, you: Investigator, skill: Skill) -> int:
        """You have +1 willpower with 1 evidence here, and +1 intellect with 2."""
        evidence = self.card.count(EVIDENCE) if you is self.you else 0
        return int((skill is WILLPOWER and evidence >= 1) or (skill is INTELLECT and evidence >= 2))

    @constant(stats.SANITY)
    def proof(self, card: Card) -> int:
        """You have +1 sanity with 3 evidence here."""
        return int(card is self.you and self.card.count(EVIDENCE) >= 3)


@card("05188")
class ScrollOfSecretsSeeker(Script):
    @action(cost=[EXHAUST, SPEND_USE], only_if=visible_decks)
    async def read(self) -> None:
        """Exhaust this and spend 1 secret to see the bottom 3 cards of any deck.

        You may discard one, and give one to its owner. The rest go to either end of that deck, in any order.
        """
        you = self.you
        seen = do.look_at_bottom(you, await choose_deck(self), 3)
        if unwanted := await do.maybe_choose_card(you, "Discard which card?", seen, "None"):
            seen.remove(unwanted)
        owned = [found for found in seen if found.zone is DECK]
        if wanted := await do.maybe_choose_card(you, "Add which card to its owner's hand?", owned, "None"):
            seen.remove(wanted)
        while seen:
            seen.remove(found := await do.choose_card(you, "Put which card back next?", seen))
            await do.put_on_deck(found, bottom=await do.choose(you, "Where?", {"Top": False, "Bottom": True}))
        # These come last, because what answers them may shuffle the deck or draw from it.
        if unwanted:
            do.show(unwanted)
            await do.discard(unwanted)
        if wanted:
            await do.return_to_hand(wanted)


@card("05194")
class GrislyTotemSeeker(GrislyTotem):
    @reaction(TOTEM_TRIGGER, cost=EXHAUST)
    async def empower(self, event: CardCommitted) -> None:
        """After you commit a card, exhaust this to repeat one of its icons. On a success the tester draws a card."""
        await self.repeat_an_icon(event.subject)
        if can.affect(self.you, event.test.you):
            result = Result("Grisly Totem: draw a card", self.card, self.you, lambda test: do.draw(test.you))
            event.test.on_success.append(result)


def _leap(reach: range, extent: str, cost: list[Cost], paying: str) -> Ability:
    def places(this: Script) -> list[Card]:
        away = distances(this.game).get(this.you.location.id, {})
        return can.destinations(this.you, [far for far in revealed(this.game.locations) if away.get(far.id) in reach])

    text = f"{paying} to move straight to a revealed location {extent} connections away."
    return action(cost=cost, target=places, text=text)(lambda this: do.move(this.you, this.target))


@card("05232")
class EsotericAtlas(Script):
    leap = _leap(range(2, 3), "exactly 2", [SPEND_USE, EXHAUST], "Exhaust this and spend 1 secret")


@card("60222")
class EsotericAtlas2(Script):
    leap = _leap(range(1, 4), "up to 3", [SPEND_USE], "Spend 1 secret")


@card("05276")
class Studious(Script):
    @constant(stats.OPENING_HAND)
    def prepared(self, you: Investigator) -> int:
        """Your opening hand has 1 more card."""
        return int(you is self.you)
