"""The Survivor assets and events of the Dream-Eaters packs."""

from arkham.content.common.effects import for_each
from arkham.content.common.player import skill_bonus
from arkham.content.common.selectors import has, titled, token_can_be_cancelled
from arkham.rules import can, do, stats
from arkham.rules.cards import Card, Investigator
from arkham.rules.declare import (
    EXHAUST,
    Cost,
    Script,
    SkillTest,
    after,
    by_you,
    card,
    commit_rule,
    constant,
    forced,
    investigating,
    play,
    reaction,
    to_itself,
    when,
)
from arkham.rules.events import Discarded, EntersPlay, LeavesPlay, TestSucceeded, TokenRevealed, TurnEnds
from arkham.rules.keywords import bonded
from arkham.rules.terms import AGILITY, ANYWHERE, COMBAT, DECK, DISCARD, HAND, WILLPOWER, Token

PARASITE = "Dream Parasite"


@card("06118")
class JessicaHyde(Script):
    brawn = skill_bonus(COMBAT)

    # From a deck, she enters play only as a face-down swarm card, which has none of this text.
    @forced(when(EntersPlay, to_itself), works_in=ANYWHERE - {DECK})
    def wounded(self, event: EntersPlay) -> None:
        """She enters play with 2 damage."""
        event.damage = 2

    @reaction(after(TurnEnds, by_you), only_if=lambda this: this.card.damage)
    async def recover(self, _: TurnEnds) -> None:
        """After your turn ends, heal 1 damage from her."""
        await do.heal(self.card, damage=1)


@card("06165")
class ScroungeForSupplies(Script):
    @play(
        target=lambda this: [found for found in this.you.discard if found.facts.level == 0 and found is not this.card]
    )
    async def scrounge(self) -> None:
        """Take a level 0 card from your discard pile into your hand."""
        if self.target.zone is DISCARD:
            await do.add_to_hand(self.you, [self.target])


@card("06203")
class Moonstone(Script):
    glow = skill_bonus(WILLPOWER, AGILITY)

    @play(only_if=lambda this: this.card.zone is not HAND and can.fits_in_play(this))
    async def wear(self) -> None:
        """It cannot be played from your hand."""
        await do.enter_your_play_area(self)

    @commit_rule
    def withheld(self, _: SkillTest) -> bool:
        """It cannot be committed from your hand."""
        return self.card.zone is not HAND

    @reaction(
        after(Discarded, to_itself, lambda _, event: event.origin is HAND),
        works_in=[DISCARD],
        only_if=lambda this: can.play(this.you, this.card),
    )
    async def rise(self, _: Discarded) -> None:
        """After you discard this from your hand, you may play it, at its cost."""
        await do.play_card(self.you, self.card)


@card("06245")
class AGlimmerOfHope(Script):
    @constant(stats.ALSO_PLAYABLE, works_in=[DISCARD])
    def linger(self, you: Investigator) -> list[Card]:
        """It can be played from your discard pile, and only from there."""
        return [self.card] if you is self.you else []

    @play(only_if=lambda this: this.card.zone is DISCARD)
    async def rekindle(self) -> None:
        """Take this and every copy in your discard pile into your hand."""
        await do.add_to_hand(self.you, [self.card, *titled(self.you.discard, self.card.name)])


def _is_in_need(this: Script) -> bool:
    you = this.you
    return you.resources < 5 or (len([held for held in you.hand if held is not this.card]) < 5 and can.draw(you))


@card("06284")
class NothingLeftToLose(Script):
    @play(only_if=_is_in_need)
    async def rally(self) -> None:
        """Bring your resources up to 5, and draw up to 5 cards in hand. Remove this from the game."""
        do.gain_resources(self.you, 5 - self.you.resources)
        await do.draw(self.you, 5 - len(self.you.hand))
        await do.remove_from_game(self.card)


def _parasites(this: Script) -> list[Card]:
    return titled(this.card.beneath, PARASITE)


_LOOSE_A_PARASITE = Cost(
    f"{PARASITE} into your deck",
    1,
    lambda this: any(map(can.shuffle_away, _parasites(this))),
    lambda this: do.shuffle_away(_parasites(this)[0]),
)


@card("06330")
class NightmareBauble(Script):
    @forced(after(EntersPlay, to_itself), only_if=lambda this: bonded.bonded(this.you, PARASITE))
    async def infest(self, _: EntersPlay) -> None:
        """After this enters play, attach 3 Dream Parasites from your bonded cards."""
        for parasite in bonded.bonded(self.you, PARASITE)[:3]:
            await do.put_beneath(parasite, self.card, face_up=True)

    @forced(when(LeavesPlay, to_itself), only_if=_parasites)
    async def release(self, _: LeavesPlay) -> None:
        """When this leaves play, set the attached Dream Parasites aside."""
        await for_each(_parasites(self), do.set_aside)

    @reaction(
        when(TokenRevealed, by_you, lambda _, event: event.token.token is Token.AUTO_FAIL, token_can_be_cancelled),
        cost=_LOOSE_A_PARASITE,
    )
    async def avert(self, event: TokenRevealed) -> None:
        """When you reveal the auto-fail token, shuffle an attached Dream Parasite into your deck to cancel it."""
        await do.cancel_token(self, event)


@card("06332")
class Scavenging2(Script):
    @reaction(
        after(TestSucceeded, by_you, investigating, lambda _, event: event.test.succeeded_by >= 2),
        cost=EXHAUST,
        target=lambda this: [found for found in this.you.discard if has(found, "Item")],
    )
    async def salvage(self, _: TestSucceeded) -> None:
        """After you investigate and succeed by 2 or more, exhaust this to take or play an Item in your discard pile."""
        you, item = self.you, self.target
        if can.play(you, item) and await do.choose(you, f"What of {item.name}?", {"Take it": False, "Play it": True}):
            await do.play_card(you, item)
        else:
            await do.add_to_hand(you, [item])
