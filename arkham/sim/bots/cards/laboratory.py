"""Learning what a player card does, by trying it in a small made-up game.

That game is always the same, so what is learnt depends on the card alone and can be kept for good.
"""

from functools import cache, partial
from math import fsum
from typing import Any, NamedTuple

from arkham.catalog import CardFacts, CardType
from arkham.catalog.facts import Icons
from arkham.kernel import Decision, Driver, Option, Randomness
from arkham.rules import piles, tokens, values
from arkham.rules.cards import Card
from arkham.rules.entering import put_into_play
from arkham.rules.faces import Face
from arkham.rules.scenario import Scenario
from arkham.rules.script import Script
from arkham.rules.setup import add_investigator
from arkham.rules.skilltests.model import SkillTest
from arkham.rules.state import State
from arkham.rules.terms import ActionType, Difficulty, Phase, Skill, Token, Zone
from arkham.rules.timing import as_effect
from arkham.sim.bots import scale
from arkham.sim.bots.trying.reflexes import reflex
from arkham.sim.bots.trying.trials import Trial, settle

SKILL = DIFFICULTY = 3
"""Every skill of the made-up investigator, and every number that they test against."""

_DAMAGE, _EVASION, _RIDDANCE, _HEALING = 1.5, 2.5, 5.0, 1.0
_REFLEX = partial(reflex, lambda _: 1.0)
_EVERY_ICON = Icons(willpower=SKILL, intellect=SKILL, combat=SKILL, agility=SKILL)


class _Nowhere(Scenario):
    name = "laboratory"

    async def set_up(self, game: State) -> None:
        raise NotImplementedError("the laboratory begins in the middle of a turn")

    async def conclude(self, game: State) -> None:
        """It has no resolutions."""


@cache
def _blank(kind: CardType, **facts: Any) -> Face:
    return Face(CardFacts(code="00000", name=f"Blank {kind}", pack="laboratory", type=kind, **facts), Script)


def bench(printed: Face | None = None) -> State:
    """A wounded investigator's turn, among clues and beside a harmless enemy. An asset is in play, an event in hand."""
    game = State(_Nowhere(), Difficulty.STANDARD, Randomness(0))
    you = add_investigator(game, _blank(CardType.INVESTIGATOR, health=9, sanity=9, icons=_EVERY_ICON))
    game.round, game.phase, game.step, game.active = 2, Phase.INVESTIGATION, "action", you
    tokens.put(game, tokens.CHAOS_BAG, Token.ZERO, Token.ZERO, Token.MINUS_ONE, Token.SKULL, Token.ELDER_SIGN)
    piles.create_all(game, map(_blank, (CardType.SCENARIO, CardType.ACT, CardType.AGENDA)), Zone.TABLE)
    piles.create_all(game, [_blank(CardType.TREACHERY)] * 6, Zone.ENCOUNTER_DECK)
    ends = [("near", "far"), ("far", "near")]
    rooms = [_blank(CardType.LOCATION, shroud=DIFFICULTY, symbol=one, connections=frozenset({to})) for one, to in ends]
    you.at = piles.create_all(game, rooms, Zone.LOCATIONS)[0]
    enemy = piles.create(game, _blank(CardType.ENEMY, fight=DIFFICULTY, evade=DIFFICULTY, health=20), Zone.ENEMIES)
    enemy.at, enemy.engaged = you.at, you
    filler = _blank(CardType.ASSET, cost=20, traits=frozenset({"Ally", "Item", "Spell", "Tome", "Weapon"}))
    for zone, count in ((Zone.DECK, 10), (Zone.HAND, 2), (Zone.DISCARD, 1)):
        piles.create_all(game, [filler] * count, zone, you)
    you.had_turn, you.resources, you.damage, you.horror, you.clues, you.at.clues = True, 8, 3, 3, 1, 8
    if printed is not None:
        card = piles.create(game, printed, Zone.HAND, you)
        if printed.is_asset:
            settle(game, Driver(lambda: as_effect(game, put_into_play(card, you), card, you)), _REFLEX)
    return game


def crowded(game: State) -> State:
    """The same, with a second enemy engaged."""
    twin = game.copy()
    other = piles.create(twin, twin.enemies[0].printed, Zone.ENEMIES)
    other.at, other.engaged = twin.seats[0].at, twin.seats[0]
    return twin


def specimen(game: State, printed: Face) -> Card:
    return next(card for card in game.cards if card.printed is printed)


def stock(game: State) -> float:
    """All that the investigator has and has achieved, at ordinary prices."""
    you, enemies = game.seats[0], game.enemies
    holdings = scale.RESOURCE * you.resources + scale.CARD * len(you.hand) + scale.CLUE * you.clues
    subdued = fsum([_DAMAGE * enemy.damage + _EVASION * enemy.exhausted for enemy in enemies]) + _RIDDANCE * (
        not enemies
    )
    trouble = _HEALING * (you.damage + you.horror) + scale.DOOM * values.doom_in_play(game)
    return holdings + subdued + scale.ACTION * you.actions - trouble


class Finding(NamedTuple):
    """What came of an option, if every test succeeded."""

    gain: float
    action: ActionType | None
    """That of its first test, if it made one."""
    skill: Skill | None
    margin: int
    amount: int
    """The damage dealt or clues discovered."""


def options_in(game: State) -> tuple[Option, ...]:
    decision = Trial(game.copy()).driver.decision
    return () if decision is None else decision.options


def try_out(game: State, option: Option) -> Finding:
    seen: list[tuple[ActionType | None, Skill | None, int]] = []

    def referee(test: SkillTest) -> bool:
        seen.append((test.action, test.skill, test.value - test.difficulty))
        return True

    after = Trial(game.copy()).run(option, _REFLEX, referee)
    action, skill, margin = seen[0] if seen else (None, None, 0)
    dealt = sum([enemy.damage for enemy in after.enemies]) - sum([enemy.damage for enemy in game.enemies])
    amount = {ActionType.FIGHT: dealt, ActionType.INVESTIGATE: after.seats[0].clues - game.seats[0].clues}
    return Finding(stock(after) - stock(game), action, skill, margin, 1 if action is None else amount.get(action, 1))


def boost_in(game: State, attempt: Option, handle: int) -> int:
    """How much a card's free ability adds to a test, for 1 resource and nothing else."""
    margins: list[int] = []
    is_used = False

    def use_it_once(state: State, decision: Decision) -> Option:
        nonlocal is_used
        for option in decision.options:
            if option.source == handle and option.cost == (("resources", 1),) and not is_used:
                is_used = True
                return option
        return _REFLEX(state, decision)

    def referee(test: SkillTest) -> bool:
        margins.append(test.value - test.difficulty)
        return True

    Trial(game.copy()).run(attempt, use_it_once, referee)
    return margins[0] - try_out(game, attempt).margin if is_used and margins else 0
