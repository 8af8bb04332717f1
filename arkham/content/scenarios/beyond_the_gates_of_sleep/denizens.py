"""The scenario's own enemies, treachery and ally."""

from arkham.content.common.effects import for_each
from arkham.content.common.player import draws_on_symbol, skill_bonus
from arkham.content.common.selectors import titled
from arkham.content.encounter.zoogs import swarming_zoogs
from arkham.content.scenarios.beyond_the_gates_of_sleep.codes import GUG, PATH, RANDOLPH, WOODS
from arkham.rules import do, stats
from arkham.rules.cards import Card
from arkham.rules.choices import best
from arkham.rules.declare import (
    PARLEY,
    Script,
    SkillTest,
    action,
    at,
    back,
    card,
    constant,
    forced,
    in_phase,
    revelation,
    spawn,
    to_itself,
    would,
)
from arkham.rules.events import Defeated, Discarded, PhaseBegins
from arkham.rules.script import Ability
from arkham.rules.terms import AGILITY, COMBAT, INTELLECT, WILLPOWER, Phase, Skill, Token


def _trial(*skills: Skill) -> Ability:
    async def parley(this: Script) -> None:
        # He can be defeated during the test, or between two of his attacks.
        async def rebuke(_: SkillTest) -> None:
            for you in this.game.investigators:
                if you.at is this.card.at:
                    await do.attack(this.card, you)

        async def pass_judgement(_: SkillTest) -> None:
            if this.card.in_play:
                await do.resolve_story(this.card, this.you)

        await do.test(this, skills, 2 + this.game.player_count, success=pass_judgement, failure=rebuke)

    text = f"Parley: test {' or '.join(skills)} (2, +1 per investigator) to resolve his story."
    return action(PARLEY, text=f"{text} If you fail, he attacks everyone here.")(parley)


class Priest(Script):
    # In place of going to the discard pile, which would start an encounter deck before there should be one.
    @forced(would(Discarded, to_itself, lambda _, event: isinstance(event.parent, Defeated)))
    async def yield_the_way(self, _: Discarded) -> None:
        """After he is defeated, resolve his story."""
        await do.resolve_story(self.card, self.you)


@card("06057")
class KamanThah(Priest):
    trial = _trial(WILLPOWER, INTELLECT)


@card("06058")
class Nasht(Priest):
    trial = _trial(COMBAT, AGILITY)


@card("06057b")
class TheTrialOfKamanThah(Script):
    @back("Kaman-Thah has seen enough, and stands aside, quite unhurt.")
    async def passed(self) -> None:
        """He leaves play for the victory display."""
        await do.add_to_victory_display(self.card)


@card("06058b")
class TheTrialOfNasht(Script):
    @back("Nasht has taken your measure, and lets you by.")
    async def passed(self) -> None:
        """He leaves play for the victory display."""
        await do.add_to_victory_display(self.card)


@card(RANDOLPH)
class RandolphCarter(Script):
    guide = skill_bonus(COMBAT, AGILITY)
    foresight = draws_on_symbol(Token.TABLET)


@card(GUG)
class LaboringGug(Script):
    @constant(stats.CANNOT_ENTER)
    def shuns_the_path(self, mover: Card, location: Card) -> bool:
        """It cannot enter The Enchanted Path."""
        return mover is self.card and location.code == PATH


@card("06061")
class AncientZoog(Script):
    @spawn
    def deep_in_the_woods(self) -> list[Card]:
        """It spawns at any Enchanted Woods, an unrevealed one if possible."""
        return best(titled(self.game.locations, WOODS), lambda woods: not woods.revealed)

    @forced(
        at(PhaseBegins, in_phase(Phase.ENEMY)),
        only_if=lambda this: not this.card.exhausted and swarming_zoogs(this.game),
    )
    async def rally(self, _: PhaseBegins) -> None:
        """At the start of the enemy phase, if it is ready, each swarming Zoog gains a swarm card."""
        await for_each(swarming_zoogs(self.game), lambda zoog: do.add_swarm(zoog, 1))


@card("06062")
class LostInTheWoods(Script):
    @revelation
    async def wander(self) -> None:
        """Everyone at an Enchanted Woods tests willpower (3). Those who fail lose an action and take 1 horror."""
        for you in [you for you in self.game.investigators if you.location.name == WOODS]:
            await do.test(self, WILLPOWER, 3, by=you, failure=self._go_astray)

    async def _go_astray(self, test: SkillTest) -> None:
        await do.lose_actions(test.you, 1)
        await do.take_horror(test.you, 1)
