"""The scenario's other enemies and treacheries."""

from arkham.content.common.encounter import hides_in_your_hand, preys_on_lowest
from arkham.content.common.selectors import titled
from arkham.content.scenarios.where_the_gods_dwell.codes import (
    HIGH_PRIEST,
    MYRIAD_FORMS,
    NYARLATHOTEP,
    STUNNED,
    WHISPERS,
)
from arkham.content.scenarios.where_the_gods_dwell.nyarlathotep import reveal_avatars, strike_and_vanish
from arkham.rules import do, stats, values
from arkham.rules.attacks import attack_as_in_the_enemy_phase
from arkham.rules.cards import Card, Investigator
from arkham.rules.declare import (
    Script,
    SkillTest,
    card,
    constant,
    forced,
    free,
    prey,
    revelation,
    spawn,
    spend_clue_per_investigator,
    to_itself,
    when,
)
from arkham.rules.events import EnemyAttacks
from arkham.rules.history import committed_this_round
from arkham.rules.keywords.hunter import move_hunter
from arkham.rules.remembering import remembers
from arkham.rules.script import Ability
from arkham.rules.terms import AGILITY, COMBAT, INTELLECT, WILLPOWER, Period, Prompt, Skill

_YOUR_OWN_CLUES = spend_clue_per_investigator(lambda this: [this.you])


def _is_worth_stunning(this: Script) -> bool:
    priest = this.card
    return priest.exhausted and (not remembers(this.game, STUNNED) or values.fight(priest) > 0)


@card(HIGH_PRIEST)
class HighPriestNotToBeDescribed(Script):
    @constant(stats.IGNORES_OPPORTUNITIES)
    def stately(self, enemy: Card) -> bool:
        """It makes no attacks of opportunity."""
        return enemy is self.card

    @free(cost=_YOUR_OWN_CLUES, only_if=_is_worth_stunning)
    def stun(self) -> None:
        """While it is exhausted, spend 1 clue per investigator, all your own, to stun it: -3 fight for good."""
        do.remember(self.game, STUNNED)
        do.modify(self, self.card, stats.FIGHT, -3, until=Period.GAME)


@card("06312")
class DholeOfTheWastes(Script):
    prey = preys_on_lowest(AGILITY)

    @spawn
    def burrow(self) -> list[Card]:
        """It spawns at the Cold Wastes or The Great Hall."""
        return titled(self.game.locations, "Cold Wastes", "The Great Hall")


def _held_whispers(this: Script) -> list[Card]:
    return [held for held in this.you.hand if held.code in WHISPERS]


@card("06313")
class LiarWithNoFace(Script):
    prey = prey("Its prey is whoever holds the most cards.", lambda _, you: len(you.hand))

    @forced(when(EnemyAttacks, to_itself), only_if=_held_whispers)
    async def overhear(self, event: EnemyAttacks) -> None:
        """If it attacks you while you hold a Whispering Chaos, reveal that card, and the attack deals +2 damage."""
        do.reveal_from_hand(await do.choose_card(self.you, "Reveal which card?", _held_whispers(self)))
        event.damage += 2


@card(MYRIAD_FORMS)
class MyriadForms(Script):
    @revelation
    async def surround(self) -> None:
        """Every Nyarlathotep in your hand is revealed, attacks you and returns to the encounter deck.

        One in play moves and attacks as in the enemy phase. If none attacks, surge.
        """
        you, attacked = self.you, False
        waiting = reveal_avatars(you)
        while waiting and not you.eliminated:
            avatar = await do.choose_card(you, "Which attacks next?", waiting, Prompt.ORDER)
            waiting.remove(avatar)
            attacked |= await strike_and_vanish(avatar, you)
        for enemy in titled(self.game.enemies, NYARLATHOTEP):
            await move_hunter(enemy)
            attacked |= await attack_as_in_the_enemy_phase(enemy)
        if not attacked:
            do.gain_surge(self.card)


class RestlessJourney(Script):
    weary = hides_in_your_hand()

    @constant(stats.CANNOT_COMMIT)
    def drained(self, you: Investigator, *_: object) -> bool:
        """You can commit only 1 card to skill tests each round."""
        return you is self.you and committed_this_round(you) > 0


def _pressed_on_with(skill: Skill) -> Ability:
    async def press_on(this: Script) -> None:
        await do.discard(this.card)
        await do.test(this, skill, 3, failure=lambda _: do.place_doom_and_check(this.game))

    return free(text=f"Discard this and test {skill} (3). Failure adds 1 doom, which can advance the agenda.")(press_on)


@card("06319")
class JourneyOfFallacy(RestlessJourney):
    press_on = _pressed_on_with(INTELLECT)


@card("06320")
class JourneyOfHardship(RestlessJourney):
    press_on = _pressed_on_with(COMBAT)


@card("06321")
class JourneyOfLies(RestlessJourney):
    press_on = _pressed_on_with(AGILITY)


@card("06322")
class AbandonedByTheGods(Script):
    @revelation
    async def despair(self) -> None:
        """Test willpower (3), and name a different cost from 0 to 4 per point that you fail by.

        Everyone discards from hand all their assets and events with those printed costs.
        """
        await do.test(self, WILLPOWER, 3, failure=self._forsake)

    async def _forsake(self, test: SkillTest) -> None:
        left = {str(cost): cost for cost in range(5)}
        named: list[int] = []
        while left and len(named) < test.failed_by:
            named.append(await do.choose(self.you, "Everyone discards the assets and events of which cost?", left))
            del left[str(named[-1])]
            do.note(self.game, "ability", "{} names a cost of {}.", self.you, named[-1])
        for you in self.game.investigators:
            playable = [held for held in you.hand if held.face.is_asset or held.face.is_event]
            await do.discard_these(you, [held for held in playable if held.face.printed_cost in named])
