"""What bots aim for."""

from collections.abc import Iterator
from operator import attrgetter

from arkham.content.scenarios.goals import (
    IDLE,
    Clear,
    Clues,
    Defeat,
    Goal,
    Raise,
    Reach,
    Rush,
    Use,
    enemies,
    goals_of,
    is_cleared,
    places,
    rounds_left,
    short_of,
)
from arkham.content.scenarios.legwork import clues_held
from arkham.content.scenarios.where_the_gods_dwell.castle import OPENS_TOWER, towers
from arkham.content.scenarios.where_the_gods_dwell.codes import (
    GREAT_HALL,
    HIGH_PRIEST,
    LURED,
    ONYX_GATES,
    STUNNED,
    WHISPERS,
)
from arkham.content.scenarios.where_the_gods_dwell.nyarlathotep import avatars, is_true_shape
from arkham.rules import values
from arkham.rules.cards import Card, Investigator
from arkham.rules.geography import investigators_at
from arkham.rules.remembering import remembers
from arkham.rules.state import State
from arkham.rules.terms import AGILITY, COMBAT, INTELLECT, WILLPOWER

_WIZARD = "01170"
_HEALTH, _FIGHT, _EVADE = attrgetter("health"), attrgetter("fight"), attrgetter("evade")
_TRIALS = {
    "06300": (INTELLECT, _HEALTH),
    "06301": (WILLPOWER, _FIGHT),
    "06302": (INTELLECT, _EVADE),
    "06303": (COMBAT, _FIGHT),
    "06304": (AGILITY, _EVADE),
    "06305": (WILLPOWER, _HEALTH),
}
"""The skill that each tower tests, and against which of his numbers."""
_LAST_ROUNDS = 1


@goals_of("where-the-gods-dwell", answers=["Wake up"], failure=0.8)
def goals(game: State, you: Investigator) -> Iterator[Goal]:
    yield from [
        Defeat("stop the doom at its source", wizard, 8 * game.player_count) for wizard in enemies(game, _WIZARD)
    ]
    stage = game.act.facts.stage
    if stage in (1, 2, 3):
        yield from _cross_leng(game, you)
    elif stage == 4:
        yield from _unmask_him(game, you)
    else:
        yield Clues("learn enough to weaken him", 6 * game.player_count)
        yield from [Defeat("banish Nyarlathotep", enemy) for enemy in game.enemies if is_true_shape(enemy)]


def _cross_leng(game: State, you: Investigator) -> Iterator[Goal]:
    """The gates have to be cleared anyway, so their clues pay for all the rest."""
    [gates], stage = places(game, ONYX_GATES), game.act.facts.stage
    if is_cleared(gates):
        yield Reach("pass the Onyx Gates", gates, 25 if stage == 3 else IDLE)
    else:
        yield Clear("open the Onyx Gates", gates)
    more = short_of(game, game.player_count * (4 if stage == 1 else 2 - _tricks(you))) if stage != 3 else 0
    if is_cleared(gates) and more > 0:
        yield Clues("find clues to trick the High Priest with", more)
    for priest in enemies(game, HIGH_PRIEST):
        yield from _trick(priest, you, is_time=more <= 0 and is_cleared(gates))


def _tricks(any_card: Card) -> int:
    return remembers(any_card.game, LURED) + remembers(any_card.game, STUNNED)


def _steps_to_the_well(priest: Card) -> int:
    """Lure him, evade him, stun him, and push him in."""
    return _tricks(priest) + (not priest.in_play)


def _trick(priest: Card, you: Investigator, *, is_time: bool) -> Iterator[Goal]:
    game, monastery = priest.game, priest.location
    is_stunned = remembers(game, STUNNED)
    can_pay = any(one.clues >= game.player_count for one in [you, *investigators_at(monastery)])
    is_of_use = is_time and (can_pay or is_stunned)
    worth = 6 + 4 * game.player_count
    yield Raise("trick the High Priest", priest, _steps_to_the_well, monastery if is_of_use else None, worth)
    if is_of_use and not is_stunned:
        yield Defeat("catch the High Priest off his guard", priest, by_evading=True)


def _unmask_him(game: State, you: Investigator) -> Iterator[Goal]:
    """A form and a whisper are of use only in the same hand, so odd ones go to whoever is best at the towers' tests."""
    seat, [hall] = you.seat, places(game, GREAT_HALL)
    seer = max(game.investigators, key=lambda one: one.face.icons[INTELLECT] + one.face.icons[WILLPOWER])

    def progress(any_card: Card) -> int:
        hand = any_card.game.seats[seat].hand
        forms, whispers = len(avatars(hand)), sum([card.code in WHISPERS for card in hand])
        pairs = min(forms, whispers)
        odd = forms + whispers - 2 * pairs
        exposed = len(avatars(any_card.game.victory_display))
        return 10 * exposed + 3 * pairs + (odd if you is seer else min(odd, 2 - odd))

    yield Raise("unmask Nyarlathotep", you, progress, worth=4)
    opened = [tower for tower in towers(game) if OPENS_TOWER.gather(you, tower)]
    margins = [(_margin(you, tower, avatar), tower) for tower in opened for avatar in avatars(you.hand)]
    margin, tower = max(margins, key=lambda pair: pair[0], default=(None, hall))
    if margin is not None and (margin >= 0 or rounds_left(game) <= _LAST_ROUNDS):
        yield Rush("face Nyarlathotep in the tower that the whisper names", tower, 5)
        yield Use("face Nyarlathotep", tower, "", worth=10)
    else:
        yield Use("seek Nyarlathotep among the encounter cards", game.act, "seek", worth=12)
        yield Reach("wait in the Great Hall", hall, IDLE)
    yield Clues("find clues to seek him with", 4 - you.clues)
    yield Raise("find clues to seek him with", you, clues_held, worth=2)


def _margin(you: Investigator, tower: Card, avatar: Card) -> int:
    """By how much a tower's test could be beaten, with the two best cards in hand. One unseen is worth a look."""
    if not tower.revealed:
        return 1
    skill, stat = _TRIALS[tower.code]
    icons = sorted([card.face.icons[skill] + card.face.wild_icons for card in you.hand])
    return values.skill(you, skill) + sum(icons[-2:]) - values.number(stat(avatar.facts))
