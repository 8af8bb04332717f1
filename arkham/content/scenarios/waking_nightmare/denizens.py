"""The scenario's own allies, enemies and treachery."""

from arkham.content.common.player import draws_on_symbol, skill_bonus
from arkham.content.scenarios.waking_nightmare.codes import (
    CORRUPTED_ORDERLY,
    DOCTOR,
    OUTBREAK,
    RANDOLPH,
    SUSPICIOUS_ORDERLY,
)
from arkham.content.scenarios.waking_nightmare.infestation import (
    InfestationRevealed,
    is_infested,
    make_infestation_test,
)
from arkham.rules import do, stats
from arkham.rules.cards import Card, Investigator
from arkham.rules.declare import (
    EXHAUST,
    REMOVE_ITSELF,
    Script,
    card,
    constant,
    forced,
    free,
    reaction,
    revelation,
    to_itself,
    when,
)
from arkham.rules.engagement import engaged_enemies, is_engaged
from arkham.rules.events import HarmDealt
from arkham.rules.terms import INTELLECT, WILLPOWER, Token


@card(RANDOLPH)
class RandolphCarter(Script):
    guide = skill_bonus(WILLPOWER, INTELLECT)
    foresight = draws_on_symbol(Token.ELDER_THING)


@card(DOCTOR)
class DrShivaniMaheswaran(Script):
    @free(
        cost=EXHAUST,
        target=lambda this: [enemy for enemy in engaged_enemies(this.you) if enemy.code == SUSPICIOUS_ORDERLY],
    )
    async def vouch(self) -> None:
        """Exhaust her to evade, with no test, a Suspicious Orderly engaged with you."""
        await do.evade_enemy(self.you, self.target)

    @reaction(
        when(InfestationRevealed, lambda _, event: event.token in (Token.SKULL, Token.CULTIST)), cost=REMOVE_ITSELF
    )
    def hold_them_off(self, event: InfestationRevealed) -> None:
        """Remove her from the game to cancel a skull or cultist infestation token, which returns to its bag."""
        event.cancel()


@card(SUSPICIOUS_ORDERLY)
class SuspiciousOrderly(Script):
    @constant(stats.CANNOT_ATTACK)
    def civilian(self, attacker: Card, target: Card) -> bool:
        """It cannot attack or be attacked, and having no health it cannot be damaged."""
        return self.card in (attacker, target)

    @constant(stats.CANNOT_INVESTIGATE)
    def hover(self, you: Investigator, _: Card) -> bool:
        """You cannot investigate while it is engaged with you."""
        return is_engaged(self.card, you)


@card(CORRUPTED_ORDERLY)
class CorruptedOrderly(Script):
    @forced(when(HarmDealt, to_itself, lambda this, event: event.damage and is_infested(this.card.at)))
    def toughened(self, event: HarmDealt) -> None:
        """At an infested location, 1 of any damage dealt to it is cancelled."""
        event.damage -= 1


@card(OUTBREAK)
class Outbreak(Script):
    @revelation
    async def erupt(self) -> None:
        """Make an infestation test. If your location is infested, a tablet counts as a skull."""
        await make_infestation_test(self.you, tablets_are_skulls=is_infested(self.you.at))
