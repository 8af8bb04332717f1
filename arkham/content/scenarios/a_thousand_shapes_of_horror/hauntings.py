"""The scenario's story asset, and the treacheries that begin in its encounter deck."""

from arkham.catalog import Keyword
from arkham.content.common.encounter import discarded_by_testing, enters_threat_area, two_actions_to_discard
from arkham.content.scenarios.a_thousand_shapes_of_horror.unnamable import unnamable
from arkham.rules import can, do, stats
from arkham.rules.cards import Card, Investigator
from arkham.rules.declare import (
    EXHAUST,
    Script,
    SkillTest,
    after,
    at,
    at_most,
    by_you,
    card,
    constant,
    forced,
    harms_you,
    reaction,
    revelation,
    would,
)
from arkham.rules.events import Engaged, EntersPlay, HarmDealt, RoundEnds, Spawned
from arkham.rules.terms import LOCATIONS, THREAT_AREA, WILLPOWER, Period, Skill


@card("06189")
class TheSilverKey(Script):
    @reaction(would(HarmDealt, harms_you, lambda _, event: event.horror), cost=EXHAUST)
    async def steady(self, event: HarmDealt) -> None:
        """Exhaust this to cancel 1 of the horror that you are about to take."""
        event.horror -= 1
        await do.negated(self)


@card("06191")
class IndescribableApparition(Script):
    appear = enters_threat_area()
    dismiss = two_actions_to_discard()

    @constant(stats.SKILL)
    def unnerve(self, you: Investigator, _: Skill) -> int:
        """All your skills are 1 lower where The Unnamable is."""
        creature = unnamable(self.game) if you is self.you else None
        return -1 if creature is not None and creature.at is you.at else 0


@card("06192")
class GlowingEyes(Script):
    appear = enters_threat_area()

    @forced(at(RoundEnds))
    async def stare(self, _: RoundEnds) -> None:
        """As the round ends, take 1 horror per card in your threat area, 3 at most, and discard this."""
        you = self.you
        hidden = [held for held in you.hand if held.face.is_treachery and Keyword.HIDDEN in held.face.keywords]
        enemies = [enemy for enemy in self.game.enemies if enemy.engaged is you]
        await do.take_horror(you, min(3, len(you.threat_area + hidden + enemies)))
        await do.discard(self.card)


def _joins_it(this: Script, event: EntersPlay) -> bool:
    newcomer = event.subject
    if newcomer.is_swarm_card:
        # Those that come with a new host are counted as it engages.
        return newcomer.engaged is this.you and not isinstance(event.parent, Spawned)
    return newcomer is not this.card and newcomer.zone is THREAT_AREA and newcomer.holder is this.you


def _can_forget(this: Script) -> list[Card]:
    return can.discardable(this.you)


@card("06193")
class DeceptiveMemories(Script):
    appear = enters_threat_area()
    recollect = discarded_by_testing((WILLPOWER,), 3)

    @forced(after(EntersPlay, _joins_it), only_if=_can_forget)
    async def confuse(self, _: EntersPlay) -> None:
        """After another card joins your threat area, discard a card from your hand."""
        await do.choose_and_discard(self.you)

    @forced(after(Engaged, by_you), only_if=_can_forget)
    async def distract(self, event: Engaged) -> None:
        """After an enemy joins your threat area, discard a card from your hand for it and for each swarm card."""
        await do.choose_and_discard(self.you, 1 + len(event.subject.swarm))


@card("06194")
class SecretsInTheAttic(Script):
    @revelation
    async def creak(self) -> None:
        """Test willpower (3). If you fail, take 1 horror, and this stays beside the agenda."""
        await do.test(self, WILLPOWER, 3, failure=self._linger)

    async def _linger(self, _: SkillTest) -> None:
        await do.take_horror(self.you, 1)
        await do.put_on_table(self.card)

    @constant(stats.CANNOT_TRIGGER_FREE)
    def hush(self, _: Investigator, source: Card) -> bool:
        """Nobody can use the free abilities of locations."""
        return source.zone is LOCATIONS

    @forced(at(RoundEnds), limit=at_most(1, Period.ROUND))
    async def fade(self, _: RoundEnds) -> None:
        """One copy of this is discarded at the end of each round."""
        await do.discard(self.card)
