"""What a visitor can do in a dream."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from arkham.kernel import Randomness
from arkham.parlour.dreamcrafting.dice import roll
from arkham.parlour.dreamcrafting.dreams import Dream, Dreamer, resist
from arkham.parlour.errors import ParlourError

ENTRY_COSTS = {"own": "nothing", "pledged": "1 Glamour", "fetch": "1 Glamour and 1 Willpower"}
POOLS = {
    "Understanding": "Intelligence + Empathy or Occult",
    "Protecting": "Composure + Empathy or Medicine",
    "Compelling": "Manipulation + a social Skill",
    "Destroying": "Wits or Manipulation + Empathy, Intimidation or an attack Skill",
}


class Question(NamedTuple):
    """A number that only the Storyteller knows."""

    prompt: str
    least: int
    most: int


QUESTIONS = {
    "suits": Question("Dice for how the dream's type suits or fights this", -2, 2),
    "revealed": Question("Does the dream's type reveal this trait? 1 for yes", 0, 1),
    "fae_wyrd": Question("The True Fae's Wyrd", 1, 10),
    "fae_manoeuvres": Question("The special manoeuvres that it used", 0, 10),
    "stranger": Question("The penalty for a stranger, or 0", 0, 4),
    "memories": Question("From your own memories? 1 for 9-again, 2 for 8-again, or 0", 0, 2),
    "damage": Question("The damage that the dreamer has taken", 0, 20),
    "danger": Question("The dreamer's bonus against a dangerous suggestion, or 0", 0, 3),
    "strength": Question("The successes that it was made with", 1, 20),
    "maker": Question("Its maker's Power Stat", 0, 10),
}


@dataclass
class Visitor:
    power: int
    wyrd: int
    in_hedge: bool = False
    assistants: int = 0
    traits_learned: int = 0
    surplus: int = 0
    """Successes toward the next trait, kept from one visit to the next."""

    def __post_init__(self) -> None:
        if self.assistants > self.wyrd:
            raise ParlourError(f"With Wyrd {self.wyrd}, a visitor cannot lead {self.assistants} assistants.")


class Manoeuvre(NamedTuple):
    kind: str
    label: str
    result: Callable[[Night, int, Mapping[str, int]], str]
    needs: tuple[str, ...] = ()
    lasts: bool = False


@dataclass
class Night:
    """One visit to one dream."""

    random: Randomness
    dream: Dream
    dreamer: Dreamer
    visitor: Visitor
    attempts: list[str] = field(default_factory=list)
    lasting: set[str] = field(default_factory=set)
    understands: bool = False
    is_fading: bool = False
    """Its Intensity has been brought to 0, and it ends unless `hold_on` is called."""
    is_over: bool = False

    def obstacle(self, name: str) -> str | None:
        if self.is_over or self.is_fading:
            return "The dream has ended."
        if len(self.attempts) >= self.visitor.power:
            return f"A Power Stat of {self.visitor.power} allows no more manoeuvres tonight."
        return "That has had its lasting effect for tonight." if name in self.lasting else None

    def terms(self, name: str, dice: int, answers: Mapping[str, int]) -> dict[str, int]:
        kind, visitor = MANOEUVRES[name].kind, self.visitor
        terms = {
            "Attribute and Skill": dice,
            **({"Wyrd": visitor.wyrd} if kind == "Destroying" else {"Power Stat": visitor.power}),
            "Intensity": -self.dream.intensity,
            "the Hedge": visitor.in_hedge + self.dreamer.in_hedge,
            "assistants": visitor.assistants,
            "understanding": int(self.understands),
            "the dream's type": answers.get("suits", 0),
            "traits learned": visitor.traits_learned if kind == "Protecting" else 0,
            "a stranger": -answers.get("stranger", 0),
            "damage": -answers.get("damage", 0),
            "retries": -self.attempts.count(name) if name == "weaken" else 0,
        }
        return {source: amount for source, amount in terms.items() if amount}

    def attempt(self, name: str, dice: int, **answers: int) -> list[str]:
        """`dice` is the Attribute and Skill. Returns the pool, the roll and the result, in words."""
        if (obstacle := self.obstacle(name)) is not None:
            raise ParlourError(obstacle)
        manoeuvre, terms = MANOEUVRES[name], self.terms(name, dice, answers)
        rolled = roll(self.random, sum(terms.values()), 10 - answers.get("memories", 0))
        self.attempts.append(name)
        self.understands |= manoeuvre.kind == "Understanding" and rolled.successes > 0
        if manoeuvre.lasts and rolled.successes:
            self.lasting.add(name)
        result = manoeuvre.result(self, rolled.successes, answers) if rolled.successes else "It fails."
        return [", ".join(f"{source} {amount:+}" for source, amount in terms.items()), str(rolled), result]

    def hold_on(self, is_willpower_spent: bool) -> None:
        self.is_fading, self.is_over = False, not is_willpower_spent


def _learn(night: Night, successes: int, answers: Mapping[str, int]) -> str:
    visitor = night.visitor
    traits, visitor.surplus = divmod(visitor.surplus + successes, 3 if answers.get("revealed") else 5)
    visitor.traits_learned += traits
    return f"Traits learned: {traits}. Successes kept toward the next: {visitor.surplus}."


def _find_mark(_: Night, successes: int, answers: Mapping[str, int]) -> str:
    needed = answers["fae_wyrd"] + answers["fae_manoeuvres"]
    return f"The mark is {'found' if successes >= needed else 'not found'}: that takes {needed}."


def _fortify(night: Night, successes: int, _: Mapping[str, int]) -> str:
    return f"Willpower regained: {night.dreamer.regain((successes + 1) // 2)}."


def _keep_asleep(night: Night, successes: int, _: Mapping[str, int]) -> str:
    struggle = resist(night.random, night.dreamer)
    return f"If they struggle: {struggle}. They {'wake' if struggle.successes >= successes else 'stay asleep'}."


def _suggest(night: Night, successes: int, answers: Mapping[str, int]) -> str:
    struggle = resist(night.random, night.dreamer, answers.get("danger", 0))
    return f"They resist: {struggle}. It {'is thrown off' if struggle.successes >= successes else 'takes hold'}."


def _weaken(night: Night, successes: int, _: Mapping[str, int]) -> str:
    night.dream.intensity = max(0, night.dream.intensity - successes)
    night.is_fading = not night.dream.intensity
    return f"The Intensity is now {night.dream.intensity}."


def _dismantle(_: Night, successes: int, answers: Mapping[str, int]) -> str:
    needed = answers["strength"] + answers["maker"] + 1
    return f"It {'is dismantled' if successes >= needed else 'holds'}: that takes {needed}."


def _gives(what: str, per: int = 1) -> Callable[[Night, int, Mapping[str, int]], str]:
    return lambda _night, successes, _answers: f"{what}: {successes // per}."


_STRANGER = ("stranger",)
MANOEUVRES = {
    "learn": Manoeuvre("Understanding", "Learn the dreamer's traits", _learn, ("revealed",)),
    "trace": Manoeuvre("Understanding", "Trace a power", _gives("Weeks traced back")),
    "mark": Manoeuvre("Understanding", "Find a True Fae's mark", _find_mark, ("fae_wyrd", "fae_manoeuvres")),
    "heal": Manoeuvre("Protecting", "Heal", _gives("Days of healing", 2), _STRANGER, lasts=True),
    "fortify": Manoeuvre("Protecting", "Fortify", _fortify, _STRANGER, lasts=True),
    "therapy": Manoeuvre("Protecting", "Give therapy", _gives("Days of therapy"), _STRANGER, lasts=True),
    "teach": Manoeuvre("Protecting", "Teach", _gives("Experience", 2), _STRANGER, lasts=True),
    "alter": Manoeuvre("Compelling", "Alter the dream", _gives("It changes. Successes"), ("memories",)),
    "keep": Manoeuvre("Compelling", "Keep the dreamer asleep", _keep_asleep, ("damage",)),
    "siphon": Manoeuvre("Compelling", "Siphon Glamour", _gives("Glamour"), lasts=True),
    "suggest": Manoeuvre("Compelling", "Plant a suggestion", _suggest, ("danger",), lasts=True),
    "weaken": Manoeuvre("Destroying", "Weaken the dream", _weaken),
    "dismantle": Manoeuvre("Destroying", "Dismantle an influence or false memory", _dismantle, ("strength", "maker")),
}
