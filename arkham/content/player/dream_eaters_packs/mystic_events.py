"""The Mystic events of the Dream-Eaters packs."""

from functools import partial

from arkham.content.common.selectors import enemies_here, is_elite
from arkham.rules import do, stats
from arkham.rules.actions.aiming import attackable
from arkham.rules.cards import Card, Investigator
from arkham.rules.declare import EVADE, FIGHT, INVESTIGATE, Script, SkillTest, card, constant, lasting_constant, play
from arkham.rules.engagement import can_engage
from arkham.rules.terms import DECK, ENCOUNTER_DECK, LIMBO, WILLPOWER, Period, Zone


@card("06117")
class ReadTheSigns(Script):
    @play(INVESTIGATE)
    async def divine(self) -> None:
        """Investigate with your willpower added, for 1 more clue."""
        await do.investigate(self, added=WILLPOWER, clues=1)

    @constant(stats.MAY_IGNORE, works_in=[LIMBO])
    def sidestep(self, location: Card) -> list[Investigator]:
        """You may ignore whatever the location's own text triggers during that investigation."""
        test = self.game.test
        return [self.you] if test is not None and test.source is self.card and test.target is location else []


@card("06164")
class EtherealForm(Script):
    @play(EVADE)
    async def fade(self) -> None:
        """Evade with your willpower added. If you succeed, disengage from all enemies and be ethereal for the round."""
        await do.evade(self, added=WILLPOWER, success=self._turn_ethereal)

    def _turn_ethereal(self, _: SkillTest) -> None:
        do.disengage_all(self.you)
        for ability in (EtherealForm.untouchable, EtherealForm.weightless, EtherealForm.harmless):
            do.begin(self, ability, Period.ROUND)

    @lasting_constant(stats.CANNOT_BE_ENGAGED)
    def untouchable(self, you: Investigator) -> bool:
        """You are ethereal: no enemy can be engaged with you."""
        return you is self.you

    @lasting_constant(stats.CANNOT_ATTACK)
    def weightless(self, attacker: Card, _: Card) -> bool:
        """You are ethereal: you cannot attack."""
        return attacker is self.you

    @lasting_constant(stats.CANNOT_BE_DAMAGED)
    def harmless(self, card: Card, by: Investigator | None) -> bool:
        """You are ethereal: you cannot damage enemies."""
        return by is self.you and card.face.is_enemy


def _within_reach(this: Script) -> list[Card]:
    """An aloof enemy is included, because it can be engaged first."""
    you, ready_targets = this.you, attackable(this)
    return ready_targets + [
        enemy
        for enemy in enemies_here(this)
        if enemy not in ready_targets
        and can_engage(enemy, you)
        and enemy.facts.fight is not None
        and not stats.CANNOT_ATTACK.holds(you, enemy)
    ]


@card("06201")
class SpectralRazor(Script):
    @play(FIGHT, target=_within_reach)
    async def slash(self) -> None:
        """You may engage the target, then fight it with your willpower added: +2 damage, or +1 if it is Elite."""
        you, enemy = self.you, self.target
        if can_engage(enemy, you) and (enemy not in attackable(self) or await do.confirm(you, f"Engage {enemy.name}?")):
            await do.engage(enemy, you)
        await do.fight(self, added=WILLPOWER, damage=lambda _: 1 if is_elite(enemy) else 2)


def _spells_to_name(you: Investigator) -> list[str]:
    """Those that might be in the deck, as far as its owner can tell: a swarm card could be any of them."""
    unaccounted = [
        owned.printed
        for owned in you.game.cards
        if owned.owner is you
        and (owned.zone is DECK or not owned.seen_by >> you.seat & 1)
        and owned.zone not in (ENCOUNTER_DECK, Zone.DEALT)
    ]
    return sorted({printed.name for printed in unaccounted if "Spell" in printed.facts.traits})


@card("06202")
class WordOfCommand(Script):
    @play(only_if=lambda this: this.you.deck)
    async def command(self) -> None:
        """Name a Spell, search your deck for a copy of it, draw that, and shuffle."""
        titles = {title: title for title in _spells_to_name(self.you)}
        named = await do.choose(self.you, "Name which Spell?", titles) if titles else None
        await do.search_deck(self.you, partial(do.draw_these, self.you), lambda found: found.name == named)
