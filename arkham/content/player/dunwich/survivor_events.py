"""The Survivor events of The Dunwich Legacy, with their later levels."""

from functools import partial

from arkham.content.common.selectors import affected, current_test, damageable_enemies_here, has, is_elite
from arkham.content.common.setbacks import fails_within
from arkham.rules import can, do
from arkham.rules.cards import Card
from arkham.rules.declare import (
    EVADE,
    FIGHT,
    Script,
    SkillTest,
    after,
    at,
    card,
    delayed,
    forced,
    in_phase,
    play,
    play_at_targets_cost,
    would,
)
from arkham.rules.engagement import engaged_enemies
from arkham.rules.events import Moved, RoundEnds, TestFailed
from arkham.rules.geography import connections, distances, enemies_at
from arkham.rules.keywords import exile
from arkham.rules.movement import steps_toward
from arkham.rules.terms import ENEMIES, ActionType, Phase


@card("02034")
class BaitAndSwitch(Script):
    @play(EVADE)
    async def mislead(self) -> None:
        """Evade. Unless the enemy is Elite, move it to a connecting location once it is evaded."""
        await do.evade(self, once_evaded=self._send_off)

    async def _send_off(self, _: SkillTest) -> None:
        enemy = self.target
        if enemy.zone is ENEMIES and not is_elite(enemy):
            places = [place for place in connections(enemy.location) if can.move_enemy(enemy, place)]
            if places:
                await do.move_enemy(enemy, await do.choose_card(self.you, f"Move {enemy.name} where?", places))


def _enemies_next_door(this: Script) -> list[Card]:
    nearby = [enemy for place in connections(this.you.location) for enemy in enemies_at(place)]
    return [enemy for enemy in nearby if enemy.facts.evade is not None and not is_elite(enemy)]


@card("05282")
class BaitAndSwitch3(BaitAndSwitch):
    @play(EVADE, target=_enemies_next_door)
    async def trade_places(self) -> None:
        """Or evade an enemy at a connecting location that is not Elite, and then change places with it."""
        await do.evade(self, from_afar=True, once_evaded=self._switch)

    async def _switch(self, _: SkillTest) -> None:
        enemy, here = self.target, self.you.location
        if can.move_enemy(enemy, here) and can.destinations(self.you, [there := enemy.location]):
            await do.move_enemy(enemy, here)
            await do.move(self.you, there)


def _attacks(_: Script, event: TestFailed) -> bool:
    return event.test.action is ActionType.FIGHT


def _attacks_your_own_enemy(this: Script, event: TestFailed) -> bool:
    return _attacks(this, event) and event.test.target in engaged_enemies(this.you)


def _bystanders(this: Script) -> list[Card]:
    return [enemy for enemy in damageable_enemies_here(this) if enemy is not current_test(this).target]


@card("02113")
class Oops(Script):
    @play(after(TestFailed, fails_within(2), _attacks_your_own_enemy), target=_bystanders)
    async def stray(self, event: TestFailed) -> None:
        """Play after you miss an enemy engaged with you by 2 or less. The attack damages another enemy here."""
        await do.deal(self.target, event.test.attack_damage(), cause=event.test)


@card("51009")
class Oops2(Script):
    @play(after(TestFailed, fails_within(3), _attacks), target=damageable_enemies_here)
    async def stray(self, event: TestFailed) -> None:
        """Play after you miss an enemy by 3 or less. The attack damages any enemy here, and no investigator."""
        event.test.spares_bystander = True
        await do.deal(self.target, event.test.attack_damage(), cause=event.test)


def _could_join(this: Script, ally: Card) -> bool:
    is_ally = ally.face.is_asset and has(ally, "Ally") and can.leave(ally)
    return is_ally and can.take_control(ally, this.you) and can.put_into_play(ally, this.you)


@card("02115")
class Flare(Script):
    @play(FIGHT)
    async def fire(self) -> None:
        """Fight with +3 combat and +2 damage, and exile this."""
        await do.fight(self, bonus=3, damage=2)
        await exile.exile_card(self.card)

    @play(
        target=lambda this: [other for other in this.game.investigators if other.deck and can.affect(this.you, other)]
    )
    async def signal(self) -> None:
        """Or search the top 9 cards of any investigator's deck for an Ally to join you. If one does, exile this."""
        joins = partial(_could_join, self)
        await do.search_deck(self.you, self._welcome, joins, depth=9, deck_of=self.chosen_investigator)

    async def _welcome(self, allies: list[Card]) -> None:
        if [ally for ally in allies if await do.put_into_play(ally, self.you)]:
            await exile.exile_card(self.card)


def _moves_an_enemy(_: Script, event: Moved) -> bool:
    return event.subject.face.is_enemy


@card("02156")
class Lure(Script):
    @play()
    async def lay(self) -> None:
        """Attach this to your location."""
        await do.attach(self.card, self.you.location)

    @forced(would(Moved, _moves_an_enemy, in_phase(Phase.ENEMY)))
    async def draw_in(self, event: Moved) -> None:
        """An enemy that moves in the enemy phase takes a step toward this instead."""
        enemy = event.subject
        if steps := steps_toward(enemy, [self.card.location], distances(self.game, for_enemies=True, mover=enemy)):
            event.destination = await do.choose_card(self.game.lead, f"{enemy.name} is lured. Where to?", steps)
        else:
            event.cancel()

    @forced(at(RoundEnds))
    async def go_stale(self, _: RoundEnds) -> None:
        """Discard this at the end of the round."""
        await do.discard(self.card)


@card("05323")
class Lure2(Lure):
    @play(target=lambda this: [this.you.location, *connections(this.you.location)])
    async def lay(self) -> None:
        """Attach this to your location or a connecting one."""
        await do.attach(self.card, self.target)


def _discarded_allies(this: Script) -> list[Card]:
    owners = [other for other in this.game.investigators if can.affect(this.you, other)]
    return [ally for owner in owners for ally in owner.discard if _could_join(this, ally)]


async def _bring_back(this: Script, named: Card) -> Card | None:
    """Copies in different discard piles are offered as one card, so the pile may still have to be chosen."""
    copies = {ally.holder: ally for ally in _discarded_allies(this) if ally.code == named.code and ally.holder}
    if not copies:
        return None
    ally = copies[await do.choose_card(this.you, f"Take {named.name} from whose discard pile?", list(copies))]
    return ally if await do.put_into_play(ally, this.you) and ally.in_play else None


@card("02270")
class AChanceEncounter(Script):
    @play(only_if=_discarded_allies)
    async def meet(self) -> None:
        """An Ally from any discard pile enters play under your control, until the end of the round."""
        if allies := _discarded_allies(self):
            named = await do.choose_card(self.you, "Which ally returns?", allies)
            if ally := await _bring_back(self, named):
                do.begin(self, AChanceEncounter.part, target=ally)

    @delayed(at(RoundEnds))
    async def part(self, _: RoundEnds) -> None:
        """Discard the ally that it brought back."""
        await do.discard(affected(self))


def _priced_allies(this: Script) -> list[Card]:
    return [ally for ally in _discarded_allies(this) if ally.facts.cost is not None]


@card("03238")
class AChanceEncounter2(Script):
    @play_at_targets_cost(target=_priced_allies)
    async def meet(self) -> None:
        """An Ally from any discard pile enters play under your control. X is its printed cost."""
        await _bring_back(self, self.target)
