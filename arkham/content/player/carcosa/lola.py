"""Lola Hayes and her signature cards. Her role is a lasting effect, so it is shown, copied and saved as one."""

from collections.abc import Iterable

from arkham.content.common.effects import for_each
from arkham.content.common.selectors import your_turn
from arkham.content.common.signatures import controlled_cards
from arkham.rules import do, stats
from arkham.rules.actions.economy import deeds_under_way
from arkham.rules.cards import Card, Investigator
from arkham.rules.declare import (
    Script,
    SkillTest,
    TokenEffect,
    after,
    by_you,
    card,
    constant,
    delayed,
    forced,
    free,
    lasting_constant,
    on_token,
    once_per,
    play,
    revelation,
    to_itself,
    would,
)
from arkham.rules.events import CardPlayed, OpeningHand
from arkham.rules.terms import HAND, ActionType, Period, Token

NEUTRAL = "neutral"
ROLES = ("guardian", "seeker", "rogue", "mystic", "survivor", NEUTRAL)


def role_of(you: Investigator) -> str | None:
    """None until one has been chosen."""
    return next(iter(stats.ROLE.gather(you)), None)


def is_of_role(card: Card, you: Investigator) -> bool:
    """A weakness has no class."""
    return role_of(you) in card.facts.classes and card.face.is_player_type and not card.face.is_weakness


def take_role(you: Investigator, role: str) -> None:
    for effect in you.game.effects:
        if effect.ability is LolaHayes.role and effect.seat == you.seat:
            do.end(you.game, effect)
    do.begin(Script(you, you), LolaHayes.role, detail=role)
    do.note(you.game, "rule", "{}'s role is now {}.", you, role)


async def _choose_role(you: Investigator, among: Iterable[str]) -> None:
    take_role(you, await do.choose(you, "Take which role?", {role.title(): role for role in among}))


async def switch_role(you: Investigator) -> None:
    await _choose_role(you, [role for role in ROLES if role != role_of(you)])


def _is_out_of_role(this: Script, you: Investigator, card: Card, *_: object) -> bool:
    if you is not this.card or not card.face.is_player_type or card.face.is_weakness or not card.facts.classes:
        return False
    return role_of(you) is not None and NEUTRAL not in card.facts.classes and not is_of_role(card, you)


_IN_CHARACTER = "You {} only neutral cards and those of your role."


@card("03006")
class LolaHayes(Script):
    @forced(after(OpeningHand, to_itself))
    async def take_the_stage(self, _: OpeningHand) -> None:
        """With your opening hand settled, take a class, or neutral, as your role."""
        await _choose_role(self.you, ROLES)

    @lasting_constant(stats.ROLE)
    def role(self, you: Investigator) -> list[str]:
        """Your role."""
        return [self.effect.detail] if you is self.you and self.effect and self.effect.detail else []

    plays_in_role = constant(stats.CANNOT_PLAY, _IN_CHARACTER.format("can play"))(_is_out_of_role)
    commits_in_role = constant(stats.CANNOT_COMMIT, _IN_CHARACTER.format("can commit"))(_is_out_of_role)
    acts_in_role = constant(stats.CANNOT_TRIGGER, _IN_CHARACTER.format("can trigger abilities on"))(_is_out_of_role)

    @free(limit=once_per(Period.ROUND))
    async def quick_change(self) -> None:
        """Once a round, switch your role."""
        await switch_role(self.you)

    @on_token(Token.ELDER_SIGN)
    def elder_sign(self, _: SkillTest) -> TokenEffect:
        """+2. You may switch your role."""
        return TokenEffect(2, now=lambda _: _choose_role(self.you, ROLES))


def _has_just_paid(you: Investigator) -> bool:
    """A card of the role is paid for, and waits in hand for the attacks of opportunity to end."""
    cards = [deed.source for deed in deeds_under_way(you) if ActionType.PLAY in deed.types]
    return any(card is not None and card.zone is HAND and is_of_role(card, you) for card in cards)


@card("03018")
class Improvisation(Script):
    @play(only_if=your_turn)
    async def ad_lib(self) -> None:
        """In your turn, switch role and draw a card. The next card of your role that you play in it costs 3 less."""
        await switch_role(self.you)
        do.begin(self, Improvisation.discount, Period.TURN)
        do.begin(self, Improvisation.spend_the_discount, Period.TURN)
        await do.draw(self.you)

    @lasting_constant(stats.RESOURCE_COST)
    def discount(self, you: Investigator, card: Card) -> int:
        """The next card of your role that you play costs 3 less."""
        return -3 * (you is self.you and is_of_role(card, you) and not _has_just_paid(you))

    @delayed(would(CardPlayed, by_you, lambda this, event: is_of_role(event.subject, this.you)))
    def spend_the_discount(self, _: CardPlayed) -> None:
        """Playing a card of your role uses up the discount."""
        do.end_all_from(self.card)


@card("03019")
class CrisisOfIdentity(Script):
    @revelation
    async def lose_yourself(self) -> None:
        """Discard your cards in play of your role. Then discard your top card, and take its class as your role.

        A weakness makes your role neutral.
        """
        you = self.you
        await for_each(
            [card for card in controlled_cards(you) if card is not you and is_of_role(card, you)], do.discard
        )
        await self.recast()

    async def recast(self) -> None:
        you = self.you
        if you.deck:
            top = you.deck[0]
            await do.discard(top)
            await _choose_role(you, [NEUTRAL] if top.face.is_weakness else top.facts.classes or [NEUTRAL])
