"""The end of a scenario, and the victory display."""

from arkham.rules import tokens
from arkham.rules.cards import Card
from arkham.rules.defeats import finish_falling
from arkham.rules.events import GameEnds
from arkham.rules.frames import ROOT
from arkham.rules.log import note
from arkham.rules.movement import stop_pretending
from arkham.rules.skilltests.steps import close_test
from arkham.rules.state import State
from arkham.rules.terms import LIMBO, Phase, Zone
from arkham.rules.timing import happen
from arkham.rules.zones import expel


async def wind_up(game: State) -> None:
    """Close all that was being resolved, run game-end abilities, and carry out the resolution."""
    for parked in game.parked:
        parked.task.close()
    game.parked, game.emptied_decks, game.conditions_tried = [], [], []
    game.frame, game.event, game.active, game.phase = ROOT, None, None, Phase.RESOLUTION
    close_test(game)
    tokens.transfer_all(game, tokens.REVEALED, tokens.CHAOS_BAG)
    for card in game.piles[LIMBO] + game.piles[Zone.COMMITTED] + game.piles[Zone.DEALT]:
        await expel(card)
    for you in game.seats:
        you.granted_actions, you.is_out_of_turn = 0, False
        stop_pretending(you, [enemy for enemy in game.enemies if enemy.engaged is you])
    await finish_falling(game)
    game.emptied_decks = []
    note(game, "phase", "The scenario ends")
    for you in game.investigators:
        await happen(GameEnds(you, you))
    await game.scenario.conclude(game)


def scoring_cards(game: State) -> list[Card]:
    """The victory display, and the revealed locations with no clues that join it when the scenario ends."""
    cleared = [location for location in game.locations if location.revealed and not location.clues]
    return [card for card in game.victory_display + cleared if card.facts.victory]
