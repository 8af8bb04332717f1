"""The core set's Survivor cards."""

from functools import partial

from arkham.content.common.effects import for_each
from arkham.content.common.player import paid_boost
from arkham.content.common.selectors import clues_here, enemies_here, has, is_elite, you_can_draw, your_turn
from arkham.rules import can, do, stats
from arkham.rules.cards import Card
from arkham.rules.declare import (
    DISCARD_ITSELF,
    EXHAUST,
    FIGHT,
    HORROR_TO_ITSELF,
    Designator,
    Script,
    SkillTest,
    action,
    after,
    by_you,
    card,
    free,
    if_successful,
    investigating,
    play,
    reaction,
    when,
    without_abilities,
    would,
)
from arkham.rules.engagement import pack
from arkham.rules.events import EnemyAttacks, Evaded, TestFailed, TestSucceeded
from arkham.rules.terms import AGILITY, WILLPOWER, ActionType, Period, Token

without_abilities("01072")  # Leather Coat


@card("01073")
class Scavenging(Script):
    @reaction(
        after(TestSucceeded, by_you, investigating, lambda _, event: event.test.succeeded_by >= 2),
        cost=EXHAUST,
        target=lambda this: [found for found in this.you.discard if has(found, "Item")],
    )
    async def salvage(self, _: TestSucceeded) -> None:
        """After you investigate and succeed by 2 or more, exhaust this to take an Item from your discard pile."""
        await do.add_to_hand(self.you, [self.target])


@card("01074")
class BaseballBat(Script):
    @action(FIGHT)
    async def swing(self) -> None:
        """Fight with +2 combat and +1 damage. If a skull or auto-fail is revealed, discard this after the attack."""
        handle = self.card.handle
        test = await do.fight(self, bonus=2, damage=1)
        if self.card.handle == handle and test.reveal.showed(Token.SKULL, Token.AUTO_FAIL):
            await do.discard(self.card)


@card("01075")
class RabbitsFoot(Script):
    @reaction(after(TestFailed, by_you, you_can_draw), cost=EXHAUST)
    async def luck_turns(self, _: TestFailed) -> None:
        """After you fail a test, exhaust this to draw a card."""
        await do.draw(self.you)


def _evadable_here(this: Script) -> list[Card]:
    return [enemy for enemy in enemies_here(this) if enemy.host is None and can.evade(enemy)]


@card("01076")
class StrayCat(Script):
    @free(cost=DISCARD_ITSELF, target=lambda this: [enemy for enemy in _evadable_here(this) if not is_elite(enemy)])
    async def distract(self) -> None:
        """Discard this to evade, with no test, an enemy at your location that is not Elite."""
        await do.evade_enemy(self.you, self.target)


@card("01077")
class DigDeep(Script):
    willpower = paid_boost(WILLPOWER)
    agility = paid_boost(AGILITY)


@card("01078")
class CunningDistraction(Script):
    @play(Designator(ActionType.EVADE), only_if=_evadable_here)
    async def distract(self) -> None:
        """Evade every enemy at your location, with no test."""
        await for_each([enemy for enemy in enemies_here(self) if enemy.host is None], partial(do.evade_enemy, self.you))


@card("01079")
class LookWhatIFound(Script):
    @play(after(TestFailed, by_you, investigating, clues_here, lambda _, event: event.test.failed_by <= 2))
    async def stumble_upon(self, _: TestFailed) -> None:
        """Play after you fail an investigation by 2 or less, to discover 2 clues where you are."""
        await do.discover(self.you, 2)


@card("01080")
class Lucky(Script):
    @play(would(TestFailed, by_you, lambda _, event: event.test.automatic is None))
    def scrape_by(self, event: TestFailed) -> None:
        """Play when you would fail a test, for +2 to your skill value."""
        event.test.boost(self.card, 2)


@card("01084")
class Lucky2(Script):
    @play(would(TestFailed, by_you))
    async def scrape_by(self, event: TestFailed) -> None:
        """Play when you would fail a test, for +2 to your skill value and a card."""
        event.test.boost(self.card, 2)
        await do.draw(self.you)


@card("01081")
class SurvivalInstinct(Script):
    @if_successful(lambda this, test: test.action is ActionType.EVADE and can.affect(this.you, test.you))
    async def run(self, test: SkillTest) -> None:
        """If an evasion succeeds, the evader may disengage from all other enemies, and may move."""
        evader = test.you
        evaded = [] if test.target is None else pack(test.target)
        others = [enemy for enemy in self.game.enemies if enemy.engaged is evader and enemy not in evaded]
        if others and await do.confirm(evader, "Disengage from all your other enemies?"):
            for enemy in others:
                do.disengage(enemy)
        if destination := await do.maybe_choose_card(evader, "Move where?", can.destinations(evader), "Stay"):
            await do.move(evader, destination)


def _bystanders(this: Script, attack: EnemyAttacks) -> list[Card]:
    return [enemy for enemy in enemies_here(this) if enemy is not attack.subject]


@card("01082")
class Aquinnah(Script):
    @reaction(
        when(EnemyAttacks, by_you, _bystanders, lambda _, event: event.damage),
        cost=[EXHAUST, HORROR_TO_ITSELF],
    )
    async def deflect(self, event: EnemyAttacks) -> None:
        """When an enemy attacks you, exhaust this and deal it 1 horror to send the damage to another enemy here."""
        damage, event.damage = event.damage, 0
        await do.deal(await do.choose_card(self.you, "Deal the damage to", _bystanders(self, event)), damage)


def _can_be_lost(this: Script, event: Evaded) -> bool:
    enemy = event.subject
    return enemy.at is this.you.at and not enemy.face.is_weakness and not is_elite(enemy) and can.shuffle_away(enemy)


@card("01083")
class CloseCall(Script):
    @play(after(Evaded, _can_be_lost))
    async def lose_it(self, event: Evaded) -> None:
        """Play after an enemy here is evaded, unless Elite or a weakness. Shuffle it into the encounter deck."""
        await do.shuffle_away(event.subject)


@card("01085")
class WillToSurvive(Script):
    @play(only_if=your_turn)
    def resolve(self) -> None:
        """Play in your turn. For the rest of it, your tests reveal no chaos tokens."""
        do.modify(self, self.you, stats.REVEALS_NO_TOKEN, until=Period.TURN)
