"""What a run plays for each seed. A job is plain data, so that any process can be given it."""

import time
import traceback
from dataclasses import dataclass
from typing import Protocol, TypeVar

from arkham.game.starting import Plan
from arkham.kernel import Randomness
from arkham.sim.campaigns import CampaignPlan, play_campaign
from arkham.sim.observing import Observer
from arkham.sim.pairing import with_weaknesses_drawn
from arkham.sim.players import BotMaker, bot_for
from arkham.sim.playout import play_out
from arkham.sim.results import Result, result_of
from arkham.sim.tallies import Pair

R_co = TypeVar("R_co", covariant=True)

_LOST = "the process that played it died every time"


class Job(Protocol[R_co]):
    @property
    def bot(self) -> str | BotMaker: ...

    def __call__(self, seed: int, *, with_courses: bool = False) -> R_co:
        """A fault in a game is part of its result, and is not raised."""

    def lost(self, seed: int) -> R_co:
        """The result for a seed that no worker survives."""

    def parts(self) -> dict[str, object]:
        """All but the bot and the engine that decides the results, under the names that a user knows it by."""


@dataclass(frozen=True)
class ScenarioJob:
    plan: Plan
    bot: str | BotMaker
    check: bool = False

    def __call__(self, seed: int, *, with_courses: bool = False) -> Result:
        started, observer = time.perf_counter(), Observer()
        try:
            playout = play_out(self.plan, seed, bot_for(self.bot, seed), check=self.check, witness=observer)
        except Exception:  # noqa: BLE001 - a bot that cannot be made is this game's error too
            return Result(seed, error=traceback.format_exc())
        return result_of(playout._replace(seconds=time.perf_counter() - started), observer, with_course=with_courses)

    def lost(self, seed: int) -> Result:
        return Result(seed, error=_LOST)

    def parts(self) -> dict[str, object]:
        return {"decks": self.plan.lineups, "set-up": [self.plan._replace(lineups=()), self.check]}


@dataclass(frozen=True)
class CampaignJob:
    plan: CampaignPlan
    bot: str | BotMaker
    check: bool = False

    def __call__(self, seed: int, *, with_courses: bool = False) -> Result:
        return play_campaign(self.plan, seed, self.bot, check=self.check, with_courses=with_courses)

    def lost(self, seed: int) -> Result:
        return Result(seed, error=_LOST)

    def parts(self) -> dict[str, object]:
        plan = self.plan
        decks = [[deck.model_dump(exclude={"name"}) for deck in side] for side in (plan.decks, plan.decks_b)]
        return {"decks": decks, "upgrade list": plan.upgrades, "set-up": [plan.name, plan.difficulty, self.check]}


@dataclass(frozen=True)
class PairJob:
    a: Plan
    b: Plan
    bot: str | BotMaker
    check: bool = False
    same_luck: bool = True

    def __call__(self, seed: int, *, with_courses: bool = False) -> Pair:
        plans = with_weaknesses_drawn(self.a, self.b, seed) if self.same_luck else (self.a, self.b)
        seeds = seed, seed if self.same_luck else Randomness(seed).below("other luck", 1 << 62)
        a, b = (
            ScenarioJob(plan, self.bot, self.check)(own, with_courses=with_courses)._replace(seed=seed)
            for plan, own in zip(plans, seeds, strict=True)
        )
        return Pair(a, b)

    def lost(self, seed: int) -> Pair:
        return Pair(Result(seed, error=_LOST), Result(seed, error=_LOST))

    def parts(self) -> dict[str, object]:
        set_up = [self.a._replace(lineups=()), self.check, self.same_luck]
        return {"decks": [self.a.lineups, self.b.lineups], "set-up": set_up}
