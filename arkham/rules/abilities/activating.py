"""Using an ability because an effect says so."""

from arkham.rules import stats
from arkham.rules.abilities.costs import EXILE_ITSELF, REMOVE_ITSELF
from arkham.rules.abilities.initiation import Use
from arkham.rules.abilities.triggered import Action, Free, Triggered
from arkham.rules.actions.economy import Deed, plan
from arkham.rules.cards import Card, Investigator
from arkham.rules.choices import decide
from arkham.rules.frames import Frame
from arkham.rules.modifiers import is_blank
from arkham.rules.offers import Offer, take_one
from arkham.rules.terms import Prompt


def _offers(you: Investigator, card: Card) -> list[Offer]:
    offers: list[Offer] = []
    for ability in card.face.all(Action) if card.in_play else ():
        this = card.face.script(card, you)
        for target in ability.targets(this) if ability.is_possible(this, None) and not is_blank(card, ability) else ():
            if (deed := plan(you, ability.types, card, target, 0, provokes=False)) is not None:
                offers.append(Use(ability, this, None, target, deed))
    return offers


def can_activate(you: Investigator, card: Card) -> bool:
    return bool(_offers(you, card))


async def activate(you: Investigator, card: Card) -> None:
    """Its other costs are paid, but not its printed actions, and so it provokes no attack of opportunity."""
    if offers := _offers(you, card):
        await take_one(you, f"Use {card.name} how?", offers)


class _Weighing(Frame):
    """Marks the card whose abilities are being looked at, since one of them may play the very card that asks."""

    __slots__ = ()


def _without_costs(ability: Triggered) -> Triggered:
    """A card's exile, or its removal from the game, cannot be ignored."""
    declared = ability.declared.copy()
    declared["cost"] = [cost for cost in ability.costs if cost in (EXILE_ITSELF, REMOVE_ITSELF)]
    declared["text"] = ability.text
    waived = type(ability)(ability.effect, ability.trigger, ability.designator, **declared)
    waived.name = ability.name
    return waived


def _costless_uses(you: Investigator, card: Card, printed: Triggered) -> list[Use]:
    ability, this, types = _without_costs(printed), card.face.script(card, you), printed.types[1:]
    if not ability.is_possible(this, None) or is_blank(card, printed):
        return []
    if types and stats.CANNOT_TAKE_ACTION.holds(you, types):
        return []
    return [
        Use(ability, this, None, target, Deed(you, types, card, target, 0, provokes=False) if types else None)
        for target in ability.targets(this)
    ]


def _costless_offers(you: Investigator, card: Card) -> list[Use]:
    game = you.game
    frame: Frame | None = game.frame
    while isinstance(frame, _Weighing):
        if frame.source is card:
            return []
        frame = frame.parent
    outer = game.frame
    game.frame = _Weighing(outer, card, outer.actor, outer.waiting)
    abilities: list[Triggered] = [*card.face.all(Action), *card.face.all(Free)]
    uses = [use for ability in abilities for use in _costless_uses(you, card, ability)]
    game.frame = outer
    return uses


def can_resolve_ignoring_costs(you: Investigator, card: Card) -> bool:
    return bool(_costless_offers(you, card))


async def resolve_ignoring_costs(you: Investigator, card: Card) -> bool:
    """Resolve an action or free ability of a card, in play or not, and pay nothing that comes before its colon."""
    uses = _costless_offers(you, card)
    if uses:
        options = [use.option(you.seat) for use in uses]
        await uses[await decide(you, Prompt.CHOICE, f"Use {card.name} how?", options)].carry_out()
    return bool(uses)
