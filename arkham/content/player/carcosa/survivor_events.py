"""The Survivor events of The Path to Carcosa, with their later levels."""

from arkham.catalog import CardType, Keyword
from arkham.content.common.effects import cancel_harm_up_to, cancel_revelation
from arkham.content.common.selectors import (
    enemies_here,
    has,
    investigators_here,
    is_elite,
    is_wardable,
    titled,
    your_turn,
)
from arkham.rules import can, do, stats, values
from arkham.rules.cards import Card, Investigator
from arkham.rules.declare import (
    Script,
    after,
    at,
    by_you,
    card,
    constant,
    delayed,
    forced,
    harms_you,
    in_phase,
    lasting_constant,
    play,
    when,
    would,
)
from arkham.rules.events import (
    EncounterDrawn,
    EnemyAttacks,
    EnemyReadying,
    HarmDealt,
    Moved,
    PhaseBegins,
    PhaseEnds,
    Spawned,
)
from arkham.rules.geography import enemies_at
from arkham.rules.keywords import exile
from arkham.rules.terms import AGILITY, COMBAT, ENEMIES, WILLPOWER, Period, Phase, Skill


def _is_found_out(this: Script) -> bool:
    return any(not enemy.exhausted for enemy in enemies_at(this.card.location))


@card("03038")
class HidingSpot(Script):
    @play(target=lambda this: this.game.locations)
    async def hide(self) -> None:
        """Attach this to any location."""
        await do.attach(self.card, self.target)

    @constant(stats.GAINS_KEYWORD)
    def conceal(self, enemy: Card, keyword: Keyword) -> bool:
        """Enemies there are aloof, unless they are Elite."""
        is_there = keyword is Keyword.ALOOF and enemy.zone is ENEMIES and enemy.at is self.card.host
        return is_there and not is_elite(enemy)

    @forced(at(PhaseEnds, in_phase(Phase.ENEMY)), only_if=_is_found_out)
    async def found_out(self, _: PhaseEnds) -> None:
        """Discard this if a ready enemy is there at the end of the enemy phase."""
        await do.discard(self.card)


@card("03155")
class FightOrFlight(Script):
    @play(only_if=your_turn)
    def panic(self) -> None:
        """Play in your turn. For the rest of the round, each horror on you gives +1 combat and +1 agility."""
        do.begin(self, FightOrFlight.adrenaline, Period.ROUND)

    @lasting_constant(stats.SKILL)
    def adrenaline(self, you: Investigator, skill: Skill) -> int:
        """Each horror on you gives +1 combat and +1 agility."""
        return you.horror if you is self.you and skill in (COMBAT, AGILITY) else 0


_A_TREACHERY_IS_DRAWN_HERE = when(
    EncounterDrawn, lambda this, event: event.you in investigators_here(this), is_wardable
)


@card("60513")
class ATestOfWill(Script):
    @play(_A_TREACHERY_IS_DRAWN_HERE, holds_up_trigger=True)
    async def resist(self, event: EncounterDrawn) -> None:
        """As anyone here draws a treachery that is not a weakness, test willpower (3) to cancel its revelation."""
        await do.test(self, WILLPOWER, 3, success=lambda _: cancel_revelation(self, event))


@card("03156")
class ATestOfWill1(Script):
    @play(_A_TREACHERY_IS_DRAWN_HERE)
    async def resist(self, event: EncounterDrawn) -> None:
        """As anyone here draws a treachery that is not a weakness, cancel its revelation and exile this."""
        await cancel_revelation(self, event)
        await exile.exile_card(self.card)


@card("60523")
class ATestOfWill2(Script):
    @play(_A_TREACHERY_IS_DRAWN_HERE)
    async def resist(self, event: EncounterDrawn) -> None:
        """As anyone here draws a treachery that is not a weakness, cancel its revelation.

        Then test willpower (3), and exile this if you fail.
        """
        await cancel_revelation(self, event)
        await do.test(self, WILLPOWER, 3, failure=lambda _: exile.exile_card(self.card))


@card("03157")
class DevilsLuck(Script):
    @play(when(HarmDealt, harms_you, lambda _, event: can.cancel(event)))
    async def shrug_off(self, event: HarmDealt) -> None:
        """As you are dealt damage or horror, cancel up to 10 of it and exile this."""
        await cancel_harm_up_to(self, event, 10)
        await exile.exile_card(self.card)


def _caught(this: Script, event: Moved | Spawned) -> list[Card]:
    """The enemies that have just entered the trapped location, alone or with an investigator."""
    entered = [event.subject, *event.carried] if isinstance(event, Moved) else [event.subject]
    place = event.destination if isinstance(event, Moved) else event.location
    hosts = [enemy for enemy in entered if enemy.zone is ENEMIES and enemy.host is None]
    return [enemy for enemy in hosts if place is this.card.host and not is_elite(enemy)]


async def _spring(this: Script, event: Moved | Spawned) -> None:
    enemy = await do.choose_card(this.game.lead, "Which enemy is snared?", _caught(this, event))
    do.exhaust(enemy)
    do.disengage(enemy)
    await do.attach(this.card, enemy)


_SPRINGS = "exhaust and disengage it, and attach this to it, unless it is Elite."


@card("03199")
class SnareTrap(Script):
    @play(only_if=lambda this: not titled(this.you.location.attachments, this.card.name))
    async def lay(self) -> None:
        """Attach this to your location, unless a copy is there."""
        await do.attach(self.card, self.you.location)

    spring = forced(after(Moved, _caught), text=f"After an enemy moves in, {_SPRINGS}")(_spring)
    ambush = forced(after(Spawned, _caught), text=f"After an enemy spawns there, {_SPRINGS}")(_spring)

    @forced(would(EnemyReadying, lambda this, event: event.subject is this.card.host))
    async def break_free(self, event: EnemyReadying) -> None:
        """When the snared enemy would ready, discard this instead."""
        event.cancel()
        await do.discard(self.card)


def _helpless_enemies(this: Script) -> list[Card]:
    return [enemy for enemy in enemies_here(this) if enemy.exhausted and not is_elite(enemy) and can.defeat(enemy)]


@card("03237")
class Waylay(Script):
    @play(target=_helpless_enemies)
    async def ambush(self) -> None:
        """Test agility against the evade value of an exhausted enemy here that is not Elite, to defeat it."""
        enemy = self.target
        await do.test(self, AGILITY, lambda _: values.evade(enemy), success=lambda _: do.defeat(enemy, self.you))


def _innate_skills(this: Script) -> list[Card]:
    skills = [found for found in this.you.discard if found.facts.type is CardType.SKILL]
    return [found for found in skills if has(found, "Innate") and can.leave(found)]


@card("03273")
class TrueSurvivor(Script):
    @play(only_if=_innate_skills)
    async def recall(self) -> None:
        """Take 3 Innate skills from your discard pile."""
        await do.add_to_hand(self.you, await do.choose_cards(self.you, "Take which skill?", _innate_skills(self), 3))


@card("03314")
class Infighting(Script):
    @play(after(PhaseBegins, in_phase(Phase.ENEMY)))
    def sow_discord(self, _: PhaseBegins) -> None:
        """Play after the enemy phase begins. In this phase, only Elite enemies' attacks on you go uncancelled."""
        do.begin(self, Infighting.squabble, Period.PHASE)

    @delayed(when(EnemyAttacks, by_you, lambda _, event: not is_elite(event.subject)))
    async def squabble(self, event: EnemyAttacks) -> None:
        """Cancel the attack."""
        await do.cancel(self, event)
