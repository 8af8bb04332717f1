"""The Forbidden Lands: their locations, and the stories on their backs."""

from arkham.content.common.effects import for_each
from arkham.content.common.selectors import has
from arkham.content.scenarios.the_search_for_kadath.codes import HORDE
from arkham.content.scenarios.the_search_for_kadath.signs import reveals_a_sign, uncover_signs
from arkham.rules import do, stats
from arkham.rules.cards import Card, Investigator
from arkham.rules.declare import Script, SkillTest, action, at, back, card, constant, forced, once_per, when
from arkham.rules.events import CardPlayed, RoundEnds
from arkham.rules.geography import investigators_at
from arkham.rules.keywords.veiled import Veiled, can_flip, flip_over
from arkham.rules.terms import AGILITY, COMBAT, WILLPOWER, Period

_FIRST_OF_THE_ROUND = once_per(Period.ROUND)


def _is_arcane(played: Card) -> bool:
    return has(played, "Spell", "Ritual", "Relic")


@card("06133")
class IlekVad(Veiled):
    @constant(stats.RESOURCE_COST)
    def discount(self, you: Investigator, played: Card) -> int:
        """While you are here, your first Spell, Ritual or Relic card of the round costs 1 less."""
        if you.at is not self.card or not _is_arcane(played):
            return 0
        return 0 if _FIRST_OF_THE_ROUND.is_reached(IlekVad.count_the_first, Script(self.card, you), None) else -1

    @forced(when(CardPlayed, lambda _, event: _is_arcane(event.subject)), limit=_FIRST_OF_THE_ROUND)
    def count_the_first(self, _: CardPlayed) -> None:
        """Your first such card counts wherever you play it."""


@card("06133b")
class ThePalaceOfRainbows(Script):
    @back("The king's palace is open to all, and he gladly shares what he knows.")
    async def rest(self) -> None:
        """Everyone here heals 2 horror and draws 2 cards."""
        for you in investigators_at(self.card):
            await do.heal(you, horror=2)
            await do.draw(you, 2)


@card("06134")
class ForbiddenLands(Script):
    @action(only_if=lambda this: can_flip(this.card))
    async def trek(self) -> None:
        """Test combat (1), agility (2) and willpower (3) in turn. Pass all to flip this; fail one and take 1 damage."""
        for skill, difficulty in ((COMBAT, 1), (AGILITY, 2)):
            if not (await do.test(self, skill, difficulty, failure=self._stumble)).succeeded:
                return
        await do.test(self, WILLPOWER, 3, success=lambda _: flip_over(self.card, self.you), failure=self._stumble)

    async def _stumble(self, _: SkillTest) -> None:
        await do.take_damage(self.you, 1)


@card("06134b")
class AShrineToTheGods(Script):
    shrine = reveals_a_sign("Deep in the wastes stands a forgotten shrine to the gods.", is_noticed=True)


def _horde(this: Script) -> list[Card]:
    return [enemy for enemy in this.game.enemies if enemy.code == HORDE and enemy.host is None]


@card("06135")
class ZulanThek(Veiled):
    @forced(at(RoundEnds), only_if=lambda this: _horde(this) and investigators_at(this.card))
    async def nightfall(self, _: RoundEnds) -> None:
        """As the round ends, the Horde of Night gains a swarm card per investigator here."""
        await do.add_swarm(_horde(self)[0], len(investigators_at(self.card)))


@card("06135b")
class TheCryptOfZulanThek(Script):
    @back("You find the crypt where Night's victims lie, and the horde troubles you no more.")
    async def enter_the_crypt(self) -> None:
        """Uncover a sign of the gods. The Horde of Night goes to the victory display."""
        await uncover_signs(self)
        await for_each(_horde(self), do.add_to_victory_display)
