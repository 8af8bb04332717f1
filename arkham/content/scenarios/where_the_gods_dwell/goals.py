"""What bots aim for."""

from collections.abc import Iterator

from arkham.content.scenarios.goals import (
    IDLE,
    Clear,
    Clues,
    Defeat,
    Goal,
    Raise,
    Reach,
    Use,
    enemies,
    goals_of,
    is_cleared,
    pay_for_the_act,
    places,
    short_of,
)
from arkham.content.scenarios.where_the_gods_dwell.castle import OPENS_TOWER, towers
from arkham.content.scenarios.where_the_gods_dwell.codes import (
    HIGH_PRIEST,
    LURED,
    MONASTERY,
    ONYX_GATES,
    STUNNED,
    WHISPERS,
)
from arkham.content.scenarios.where_the_gods_dwell.nyarlathotep import avatars, is_true_shape
from arkham.rules.cards import Card, Investigator
from arkham.rules.remembering import remembers
from arkham.rules.state import State


@goals_of("where-the-gods-dwell", answers=["Wake up"])
def goals(game: State, you: Investigator) -> Iterator[Goal]:
    for gates in places(game, ONYX_GATES):
        yield Reach("pass the Onyx Gates", gates, IDLE) if is_cleared(gates) else Clear("open the Onyx Gates", gates)
    match game.act.facts.stage:
        case 1:
            yield from pay_for_the_act(game)
        case 2:
            yield from _deal_with_the_priest(game, you)
        case 4:
            yield from _unmask_him(game, you)
        case 5:
            yield Clues("learn enough to weaken him", 6 * game.player_count)
            yield from [Defeat("banish Nyarlathotep", enemy) for enemy in game.enemies if is_true_shape(enemy)]


def _tricks(any_card: Card) -> int:
    return remembers(any_card.game, LURED) + remembers(any_card.game, STUNNED)


def _deal_with_the_priest(game: State, you: Investigator) -> Iterator[Goal]:
    yield Clues("find clues to trick the High Priest with", short_of(game, (2 - _tricks(you)) * game.player_count))
    can_lure = you.clues >= game.player_count and not remembers(game, LURED)
    yield Raise("trick the High Priest", you, _tricks, places(game, MONASTERY)[0] if can_lure else None)
    for priest in enemies(game, HIGH_PRIEST):
        yield Defeat("get past the High Priest", priest)


def _unmask_him(game: State, you: Investigator) -> Iterator[Goal]:
    seat = you.seat

    def progress(any_card: Card) -> int:
        """A form and a whisper in hand are each a step, and together they can become a form in the victory display."""
        hand = any_card.game.seats[seat].hand
        held = min(2, len(avatars(hand))) + min(2, sum(card.code in WHISPERS for card in hand))
        return held + 5 * len(avatars(any_card.game.victory_display))

    yield Raise("unmask Nyarlathotep", you, progress, worth=5)
    opened = [tower for tower in towers(game) if OPENS_TOWER.gather(you, tower)] if avatars(you.hand) else []
    for tower in opened:
        yield Reach("face Nyarlathotep in the tower that the whisper names", tower, 20)
    yield Clues("find clues to seek him with", 3 - you.clues)
    if not opened:
        yield Use("seek Nyarlathotep among the encounter cards", game.act, "seek", worth=8)
