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
    places,
    short_of,
)
from arkham.content.scenarios.where_the_gods_dwell.castle import OPENS_TOWER, towers
from arkham.content.scenarios.where_the_gods_dwell.codes import (
    HIGH_PRIEST,
    LURED,
    ONYX_GATES,
    STUNNED,
    WHISPERS,
)
from arkham.content.scenarios.where_the_gods_dwell.nyarlathotep import avatars, is_true_shape
from arkham.rules.cards import Card, Investigator
from arkham.rules.remembering import remembers
from arkham.rules.state import State

_WIZARD = "01170"


@goals_of("where-the-gods-dwell", answers=["Wake up"])
def goals(game: State, you: Investigator) -> Iterator[Goal]:
    yield from [Defeat("stop the doom at its source", wizard) for wizard in enemies(game, _WIZARD)]
    stage = game.act.facts.stage
    if stage <= 3:
        yield from _cross_leng(game, you)
    elif stage == 4:
        yield from _unmask_him(game, you)
    else:
        yield Clues("learn enough to weaken him", 6 * game.player_count)
        yield from [Defeat("banish Nyarlathotep", enemy) for enemy in game.enemies if is_true_shape(enemy)]


def _cross_leng(game: State, you: Investigator) -> Iterator[Goal]:
    """The gates have to be cleared anyway, so their clues pay for all the rest."""
    [gates], stage = places(game, ONYX_GATES), game.act.facts.stage
    yield Reach("pass the Onyx Gates", gates, IDLE) if is_cleared(gates) else Clear("open the Onyx Gates", gates)
    more = short_of(game, game.player_count * (4 if stage == 1 else 2 - _tricks(you))) if stage < 3 else 0
    if is_cleared(gates) and more > 0:
        yield Clues("find clues to trick the High Priest with", more)
    for priest in enemies(game, HIGH_PRIEST):
        yield from _trick(priest, is_time=more <= 0 and is_cleared(gates))


def _tricks(any_card: Card) -> int:
    return remembers(any_card.game, LURED) + remembers(any_card.game, STUNNED)


def _steps_to_the_well(priest: Card) -> int:
    """Lure him, evade him, stun him, and push him in."""
    is_off_guard = priest.exhausted or remembers(priest.game, STUNNED)
    return _tricks(priest) + is_off_guard + (not priest.in_play)


def _trick(priest: Card, *, is_time: bool) -> Iterator[Goal]:
    worth = 6 + 4 * priest.game.player_count
    yield Raise("trick the High Priest", priest, _steps_to_the_well, priest.location if is_time else None, worth)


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
