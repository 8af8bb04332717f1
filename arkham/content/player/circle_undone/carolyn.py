"""Carolyn Fern and her signature cards."""

from arkham.content.common.selectors import investigators_here, titled
from arkham.content.common.signatures import is_ally
from arkham.rules import can, do, stats
from arkham.rules.cards import Card, Investigator
from arkham.rules.declare import (
    EXHAUST,
    Script,
    SkillTest,
    TokenEffect,
    action,
    after,
    card,
    condition,
    constant,
    on_token,
    reaction,
    revelation,
)
from arkham.rules.events import Healed
from arkham.rules.modifiers import is_blank
from arkham.rules.terms import INTELLECT, Token


def _your_card_heals_horror(this: Script, event: Healed) -> bool:
    source = event.source
    if not event.horror or source is None or not source.face.is_player_type:
        return False
    return (source.controller or event.you) is this.you


def _grateful_patient(this: Script, event: Healed) -> Investigator | None:
    healed = event.subject
    patient = healed if isinstance(healed, Investigator) else healed.controller if is_ally(healed) else None
    if patient is None or patient.eliminated or not can.affect(this.you, patient):
        return None
    is_barred = any(not is_blank(doubt) for doubt in titled(patient.threat_area, "Rational Thought"))
    return None if is_barred else patient


@card("05001")
class CarolynFern(Script):
    @reaction(after(Healed, _your_card_heals_horror, _grateful_patient))
    def encourage(self, event: Healed) -> None:
        """After a card of yours heals horror from an investigator or an Ally, its controller gains 1 resource."""
        if patient := _grateful_patient(self, event):
            do.gain_resources(patient, 1)

    @on_token(Token.ELDER_SIGN)
    def elder_sign(self, _: SkillTest) -> TokenEffect:
        """+1. If you wish, one investigator or Ally here heals 1 horror."""
        return TokenEffect(1, now=self._reassure)

    async def _reassure(self, _: SkillTest) -> None:
        present = [card for other in investigators_here(self) for card in (other, *filter(is_ally, other.assets))]
        shaken = [card for card in present if can.healable_horror(card, self.you)]
        if patient := await do.maybe_choose_card(self.you, "Heal 1 horror from whom?", shaken, "Nobody"):
            await do.heal(patient, horror=1)


def _patients(this: Script) -> list[Investigator]:
    return [other for other in investigators_here(this) if can.healable_horror(other, this.you)]


def _leaves_more_to_heal(this: Script, event: Healed) -> bool:
    is_another_cards = event.source is not this.card and isinstance(event.subject, Investigator)
    return is_another_cards and can.healable_horror(event.subject, this.you) > 0


@card("05007")
class HypnoticTherapy(Script):
    @action(cost=EXHAUST, only_if=_patients)
    async def hypnotize(self) -> None:
        """Exhaust this and test intellect (2). Success heals 1 horror from someone here, who may then draw a card."""
        await do.test(self, INTELLECT, 2, success=self._treat)

    async def _treat(self, _: SkillTest) -> None:
        if patients := _patients(self):
            patient = await do.choose_card(self.you, "Heal 1 horror from whom?", patients)
            if await do.heal(patient, horror=1) and can.draw(patient) and await do.confirm(patient, "Draw a card?"):
                await do.draw(patient)

    @reaction(after(Healed, _your_card_heals_horror, _leaves_more_to_heal), cost=EXHAUST)
    async def go_deeper(self, event: Healed) -> None:
        """After another card of yours heals horror from an investigator, exhaust this to have it heal 1 more."""
        await do.heal(event.subject, horror=1, additional=True)


@card("05008")
class RationalThought(Script):
    @revelation
    async def doubt(self) -> None:
        """Put this into your threat area with 4 horror. While it is there, Carolyn's reaction gains you nothing."""
        if await do.put_into_threat_area(self.card, self.you):
            self.card.horror = 4

    @constant(stats.HEALED_AS_PART_OF)
    def on_her_mind(self, card: Card) -> list[Card]:
        """For healing, its horror counts as Carolyn's."""
        return [self.card] if card is self.card.owner else []

    @constant(stats.CANNOT_HEAL_HORROR)
    def preoccupied(self, you: Investigator, card: Card) -> bool:
        """You can heal horror from no other card."""
        return you is self.you and card is not self.card

    @condition(lambda this: not this.card.horror)
    async def dispelled(self) -> None:
        """Discard this once its horror is gone."""
        await do.discard(self.card)
