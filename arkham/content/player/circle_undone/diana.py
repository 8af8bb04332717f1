"""Diana Stanley and her signature cards."""

from arkham.catalog import CardType
from arkham.content.common.effects import draw_and_gain, for_each
from arkham.content.common.selectors import investigators_here, titled
from arkham.rules import can, do, stats
from arkham.rules.cards import Card, Investigator
from arkham.rules.declare import (
    FIGHT,
    Cost,
    Script,
    SkillTest,
    TokenEffect,
    action,
    after,
    at,
    card,
    constant,
    forced,
    lasting_constant,
    on_token,
    once_per,
    opening,
    play,
    reaction,
    revelation,
    to_itself,
    when,
)
from arkham.rules.drawing import Revelation
from arkham.rules.events import CardsDrawn, EncounterDrawn, Event, Negated, OpeningHand, TakingAim, TokenDraw
from arkham.rules.modifiers import Flag
from arkham.rules.terms import COMBAT, HAND, LIMBO, WILLPOWER, Period, Skill, Token, Zone

_IS_BORROWED: Flag[Card] = Flag("borrowed through the blade")
"""An event can ignore chaos tokens after it has been discarded, and that is still part of playing it."""


def _is_your_negation(this: Script, event: Negated) -> bool:
    is_borrowed = bool(event.tokens) and _IS_BORROWED.holds(event.subject)
    return event.subject.owner is this.you and len(this.card.beneath) < 5 and not is_borrowed


@card("05004")
class DianaStanley(Script):
    @opening
    async def hold_back(self) -> None:
        """Dark Insight is set aside at set-up."""
        await for_each(titled(self.you.deck, "Dark Insight"), do.set_aside)

    @forced(after(OpeningHand, to_itself))
    async def forewarned(self, _: OpeningHand) -> None:
        """After your mulligan, Dark Insight joins your opening hand."""
        await do.add_to_hand(self.you, titled(self.you.bonded, "Dark Insight"))

    @constant(stats.SKILL)
    def secrets(self, you: Investigator, skill: Skill) -> int:
        """You have +1 willpower for each card beneath Diana."""
        return len(you.beneath) if you is self.card and skill is WILLPOWER else 0

    @reaction(after(Negated, _is_your_negation), limit=once_per(Period.PHASE))
    async def keep_the_secret(self, event: Negated) -> None:
        """Once a phase, after a card that you own cancels or ignores an effect, put it beneath Diana, draw a card
        and gain 1 resource. She must have fewer than 5 cards beneath her.
        """
        if can.leave(event.subject) and event.subject.zone not in (Zone.BENEATH, Zone.DECK):
            await do.put_beneath(event.subject, self.card)
        await draw_and_gain(self.you, 1, 1)

    @on_token(Token.ELDER_SIGN)
    def elder_sign(self, _: SkillTest) -> TokenEffect:
        """+2. You may take a card from beneath Diana into your hand."""
        return TokenEffect(2, now=self._recall)

    async def _recall(self, _: SkillTest) -> None:
        if chosen := await do.maybe_choose_card(self.you, "Take which card into hand?", self.card.beneath, "None"):
            await do.add_to_hand(self.you, [chosen])


def _within_reach(this: Script, you: Investigator) -> list[Card]:
    if you is not this.you or this.card.exhausted:
        return []
    return [card for card in you.beneath if card.facts.type in (CardType.EVENT, CardType.SKILL)]


@card("05013")
class TwilightBlade(Script):
    @action(FIGHT)
    async def slash(self) -> None:
        """Fight, with willpower in place of combat if you wish."""
        await do.fight(self, await do.choose(self.you, "Test which skill?", {"Combat": COMBAT, "Willpower": WILLPOWER}))

    replay = constant(stats.ALSO_PLAYABLE, "You may play the events beneath Diana as if from your hand.")(_within_reach)
    recommit = constant(stats.ALSO_COMMITTABLE, "You may commit the events and skills beneath her, too.")(_within_reach)

    @constant(stats.BORROWING_COSTS)
    def price(self, you: Investigator, card: Card) -> list[Cost]:
        """Either exhausts this, and bars Diana's reaction for as long as that card is being played or committed."""
        return [Cost("exhaust", 1, lambda _: True, self._draw_on)] if card in _within_reach(self, you) else []

    def _draw_on(self, borrowed: Script) -> None:
        do.exhaust(self.card)
        do.begin(self, TwilightBlade.silence, Period.ROUND, target=borrowed.card)
        if borrowed.card.zone is LIMBO and isinstance(self.game.event, TokenDraw | TakingAim):
            until = Period.PHASE if self.game.test is None else Period.TEST
            do.begin(self, TwilightBlade.echo, until, amount=borrowed.card.id)

    @lasting_constant(_IS_BORROWED)
    def echo(self, card: Card) -> bool:
        """Diana's reaction cannot answer the tokens that the borrowed event ignores."""
        return self.effect is not None and self.effect.amount == card.id

    @lasting_constant(stats.CANNOT_TRIGGER)
    def silence(self, you: Investigator, card: Card) -> bool:
        """You cannot trigger Diana's reaction."""
        return you is self.you and card is you


def _is_drawn_here(this: Script, event: Event) -> bool:
    return event.you in investigators_here(this)


def _quiet_weaknesses(_: Script, event: CardsDrawn) -> list[Card]:
    """Those with no revelation, which simply join the hand."""
    held = [card for card in event.cards if card.zone is HAND and card.face.is_weakness and card.face.is_player_type]
    return [card for card in held if card.face.first(Revelation) is None]


@card("05014")
class DarkInsight(Script):
    @play(when(EncounterDrawn, _is_drawn_here, lambda _, event: can.cancel(event)))
    async def foresee(self, event: EncounterDrawn) -> None:
        """Play as anyone here draws an encounter card or a weakness, to cancel it and shuffle it back into its deck."""
        await do.cancel(self, event)
        await do.shuffle_away(event.subject)

    @play(at(CardsDrawn, _is_drawn_here, _quiet_weaknesses))
    async def forestall(self, event: CardsDrawn) -> None:
        """That includes a weakness with no revelation."""
        await do.shuffle_away(await do.choose_card(self.you, "Cancel which weakness?", _quiet_weaknesses(self, event)))
        await do.negated(self)


@card("05015")
class TerribleSecret(Script):
    @revelation
    async def exposed(self) -> None:
        """For each card beneath Diana, discard it or take 1 horror. With none there, shuffle this into your deck."""
        if not self.you.beneath:
            await do.shuffle_away(self.card)
        for secret in self.you.beneath:
            if secret.zone is not Zone.BENEATH:
                continue
            if await do.choose(self.you, f"What of {secret.name}?", {"Discard it": True, "Take 1 horror": False}):
                await do.discard(secret)
            else:
                await do.take_horror(self.you, 1)

    @constant(stats.CANNOT_BE_CANCELLED, works_in=[LIMBO])
    def inescapable(self, card: Card) -> bool:
        """Nothing can cancel this."""
        return card is self.card
