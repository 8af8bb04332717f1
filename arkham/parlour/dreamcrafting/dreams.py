"""Making a dream, and what it does to the dreamer."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from arkham.kernel import Randomness
from arkham.parlour.dreamcrafting.dice import SIDES, Roll, roll
from arkham.parlour.errors import ParlourError

SPECTRA = (("memory", "symbolic"), ("personal", "universal"), ("fantasy", "fear"), ("peace", "catharsis"))
AUGMENTATIONS = ("nightmare", "prophetic", "reinforcement", "recurring")
_FULL_NIGHT = 10


@dataclass
class Dreamer:
    intelligence: int
    resolve: int
    power: int
    """The Power Stat: 0 for a mortal."""
    willpower: int
    """What they have now."""
    most_willpower: int
    penalties: int = 0
    """From Conditions."""
    in_hedge: bool = False

    def regain(self, points: int) -> int:
        gained = min(points, self.most_willpower - self.willpower)
        self.willpower += gained
        return gained


@dataclass
class Dream:
    poles: tuple[str, ...]
    """A spectrum with neither of its poles here is at its neutral middle."""
    augmentation: str | None
    intensity: int
    report: list[str] = field(default_factory=list)

    def __str__(self) -> str:
        kind = ", ".join([*self.poles, *filter(None, [self.augmentation])]) or "neutral"
        return f"A dream ({kind}) of Intensity {self.intensity}."


def random_poles(random: Randomness) -> tuple[str, ...]:
    return tuple(filter(None, (random.pick("type", [*spectrum, None]) for spectrum in SPECTRA)))


def make_dream(
    random: Randomness,
    dreamer: Dreamer,
    poles: Sequence[str] = (),
    augmentation: str | None = None,
    *,
    modifier: int = 0,
    is_moving: bool = False,
) -> Dream:
    """`modifier` is from aids and disturbances. A memory `is_moving` if it is traumatic or uplifting."""
    if sum(bool(set(spectrum) & set(poles)) for spectrum in SPECTRA) != len(poles):
        raise ParlourError(f"A dream has at most one pole of each of {', '.join(map('-'.join, SPECTRA))}.")
    if augmentation not in (None, *AUGMENTATIONS):
        raise ParlourError(f"The augmentations are {', '.join(AUGMENTATIONS)}, and not {augmentation!r}.")
    is_vivid = augmentation in ("prophetic", "recurring") or (is_moving and "memory" in poles)
    rolled = roll(random, dreamer.intelligence + dreamer.resolve + dreamer.power + modifier, 9 if is_vivid else 10)
    dream = Dream(tuple(poles), augmentation, rolled.successes, [f"Intensity. {rolled}"])
    if dreamer.in_hedge:
        added = dreamer.power or (random.below("dice", SIDES) + 2) // 2
        dream.intensity += added
        dream.report.append(f"The Hedge adds {added}.")
    dream.report.append(str(dream))
    if augmentation == "nightmare":
        dream.report += nightmare(random, dream.intensity, dreamer)
    elif augmentation == "reinforcement":
        gained = dreamer.regain(dreamer.most_willpower if rolled.is_exceptional else 1)
        dream.report.append(f"The dreamer regains {gained} extra Willpower.")
    return dream


def nightmare(random: Randomness, intensity: int, dreamer: Dreamer) -> list[str]:
    margin = intensity - (dreamer.willpower - dreamer.penalties)
    if margin < 1:
        return [f"Margin {margin}: only a bad dream."]
    if margin < 3:
        return [f"Margin {margin}: a nightmare. No Willpower is regained."]
    if margin < 5:
        return [f"Margin {margin}: the dreamer wakes, and cannot sleep for {_FULL_NIGHT - dreamer.willpower} hours."]
    rolled = roll(random, dreamer.willpower)
    lasting = "They shake it off." if rolled.successes else "They gain a Condition."
    return [f"Margin {margin}: a night terror. Waking them is at -2.", f"Willpower. {rolled}", lasting]


def stay_asleep(random: Randomness, dreamer: Dreamer) -> Roll:
    return roll(random, dreamer.willpower)


def resist(random: Randomness, dreamer: Dreamer, bonus: int = 0) -> Roll:
    """Against a visitor: to force oneself awake, or to throw off a suggestion."""
    return roll(random, dreamer.willpower + dreamer.power + bonus)
