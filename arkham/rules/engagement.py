"""Engaging, disengaging, prey, and exhausting."""

from collections.abc import Callable

from arkham.rules import stats
from arkham.rules.cards import Card, Investigator
from arkham.rules.choices import choose_card
from arkham.rules.events import Arrived, EnemyReadying, Engaged, Evaded, Exhausted, Moved, Readied
from arkham.rules.keywords import aloof, massive
from arkham.rules.log import note
from arkham.rules.modifiers import is_blank
from arkham.rules.script import Ability
from arkham.rules.state import State
from arkham.rules.terms import ENEMIES, HAND
from arkham.rules.timing import happen


class Prey(Ability):
    """A Prey instruction: it narrows a list of investigators to those who best meet it."""

    def __init__(
        self,
        text: str,
        narrow: Callable[[Card, list[Investigator]], list[Investigator]],
        only: Callable[[Card, Investigator], object] | None,
    ) -> None:
        super().__init__(text)
        self.narrow = narrow
        self.only = only
        """Whom it takes any notice of, if not everyone."""


def _prey(enemy: Card) -> Prey | None:
    prey = enemy.face.first(Prey)
    return None if prey is None or is_blank(enemy, prey) else prey


def not_ignored(enemy: Card, among: list[Investigator]) -> list[Investigator]:
    """Those whom the enemy will move toward or engage at all."""
    prey = _prey(enemy)
    return among if prey is None or prey.only is None else [you for you in among if prey.only(enemy, you)]


def preferred(enemy: Card, among: list[Investigator]) -> list[Investigator]:
    prey = _prey(enemy)
    return among if prey is None else prey.narrow(enemy, among) or among


def pack(card: Card) -> list[Card]:
    """The cards that move, engage and exhaust as one with this one: a host and its swarm, or the card alone."""
    if card.zone is not ENEMIES:
        return [card]
    host = card.host or card
    return [host, *host.swarm]


def is_engaged(enemy: Card, you: Investigator) -> bool:
    if enemy.engaged is you:
        return True
    if enemy.at is not you.at:
        return False
    counts_as = (you.really_at is not None and not you.keeps_distance) or massive.engages_everyone(enemy)
    return counts_as and not stats.CANNOT_BE_ENGAGED.holds(you)


def engaged_enemies(you: Investigator) -> list[Card]:
    return [enemy for enemy in you.game.enemies if is_engaged(enemy, you)]


def engaged_investigators(enemy: Card) -> list[Investigator]:
    return [you for you in enemy.game.investigators if is_engaged(enemy, you)]


def _is_kept_from(enemy: Card, you: Investigator) -> bool:
    return stats.CANNOT_ENGAGE.holds(enemy.host or enemy, you) or stats.CANNOT_BE_ENGAGED.holds(you)


def can_engage(enemy: Card, you: Investigator) -> bool:
    if _is_kept_from(enemy, you):
        return False
    return enemy.zone is ENEMIES and not is_engaged(enemy, you) and massive.fits_threat_area(enemy)


async def engage(enemy: Card, you: Investigator) -> bool:
    if you.eliminated or enemy.zone is not ENEMIES or enemy.engaged is you or not massive.fits_threat_area(enemy):
        return False
    return not _is_kept_from(enemy, you) and await happen(Engaged(enemy.host or enemy, you), _engage)


async def _engage(event: Engaged) -> None:
    note(event.subject.game, "engage", "{} engages {}.", event.subject, event.you)
    for member in pack(event.subject):
        member.engaged, member.at = event.you, (event.you or member).at


def disengage(enemy: Card) -> None:
    if enemy.engaged is not None:
        note(enemy.game, "engage", "{} disengages from {}.", enemy.host or enemy, enemy.engaged)
        for member in pack(enemy):
            member.engaged = None


def disengage_all(you: Investigator) -> None:
    for enemy in you.game.enemies:
        if enemy.engaged is you:
            disengage(enemy)


def _is_on_the_way(you: Investigator) -> bool:
    """Whether a move of theirs has been interrupted at either end, as by a skill test. No enemy engages meanwhile."""
    for event in (you.game.event, *[parked.event for parked in you.game.parked]):
        while event is not None:
            if isinstance(event, Moved) and event.subject is you and you.at is event.origin and not event.serial:
                return True
            if isinstance(event, Arrived) and event.you is you and you.at is event.subject:
                return True
            event = event.parent
    return False


async def check_engagement(game: State) -> None:
    """Each ready, unengaged enemy engages an investigator at its location."""
    for enemy in list(game.enemies):
        if enemy.engaged is not None:
            if not massive.fits_threat_area(enemy) or stats.CANNOT_BE_ENGAGED.holds(enemy.engaged):
                disengage(enemy)
            continue
        if enemy.exhausted or enemy.at is None:
            continue
        # One who acts as if elsewhere already counts as engaged, and no moment of engaging comes.
        present = [you for you in game.investigators if you.at is enemy.at and you.really_at is None]
        if not present or aloof.keeps_apart(enemy) or not massive.fits_threat_area(enemy):
            continue
        present = [you for you in present if not _is_on_the_way(you)]
        if candidates := [you for you in not_ignored(enemy, present) if not _is_kept_from(enemy, you)]:
            prompt = f"{enemy.name} engages whom?"
            await engage(enemy, await choose_card(game.lead, prompt, preferred(enemy, candidates)))


def _report(event: Exhausted | Readied) -> None:
    game = event.subject.game
    if game.frame.waiting is None:
        raise RuntimeError(f"{event.summary.format(event.subject)} outside any effect")
    event.serial = game.serial
    game.frame.waiting.append(event)


def exhaust(card: Card) -> None:
    """Call this within an effect, at whose end the "after" abilities resolve."""
    if not card.in_play:
        return
    if Exhausted.after in card.game.index and not card.exhausted:
        _report(Exhausted(pack(card)[0], None))
    for member in pack(card):
        member.exhausted = True


def can_ready(card: Card) -> bool:
    return card.exhausted and not stats.CANNOT_READY.holds(pack(card)[0])


def ready(card: Card) -> None:
    """Call this within an effect, as with `exhaust`."""
    if can_ready(card):
        if Readied.after in card.game.index:
            _report(Readied(pack(card)[0], None))
        for member in pack(card):
            member.exhausted = False


async def lets_ready(card: Card) -> bool:
    """Give abilities their chance to keep an enemy from readying. A swarm is asked about through its host."""
    if EnemyReadying.would not in card.game.index or card.zone is not ENEMIES or not can_ready(card):
        return True
    return await happen(EnemyReadying(card.host or card, None))


async def ready_enemy(enemy: Card) -> None:
    if await lets_ready(enemy):
        ready(enemy)


def can_be_evaded(enemy: Card) -> bool:
    """Whether evading it would change anything."""
    return enemy.zone is ENEMIES and (not enemy.exhausted or enemy.engaged is not None)


async def evade_enemy(you: Investigator, enemy: Card, *, exhausts: bool = True) -> bool:
    """Evade with no test, or as the result of one. An enemy in a hand can be evaded, but has nothing to exhaust."""
    return enemy.zone in (ENEMIES, HAND) and await happen(
        Evaded(enemy, you, exhausts=exhausts and enemy.in_play), _evade
    )


async def _evade(event: Evaded) -> None:
    outcome = "is exhausted" if event.exhausts else "is not exhausted"
    note(event.subject.game, "evade", "{} evades {}, which {}.", event.you, event.subject, outcome)
    if event.exhausts:
        exhaust(event.subject)
    for member in pack(event.subject) if event.disengages else ():
        member.engaged = None
