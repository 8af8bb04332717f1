"""What must be true of every state."""

from arkham.rules import index, tokens
from arkham.rules.frames import ROOT
from arkham.rules.state import State
from arkham.rules.terms import LIMBO, LOCATIONS, Zone


class BrokenInvariantError(Exception):
    """The engine has reached a state that the rules cannot produce."""


def require(holds: object, fault: str, *details: object) -> None:
    if not holds:
        raise BrokenInvariantError(fault.format(*details))


def check_state(game: State) -> None:
    _check_zones(game)
    for card in game.cards:
        has_negative_tokens = card.damage < 0 or card.horror < 0 or card.clues < 0 or card.doom < 0 or card.uses < 0
        if has_negative_tokens or (card.counters and min(card.counters.values()) < 0):
            raise BrokenInvariantError(f"{card!r} has a negative counter")
        if card.host is not None:
            require(card.host.in_play, "{} is on a card that is not in play", card)
    for you in game.investigators:
        require(min(you.resources, you.actions) >= 0, "{} has negative resources or actions", you)
        require(game.round == 0 or (you.at is not None and you.at.zone is LOCATIONS), "{} is at no location", you)
    for enemy in game.enemies:
        require(enemy.at is not None and enemy.at.zone is LOCATIONS, "{} is at no location", enemy)
        require(
            enemy.engaged is None or (enemy.engaged in game.investigators and enemy.engaged.at is enemy.at),
            "{} is engaged with someone who is not there",
            enemy,
        )
        host = enemy.host or enemy
        require(
            (enemy.at, enemy.engaged, enemy.exhausted) == (host.at, host.engaged, host.exhausted),
            "{} is apart from its host",
            enemy,
        )
    kept = game.index
    index.rebuild(game)
    require(kept == game.index, "the index of abilities is out of date")


def _check_zones(game: State) -> None:
    found = 0
    for holder in (None, *game.seats):
        for zone, pile in (game.piles if holder is None else holder.piles).items():
            found += len(pile)
            if len(pile) > 1:
                require(len(set(pile)) == len(pile), "a card is twice in {}", zone)
            for card in pile:
                if card.zone is not zone or (holder is not None and card.holder is not holder):
                    raise BrokenInvariantError(f"{card!r} lies in {zone}, which is not where it says it is")
    require(found == len(game.cards), "{} cards exist, but the zones hold {}", len(game.cards), found)


def check_rest(game: State) -> None:
    """At a rest point nothing is half done."""
    require(game.frame is ROOT and game.event is None and game.test is None, "something is still being resolved")
    require(not game.parked and not game.conditions_tried and not game.emptied_decks, "something is still waiting")
    require(not game.piles[LIMBO] and not game.piles[Zone.COMMITTED], "a card was left in limbo")
    require(not game.piles[Zone.DEALT], "a card that was dealt has not been drawn")
    require(not game.bags.get(tokens.REVEALED), "a revealed token was not returned to the bag")
    require(all(you.really_at is None and not you.granted_actions for you in game.seats), "an action was left open")
