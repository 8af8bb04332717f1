"""The core set's five investigators, with their signature cards."""

from arkham.catalog import Slot
from arkham.content.common.effects import for_each
from arkham.content.common.encounter import enters_threat_area
from arkham.content.common.player import extra_slots
from arkham.content.common.selectors import (
    clues_here,
    damageable_enemies_here,
    has,
    is_elite,
    titled,
    token_can_be_cancelled,
    you_can_draw,
    you_defeat_an_enemy,
    your_turn,
)
from arkham.rules import do, stats
from arkham.rules.cards import Card, Investigator
from arkham.rules.declare import (
    FIGHT,
    SPEND_USE,
    Deed,
    Limit,
    Script,
    SkillTest,
    TokenEffect,
    action,
    additional_action,
    after,
    at,
    by_you,
    card,
    constant,
    discard_from_hand,
    forced,
    free,
    lasting_constant,
    on_token,
    once_per,
    play,
    reaction,
    revelation,
    spend_resources,
    to_itself,
    when,
    would,
)
from arkham.rules.events import (
    CardPlayed,
    CluesDiscovered,
    Defeated,
    Discarded,
    GameEnds,
    HarmPlaced,
    TokenRevealed,
    TurnBegins,
    TurnEnds,
)
from arkham.rules.slots import ExtraSlot
from arkham.rules.terms import HAND, IN_PLAY, ActionType, Period, Token


@card("01001")
class RolandBanks(Script):
    @reaction(after(Defeated, you_defeat_an_enemy, clues_here), limit=once_per(Period.ROUND))
    async def follow_the_lead(self, _: Defeated) -> None:
        """Once a round, defeating an enemy lets you discover 1 clue where you are."""
        await do.discover(self.you)

    @on_token(Token.ELDER_SIGN)
    def elder_sign(self, _: SkillTest) -> TokenEffect:
        """+1 per clue on your location."""
        return TokenEffect(self.you.location.clues)


@card("01006")
class RolandsSpecial(Script):
    @action(FIGHT, cost=SPEND_USE)
    async def shoot(self) -> None:
        """Spend 1 ammo to fight with +1 damage and +1 combat, or +3 combat if your location has a clue."""
        await do.fight(self, damage=1, bonus=lambda _: 3 if self.you.location.clues else 1)


@card("01007")
class CoverUp(Script):
    @revelation
    async def begin(self) -> None:
        """Put this into your threat area with 3 clues."""
        if await do.put_into_threat_area(self.card, self.you):
            self.card.clues = 3

    @reaction(
        would(CluesDiscovered, by_you, lambda this, event: event.subject is this.you.at),
        only_if=lambda this: this.card.clues,
    )
    async def bury_the_evidence(self, event: CluesDiscovered) -> None:
        """When you would discover clues at your location, remove as many from this card instead."""
        event.cancel()
        self.card.clues = max(0, self.card.clues - event.amount)
        do.note(self.game, "clues", "{} now has clues: {}.", self.card, self.card.clues)

    @forced(when(GameEnds, by_you), only_if=lambda this: this.card.clues)
    def regret(self, _: GameEnds) -> None:
        """If clues remain here when the game ends, suffer 1 mental trauma."""
        do.suffer_trauma(self.you, mental=1)


@card("01002")
class DaisyWalker(Script):
    @additional_action
    def read(self, deed: Deed) -> bool:
        """You have an additional action each turn, only for the action abilities of Tomes."""
        return ActionType.ACTIVATE in deed.types and deed.source is not None and has(deed.source, "Tome")

    @on_token(Token.ELDER_SIGN)
    def elder_sign(self, _: SkillTest) -> TokenEffect:
        """+0, and success draws you a card per Tome that you control."""
        return TokenEffect(on_success=lambda _: do.draw(self.you, sum(has(asset, "Tome") for asset in self.you.assets)))


@card("01008")
class DaisysToteBag(Script):
    room = extra_slots("You have 2 more hand slots, for Tomes only.", *[ExtraSlot(Slot.HAND, "Tome")] * 2)


@card("01009")
class TheNecronomicon(Script):
    @revelation
    async def open(self) -> None:
        """Put this into your threat area with 3 horror."""
        if await do.put_into_threat_area(self.card, self.you):
            self.card.horror = 3

    @constant(stats.CANNOT_LEAVE_PLAY)
    def clings(self, card: Card) -> bool:
        """Nothing can take this out of play until its horror is gone."""
        return card is self.card and card.horror > 0

    @constant(stats.TOKEN_COUNTS_AS)
    def corrupts(self, you: Investigator, token: Token) -> list[Token]:
        """Your elder sign tokens count as auto-fail."""
        return [Token.AUTO_FAIL] if you is self.you and token is Token.ELDER_SIGN else []

    @action(only_if=lambda this: this.card.horror)
    async def study(self) -> None:
        """Move 1 horror from this to Daisy Walker. Then discard this if it has none left."""
        await do.move_harm(self.card, self.you, horror=1)
        if not self.card.horror:
            await do.discard(self.card)


@card("01003")
class SkidsOToole(Script):
    @free(only_if=your_turn, cost=spend_resources(2), limit=once_per(Period.TURN))
    def hustle(self) -> None:
        """Once in your turn, pay 2 resources for an additional action."""
        do.gain_actions(self.you, 1)

    @on_token(Token.ELDER_SIGN)
    def elder_sign(self, _: SkillTest) -> TokenEffect:
        """+2, and success earns you 2 resources."""
        return TokenEffect(2, on_success=lambda _: do.gain_resources(self.you, 2))


@card("01010")
class OnTheLam(Script):
    @play(after(TurnBegins, by_you))
    def lie_low(self, _: TurnBegins) -> None:
        """Play as your turn starts. For the rest of the round, only Elite enemies can attack you."""
        do.begin(self, OnTheLam.unnoticed, Period.ROUND)

    @lasting_constant(stats.CANNOT_ATTACK)
    def unnoticed(self, attacker: Card, victim: Card) -> bool:
        """Only Elite enemies can attack you."""
        return victim is self.you and not is_elite(attacker)


@card("01011")
class HospitalDebts(Script):
    begin = enters_threat_area()

    @free(only_if=lambda this: this.you.resources, limit=Limit(2, Period.ROUND))
    def pay_off(self) -> None:
        """Up to twice a round, move 1 of your resources onto this."""
        do.add_counters(self.card, "resources", do.lose_resources(self.you, 1))

    @forced(when(GameEnds, by_you), only_if=lambda this: this.card.count("resources") < 6)
    def default(self, _: GameEnds) -> None:
        """If this has fewer than 6 resources when the game ends, you earn 2 less experience."""
        self.you.experience -= 2


@card("01004")
class AgnesBaker(Script):
    @reaction(
        after(HarmPlaced, to_itself, lambda _, event: event.horror),
        target=damageable_enemies_here,
        limit=once_per(Period.PHASE),
    )
    async def lash_out(self, _: HarmPlaced) -> None:
        """Once a phase, after horror is placed on Agnes, deal an enemy here 1 damage."""
        await do.deal(self.target, 1)

    @on_token(Token.ELDER_SIGN)
    def elder_sign(self, _: SkillTest) -> TokenEffect:
        """+1 per horror on Agnes."""
        return TokenEffect(self.card.horror)


@card("01012")
class HeirloomOfHyperborea(Script):
    @reaction(after(CardPlayed, by_you, you_can_draw, lambda _, event: has(event.subject, "Spell")))
    async def remember(self, _: CardPlayed) -> None:
        """After you play a Spell, draw a card."""
        await do.draw(self.you)


@card("01013")
class DarkMemory(Script):
    @play()
    async def relive(self) -> None:
        """Put 1 doom on the agenda, which may make it advance."""
        await do.place_doom_and_check(self.game)

    @forced(at(TurnEnds, by_you), works_in=[HAND])
    async def fester(self, _: TurnEnds) -> None:
        """If you end your turn holding this, show it and take 2 horror."""
        await do.take_horror(self.you, 2)


@card("01005")
class WendyAdams(Script):
    @reaction(
        when(TokenRevealed, by_you, token_can_be_cancelled), cost=discard_from_hand(), limit=once_per(Period.TEST)
    )
    async def try_again(self, event: TokenRevealed) -> None:
        """Once per test or ability, discard a card to put back the token that you reveal and reveal a new one."""
        await do.cancel_token(self, event, put_back=True)
        await do.reveal_token(event.reveal)

    @on_token(Token.ELDER_SIGN)
    def elder_sign(self, _: SkillTest) -> TokenEffect:
        """+0, or an automatic success while Wendy's Amulet is in play."""
        return TokenEffect(automatic=True if titled(self.game.cards_in_play(), "Wendy's Amulet") else None)


def _is_your_spent_event(this: Script, event: Discarded) -> bool:
    return event.you is this.you and event.subject.face.is_event and (event.was_played or event.origin in IN_PLAY)


@card("01014")
class WendysAmulet(Script):
    @constant(stats.ALSO_PLAYABLE)
    def recall(self, you: Investigator) -> list[Card]:
        """The topmost event in your discard pile can be played as if from your hand."""
        return [card for card in you.discard if card.face.is_event][-1:] if you is self.you else []

    @forced(would(Discarded, _is_your_spent_event))
    async def recycle(self, event: Discarded) -> None:
        """An event that you play, or discard from play, goes under your deck instead of to the discard pile."""
        await do.put_under_deck(event.subject)


@card("01015")
class AbandonedAndAlone(Script):
    @revelation
    async def despair(self) -> None:
        """Take 2 direct horror, and remove your discard pile from the game."""
        await do.take_horror(self.you, 2, direct=True)
        await for_each(self.you.discard, do.remove_from_game)
