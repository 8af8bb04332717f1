"""The routines that card effects are made of. Those that can fail return whether they resolved in full."""

from arkham.rules.abilities.playing import enter_your_play_area, play_card
from arkham.rules.actions.attempts import evade, fight, investigate
from arkham.rules.actions.basic import take_immediate_action, take_investigate_action
from arkham.rules.actions.economy import gain_actions, lose_actions
from arkham.rules.attacks import attack
from arkham.rules.choices import choose, choose_card, choose_cards, choose_number, confirm, maybe_choose_card
from arkham.rules.drawing import add_to_hand, draw, draw_encounter, draw_these, resolve_drawn, return_to_hand
from arkham.rules.elimination import choose_trauma, lose_investigator, resign, suffer_trauma
from arkham.rules.engagement import disengage, disengage_all, engage, evade_enemy, exhaust, ready
from arkham.rules.entering import (
    attach,
    enter_play,
    flip,
    put_into_play,
    put_into_threat_area,
    put_location_into_play,
    put_on_table,
    take_control,
)
from arkham.rules.harm import (
    deal,
    defeat,
    defeat_investigator,
    heal,
    move_harm,
    suffer_in_full,
    take_damage,
    take_horror,
)
from arkham.rules.keywords.hidden import add_to_hand_secretly
from arkham.rules.keywords.seal import seal_token
from arkham.rules.keywords.surge import gain_surge
from arkham.rules.keywords.uses import add_uses
from arkham.rules.lasting import begin, end, modify
from arkham.rules.log import note
from arkham.rules.movement import arrive, move, move_enemy, relocate, reveal_location
from arkham.rules.piles import show, shuffle, shuffle_in, shuffle_into_top
from arkham.rules.pools import add_counters, discover, gain_resources, lose_resources, place_doom, spend_clues
from arkham.rules.progress import (
    advance_act,
    advance_agenda,
    narrate,
    place_doom_and_check,
    reach_resolution,
    record,
    resolve_story,
    start_over,
    tally,
)
from arkham.rules.searching import reorder_top, search_deck, search_encounter_cards
from arkham.rules.skilltests.committing import commit
from arkham.rules.skilltests.steps import make_test as test
from arkham.rules.spawning import add_swarm, replace_enemy, spawn
from arkham.rules.tokens import add_to_chaos_bag, cancel_and_return, reveal_outside_test, reveal_token
from arkham.rules.zones import (
    add_to_victory_display,
    check_hand_size,
    choose_and_discard,
    choose_and_discard_asset,
    discard,
    put_beneath,
    put_under_deck,
    remove_from_game,
    set_aside,
    shuffle_away,
)

__all__ = [
    "add_counters",
    "add_swarm",
    "add_to_chaos_bag",
    "add_to_hand",
    "add_to_hand_secretly",
    "add_to_victory_display",
    "add_uses",
    "advance_act",
    "advance_agenda",
    "arrive",
    "attach",
    "attack",
    "begin",
    "cancel_and_return",
    "check_hand_size",
    "choose",
    "choose_and_discard",
    "choose_and_discard_asset",
    "choose_card",
    "choose_cards",
    "choose_number",
    "choose_trauma",
    "commit",
    "confirm",
    "deal",
    "defeat",
    "defeat_investigator",
    "discard",
    "discover",
    "disengage",
    "disengage_all",
    "draw",
    "draw_encounter",
    "draw_these",
    "end",
    "engage",
    "enter_play",
    "enter_your_play_area",
    "evade",
    "evade_enemy",
    "exhaust",
    "fight",
    "flip",
    "gain_actions",
    "gain_resources",
    "gain_surge",
    "heal",
    "investigate",
    "lose_actions",
    "lose_investigator",
    "lose_resources",
    "maybe_choose_card",
    "modify",
    "move",
    "move_enemy",
    "move_harm",
    "narrate",
    "note",
    "place_doom",
    "place_doom_and_check",
    "play_card",
    "put_beneath",
    "put_into_play",
    "put_into_threat_area",
    "put_location_into_play",
    "put_on_table",
    "put_under_deck",
    "reach_resolution",
    "ready",
    "record",
    "relocate",
    "remove_from_game",
    "reorder_top",
    "replace_enemy",
    "resign",
    "resolve_drawn",
    "resolve_story",
    "return_to_hand",
    "reveal_location",
    "reveal_outside_test",
    "reveal_token",
    "seal_token",
    "search_deck",
    "search_encounter_cards",
    "set_aside",
    "show",
    "shuffle",
    "shuffle_away",
    "shuffle_in",
    "shuffle_into_top",
    "spawn",
    "spend_clues",
    "start_over",
    "suffer_in_full",
    "suffer_trauma",
    "take_control",
    "take_damage",
    "take_horror",
    "take_immediate_action",
    "take_investigate_action",
    "tally",
    "test",
]
