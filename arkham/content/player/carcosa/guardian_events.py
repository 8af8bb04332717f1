"""The Guardian events of The Path to Carcosa."""

from arkham.content.common.combat import ammo_on
from arkham.content.common.protection import is_rescuable, take_the_blow
from arkham.content.common.selectors import at_hand, can_change_hands, has, is_elite, other_investigators, others_here
from arkham.content.common.study import use_up
from arkham.rules import can, do, stats
from arkham.rules.cards import Card, Investigator
from arkham.rules.declare import (
    Script,
    after,
    by_you,
    card,
    condition,
    delayed,
    forced,
    in_phase,
    lasting_constant,
    play,
    when,
    would,
)
from arkham.rules.engagement import engaged_enemies
from arkham.rules.events import EncounterDrawn, EncounterDue, EnemyAttacks, Spawned, TakingAim, TokenDraw
from arkham.rules.geography import investigators_at
from arkham.rules.keywords import aloof
from arkham.rules.script import Ability
from arkham.rules.terms import Period, Phase, Skill


@card("03022")
class LetMeHandleThis(Script):
    @play(when(EncounterDrawn, can_change_hands, lambda this, event: event.you in other_investigators(this)))
    def step_up(self, event: EncounterDrawn) -> None:
        """Play as another draws an encounter card with no peril. You draw it, at +2 to each skill in its revelation."""
        do.redirect_draw(event, self.you)
        do.end_all_from(self.card)
        do.begin(self, LetMeHandleThis.resolve, Period.PHASE)

    @lasting_constant(stats.SKILL)
    def resolve(self, you: Investigator, _: Skill) -> int:
        """You have +2 to each skill while the revelation that you took on resolves."""
        event = self.game.event
        while event is not None and not (isinstance(event, EncounterDrawn) and event.redirected_by is self.card):
            event = event.parent
        return 2 * (you is self.you and event is not None and event.is_revealing)


def _discounted_assets(this: Script) -> list[Card]:
    return [held for held in at_hand(this.you) if held.face.is_asset and can.play(this.you, held, discount=1)]


@card("03023")
class EverVigilant(Script):
    @play(only_if=_discounted_assets)
    async def gear_up(self) -> None:
        """As many as 3 assets in your hand can be played, one after another, for 1 resource less each."""
        for _ in range(3):
            asset = await do.maybe_choose_card(self.you, "Play which asset?", _discounted_assets(self))
            if asset is None:
                return
            await do.play_card(self.you, asset, discount=1)


@card("03106")
class HeroicRescue(Script):
    @play(would(EnemyAttacks, is_rescuable, lambda this, event: event.you in others_here(this)))
    async def intervene(self, event: EnemyAttacks) -> None:
        """Play when an enemy, not Elite, would attack someone else here.

        Engage it, and take the attack yourself. Then deal it 1 damage.
        """
        await take_the_blow(self, event)


@card("03148")
class Ambush(Script):
    @play()
    async def lie_in_wait(self) -> None:
        """Attach this to your location."""
        await do.attach(self.card, self.you.location)

    @condition(lambda this: not investigators_at(this.card.location))
    async def abandoned(self) -> None:
        """Discard this if nobody is at its location."""
        await do.discard(self.card)

    @forced(after(Spawned, lambda this, event: event.location is this.card.host))
    async def spring(self, event: Spawned) -> None:
        """After an enemy spawns here, deal it 2 damage and discard this."""
        await do.deal(event.subject, 2)
        await do.discard(self.card)


@card("03189")
class IllSeeYouInHell(Script):
    @play(provokes=False)
    async def go_down_fighting(self) -> None:
        """Defeat every enemy engaged with you that is not Elite. You are defeated too, with 1 physical trauma.

        This provokes no attack of opportunity.
        """
        # Swarm cards go first, since they shield their host.
        for enemy in sorted(engaged_enemies(self.you), key=lambda enemy: enemy.host is None):
            if not is_elite(enemy):
                await do.defeat(enemy, self.you)
        await do.defeat_investigator(self.you, physical=1)


def _punch(damage: int) -> Ability:
    def in_reach(this: Script) -> list[Card]:
        return [enemy for enemy in engaged_enemies(this.you) if can.damage(enemy, this.you)]

    text = f"First action only, and safe from attacks of opportunity: one of your enemies takes {damage} damage."
    declare = play(first_action_only=True, provokes=False, target=in_reach, text=text)
    return declare(lambda this: do.deal(this.target, damage))


@card("03229")
class ManoAMano1(Script):
    punch = _punch(1)


@card("60125")
class ManoAMano2(Script):
    punch = _punch(2)


@card("03263")
class OnTheHunt(Script):
    @play(would(EncounterDue, by_you, in_phase(Phase.MYTHOS)))
    async def track(self, event: EncounterDue) -> None:
        """Play in place of a mythos phase draw. An enemy from the top 9 encounter cards spawns engaged with you.

        If none does, draw an encounter card after all.
        """
        event.cancel()
        you, caught = self.you, list[Card]()

        async def flush_out(found: list[Card]) -> None:
            for enemy in found:
                if await do.spawn(enemy, you, [you]):
                    caught.append(enemy)
                    if aloof.keeps_apart(enemy):
                        await do.engage(enemy, you)

        await do.look_through_encounter_deck(you, flush_out, lambda found: found.face.is_enemy, 9)
        if not caught:
            await do.draw_encounter(you)


_FIRING = when(TakingAim, by_you, lambda _, event: has(event.subject, "Firearm") and ammo_on(event.subject))


@card("52002")
class EatLead(Script):
    @play(_FIRING)
    async def unload(self, event: TakingAim) -> None:
        """Play as you fight with a Firearm. Spend 1 more of its ammo to reveal 2 tokens, and resolve only one."""
        await self._fire(event, 1)

    async def _fire(self, event: TakingAim, ammo: int) -> None:
        await do.spend_uses(event.subject, self.you, ammo)
        event.preparations.append(lambda _: do.begin(self, EatLead.spray, Period.TEST, amount=ammo))

    @delayed(would(TokenDraw, by_you, lambda _, event: event.reveal.test is not None))
    def spray(self, event: TokenDraw) -> None:
        """Reveal more tokens, and resolve only one."""
        if self.effect is not None:
            use_up(self)
            do.reveal_more(self, event, self.effect.amount)


@card("03304")
class EatLead2(EatLead):
    @play(_FIRING)
    async def unload(self, event: TakingAim) -> None:
        """Play as you fight with a Firearm. Reveal 1 more token for each further ammo spent, and resolve only one."""
        await self._fire(event, await do.choose_number(self.you, "Spend how much more ammo?", 1, event.subject.uses))
