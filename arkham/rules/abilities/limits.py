"""Limits and maximums."""

from typing import NamedTuple

from arkham.rules import stats
from arkham.rules.events import Event
from arkham.rules.script import Ability, Script
from arkham.rules.terms import Period


class Limit(NamedTuple):
    times: int
    period: Period
    is_maximum: bool = False
    """Counted across all copies and all players, not for each card and player."""
    shared_as: str = ""
    """Counted together with every other ability that gives this name."""
    for_each_investigator: bool = False
    """Counted apart for each investigator whose deed it answers."""
    for_each_subject: bool = False
    """Counted apart for each card, such as a location, that its trigger happens to."""

    def _tally_name(self, ability: Ability, this: Script, event: Event | None) -> str:
        if self.is_maximum:
            return self.shared_as or f"{this.card.face.name}/{ability.name}"
        you = (self.for_each_investigator and event and event.you) or this.you
        name = f"#{this.card.handle}/{ability.name}/{you.seat}"
        return f"{name}/#{event.subject.handle}" if self.for_each_subject and event is not None else name

    def is_reached(self, ability: Ability, this: Script, event: Event | None) -> bool:
        if event is not None and self.period is Period.EVENT:
            return event.used.count(self._tally_name(ability, this, event)) >= self.times
        tallies = this.game.used.get(self.period)
        if tallies is None or tallies.get(self._tally_name(ability, this, event), 0) < self.times:
            return False
        return not stats.LIMITS_ARE_WAIVED.holds(this.card)

    def count_use(self, ability: Ability, this: Script, event: Event | None) -> None:
        name = self._tally_name(ability, this, event)
        if event is not None and self.period is Period.EVENT:
            event.used += (name,)
        else:
            tallies = this.game.used.setdefault(self.period, {})
            tallies[name] = tallies.get(name, 0) + 1


def once_per(period: Period) -> Limit:
    return Limit(1, period)


def at_most(times: int, period: Period, shared_as: str = "") -> Limit:
    """ "Max X per period"."""
    return Limit(times, period, True, shared_as)
