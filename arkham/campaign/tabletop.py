"""Table mode: the set-up and the resolution of a scenario that is played with real cards."""

from arkham.campaign.asking import pick_member
from arkham.campaign.guide import Step, table_guide
from arkham.campaign.ledger import Ledger
from arkham.campaign.scripts import Scope, Script
from arkham.campaign.state import CampaignState, Current, Member, Played, Side
from arkham.catalog import catalog
from arkham.catalog.campaigns import Resolution, scenario_facts
from arkham.catalog.encounter_sets import set_title
from arkham.kernel.picking import pick, pick_number

_MOST_VICTORY_POINTS = 30
_ROUT = "everyone was defeated"
"""What an ending remembers, if nobody can have been left standing."""
_FATES = {
    "standing": "Not defeated",
    "physical": "Defeated, with 1 physical trauma",
    "mental": "Defeated, with 1 mental trauma",
    "unharmed": "Defeated, with no trauma",
    "killed": "Killed",
    "insane": "Driven insane",
}


async def set_up(state: CampaignState, current: Current) -> None:
    facts, side = scenario_facts(current.scenario), state.sides[current.side]
    script, ledger = Script(state, facts.title), Ledger(state, side, facts.title)
    script.voice = "set-up"
    ledger.tell(facts.introduction, "story")
    ledger.tell(f"Gather these sets: {', '.join(map(set_title, facts.sets))}.", "set-up")
    if facts.sets_aside:
        ledger.tell(f"Set these sets aside: {', '.join(map(set_title, facts.sets_aside))}.", "set-up")
    await script.run(table_guide(current.scenario).set_up, current.side)
    for member in side.party:
        member.close_upgrades()
        harm = {"damage": member.physical_trauma, "horror": member.mental_trauma}
        if marks := [f"{amount} {kind}" for kind, amount in harm.items() if amount]:
            ledger.tell(f"{member.name} starts with {' and '.join(marks)}.", "set-up")
    read = {entry.format(investigator=member.name) for entry in facts.reads.record for member in side.party}
    tallies = [f"{name}: {side.tallies.get(name, 0)}" for name in facts.reads.tallies]
    if notes := [*(entry for entry in side.record if entry in read), *tallies]:
        ledger.tell(f"Cards may ask about the log: {'; '.join(notes)}.", "set-up")
    ledger.tell(f"The chaos bag: {', '.join(side.bag)}.", "set-up")
    current.part = "table"


class Ending(Script):
    """Asks how a scenario went, and carries out its resolution."""

    def __init__(self, state: CampaignState, current: Current) -> None:
        self.facts = scenario_facts(current.scenario)
        super().__init__(state, self.facts.title)
        self.side = state.sides[current.side]
        self.party = self.side.party
        self.ledger = Ledger(state, self.side, self.facts.title)
        self.reached: list[str] = []
        self._lead: Member | None = None

    async def settle(self) -> None:
        await self.run(table_guide(self.facts.name).ending, self.side.letter)
        name, points = self.reached[-1], 0
        if self.facts.resolutions[name].earns_victory:
            points = await pick_number(
                "How many victory points did you earn, locations included?", 0, _MOST_VICTORY_POINTS
            )
        for member in self.party:
            self.ledger.earn(member, points)
        won = self.facts.resolutions[name].wins
        self.side.played.append(
            Played(scenario=self.facts.name, resolution=name, won=won, victory_points=points, at_table=True)
        )
        self.state.current = None

    def investigators(self, side: Side) -> list[Member]:
        return self.party

    async def apply(self, step: Step, scope: Scope) -> None:
        if step.resolution:
            self.reached.append(step.resolution)
            self.why = self.ledger.why = scope.ledger.why = f"{self.facts.title}, {step.resolution}"
            if len(self.reached) == 1:
                await self._ask_fates(self.facts.resolutions[step.resolution])
        if name := step.resolution or step.sequel:
            await self._resolve(self.facts.resolutions[name])
        await super().apply(step, scope)
        if step.lead_gains:
            self.ledger.change_deck(await self._ask_lead(), step.lead_gains, 1)
        if step.pass_on_card:
            await self._pass_on(step.pass_on_card, scope.members[0])

    async def _ask_fates(self, resolution: Resolution) -> None:
        fates = {key: label for key, label in _FATES.items() if key != "standing" or _ROUT not in self.remembered}
        for member in self.party if resolution.lost is None else ():
            fate = await pick(f"What became of {member.name}?", fates)
            if fate != "standing":
                self.remembered.add(f"{member.name} was defeated")
            self.ledger.suffer(member, int(fate == "physical"), int(fate == "mental"))
            if fate in ("killed", "insane"):
                self.ledger.lose(member, "killed" if fate == "killed" else "insane")

    async def _ask_lead(self) -> Member:
        self._lead = self._lead or await pick_member("Who was the lead investigator at the end?", self.party)
        return self._lead

    async def _resolve(self, resolution: Resolution) -> None:
        ledger = self.ledger
        ledger.tell(resolution.summary, "story")
        for entry in resolution.record:
            ledger.record(entry)
        for entry in resolution.record_for_other_side:
            ledger.record_for_other_side(entry)
        for token in resolution.added_tokens:
            ledger.change_bag(token, 1)
        for member in self.party:
            ledger.earn(member, resolution.experience)
            ledger.suffer(member, resolution.physical_trauma, resolution.mental_trauma)
            if resolution.lost is not None:
                ledger.lose(member, resolution.lost)
        if resolution.lead_experience or resolution.lead_mental_trauma:
            ledger.earn(await self._ask_lead(), resolution.lead_experience)
            ledger.suffer(await self._ask_lead(), mental=resolution.lead_mental_trauma)
        if resolution.story_asset is not None:
            ledger.offer(resolution.story_asset, await self._ask_lead() if resolution.lead_earns_story_asset else None)

    async def _pass_on(self, code: str, holder: Member) -> None:
        free = [member for member in self.party if f"{member.name} was defeated" not in self.remembered]
        if free and code in holder.deck.cards:
            heir = await pick_member(f"Whose deck does {catalog()[code].name} join?", free)
            self.ledger.change_deck(holder, code, -1)
            self.ledger.change_deck(heir, code, 1)
