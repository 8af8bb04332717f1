"""What one investigator has to work with, and what each part of it is worth to them."""

from math import fsum
from typing import NamedTuple

from arkham.rules import stats, values
from arkham.rules.actions.economy import AdditionalAction, Deed
from arkham.rules.cards import Card, Investigator
from arkham.rules.faces import Face
from arkham.rules.script import Script
from arkham.rules.skilltests.model import SkillTest
from arkham.rules.terms import WILLPOWER, ActionType, Skill
from arkham.sim.bots import scale
from arkham.sim.bots.cards.chances import Curve, curve_of
from arkham.sim.bots.cards.kit import Kit, gain_from, kit_of, worth_of
from arkham.sim.bots.cards.profiles import ENDLESS, USUAL_SKILL, profile_of

_SOAK = 0.8
"""What an asset's health and sanity are worth beside the investigator's own, which also bear direct harm."""
_SHARE_IN_HAND = 0.5
"""How much of the gain from playing a card is had just by holding it."""
_LEAST_CHANCE = 0.12
"""Cards can always be found to commit."""
_ROUNDS_OF_ROUTINE = 8
_A_BURDEN = 0.5
_HAMPERING: dict[object, float] = {stats.CANNOT_PLAY: 2.0, stats.CANNOT_TRIGGER: 2.5}
"""How many afflictions an encounter card in hand is as bad as, by what it forbids."""
_ANY_CARD = 0.5
_SHARE_OF_AN_EVENT = 0.8
"""The same for an event, which has to wait for its moment."""


class Attempt(NamedTuple):
    chance: float
    amount: int

    @property
    def rate(self) -> float:
        return self.chance * self.amount


class _Way(NamedTuple):
    value: int
    amount: int
    times: int
    lost_in_a_crowd: int = 0


def friendly_assets(you: Investigator) -> list[Card]:
    return [asset for asset in you.assets if not asset.face.is_weakness]


def reserves(you: Investigator, assets: list[Card]) -> tuple[float, float]:
    """The damage and the horror that they can still take."""
    health, sanity = float(values.remaining_health(you)), float(values.remaining_sanity(you))
    for asset in assets:
        if asset.face.health:
            health += _SOAK * (asset.face.health - asset.damage)
        if asset.face.sanity:
            sanity += _SOAK * (asset.face.sanity - asset.horror)
    return health, sanity


def icon_worth(printed: Face) -> float:
    return _ANY_CARD + scale.ICON * (max(printed.icons.values()) + 1.3 * printed.wild_icons)


class Means:
    """`horizon` is the share of a whole game that is still to come, and `war` how much more of it is fighting."""

    def __init__(self, you: Investigator, horizon: float, war: float = 0.0) -> None:
        self.you, self.horizon, self._war = you, horizon, war
        self.assets = friendly_assets(you)
        self.kit = kit_of(you, self.assets, war)
        self.health, self.sanity = reserves(you, self.assets)
        self.uses = {asset.id: asset.uses for asset in self.assets}
        self._worths: dict[Face, float] = {}
        self._ways: dict[ActionType, list[_Way]] = {}
        self._next_card: float | None = None
        self._known_wants: tuple[int, int, float] | None = None
        self._curve: Curve | None = None

    def reequipped(self, you: Investigator) -> "Means":
        """With the assets and skills that they have in a later game. Harm and spent uses are priced elsewhere."""
        later = Means(you, self.horizon, self._war)
        later.health, later.sanity, later._curve = self.health, self.sanity, self.curve
        later.uses = {card: max(uses, self.uses.get(card, 0)) for card, uses in later.uses.items()}
        return later

    @property
    def at_stake(self) -> float:
        """What a defeat would cost beyond what their wounds already do."""
        return max(scale.ADVANCE, scale.DEFEAT - scale.peril(self.health) - scale.peril(self.sanity))

    def harm(self, damage: float, horror: float) -> float:
        """What it would cost to take this much more. Below zero, that is healing."""
        physical = scale.peril(self.health - damage) - scale.peril(self.health)
        return min(self.at_stake, physical + scale.peril(self.sanity - horror) - scale.peril(self.sanity))

    def gain_from_playing(self, printed: Face) -> float:
        """Net of its cost and its action."""
        if not printed.is_asset:
            return profile_of(printed).rest
        soak = -self.harm(-_SOAK * (printed.health or 0), -_SOAK * (printed.sanity or 0))
        price = scale.RESOURCE * (printed.printed_cost or 0) + scale.ACTION * (not printed.is_fast)
        routine = max(0.0, self._routine(printed) - self._best_routine(self.kit))
        return self.horizon * (gain_from(self.kit, printed) + routine) + soak - price

    def worth_of_kit(self, kit: Kit) -> float:
        return self.horizon * (worth_of(kit) + self._best_routine(kit))

    def _best_routine(self, kit: Kit) -> float:
        return max([self._routine(printed) for printed, _ in kit.assets], default=0.0)

    def _routine(self, printed: Face) -> float:
        """What an asset gains by giving the investigator's own additional action something to do."""
        spares = self.you.face.all(AdditionalAction)
        if not spares or not profile_of(printed).routine:
            return 0.0
        deed = Deed(self.you, (ActionType.ACTIVATE,), Card(self.you.game, -1, printed), None, 1, True)
        is_free = any(spare.allows(self.you.face.script(self.you, self.you), deed) for spare in spares)
        return _ROUNDS_OF_ROUTINE * profile_of(printed).routine * is_free

    def worth_in_hand(self, printed: Face) -> float:
        if printed not in self._worths:
            self._worths[printed] = self._appraise(printed)
        return self._worths[printed]

    def _appraise(self, printed: Face) -> float:
        if printed.is_weakness:
            return -1.5 * scale.AFFLICTION
        if not printed.is_player_type:
            return -scale.AFFLICTION * max([_HAMPERING.get(one.key, _A_BURDEN) for one in printed.abilities], default=1)
        if printed.is_asset:
            return max(icon_worth(printed), _SHARE_IN_HAND * self.gain_from_playing(printed))
        if printed.is_event:
            return max(icon_worth(printed), _SHARE_OF_AN_EVENT * min(3 * scale.CARD, profile_of(printed).rest))
        return icon_worth(printed) + 0.2 * bool(printed.abilities)

    def worth(self, card: Card) -> float:
        """Of a card in play, or one that is or could be in hand."""
        if card.in_play and card.face.is_asset and not card.face.is_weakness:
            others = [asset for asset in self.assets if asset.id != card.id]
            with_it, without = [kit_of(self.you, assets, self._war) for assets in ([*others, card], others)]
            return worth_of(with_it) - worth_of(without)
        return self.worth_in_hand(card.printed)

    @property
    def next_card(self) -> float:
        """The average worth of the cards that are still to be drawn, but for weaknesses."""
        if self._next_card is None:
            you = self.you
            unseen = [card.printed for card in you.game.cards if card.owner is you and not card.seen_by >> you.seat & 1]
            worths = [self.worth_in_hand(printed) for printed in unseen if not printed.is_weakness]
            self._next_card = fsum(worths) / len(worths) if worths else 0.0
        return self._next_card

    @property
    def _wants(self) -> tuple[int, int, float]:
        """What all the cards worth playing cost; what the best of them costs; and what it would gain."""
        if self._known_wants is None:
            hand = {card.face: None for card in self.you.hand if card.face.printed_cost and not card.face.is_weakness}
            wanted = [
                (gain, one.printed_cost or 0) for one in hand if (gain := self.gain_from_playing(one)) > scale.CARD
            ]
            gain, cost = max(wanted, default=(0.0, 0))
            self._known_wants = sum([cost for _, cost in wanted]), cost, gain
        return self._known_wants

    def worth_of_resources(self, count: int) -> float:
        """Those that bring the best card in hand within reach are worth most."""
        total, cost, gain = self._wants
        worth = scale.SPARE_RESOURCE * count + (scale.RESOURCE - scale.SPARE_RESOURCE) * min(count, total + 1)
        if (shortfall := cost - self.you.resources) > 0:
            urgency = min(scale.ACTION, (1 - _SHARE_IN_HAND) * gain / (shortfall + 1)) - scale.RESOURCE / 2
            worth += max(0.0, urgency) * min(shortfall, max(0, count - self.you.resources))
        return worth

    def backing(self, skill: Skill) -> int:
        """How much their hand and their resources could add to tests of a skill."""
        icons = sum([card.face.icons[skill] + card.face.wild_icons for card in self.you.hand])
        return icons + self.you.resources * any(skill in profile_of(asset.face).pumps for asset in self.assets)

    @property
    def curve(self) -> Curve:
        if self._curve is None:
            self._curve = curve_of(SkillTest(Script(self.you, self.you), WILLPOWER, 0))
        return self._curve

    def best_attempt(
        self, action: ActionType, difficulty: int, needed: int = 1, *, in_a_crowd: bool = False
    ) -> Attempt:
        """Their best way to fight, investigate or evade with nothing committed, of those that can achieve `needed`."""
        if action not in self._ways:
            self._ways[action] = self._ways_to(action)
        chance = self.curve.chance
        lasting = [way for way in self._ways[action] if way.amount * way.times >= needed]
        ways = [
            Attempt(max(_LEAST_CHANCE, chance(way.value, difficulty)), way.amount - in_a_crowd * way.lost_in_a_crowd)
            for way in lasting
        ]
        return max(ways, key=lambda way: way.chance * way.amount)

    def _ways_to(self, action: ActionType) -> list[_Way]:
        profiles = [(asset, profile_of(asset.face)) for asset in self.assets]
        edge = sum([bonus for _, profile in profiles for kind, bonus in profile.edges if kind is action])
        ways = [_Way(self._skill(USUAL_SKILL[action]) + edge, 1, ENDLESS)]
        for asset, profile in profiles:
            for tool in profile.tools:
                if tool.action is action and not stats.CANNOT_TRIGGER.holds(self.you, asset):
                    times = self.uses[asset.id] if tool.times is None else tool.times
                    ways.append(
                        _Way(self._skill(tool.skill) + edge + tool.bonus, tool.amount, times, tool.lost_in_a_crowd)
                    )
        return ways

    def _skill(self, skill: Skill) -> int:
        return max([values.skill(self.you, one) for one in [skill, *stats.SUBSTITUTE_SKILLS.gather(self.you, skill)]])
