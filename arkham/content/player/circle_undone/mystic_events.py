"""The Mystic events and skills of The Circle Undone, with their upgrades."""

from collections.abc import Callable, Collection
from functools import partial

from arkham.content.common.effects import choose_harm, heal_among
from arkham.content.common.player import misses_next_upkeep
from arkham.content.common.selectors import is_elite
from arkham.content.common.spells import SCENARIO_SYMBOLS, is_mystic
from arkham.rules import can, do, stats, values
from arkham.rules.actions.attempts import evadable
from arkham.rules.actions.economy import actions_left
from arkham.rules.cards import Card, Investigator
from arkham.rules.declare import (
    EVADE,
    Script,
    SkillTest,
    by_you,
    card,
    constant,
    harms_you,
    play,
    would,
)
from arkham.rules.events import Event, HarmDealt, LosesActions, LosesCards, LosesResources, Setback, TokenEffectDue
from arkham.rules.frames import perform
from arkham.rules.script import Ability
from arkham.rules.terms import ILL_OMENS, WILLPOWER, Skill, Token, Zone


def _is_the_scenarios_doing(this: Script, _: Event) -> bool:
    """An enemy's attack is its own effect, and a weakness that is an enemy or a treachery is an encounter card."""
    frame = this.game.frame
    return frame.source is not None and not frame.source.face.is_player_type and not frame.is_cost


def _deny(kind: type[Setback], loss: str, at_stake: Callable[[Investigator], object]) -> Ability:
    def matters(this: Script, event: Setback) -> object:
        return event.has_penalty or at_stake(this.you)

    text = f"Play to ignore it when an encounter card would make you {loss}."
    return play(would(kind, by_you, _is_the_scenarios_doing, matters), text=text)(do.cancel)


def _reverse(kind: type[Setback], loss: str, gain: str, opposite: Callable[[Investigator, int], object]) -> Ability:
    async def reverse(this: Script, event: Setback) -> None:
        await do.cancel(this, event)
        await perform(opposite, this.you, event.amount)

    text = f"Play to ignore it when an encounter card would make you {loss}, and {gain} that many instead."
    return play(would(kind, by_you, _is_the_scenarios_doing), text=text)(reverse)


async def _ignore_harm(this: Script, event: HarmDealt) -> tuple[int, int]:
    """Returns the damage and the horror that were ignored, of which one is 0."""
    is_damage, is_horror = await choose_harm(this.you, "Ignore which?", event.damage, event.horror)
    damage, horror = event.damage * is_damage, event.horror * is_horror
    event.damage -= damage
    event.horror -= horror
    await do.negated(this)
    return damage, horror


_HARM_FROM_THE_SCENARIO = would(HarmDealt, harms_you, _is_the_scenarios_doing)


@card("05032")
class DenyExistence(Script):
    keep_cards = _deny(LosesCards, "discard from hand", lambda you: you.hand)
    keep_resources = _deny(LosesResources, "lose resources", lambda you: you.resources)
    keep_actions = _deny(LosesActions, "lose actions", actions_left)

    @play(_HARM_FROM_THE_SCENARIO)
    async def stay_whole(self, event: HarmDealt) -> None:
        """Play to ignore either the damage or the horror that an encounter card or an attack would deal you."""
        await _ignore_harm(self, event)


@card("05280")
class DenyExistence5(Script):
    keep_cards = _reverse(LosesCards, "discard from hand", "draw", do.draw)
    keep_resources = _reverse(LosesResources, "lose resources", "gain", do.gain_resources)
    keep_actions = _reverse(LosesActions, "lose actions", "gain", do.gain_actions)

    @play(_HARM_FROM_THE_SCENARIO)
    async def stay_whole(self, event: HarmDealt) -> None:
        """Play to ignore either the damage or the horror that an encounter card or an attack would deal you.

        Then heal that much from the cards that could have borne it.
        """
        damage, horror = await _ignore_harm(self, event)
        is_assignable = event.subject is self.you and not event.direct
        await heal_among(self, [self.you, *self.you.assets] if is_assignable else [event.subject], damage, horror)


def _inspiration(omens: Collection[Token], revealed: str) -> Ability:
    def is_open_to_it(_: Script, event: TokenEffectDue) -> bool:
        return is_mystic(event.subject) and any(token in omens for token in event.tokens)

    async def inspire(this: Script, event: TokenEffectDue) -> None:
        if await do.choose(this.you, "What becomes of that effect?", {"Cancel it": True, "Repeat it": False}):
            await do.cancel(this, event)
        else:
            event.times += 1

    text = f"Play as you resolve what a Mystic card does because {revealed} was revealed, to cancel or repeat that."
    return play(would(TokenEffectDue, by_you, is_open_to_it), text=text)(inspire)


@card("05033")
class EldritchInspiration(Script):
    inspire = _inspiration(ILL_OMENS, "a symbol other than the elder sign")


@card("60420")
class EldritchInspiration1(Script):
    inspire = _inspiration(frozenset(Token), "a chaos token")


@card("05034")
class Prophesy(Script):
    @constant(stats.ICONS, works_in=[Zone.COMMITTED])
    def dread(self, committed: Card, kind: Skill | None) -> int:
        """It has 1 more wild icon while 3 doom are in play, or 2 more while 6 are."""
        return min(2, values.doom_in_play(self.game) // 3) if committed is self.card and kind is None else 0


@card("05113")
class Banish(Script):
    omens = SCENARIO_SYMBOLS
    dazed = misses_next_upkeep("A skull, cultist, tablet or elder thing also keeps it exhausted for one upkeep phase.")

    @play(EVADE, target=lambda this: [enemy for enemy in evadable(this) if not is_elite(enemy)])
    async def banish(self) -> None:
        """Evade an enemy that is not Elite, with willpower. If you do, move it to any location."""
        await do.evade(self, WILLPOWER, once_evaded=self._send_away)

    async def _send_away(self, test: SkillTest) -> None:
        enemy = self.target.host or self.target
        if places := [place for place in self.game.locations if can.move_enemy(enemy, place)]:
            await do.move_enemy(enemy, await do.choose_card(self.you, f"Move {enemy.name} to", places))
        omens = [revealed.token for revealed in test.reveal.resolved if revealed.token in self.omens]
        if omens and enemy.in_play:
            daze = partial(do.begin, self, type(self).dazed, target=enemy)
            await do.resolve_for_tokens(self.card, self.you, omens, daze)
