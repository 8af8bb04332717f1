"""The questions that constant abilities and lasting effects can answer. The subject comes first."""

from __future__ import annotations

from typing import TYPE_CHECKING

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
SKILL: Amount[Investigator, Skill] = Amount("skill")
BASE_SKILL: Listing[int, Investigator, Skill] = Listing("base skill")
"""Values that replace the printed one. The latest counts."""
HEALTH: Amount[Card] = Amount("health")
SANITY: Amount[Card] = Amount("sanity")
FIGHT: Amount[Card] = Amount("fight")
FIGHT_IS_ZERO: Flag[Card] = Flag("fight is zero")
"""It overrides every modifier."""
EVADE: Amount[Card] = Amount("evade")
WORN_DOWN: Amount[Card, str] = Amount("worn down")
"""Taken off "fight", "evade" or "health" after all other modifiers, to a minimum of 1."""
ENEMY_DAMAGE: Amount[Card] = Amount("enemy damage")
ENEMY_HORROR: Amount[Card] = Amount("enemy horror")
SHROUD: Amount[Card] = Amount("shroud")
SHROUD_SET_TO: Listing[int, Card] = Listing("shroud set to")
"""It overrides every modifier. The latest counts."""
DOOM_THRESHOLD: Amount[Card] = Amount("doom threshold")
HAND_SIZE: Amount[Investigator] = Amount("maximum hand size")
OPENING_HAND: Amount[Investigator] = Amount("opening hand")
BONUS_EXPERIENCE: Amount[Investigator] = Amount("bonus experience")
"""Asked only if the resolution awards the investigator experience, as is KILLED_ON_EARNING."""
KILLED_ON_EARNING: Flag[Investigator] = Flag("killed on earning")
UPKEEP_RESOURCES: Amount[Investigator] = Amount("upkeep resources")
STARTING_RESOURCES: Amount[Investigator] = Amount("starting resources")
RESOURCE_COST: Amount[Investigator, Card] = Amount("resource cost")
ACTION_COST: Amount[Investigator, tuple[ActionType, ...]] = Amount("action cost")
STARTING_USES: Amount[Card] = Amount("starting uses")
SWARMING: Amount[Card] = Amount("swarming")
"""Added to the X of Swarming X, for an enemy that has or gains the keyword."""

# Skill tests.
SKILL_VALUE: Amount[SkillTest] = Amount("skill value")
"""Added whichever skill is tested."""
DIFFICULTY: Amount[SkillTest] = Amount("difficulty")
DIFFICULTY_DOUBLED: Flag[SkillTest] = Flag("difficulty doubled")
SUCCESS_REPEATS: Amount[SkillTest] = Amount("success repeats")
"""How many more times the results of a success are resolved."""
ATTACK_DAMAGE: Amount[SkillTest] = Amount("attack damage")
CLUES_DISCOVERED: Amount[SkillTest] = Amount("clues discovered")
SUBSTITUTE_SKILLS: Listing[Skill, Investigator, Skill] = Listing("substitute skills")
"""Skills that the investigator may test in place of this one."""
SKILLS_ADDED: Listing[Skill, Investigator, Skill] = Listing("skills added")
"""Skills whose values a `SKILL` modifier adds to this one, so that a boost to them carries over."""
RESTORED_SKILLS: Listing[Skill, Investigator, Skill] = Listing("restored skills")
"""Skills that the investigator may test after all, by ignoring the effect that put this one in their place."""
INVESTIGATED_WITH: Listing[Skill, Card] = Listing("investigated with")
"""The skill that replaces any other in investigating this location."""
TOKEN_COUNTS_AS: Listing[Token, Investigator, Token] = Listing("token counts as")
TOKEN_MAY_COUNT_AS: Listing[Token, Investigator, Token] = Listing("token may count as")
"""What the investigator who reveals a token may choose to treat it as."""
TOKEN_MODIFIER: Amount[SkillTest, int] = Amount("token modifier")
"""Added to a revealed token's modifier, which is the detail."""
MODIFIER_IS_ZERO: Flag[SkillTest, Token] = Flag("modifier is zero")
"""The token keeps its other effects."""
ADDITIONAL_TOKENS: Amount[SkillTest] = Amount("additional tokens")
IGNORES_SYMBOL: Flag[SkillTest, Token] = Flag("ignores symbol")
"""The token still counts as revealed, but its effects and its modifier do not apply."""
CANNOT_IGNORE_TOKEN: Flag[Investigator, Token] = Flag("cannot ignore token")
"""The investigator can neither cancel nor ignore it."""
FIXED_TOKEN: Listing[Token, SkillTest] = Listing("fixed token")
"""What the test is treated as having revealed, with no draw from the bag."""
FORETOLD_TOKENS: Listing[Token, SkillTest] = Listing("foretold tokens")
"""What a forced ability is going to supply in place of the test's next draw, so that the odds can allow for it."""
TOKEN_READERS: Listing[Card, Investigator, Token] = Listing("token readers")
"""Cards whose entry for a symbol the investigator may use in place of its normal effects."""
ICONS: Amount[Card, Skill | None] = Amount("icons")
"""The icons of one skill that a card gains. None stands for wild."""
ICONS_SUBTRACT: Flag[Card] = Flag("icons subtract")
MUST_COMMIT: Listing[Card, Investigator] = Listing("must commit")
"""Cards that the investigator has to commit to their own test, if able."""
FEWEST_COMMITS: Amount[Investigator] = Amount("fewest commits")
"""The investigator commits to a test either no card, or at least this many."""
COMMITS_FROM_AFAR: Flag[Investigator] = Flag("commits from afar")
FAILURE_IS_CANCELLED: Flag[SkillTest] = Flag("failure is cancelled")
"""Failing this test has no results, but those that the players' committed cards give."""
STAND_INS: Listing[Investigator, SkillTest] = Listing("stand-ins")
"""Those who resolve the effects of this test's failure, instead of the investigator who made it."""
FAILS_TIES: Flag[SkillTest] = Flag("fails ties")
REVEALS_NO_TOKEN: Flag[Investigator] = Flag("reveals no token")

# Characteristics.
GAINS_KEYWORD: Flag[Card, Keyword] = Flag("gains keyword")
LOSES_KEYWORD: Flag[Card, Keyword] = Flag("loses keyword")
GAINS_TRAIT: Flag[Card, str] = Flag("gains trait")
CONNECTIONS: Listing[Card, Card] = Listing("connections")
"""Further locations that this one connects to."""
SHORTCUTS: Listing[Card, Card, Card] = Listing("shortcuts")
"""Further locations that a location connects to, for this enemy's moves alone."""
ALSO_CALLED: Listing[str, Card] = Listing("also called")
"""Names that tell a location from its look-alikes on either side, such as its position."""
ROLE: Listing[str, Investigator] = Listing("role")
"""The class that the investigator is acting as, if they have such a role."""
USE_LIMIT: Listing[int, Card] = Listing("use limit")
"""The most uses that the card can hold."""
SLOTS: Listing[ExtraSlot, Investigator] = Listing("slots")
POOLED_SLOTS: Listing[tuple[Slot, Slot], Investigator] = Listing("pooled slots")
"""Pairs of kinds of slot, each of which can hold the other's assets."""
NEEDS_NO_SLOT: Flag[Card, Slot, Sequence[Card]] = Flag("needs no slot")
"""The asset takes up no slot of this kind, when it is one of these assets."""
OUTSIDE_HAND_SIZE: Listing[Card, Investigator] = Listing("outside hand size")
"""Cards in hand that do not count toward the maximum."""
SET_ASIDE_INSTEAD: Flag[Card] = Flag("set aside instead")
"""The card joins its owner's bonded cards whenever it would enter their discard pile or be shuffled into their deck."""

# Permissions.
ALSO_ASSIGNABLE: Listing[Card, Investigator] = Listing("also assignable")
"""Other players' assets that can be assigned the damage and horror dealt to this investigator."""
MAY_UNDO: Flag[Investigator] = Flag("may undo")
"""A card somewhere in this game could undo an action, so the position before each is remembered."""
MAY_IGNORE: Listing[Investigator, Card] = Listing("may ignore")
"""Those who may ignore a forced ability of this card as it triggers."""
ATTACKS_ALL_PRESENT: Flag[Card] = Flag("attacks all present")
"""In the enemy phase it attacks each investigator at its location, engaged or not."""
PURSES: Listing[Card, Investigator] = Listing("purses")
"""Cards whose resources the investigator may spend as if they were in their pool."""
SPONSORS: Listing[Investigator, Investigator, Card] = Listing("sponsors")
"""Others who may pay toward the resource cost when the investigator plays this card."""
GAINS_GO_TO: Listing[Card, Investigator] = Listing("gains go to")
"""The card that receives the resources that the investigator gains from card effects."""
HEALED_AS_PART_OF: Listing[Card, Card] = Listing("healed as part of")
"""Cards whose horror may be healed as if it were on this one."""
BEARS_DIRECT_HARM: Listing[Card, Investigator] = Listing("bears direct harm")
"""Assets that can be assigned even the direct damage and horror that befalls this investigator."""
LIMITS_ARE_WAIVED: Flag[Card] = Flag("limits are waived")
DOES_NOT_PROVOKE: Flag[Investigator, tuple[ActionType, ...]] = Flag("does not provoke")
"""An action of these types, taken now, would provoke no attack of opportunity."""
PLAYS_AS_COPY_OF: Listing[Card, Card] = Listing("plays as copy of")
"""The events that this event can be played as an exact copy of."""
USES_UP_ORIGINAL: Flag[Card] = Flag("uses up original")
"""The event that this one is played as a copy of is removed from the game."""
BEGINS_IN_PLAY: Flag[Investigator, Card] = Flag("begins in play")
GAINS_BY_SPENDING: Flag[Investigator] = Flag("gains by spending")
"""Having fewer resources could help the investigator, so even a boost to an untested skill is worth offering."""
ALSO_PLAYABLE: Listing[Card, Investigator] = Listing("also playable")
"""Cards that may be played as if they were in hand."""
MAY_ACTIVATE: Flag[Investigator, Card] = Flag("may activate")
"""The investigator may use the abilities of this card, which another player controls."""
ALSO_COMMITTABLE: Listing[Card, Investigator] = Listing("also committable")
ALSO_CONFRONTABLE: Listing[Card, Investigator] = Listing("also confrontable")
"""Enemies that may be fought or evaded although they are not at the investigator's location."""
ALSO_REACHABLE: Listing[Card, Investigator] = Listing("also reachable")
"""Locations that the investigator may move to as if they were connected."""
STANDS_IN_FOR_EMPTY: Flag[Card] = Flag("stands in for empty")
"""An enemy that must spawn at an empty location spawns at this one when there is none."""
COLLECTS_DAMAGE: Flag[Card] = Flag("collects damage")
"""It can be dealt damage although it has no health."""
SPAWNS_WHEN_DRAWN_AT: Listing[Card, Card] = Listing("spawns when drawn at")
"""Locations that replace an enemy's usual place to spawn, if it was drawn."""

# Restrictions.
TAKES_HORROR_FIRST: Flag[Card] = Flag("takes horror first")
"""While this asset has room for horror, its controller cannot assign any to their investigator card."""
SHARES_ONE_POINT: Flag[Card, Investigator] = Flag("shares one point")
"""Of any damage and horror that the investigator takes at once, all such assets together can be assigned only 1."""
LEAVING_COSTS: Listing[Cost, Investigator] = Listing("leaving costs")
"""Additional costs for the investigator to leave their location."""
ENTERING_COSTS: Listing[Cost, Investigator, Card] = Listing("entering costs")
"""Additional costs for the investigator to enter this location."""
INVESTIGATING_COSTS: Listing[Cost, Investigator, Card] = Listing("investigating costs")
"""Additional costs for the investigator to investigate this location."""
BORROWING_COSTS: Listing[Cost, Investigator, Card] = Listing("borrowing costs")
"""Additional costs to play or commit a card from beneath another. Whatever allows that sees that they can be paid."""
DISCARD_PILE_IS_SHUT: Flag[Investigator] = Flag("discard pile is shut")
"""No card can leave the investigator's discard pile."""
CANNOT_BE_CANCELLED: Flag[Card] = Flag("cannot be cancelled")
"""Nor can its effects, though they can be ignored."""
THRESHOLD_IS_SUSPENDED: Flag[Card] = Flag("threshold is suspended")
"""The agenda cannot advance by reaching its doom threshold."""
CANNOT_TAKE_ACTION: Flag[Investigator, tuple[ActionType, ...]] = Flag("cannot take action")
CANNOT_PLAY: Flag[Investigator, Card] = Flag("cannot play")
CANNOT_TRIGGER: Flag[Investigator, Card] = Flag("cannot trigger")
CANNOT_TRIGGER_FREE: Flag[Investigator, Card] = Flag("cannot trigger free abilities")
CANNOT_COMMIT: Flag[Investigator, Card, SkillTest] = Flag("cannot commit")
CANNOT_INVESTIGATE: Flag[Investigator, Card] = Flag("cannot investigate")
CANNOT_DISCOVER_AT: Flag[Card] = Flag("cannot discover at")
"""No clue can be discovered at this location."""
CANNOT_DISCOVER: Flag[Investigator] = Flag("cannot discover")
CANNOT_HEAL_HORROR: Flag[Investigator, Card] = Flag("cannot heal horror")
CANNOT_SPEND_CLUES: Flag[Investigator] = Flag("cannot spend clues")
CANNOT_ATTACK: Flag[Card, Card] = Flag("cannot attack")
"""The attacker, investigator or enemy, cannot attack the other."""
EXTRA_RANGE: Amount[Card, Card] = Amount("extra range")
"""For a weapon against an enemy, on top of what brings connecting locations within range."""
CANNOT_BE_USED_AGAINST: Flag[Card, Investigator, Card] = Flag("cannot be used against")
"""The investigator cannot attack that enemy with this card."""
IGNORES_OPPORTUNITIES: Flag[Card] = Flag("ignores opportunities")
"""The enemy makes no attacks of opportunity."""
CANNOT_AFFECT: Flag[Investigator, Investigator] = Flag("cannot affect")
"""The first investigator's player cards cannot affect the second, except to deal damage or horror."""
CANNOT_BE_DAMAGED: Flag[Card, Investigator | None] = Flag("cannot be damaged")
CANNOT_BE_DEFEATED: Flag[Card] = Flag("cannot be defeated")
CANNOT_ENGAGE: Flag[Card, Investigator] = Flag("cannot engage")
"""The enemy cannot engage the investigator, nor therefore be engaged by them."""
CANNOT_BE_ENGAGED: Flag[Investigator] = Flag("cannot be engaged")
"""No enemy is engaged with the investigator, not even a massive one."""
CANNOT_LEAVE_PLAY: Flag[Card] = Flag("cannot leave play")
STAYS_IN_OPENING_HAND: Flag[Card] = Flag("stays in opening hand")
"""It is replaced neither as a weakness nor by a mulligan."""
KEEPS_DOOM: Flag[Card] = Flag("keeps doom")
"""The doom on this card stays when the agenda advances."""
CANNOT_TAKE_DOOM: Flag[Card] = Flag("cannot take doom")
CANNOT_FLIP: Flag[Card] = Flag("cannot flip")
CANNOT_READY: Flag[Card] = Flag("cannot ready")
CANNOT_MOVE: Flag[Card] = Flag("cannot move")
CANNOT_ENTER: Flag[Card, Card] = Flag("cannot enter")
CLOSED_TO_PLAYER_CARDS: Flag[Card] = Flag("closed to player cards")
"""No player card takes an investigator into or out of this location. The move action and encounter cards do."""
CLOSED_TO_ENEMIES: Flag[Card] = Flag("closed to enemies")
"""Enemies do not spawn at this location, enter it, or plan a path through it."""
SKIPS_ENCOUNTER: Flag[Investigator] = Flag("skips encounter")
"""The investigator draws no encounter card in the mythos phase."""
