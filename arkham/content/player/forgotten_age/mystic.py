"""The Mystic assets of The Forgotten Age, with their upgrades."""

from functools import partial

from arkham.content.common.player import pay_or_discard, skill_bonus
from arkham.content.common.selectors import current_test, titled
from arkham.content.common.spells import SCENARIO_SYMBOLS, Backlash, shows_in_test, spell_evasion
from arkham.rules import can, do
from arkham.rules.declare import (
    EXHAUST,
    FIGHT,
    SPEND_USE,
    Cost,
    Script,
    SkillTest,
    action,
    after,
    at,
    by_you,
    card,
    condition,
    delayed,
    forced,
    opening,
    reaction,
    seals,
    to_itself,
    when,
    would,
)
from arkham.rules.entering import InPlayLimit
from arkham.rules.events import LeavesPlay, TestBegins, TokenDraw, TokenRevealed, TurnEnds
from arkham.rules.script import Ability
from arkham.rules.terms import ANYWHERE, ILL_OMENS, WILLPOWER, Period, Skill, Token
from arkham.rules.tokens import CHAOS_BAG


async def _drift_away(this: Script) -> None:
    if place := await do.maybe_choose_card(this.you, "Move where?", can.destinations(this.you), "Stay"):
        await do.move(this.you, place)


def _mists(bonus: int) -> Ability:
    backlash = Backlash(ILL_OMENS, "a card from your hand", lambda this: do.choose_and_discard(this.you))
    return spell_evasion(bonus, "you may move to a connecting location", _drift_away, backlash)


@card("04029")
class MistsOfRlyeh(Script):
    vanish = _mists(0)


@card("53007")
class MistsOfRlyeh2(Script):
    vanish = _mists(1)


@card("04271")
class MistsOfRlyeh4(Script):
    vanish = _mists(3)


_YOU_AUTO_FAIL = after(TokenRevealed, by_you, shows_in_test([Token.AUTO_FAIL]))


@card("04030")
class TheChthonianStone(Script):
    sealing = seals(Token.SKULL, Token.CULTIST, Token.TABLET, Token.ELDER_THING)

    @forced(_YOU_AUTO_FAIL)
    async def slip(self, _: TokenRevealed) -> None:
        """After your test reveals the auto-fail token, return this to your hand."""
        if self.card.in_play:
            await do.return_to_hand(self.card)


@card("53008")
class TheChthonianStone3(TheChthonianStone):
    @forced(_YOU_AUTO_FAIL)
    def slip(self, _: TokenRevealed) -> None:
        """After your test reveals the auto-fail token, take 1 charge off this."""
        do.add_uses(self.card, -1)

    @condition(lambda this: not this.card.uses and can.leave(this.card))
    async def spent(self) -> None:
        """Return this to your hand once its charges are gone."""
        await do.return_to_hand(self.card)


def _is_within_group_limit(this: Script) -> bool:
    return len([other for other in titled(this.game.cards_in_play(), this.card.name) if other is not this.card]) < 2


@card("04031")
class ProtectiveIncantation(Script):
    limited = InPlayLimit(_is_within_group_limit, "The group can have only 2 copies of this in play.")
    sealing = seals(*set(Token) - {Token.AUTO_FAIL}, text="To enter play, it must seal any token but the auto-fail.")
    sustain = pay_or_discard(at(TurnEnds, by_you), "your turn")


@card("04109")
class ArcaneResearch(Script):
    """Its discount, and its trauma in a campaign, are facts about the deck."""

    @opening
    def haunt(self) -> None:
        """Taking this costs you 1 mental trauma. After each scenario, your first Spell upgrade costs 1 XP less."""
        if not self.game.in_campaign:
            do.suffer_trauma(self.you, mental=1)
            self.you.horror += 1


def _is_as_foreseen(this: Script, event: TokenRevealed) -> bool:
    is_named = this.effect is not None and event.token.token == this.effect.detail
    return is_named and event.reveal.test is not None and not this.card.exhausted


@card("04158")
class RecallTheFuture(Script):
    @reaction(when(TestBegins, by_you), only_if=lambda this: not this.card.exhausted)
    async def foresee(self, _: TestBegins) -> None:
        """As your test begins, name a chaos token if this is ready."""
        sealed = [token for holder in self.game.cards_in_play() for token in holder.sealed]
        possible = {*self.game.bags[CHAOS_BAG], *sealed, Token.ELDER_SIGN}
        named = await do.choose(self.you, "Name which token?", {str(one): one for one in Token if one in possible})
        do.note(self.game, "ability", "{} names the {} token.", self.you, named)
        do.begin(self, RecallTheFuture.recall, Period.TEST, target=self.card, detail=named)

    @delayed(at(TokenRevealed, _is_as_foreseen))
    def recall(self, _: TokenRevealed) -> None:
        """If the test reveals that token, exhaust this and take +2 skill value."""
        if not self.card.exhausted:
            do.exhaust(self.card)
            current_test(self).boost(self.card, 2)


@card("04197")
class OliveMcBride(Script):
    @reaction(would(TokenDraw, by_you), cost=EXHAUST)
    def dabble(self, event: TokenDraw) -> None:
        """Before you reveal a token, exhaust her to draw three instead. Resolve two of them, and ignore the third."""
        do.reveal_more(self, event, 2, keep=2)


@card("04235")
class CrystallineElderSign(Script):
    sealing = seals(Token.PLUS_ONE, Token.ELDER_SIGN)
    blessing = skill_bonus(*Skill)


_RELEASE_A_SHARD = Cost(
    "sealed tokens", 1, lambda this: bool(this.card.sealed), lambda this: do.release_token(this.card, Token.ZERO)
)


async def _hurl_shards(this: Script) -> None:
    async def gather(test: SkillTest, token: Token) -> None:
        if token is Token.ZERO:
            test.extra_damage += 1
            do.seal_revealed(this.card, test.reveal, token)

    def watch(test: SkillTest) -> None:
        test.reveal.watcher = partial(gather, test)

    await do.fight(this, WILLPOWER, damage=1, bonus=lambda _: 2 * this.card.sealed.count(Token.ZERO), begins=watch)


def _shards(cost: Cost, paying: str) -> Ability:
    text = (
        f"{paying} to fight with willpower and +1 damage, at +2 for each 0 sealed here."
        " Each 0 that the attack reveals is sealed here, and adds 1 damage."
    )
    return action(FIGHT, cost=cost, text=text)(_hurl_shards)


@card("04310")
class ShardsOfTheVoid(Script):
    sealing = seals(Token.ZERO)
    hurl = _shards(SPEND_USE, "Spend 1 charge")
    shatter = _shards(_RELEASE_A_SHARD, "Release a token from this")


@card("04311")
class SealOfTheSeventhSign(Script):
    sealing = seals(Token.AUTO_FAIL)

    @forced(after(TokenRevealed, shows_in_test(SCENARIO_SYMBOLS)))
    def weaken(self, _: TokenRevealed) -> None:
        """After any test reveals a skull, cultist, tablet or elder thing, take 1 charge off this."""
        do.add_uses(self.card, -1)

    @condition(lambda this: not this.card.uses and can.leave(this.card))
    async def broken(self) -> None:
        """Remove this from the game once its charges are gone."""
        await do.remove_from_game(self.card)

    @forced(at(LeavesPlay, to_itself), works_in=ANYWHERE)
    async def lost(self, _: LeavesPlay) -> None:
        """Once out of play, it is gone for the rest of the game."""
        await do.remove_from_game(self.card)
