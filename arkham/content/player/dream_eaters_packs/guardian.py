"""The Guardian assets and events of the Dream-Eaters packs."""

from functools import partial

from arkham.content.common.protection import is_rescuable, shields_others, take_the_blow
from arkham.content.common.selectors import (
    investigators_here,
    titled,
    token_can_be_cancelled,
    you_defeat_an_enemy,
)
from arkham.content.player.dream_eaters_packs.shared import discard_a_copy, is_item_asset
from arkham.rules import can, do, stats
from arkham.rules.cards import Card, Investigator
from arkham.rules.declare import (
    DISCARD_ITSELF,
    EXHAUST,
    FIGHT,
    SPEND_USE,
    Cost,
    Script,
    action,
    after,
    by_you,
    card,
    condition,
    free,
    play,
    reaction,
    to_itself,
    when,
    would,
)
from arkham.rules.drawing import Revelation
from arkham.rules.events import (
    Defeated,
    Discarded,
    EncounterDrawn,
    EncounterStep,
    EnemyAttacks,
    Event,
    Moved,
    TokenRevealed,
)
from arkham.rules.geography import connections
from arkham.rules.keywords import bonded
from arkham.rules.terms import ILL_OMENS, LIMBO, PLAY_AREA, Period, Token

CHARGES = "charges"


def _has_cards_to_deal(this: Script) -> bool:
    return bool(this.game.encounter_deck) and not stats.SKIPS_ENCOUNTER.holds(this.you)


@card("06110")
class FirstWatch(Script):
    @play(would(EncounterStep), only_if=_has_cards_to_deal)
    async def keep_watch(self, event: EncounterStep) -> None:
        """Play to replace the mythos phase's draws: look at one encounter card per investigator, and deal them out.

        Nobody but you can be dealt more than one. Everyone then draws what they were dealt.
        """
        event.cancel()
        you = self.you
        cards = do.look_at_top(you, self.game.encounter_deck, len(self.game.investigators))
        for other in self.game.investigators:
            if other is you or not can.affect(you, other) or stats.SKIPS_ENCOUNTER.holds(other):
                continue
            if dealt := await do.maybe_choose_card(you, f"Deal which card to {other.name}?", cards, "None"):
                cards.remove(dealt)
                do.deal_encounter(dealt, other)
        while cards:
            dealt = await do.choose_card(you, "Which of your own cards do you draw first?", cards)
            cards.remove(dealt)
            do.deal_encounter(dealt, you)


def _piles_to_search(you: Investigator) -> dict[str, list[Card]]:
    """Each place worth searching, with the Items known to lie there."""
    places: dict[str, list[Card]] = {"Deck": []} if you.deck else {}
    if items := [found for found in you.discard if is_item_asset(found)]:
        places["Discard pile"] = items
    return places


@card("06155")
class TetsuoMori(Script):
    step_in = shields_others()

    @reaction(
        when(Defeated, to_itself),
        target=lambda this: [you for you in investigators_here(this) if _piles_to_search(you)],
    )
    async def bequeath(self, _: Defeated) -> None:
        """When he is defeated, an investigator here takes an Item asset from their discard pile or top 9 cards."""
        heir = self.chosen_investigator
        if items := await do.choose(heir, "Search where?", _piles_to_search(heir)):
            await do.add_to_hand(heir, [await do.choose_card(heir, "Take which card?", items)])
        else:
            await do.search_deck(heir, partial(do.add_to_hand, heir), is_item_asset, depth=9)


def _discarder(event: Discarded) -> Investigator:
    """Whoever used the ability; failing that the card's holder, then whoever set the ability off, then the lead."""
    game = event.subject.game
    cause: Event | None = event
    while cause is not None and cause.you is None:
        cause = cause.parent
    return game.frame.actor or (cause and cause.you) or game.lead


def _you_discard_a_resolved_treachery(this: Script, event: Discarded) -> bool:
    treachery, drawing = event.subject, event.parent
    if not treachery.face.is_treachery:
        return False
    frame, is_yours = this.game.frame, _discarder(event) is this.you
    if event.origin is LIMBO:
        if not isinstance(drawing, EncounterDrawn) or drawing.subject is not treachery:
            return False
        return is_yours and not drawing.revelation_cancelled
    if frame.source is treachery or (treachery.in_play and treachery.holder is this.you):
        return is_yours
    return treachery.drawn_by is this.you and frame.actor in (None, this.you)


def _is_the_same_trick(this: Script, event: EncounterDrawn) -> bool:
    has_revelation = event.subject.face.first(Revelation) is not None and not event.revelation_cancelled
    return has_revelation and bool(titled(this.card.beneath, event.subject.name))


@card("06156")
class FoolMeOnce(Script):
    @play(would(Discarded, _you_discard_a_resolved_treachery))
    async def remember(self, event: Discarded) -> None:
        """Play when you would discard a treachery whose effects you resolved. Keep this in play with it attached."""
        if await do.enter_play(self.card, PLAY_AREA, self.you):
            await do.put_beneath(event.subject, self.card, face_up=True)

    @reaction(when(EncounterDrawn, _is_the_same_trick), cost=DISCARD_ITSELF)
    async def see_through(self, event: EncounterDrawn) -> None:
        """When anyone draws a copy of the attached treachery, discard this to cancel that copy's revelation."""
        event.revelation_cancelled = True
        await do.negated(self)


@card("06195")
class Winchester35(Script):
    @action(FIGHT, cost=SPEND_USE)
    async def shoot(self) -> None:
        """Spend 1 ammo to fight with +2 combat, and +2 damage if you reveal a +1, a 0 or the elder sign."""
        await do.fight(
            self, bonus=2, damage=lambda test: 2 * test.reveal.showed(Token.PLUS_ONE, Token.ZERO, Token.ELDER_SIGN)
        )


def _can_be_followed(this: Script, event: Moved) -> bool:
    you, mover = this.you, event.you
    if mover is None or mover is you or mover is not this.game.active or you in event.followers:
        return False
    return event.origin is you.at and event.destination in can.destinations(you)


@card("06196")
class Safeguard2(Script):
    @reaction(when(Moved, _can_be_followed), cost=EXHAUST)
    def escort(self, event: Moved) -> None:
        """In another's turn, exhaust this to follow them to a connecting location, and again all through that turn."""
        event.followers += (self.you,)
        do.begin(self, Safeguard2.follow, Period.TURN)

    @reaction(when(Moved, _can_be_followed), works_in=())
    def follow(self, event: Moved) -> None:
        """Follow the active investigator from your location to a connecting one."""
        event.followers += (self.you,)


def _can_be_rescued(this: Script, event: EnemyAttacks) -> bool:
    you, victim = this.you, event.you
    if victim is None or not is_rescuable(this, event) or not can.affect(you, victim):
        return False
    return victim.at is you.at or victim.at in can.destinations(you, connections(you.location))


@card("06234")
class HeroicRescue2(Script):
    @play(would(EnemyAttacks, _can_be_rescued))
    async def intervene(self, event: EnemyAttacks) -> None:
        """Play when an enemy, not Elite, would attack someone else here or at a connecting location.

        Move there, engage it, and take the attack yourself. Then deal it 1 damage.
        """
        await take_the_blow(self, event)


async def _swap(this: Script, title: str) -> Card | None:
    """Trade this asset for a bonded one, which is returned if it has entered play."""
    other = bonded.bonded(this.you, title)[0]
    return other if await do.set_aside(this.card) and await do.put_into_play(other, this.you) else None


def _can_swap(this: Script, title: str) -> bool:
    return can.leave(this.card) and any(can.put_into_play(other, this.you) for other in bonded.bonded(this.you, title))


@card("06276")
class EmptyVessel(Script):
    @reaction(after(Defeated, you_defeat_an_enemy))
    def fill(self, _: Defeated) -> None:
        """After you defeat an enemy, this gains 1 charge."""
        do.add_uses(self.card, 1)

    @free(only_if=lambda this: this.card.uses >= 3 and _can_swap(this, "Wish Eater"))
    async def awaken(self) -> None:
        """With 3 or more charges, swap this for Wish Eater from your bonded cards, which takes the charges."""
        charges = self.card.uses
        if jewel := await _swap(self, "Wish Eater"):
            do.add_counters(jewel, CHARGES, charges)


def _is_edible(_: Script, event: TokenRevealed) -> bool:
    return event.reveal.test is not None and event.token.token in ILL_OMENS - {Token.AUTO_FAIL}


# It has no Uses keyword, so its charges are plain counters.
_SPEND_CHARGE = Cost(
    CHARGES, 1, lambda this: this.card.count(CHARGES) > 0, lambda this: do.add_counters(this.card, CHARGES, -1)
)


@card("06277")
class WishEater(Script):
    @reaction(when(TokenRevealed, by_you, _is_edible, token_can_be_cancelled), cost=_SPEND_CHARGE)
    async def devour(self, event: TokenRevealed) -> None:
        """Spend 1 charge to cancel your test's skull, cultist, tablet or elder thing. Heal 1 damage and 1 horror."""
        await do.cancel_token(self, event)
        await do.heal(self.you, 1, 1)

    @condition(lambda this: not this.card.count(CHARGES) and _can_swap(this, "Empty Vessel"))
    async def drain(self) -> None:
        """With no charges, swap this for Empty Vessel from your bonded cards."""
        await _swap(self, "Empty Vessel")


@card("06323")
class SpiritualResolve(Script):
    @free(
        cost=discard_a_copy("Spiritual Resolve"),
        only_if=lambda this: this.card.damage or can.healable_horror(this.card, this.you),
    )
    async def renew(self) -> None:
        """Discard another copy from your hand to heal this completely."""
        await do.heal(self.card, self.card.damage, self.card.horror)
