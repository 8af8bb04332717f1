"""The Storyteller's evening, as questions."""

from arkham.kernel import Driver, Randomness
from arkham.kernel.picking import confirm, pick, pick_number
from arkham.parlour.dreamcrafting.dreams import (
    AUGMENTATIONS,
    SPECTRA,
    Dream,
    Dreamer,
    make_dream,
    random_poles,
    stay_asleep,
)
from arkham.parlour.dreamcrafting.manoeuvres import ENTRY_COSTS, MANOEUVRES, POOLS, QUESTIONS, Night, Visitor


class Aid:
    """Answer `driver.decision` until there is none, and read `log`."""

    def __init__(self, seed: int) -> None:
        self._random = Randomness(seed)
        self._visitor: Visitor | None = None
        self.log: list[str] = []
        self.driver = Driver(self._run)

    async def _run(self) -> None:
        dreamer = await _ask_dreamer()
        while True:
            dream = await self._ask_dream(dreamer)
            self.log += dream.report
            if await confirm("Does someone visit the dream?"):
                await self._visit(dream, dreamer)
            if not await confirm("Go on to another night?"):
                return
            dreamer.willpower = await pick_number("The dreamer's Willpower now", 0, dreamer.most_willpower)

    async def _ask_dream(self, dreamer: Dreamer) -> Dream:
        if await pick("What type of dream?", {"random": "At random", "chosen": "Choose"}) == "random":
            poles, augmentation = random_poles(self._random), self._random.pick("type", ["none", *AUGMENTATIONS])
        else:
            ends = [await pick(f"{one.title()} or {other}?", _titled(one, "neutral", other)) for one, other in SPECTRA]
            poles = tuple(end for end in ends if end != "neutral")
            augmentation = await pick("Which augmentation?", _titled("none", *AUGMENTATIONS))
        return make_dream(
            self._random,
            dreamer,
            poles,
            None if augmentation == "none" else augmentation,
            is_moving="memory" in poles and await confirm("It is a memory. Is it traumatic or uplifting?"),
            modifier=await pick_number("Dice for aids and disturbances, 1 or 2 for each", -6, 6),
        )

    async def _visit(self, dream: Dream, dreamer: Dreamer) -> None:
        whose = {"own": "Their own", "pledged": "That of someone pledged to them", "fetch": "Their fetch's"}
        self.log.append(f"Entry costs {ENTRY_COSTS[await pick('Whose dream is it, to the visitor?', whose)]}.")
        if self._visitor is None or not await confirm("Is it the same visitor as last time?"):
            power = await pick_number("The visitor's Power Stat", 1, 10)
            self._visitor = Visitor(power, await pick_number("Their Wyrd, if they have any", 0, 10))
        self._visitor.assistants = await pick_number("How many assist them", 0, self._visitor.wyrd)
        self._visitor.in_hedge = await confirm("Is the visitor asleep in the Hedge?")
        night = Night(self._random, dream, dreamer, self._visitor)
        while not night.is_over:
            able = {name: f"{each.kind}: {each.label}" for name, each in MANOEUVRES.items() if not night.obstacle(name)}
            others = {"disturb": "Something may wake the dreamer", "leave": "Leave the dream"}
            left = night.visitor.power - len(night.attempts)
            choice = await pick(f"Intensity {dream.intensity}; manoeuvres left: {left}. What next?", able | others)
            if choice == "leave":
                return
            await (self._disturb(night) if choice == "disturb" else self._attempt(night, choice))
        self.log.append("The dreamer wakes.")

    async def _disturb(self, night: Night) -> None:
        rolled = stay_asleep(self._random, night.dreamer)
        self.log.append(f"Staying asleep. {rolled}")
        night.is_over = not rolled.successes

    async def _attempt(self, night: Night, name: str) -> None:
        manoeuvre = MANOEUVRES[name]
        dice = await pick_number(POOLS[manoeuvre.kind], 0, 20)
        needs = (*manoeuvre.needs, "suits") if night.dream.poles else manoeuvre.needs
        self.log += night.attempt(name, dice, **{need: await pick_number(*QUESTIONS[need]) for need in needs})
        if night.is_fading:
            night.hold_on(await confirm("The dreamer wakes unless 1 Willpower is spent. Is it?"))


async def _ask_dreamer() -> Dreamer:
    intelligence = await pick_number("The dreamer's Intelligence", 1, 10)
    resolve = await pick_number("Their Resolve", 1, 10)
    power = await pick_number("Their Power Stat, or 0 for a mortal", 0, 10)
    most = await pick_number("Their full Willpower", 1, 10)
    now = await pick_number("Their Willpower now", 0, most)
    penalties = await pick_number("Their penalties from Conditions", 0, 10)
    return Dreamer(intelligence, resolve, power, now, most, penalties, await confirm("Do they sleep in the Hedge?"))


def _titled(*keys: str) -> dict[str, str]:
    return {key: key.title() for key in keys}
