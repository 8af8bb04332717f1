"""Limits and maximums."""

from typing import NamedTuple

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

    def _tally_name(self, ability: Ability, this: Script) -> str:
        if self.is_maximum:
            return self.shared_as or f"{this.card.face.name}/{ability.name}"
        return f"#{this.card.handle}/{ability.name}/{this.you.seat}"

    def is_reached(self, ability: Ability, this: Script, event: Event | None) -> bool:
        if event is not None and self.period is Period.EVENT:
            return event.used.count(self._tally_name(ability, this)) >= self.times
        tallies = this.game.used.get(self.period)
        return tallies is not None and tallies.get(self._tally_name(ability, this), 0) >= self.times

    def count_use(self, ability: Ability, this: Script, event: Event | None) -> None:
        name = self._tally_name(ability, this)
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
