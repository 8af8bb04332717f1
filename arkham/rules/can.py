"""Pure tests of whether an effect could happen, and of what it could be aimed at."""

from arkham.rules import stats
from arkham.rules.abilities.activating import can_activate as activate
from arkham.rules.abilities.activating import can_resolve_ignoring_costs as resolve_ignoring_costs
from arkham.rules.abilities.initiation import can_resolve_again as resolve_again
from arkham.rules.abilities.playing import can_play as play
from arkham.rules.abilities.playing import fits_in_play
from arkham.rules.abilities.replaying import can_play_again as play_again
from arkham.rules.actions.basic import can_take_action_of as take_action_of
from arkham.rules.actions.economy import can_spend_action as spend_action
from arkham.rules.actions.economy import has_turn_left as gain_actions
from arkham.rules.actions.far_sight import can_investigate_from_afar as investigate_from_afar
from arkham.rules.attacks import can_attack as attack
from arkham.rules.cancelling import can_cancel as cancel
from arkham.rules.cancelling import can_ignore_token as ignore_token
from arkham.rules.cards import Investigator
from arkham.rules.defeats import can_be_defeated as defeat
from arkham.rules.drawing import can_draw as draw
from arkham.rules.drawing import can_draw_encounter as draw_encounter
from arkham.rules.engagement import can_be_evaded as evade
from arkham.rules.entering import can_attach_asset as attach_asset
from arkham.rules.entering import can_put_into_play as put_into_play
from arkham.rules.entering import can_take_control as take_control
from arkham.rules.harm import can_damage as damage
from arkham.rules.harm import movable_harm
from arkham.rules.healing import healable_horror
from arkham.rules.movement import can_move_enemy as move_enemy
from arkham.rules.movement import destinations
from arkham.rules.pools import can_discover as discover
from arkham.rules.pools import can_spend_clues as spend_clues
from arkham.rules.pools import spendable
from arkham.rules.skilltests.committing import can_commit as commit
from arkham.rules.skilltests.revealing import can_reveal_for as reveal_for
from arkham.rules.tokens import is_replaceable as replace_draw
from arkham.rules.zones import can_choose_and_discard as choose_and_discard
from arkham.rules.zones import can_leave as leave
from arkham.rules.zones import can_shuffle_away as shuffle_away
from arkham.rules.zones import can_shuffle_in as shuffle_in
from arkham.rules.zones import discardable

__all__ = [
    "activate",
    "affect",
    "attach_asset",
    "attack",
    "cancel",
    "choose_and_discard",
    "commit",
    "damage",
    "defeat",
    "destinations",
    "discardable",
    "discover",
    "draw",
    "draw_encounter",
    "evade",
    "fits_in_play",
    "gain_actions",
    "healable_horror",
    "ignore_token",
    "investigate_from_afar",
    "leave",
    "movable_harm",
    "move_enemy",
    "play",
    "play_again",
    "put_into_play",
    "replace_draw",
    "resolve_again",
    "resolve_ignoring_costs",
    "reveal_for",
    "shuffle_away",
    "shuffle_in",
    "spend_action",
    "spend_clues",
    "spendable",
    "take_action_of",
    "take_control",
]


def affect(you: Investigator, other: Investigator) -> bool:
    """Whether one investigator's player cards may affect another, other than by dealing damage or horror."""
    return other is you or not stats.CANNOT_AFFECT.holds(you, other)
