"""Alarm levels: how close each investigator is to being found. They are counters, and never doom."""

from collections.abc import Callable, Sequence

from arkham.rules import do
from arkham.rules.cards import Card, Investigator
from arkham.rules.declare import Script, SkillTest, action, once_per
from arkham.rules.events import Event
from arkham.rules.script import Ability
from arkham.rules.state import State
from arkham.rules.terms import Period, Skill
from arkham.rules.timing import happen_together

ALARM = "alarm"


class AlarmRaised(Event):
    summary = "{1}'s alarm level is raised"


def alarm_level(you: Card) -> int:
    return you.count(ALARM)


def highest_alarm(game: State) -> int:
    return max(map(alarm_level, game.investigators), default=0)


def half_alarm(you: Investigator) -> int:
    """Rounded up."""
    return (alarm_level(you) + 1) // 2


async def raise_alarm(*investigators: Investigator) -> None:
    """Raise these alarm levels by 1, all at once."""
    if events := [AlarmRaised(you, you) for you in investigators if not you.eliminated]:
        await happen_together(investigators[0].game, events, _sound)


async def _sound(events: list[AlarmRaised]) -> None:
    for event in events:
        do.add_counters(event.subject, ALARM, 1)


async def give_away(test: SkillTest) -> None:
    """The usual price of a failed test."""
    await raise_alarm(test.you)


def reduce_alarm(you: Investigator, amount: int = 1) -> None:
    if amount and alarm_level(you):
        do.add_counters(you, ALARM, -amount)


def hiding_place(
    text: str,
    skills: Skill | Sequence[Skill],
    difficulty: int,
    period: Period = Period.GAME,
    relief: Callable[[SkillTest], int] = lambda _: 1,
) -> Ability:
    """A test that reduces your alarm level. Only a success counts against its limit."""
    limit = once_per(period)

    async def hide(this: Script) -> None:
        def succeed(test: SkillTest) -> None:
            limit.count_use(ability, this, None)
            reduce_alarm(this.you, relief(test))

        await do.test(this, skills, difficulty, success=succeed)

    text = f"{text} Each investigator can succeed once per {period}."
    ability: Ability = action(only_if=lambda this: not limit.is_reached(ability, this, None), text=text)(hide)
    return ability
