"""The questions that constant abilities and lasting effects can answer. The subject comes first."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from arkham.rules.modifiers import BLANK as BLANK
from arkham.rules.modifiers import Amount, Flag, Listing

if TYPE_CHECKING:
    from collections.abc import Sequence

    from arkham.catalog import Keyword, Slot
    from arkham.rules.abilities.costs import Cost
    from arkham.rules.cards import Card, Investigator
    from arkham.rules.skilltests.model import SkillTest
    from arkham.rules.slots import ExtraSlot
    from arkham.rules.terms import ActionType, Skill, Token

# Values.
SKILL: Final[Amount[Investigator, Skill]] = Amount("skill")
BASE_SKILL: Final[Listing[int, Investigator, Skill]] = Listing("base skill")
"""Values that replace the printed one. The latest counts."""
HEALTH: Final[Amount[Card]] = Amount("health")
SANITY: Final[Amount[Card]] = Amount("sanity")
FIGHT: Final[Amount[Card]] = Amount("fight")
FIGHT_IS_ZERO: Final[Flag[Card]] = Flag("fight is zero")
"""It overrides every modifier."""
EVADE: Final[Amount[Card]] = Amount("evade")
WORN_DOWN: Final[Amount[Card, str]] = Amount("worn down")
"""Taken off "fight", "evade" or "health" after all other modifiers, to a minimum of 1."""
ENEMY_DAMAGE: Final[Amount[Card]] = Amount("enemy damage")
ENEMY_HORROR: Final[Amount[Card]] = Amount("enemy horror")
SHROUD: Final[Amount[Card]] = Amount("shroud")
SHROUD_SET_TO: Final[Listing[int, Card]] = Listing("shroud set to")
"""It overrides every modifier. The latest counts."""
DOOM_THRESHOLD: Final[Amount[Card]] = Amount("doom threshold")
HAND_SIZE: Final[Amount[Investigator]] = Amount("maximum hand size")
OPENING_HAND: Final[Amount[Investigator]] = Amount("opening hand")
BONUS_EXPERIENCE: Final[Amount[Investigator]] = Amount("bonus experience")
"""Asked only if the resolution awards the investigator experience, as is KILLED_ON_EARNING."""
KILLED_ON_EARNING: Final[Flag[Investigator]] = Flag("killed on earning")
UPKEEP_RESOURCES: Final[Amount[Investigator]] = Amount("upkeep resources")
STARTING_RESOURCES: Final[Amount[Investigator]] = Amount("starting resources")
RESOURCE_COST: Final[Amount[Investigator, Card]] = Amount("resource cost")
ACTION_COST: Final[Amount[Investigator, tuple[ActionType, ...]]] = Amount("action cost")
STARTING_USES: Final[Amount[Card]] = Amount("starting uses")
SWARMING: Final[Amount[Card]] = Amount("swarming")
"""Added to the X of Swarming X, for an enemy that has or gains the keyword."""

# Skill tests.
SKILL_VALUE: Final[Amount[SkillTest]] = Amount("skill value")
"""Added whichever skill is tested."""
DIFFICULTY: Final[Amount[SkillTest]] = Amount("difficulty")
DIFFICULTY_DOUBLED: Final[Flag[SkillTest]] = Flag("difficulty doubled")
SUCCESS_REPEATS: Final[Amount[SkillTest]] = Amount("success repeats")
"""How many more times the results of a success are resolved."""
ATTACK_DAMAGE: Final[Amount[SkillTest]] = Amount("attack damage")
CLUES_DISCOVERED: Final[Amount[SkillTest]] = Amount("clues discovered")
SUBSTITUTE_SKILLS: Final[Listing[Skill, Investigator, Skill]] = Listing("substitute skills")
"""Skills that the investigator may test in place of this one."""
SKILLS_ADDED: Final[Listing[Skill, Investigator, Skill]] = Listing("skills added")
"""Skills whose values a `SKILL` modifier adds to this one, so that a boost to them carries over."""
RESTORED_SKILLS: Final[Listing[Skill, Investigator, Skill]] = Listing("restored skills")
"""Skills that the investigator may test after all, by ignoring the effect that put this one in their place."""
INVESTIGATED_WITH: Final[Listing[Skill, Card]] = Listing("investigated with")
"""The skill that replaces any other in investigating this location."""
TOKEN_COUNTS_AS: Final[Listing[Token, Investigator, Token]] = Listing("token counts as")
TOKEN_MAY_COUNT_AS: Final[Listing[Token, Investigator, Token]] = Listing("token may count as")
"""What the investigator who reveals a token may choose to treat it as."""
TOKEN_MODIFIER: Final[Amount[SkillTest, int]] = Amount("token modifier")
"""Added to a revealed token's modifier, which is the detail."""
MODIFIER_IS_ZERO: Final[Flag[SkillTest, Token]] = Flag("modifier is zero")
"""The token keeps its other effects."""
ADDITIONAL_TOKENS: Final[Amount[SkillTest]] = Amount("additional tokens")
IGNORES_SYMBOL: Final[Flag[SkillTest, Token]] = Flag("ignores symbol")
"""The token still counts as revealed, but its effects and its modifier do not apply."""
CANNOT_IGNORE_TOKEN: Final[Flag[Investigator, Token]] = Flag("cannot ignore token")
"""The investigator can neither cancel nor ignore it."""
FIXED_TOKEN: Final[Listing[Token, SkillTest]] = Listing("fixed token")
"""What the test is treated as having revealed, with no draw from the bag."""
FORETOLD_TOKENS: Final[Listing[Token, SkillTest]] = Listing("foretold tokens")
"""What a forced ability is going to supply in place of the test's next draw, so that the odds can allow for it."""
TOKEN_READERS: Final[Listing[Card, Investigator, Token]] = Listing("token readers")
"""Cards whose entry for a symbol the investigator may use in place of its normal effects."""
ICONS: Final[Amount[Card, Skill | None]] = Amount("icons")
"""The icons of one skill that a card gains. None stands for wild."""
ICONS_SUBTRACT: Final[Flag[Card]] = Flag("icons subtract")
MUST_COMMIT: Final[Listing[Card, Investigator]] = Listing("must commit")
"""Cards that the investigator has to commit to their own test, if able."""
FEWEST_COMMITS: Final[Amount[Investigator]] = Amount("fewest commits")
"""The investigator commits to a test either no card, or at least this many."""
COMMITS_FROM_AFAR: Final[Flag[Investigator]] = Flag("commits from afar")
FAILURE_IS_CANCELLED: Final[Flag[SkillTest]] = Flag("failure is cancelled")
"""Failing this test has no results, but those that the players' committed cards give."""
STAND_INS: Final[Listing[Investigator, SkillTest]] = Listing("stand-ins")
"""Those who resolve the effects of this test's failure, instead of the investigator who made it."""
FAILS_TIES: Final[Flag[SkillTest]] = Flag("fails ties")
REVEALS_NO_TOKEN: Final[Flag[Investigator]] = Flag("reveals no token")

# Characteristics.
GAINS_KEYWORD: Final[Flag[Card, Keyword]] = Flag("gains keyword")
LOSES_KEYWORD: Final[Flag[Card, Keyword]] = Flag("loses keyword")
GAINS_TRAIT: Final[Flag[Card, str]] = Flag("gains trait")
CONNECTIONS: Final[Listing[Card, Card]] = Listing("connections")
"""Further locations that this one connects to."""
SHORTCUTS: Final[Listing[Card, Card, Card]] = Listing("shortcuts")
"""Further locations that a location connects to, for this enemy's moves alone."""
ALSO_CALLED: Final[Listing[str, Card]] = Listing("also called")
"""Names that tell a location from its look-alikes on either side, such as its position."""
ROLE: Final[Listing[str, Investigator]] = Listing("role")
"""The class that the investigator is acting as, if they have such a role."""
USE_LIMIT: Final[Listing[int, Card]] = Listing("use limit")
"""The most uses that the card can hold."""
SLOTS: Final[Listing[ExtraSlot, Investigator]] = Listing("slots")
POOLED_SLOTS: Final[Listing[tuple[Slot, Slot], Investigator]] = Listing("pooled slots")
"""Pairs of kinds of slot, each of which can hold the other's assets."""
NEEDS_NO_SLOT: Final[Flag[Card, Slot, Sequence[Card]]] = Flag("needs no slot")
"""The asset takes up no slot of this kind, when it is one of these assets."""
OUTSIDE_HAND_SIZE: Final[Listing[Card, Investigator]] = Listing("outside hand size")
"""Cards in hand that do not count toward the maximum."""
SET_ASIDE_INSTEAD: Final[Flag[Card]] = Flag("set aside instead")
"""The card joins its owner's bonded cards whenever it would enter their discard pile or be shuffled into their deck."""

# Permissions.
ALSO_ASSIGNABLE: Final[Listing[Card, Investigator]] = Listing("also assignable")
"""Other players' assets that can be assigned the damage and horror dealt to this investigator."""
MAY_UNDO: Final[Flag[Investigator]] = Flag("may undo")
"""A card somewhere in this game could undo an action, so the position before each is remembered."""
MAY_IGNORE: Final[Listing[Investigator, Card]] = Listing("may ignore")
"""Those who may ignore a forced ability of this card as it triggers."""
ATTACKS_ALL_PRESENT: Final[Flag[Card]] = Flag("attacks all present")
"""In the enemy phase it attacks each investigator at its location, engaged or not."""
PURSES: Final[Listing[Card, Investigator]] = Listing("purses")
"""Cards whose resources the investigator may spend as if they were in their pool."""
SPONSORS: Final[Listing[Investigator, Investigator, Card]] = Listing("sponsors")
"""Others who may pay toward the resource cost when the investigator plays this card."""
GAINS_GO_TO: Final[Listing[Card, Investigator]] = Listing("gains go to")
"""The card that receives the resources that the investigator gains from card effects."""
HEALED_AS_PART_OF: Final[Listing[Card, Card]] = Listing("healed as part of")
"""Cards whose horror may be healed as if it were on this one."""
BEARS_DIRECT_HARM: Final[Listing[Card, Investigator]] = Listing("bears direct harm")
"""Assets that can be assigned even the direct damage and horror that befalls this investigator."""
LIMITS_ARE_WAIVED: Final[Flag[Card]] = Flag("limits are waived")
DOES_NOT_PROVOKE: Final[Flag[Investigator, tuple[ActionType, ...]]] = Flag("does not provoke")
"""An action of these types, taken now, would provoke no attack of opportunity."""
PLAYS_AS_COPY_OF: Final[Listing[Card, Card]] = Listing("plays as copy of")
"""The events that this event can be played as an exact copy of."""
USES_UP_ORIGINAL: Final[Flag[Card]] = Flag("uses up original")
"""The event that this one is played as a copy of is removed from the game."""
BEGINS_IN_PLAY: Final[Flag[Investigator, Card]] = Flag("begins in play")
GAINS_BY_SPENDING: Final[Flag[Investigator]] = Flag("gains by spending")
"""Having fewer resources could help the investigator, so even a boost to an untested skill is worth offering."""
ALSO_PLAYABLE: Final[Listing[Card, Investigator]] = Listing("also playable")
"""Cards that may be played as if they were in hand."""
MAY_ACTIVATE: Final[Flag[Investigator, Card]] = Flag("may activate")
"""The investigator may use the abilities of this card, which another player controls."""
ALSO_COMMITTABLE: Final[Listing[Card, Investigator]] = Listing("also committable")
ALSO_CONFRONTABLE: Final[Listing[Card, Investigator]] = Listing("also confrontable")
"""Enemies that may be fought or evaded although they are not at the investigator's location."""
ALSO_REACHABLE: Final[Listing[Card, Investigator]] = Listing("also reachable")
"""Locations that the investigator may move to as if they were connected."""
STANDS_IN_FOR_EMPTY: Final[Flag[Card]] = Flag("stands in for empty")
"""An enemy that must spawn at an empty location spawns at this one when there is none."""
COLLECTS_DAMAGE: Final[Flag[Card]] = Flag("collects damage")
"""It can be dealt damage although it has no health."""
SPAWNS_WHEN_DRAWN_AT: Final[Listing[Card, Card]] = Listing("spawns when drawn at")
"""Locations that replace an enemy's usual place to spawn, if it was drawn."""

# Restrictions.
TAKES_HORROR_FIRST: Final[Flag[Card]] = Flag("takes horror first")
"""While this asset has room for horror, its controller cannot assign any to their investigator card."""
SHARES_ONE_POINT: Final[Flag[Card, Investigator]] = Flag("shares one point")
"""Of any damage and horror that the investigator takes at once, all such assets together can be assigned only 1."""
LEAVING_COSTS: Final[Listing[Cost, Investigator]] = Listing("leaving costs")
"""Additional costs for the investigator to leave their location."""
ENTERING_COSTS: Final[Listing[Cost, Investigator, Card]] = Listing("entering costs")
"""Additional costs for the investigator to enter this location."""
INVESTIGATING_COSTS: Final[Listing[Cost, Investigator, Card]] = Listing("investigating costs")
"""Additional costs for the investigator to investigate this location."""
BORROWING_COSTS: Final[Listing[Cost, Investigator, Card]] = Listing("borrowing costs")
"""Additional costs to play or commit a card from beneath another. Whatever allows that sees that they can be paid."""
DISCARD_PILE_IS_SHUT: Final[Flag[Investigator]] = Flag("discard pile is shut")
"""No card can leave the investigator's discard pile."""
CANNOT_BE_CANCELLED: Final[Flag[Card]] = Flag("cannot be cancelled")
"""Nor can its effects, though they can be ignored."""
THRESHOLD_IS_SUSPENDED: Final[Flag[Card]] = Flag("threshold is suspended")
"""The agenda cannot advance by reaching its doom threshold."""
CANNOT_TAKE_ACTION: Final[Flag[Investigator, tuple[ActionType, ...]]] = Flag("cannot take action")
CANNOT_PLAY: Final[Flag[Investigator, Card]] = Flag("cannot play")
CANNOT_TRIGGER: Final[Flag[Investigator, Card]] = Flag("cannot trigger")
CANNOT_TRIGGER_FREE: Final[Flag[Investigator, Card]] = Flag("cannot trigger free abilities")
CANNOT_COMMIT: Final[Flag[Investigator, Card, SkillTest]] = Flag("cannot commit")
CANNOT_INVESTIGATE: Final[Flag[Investigator, Card]] = Flag("cannot investigate")
CANNOT_DISCOVER_AT: Final[Flag[Card]] = Flag("cannot discover at")
"""No clue can be discovered at this location."""
CANNOT_DISCOVER: Final[Flag[Investigator]] = Flag("cannot discover")
CANNOT_HEAL_HORROR: Final[Flag[Investigator, Card]] = Flag("cannot heal horror")
CANNOT_SPEND_CLUES: Final[Flag[Investigator]] = Flag("cannot spend clues")
CANNOT_ATTACK: Final[Flag[Card, Card]] = Flag("cannot attack")
"""The attacker, investigator or enemy, cannot attack the other."""
EXTRA_RANGE: Final[Amount[Card, Card]] = Amount("extra range")
"""For a weapon against an enemy, on top of what brings connecting locations within range."""
CANNOT_BE_USED_AGAINST: Final[Flag[Card, Investigator, Card]] = Flag("cannot be used against")
"""The investigator cannot attack that enemy with this card."""
IGNORES_OPPORTUNITIES: Final[Flag[Card]] = Flag("ignores opportunities")
"""The enemy makes no attacks of opportunity."""
CANNOT_AFFECT: Final[Flag[Investigator, Investigator]] = Flag("cannot affect")
"""The first investigator's player cards cannot affect the second, except to deal damage or horror."""
CANNOT_BE_DAMAGED: Final[Flag[Card, Investigator | None]] = Flag("cannot be damaged")
CANNOT_BE_DEFEATED: Final[Flag[Card]] = Flag("cannot be defeated")
CANNOT_ENGAGE: Final[Flag[Card, Investigator]] = Flag("cannot engage")
"""The enemy cannot engage the investigator, nor therefore be engaged by them."""
CANNOT_BE_ENGAGED: Final[Flag[Investigator]] = Flag("cannot be engaged")
"""No enemy is engaged with the investigator, not even a massive one."""
CANNOT_LEAVE_PLAY: Final[Flag[Card]] = Flag("cannot leave play")
STAYS_IN_OPENING_HAND: Final[Flag[Card]] = Flag("stays in opening hand")
"""It is replaced neither as a weakness nor by a mulligan."""
KEEPS_DOOM: Final[Flag[Card]] = Flag("keeps doom")
"""The doom on this card stays when the agenda advances."""
CANNOT_TAKE_DOOM: Final[Flag[Card]] = Flag("cannot take doom")
CANNOT_FLIP: Final[Flag[Card]] = Flag("cannot flip")
CANNOT_READY: Final[Flag[Card]] = Flag("cannot ready")
CANNOT_MOVE: Final[Flag[Card]] = Flag("cannot move")
CANNOT_ENTER: Final[Flag[Card, Card]] = Flag("cannot enter")
CLOSED_TO_PLAYER_CARDS: Final[Flag[Card]] = Flag("closed to player cards")
"""No player card takes an investigator into or out of this location. The move action and encounter cards do."""
CLOSED_TO_ENEMIES: Final[Flag[Card]] = Flag("closed to enemies")
"""Enemies do not spawn at this location, enter it, or plan a path through it."""
SKIPS_ENCOUNTER: Final[Flag[Investigator]] = Flag("skips encounter")
"""The investigator draws no encounter card in the mythos phase."""
