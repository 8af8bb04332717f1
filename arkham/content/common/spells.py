"""Spells that test willpower in place of another skill, and what chaos tokens make them cost."""

from collections.abc import Callable, Collection
from typing import NamedTuple

from arkham.content.common.selectors import current_test, has
from arkham.rules import can, do
from arkham.rules.cards import Card
from arkham.rules.declare import EVADE, FIGHT, INVESTIGATE, SPEND_USE, Cost, Script, SkillTest, action, free
from arkham.rules.events import TokenRevealed
from arkham.rules.keywords import uses
from arkham.rules.log import counted
from arkham.rules.script import Ability
from arkham.rules.terms import ILL_OMENS, WILLPOWER, Token

SCENARIO_SYMBOLS = ILL_OMENS - {Token.AUTO_FAIL}
GOOD_OMENS = frozenset({Token.ELDER_SIGN, Token.PLUS_ONE, Token.ZERO})
CHARGES = "charges"

DOOM_ITSELF = Cost("doom on this card", 1, lambda _: True, lambda this: do.place_doom(this.card))

_OMENS_IN_WORDS = {
    ILL_OMENS: "Any symbol but the elder sign",
    GOOD_OMENS: "An elder sign, +1 or 0",
}


class Backlash(NamedTuple):
    """What a spell does to its caster, once, if one of some tokens is revealed."""

    omens: frozenset[Token]
    price: str
    effect: Callable[[Script], object]

    def __str__(self) -> str:
        return f"{_OMENS_IN_WORDS[self.omens]} costs you {self.price}."

    def on_symbol(self, this: Script) -> tuple[Collection[Token], Callable[[SkillTest], object]]:
        return self.omens, lambda _: self.effect(this)


def horror_on(omens: frozenset[Token], amount: int) -> Backlash:
    return Backlash(omens, f"{amount} horror", lambda this: do.take_horror(this.you, amount))


def damage_on(omens: frozenset[Token], amount: int) -> Backlash:
    return Backlash(omens, f"{amount} damage", lambda this: do.take_damage(this.you, amount))


def with_willpower(bonus: int) -> str:
    return f"with willpower at +{bonus}" if bonus else "with willpower"


def spell_attack(bonus: int, damage: int, backlash: Backlash) -> Ability:
    text = f"Spend 1 charge to fight {with_willpower(bonus)} and +{damage} damage. {backlash}"
    return action(FIGHT, cost=SPEND_USE, text=text)(
        lambda this: do.fight(this, WILLPOWER, bonus=bonus, damage=damage, on_symbol=backlash.on_symbol(this))
    )


def spell_investigation(bonus: int, clues: int, backlash: Backlash) -> Ability:
    text = f"Spend 1 charge to investigate {with_willpower(bonus)}, for {counted(clues, 'extra clue')}. {backlash}"
    return action(INVESTIGATE, cost=SPEND_USE, text=text)(
        lambda this: do.investigate(this, WILLPOWER, bonus=bonus, clues=clues, on_symbol=backlash.on_symbol(this))
    )


def spell_evasion(bonus: int, reward: str, once_evaded: Callable[[Script], object], backlash: Backlash) -> Ability:
    async def slip_away(this: Script) -> None:
        on_symbol = backlash.on_symbol(this)
        await do.evade(this, WILLPOWER, bonus=bonus, once_evaded=lambda _: once_evaded(this), on_symbol=on_symbol)

    text = f"Spend 1 charge to evade {with_willpower(bonus)}. If you do, {reward}. {backlash}"
    return action(EVADE, cost=SPEND_USE, text=text)(slip_away)


async def tempt_fate(this: Script, if_ill_omen: Callable[[], object], ill: Collection[Token] = ILL_OMENS) -> bool:
    """Reveal a token outside a test. True if it was an ill omen, even one whose effect was then cancelled."""
    omens = [token for token in await do.reveal_outside_test(this.you) if token in ill]
    if omens:
        await do.resolve_for_tokens(this.card, this.you, omens, if_ill_omen)
    return bool(omens)


def shows_in_test(omens: Collection[Token]) -> Callable[[Script, TokenRevealed], bool]:
    """One of these tokens is revealed for a skill test, and not for some other ability."""
    return lambda _, event: event.reveal.test is not None and event.token.token in omens


def revealed_here(this: Script, event: TokenRevealed) -> bool:
    return event.reveal.you.at is this.you.at


def spell_boost(amount: int, cost: Cost, paying: str) -> Ability:
    def is_casting(this: Script) -> bool:
        test = this.game.test
        return test is not None and test.you is this.you and has(test.source, "Spell")

    text = f"During your test on a Spell card, {paying} for +{amount} skill value."
    return free(cost=cost, only_if=is_casting, text=text)(lambda this: current_test(this).boost(this.card, amount))


def chargeable_spells(this: Script) -> list[Card]:
    return [asset for asset in this.you.assets if has(asset, "Spell") and uses.can_hold(asset, CHARGES)]


def visible_decks(this: Script) -> dict[str, list[Card]]:
    """The decks that a card which looks at "any deck" can choose, by name."""
    decks = {f"{you.name}'s deck": you.deck for you in this.game.investigators if can.affect(this.you, you)}
    return {name: deck for name, deck in {**decks, "The encounter deck": this.game.encounter_deck}.items() if deck}


async def choose_deck(this: Script) -> list[Card]:
    """Empty if the last deck has run out since the ability was offered."""
    decks = visible_decks(this)
    return await do.choose(this.you, "Look at which deck?", decks) if decks else []


def is_mystic(found: Card) -> bool:
    return "mystic" in found.facts.classes
