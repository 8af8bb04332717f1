"""Joe Diamond and his signature cards."""

from collections.abc import Sequence

from arkham.catalog import Slot
from arkham.content.common.selectors import has
from arkham.content.common.signatures import reclaimable
from arkham.rules import do, hunches, stats, values
from arkham.rules.cards import Card, Investigator
from arkham.rules.choices import best
from arkham.rules.declare import (
    FIGHT,
    SPEND_USE,
    Script,
    SkillTest,
    TokenEffect,
    action,
    by_you,
    card,
    constant,
    delayed,
    forced,
    in_phase,
    lasting_constant,
    on_token,
    play,
    to_itself,
    when,
    would,
)
from arkham.rules.events import GameEnds, HunchReturned, PhaseBegins, PhaseEnds
from arkham.rules.terms import Period, Phase, Token, Zone


def _is_insight_event(card: Card) -> bool:
    return card.face.is_event and has(card, "Insight")


async def _recycle_an_insight(you: Investigator) -> None:
    insights = reclaimable(you, _is_insight_event)
    if chosen := await do.maybe_choose_card(you, "Put which Insight under your hunch deck?", insights, "None"):
        await hunches.put_at_bottom(chosen)


def _hunch(this: Script) -> list[Card]:
    """The revealed card that a lasting effect is about."""
    return [card for card in this.you.hunch_deck if this.effect is not None and card.handle == this.effect.target]


@card("05002")
class JoeDiamond(Script):
    hunch_deck = hunches.HunchDeck(
        "At set-up, 11 of your Insight events, Unsolved Case among them, become your hunch deck.",
        11,
        _is_insight_event,
        lambda card: card.name == "Unsolved Case",
    )

    @forced(when(PhaseBegins, in_phase(Phase.INVESTIGATION)), only_if=lambda this: this.you.hunch_deck)
    def have_a_hunch(self, _: PhaseBegins) -> None:
        """As the investigation phase begins, reveal your top hunch. You may play it in that phase for 2 less.

        If you do not, it is shuffled back.
        """
        top = hunches.reveal_top(self.you)
        for ability in (JoeDiamond.playable, JoeDiamond.discount, JoeDiamond.shuffled_back):
            do.begin(self, ability, Period.PHASE, target=top)

    @lasting_constant(stats.ALSO_PLAYABLE)
    def playable(self, you: Investigator) -> list[Card]:
        """You may play the revealed hunch as if from your hand."""
        return _hunch(self) if you is self.you else []

    @lasting_constant(stats.RESOURCE_COST)
    def discount(self, _: Investigator, card: Card) -> int:
        """The revealed hunch costs 2 less."""
        return -2 * (card in _hunch(self))

    @delayed(when(PhaseEnds))
    async def shuffled_back(self, _: PhaseEnds) -> None:
        """When the phase ends, the revealed hunch is shuffled back."""
        for hunch in _hunch(self):
            await hunches.shuffle_back(hunch, self.you)

    @on_token(Token.ELDER_SIGN)
    def elder_sign(self, _: SkillTest) -> TokenEffect:
        """+1. You may put an Insight event from your discard pile under your hunch deck."""
        return TokenEffect(1, now=lambda _: _recycle_an_insight(self.you))


@card("05009")
class DetectivesColt1911s(Script):
    @constant(stats.NEEDS_NO_SLOT)
    def holstered(self, asset: Card, slot: Slot, among: Sequence[Card]) -> bool:
        """Up to 2 of your Tools take up no hand slot."""
        if slot is not Slot.HAND or self.card not in among:
            return False
        tools = [tool for tool in among if has(tool, "Tool")]
        return asset in sorted(tools, key=lambda tool: -tool.face.slots.count(Slot.HAND))[:2]

    @action(FIGHT, cost=SPEND_USE)
    async def shoot(self) -> None:
        """Spend 1 ammo to fight with +1 combat and +1 damage.

        If that defeats an enemy, you may put an Insight event from your discard pile under your hunch deck.
        """
        await do.fight(self, bonus=1, damage=1, on_defeat=lambda _: _recycle_an_insight(self.you))


@card("05010")
class UnsolvedCase(Script):
    @play()
    async def reopen(self) -> None:
        """Give up 1 clue to wherever the shroud is highest. This then leaves the game."""
        known = [place for place in self.game.locations if place.revealed and place.facts.shroud is not None]
        if self.you.clues and known:
            place = await do.choose_card(self.you, "Put your clue where?", best(known, values.shroud))
            do.place_clues(place, 1, self.you)
        await do.remove_from_game(self.card)

    @forced(would(HunchReturned, to_itself), works_in=[Zone.HUNCH_DECK])
    async def go_cold(self, event: HunchReturned) -> None:
        """If this would be shuffled back into your hunch deck, it goes to your threat area instead."""
        event.cancel()
        await do.put_into_threat_area(self.card, self.you)

    @forced(when(GameEnds, by_you))
    def regret(self, _: GameEnds) -> None:
        """If this is in your threat area when the game ends, you earn 2 less experience."""
        self.you.experience -= 2
