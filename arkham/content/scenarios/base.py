"""What every scenario's set-up and resolution share. Its sets, map and resolutions are data in campaigns/."""

from abc import abstractmethod
from functools import cache

from arkham.catalog import CardType, catalog
from arkham.catalog.campaigns import PRACTICE, Resolution, ScenarioFacts, campaign_of, scenario_facts
from arkham.catalog.plugins import PluginError, plugins
from arkham.content.common.effects import for_each
from arkham.content.plugin_code import load_plugin
from arkham.errors import ArkhamError
from arkham.rules import do, piles, stats
from arkham.rules.cards import NO_ONE, Card, Investigator
from arkham.rules.faces import Face, face
from arkham.rules.progress import turn_up_next
from arkham.rules.scenario import NO_RESOLUTION, Scenario
from arkham.rules.state import State
from arkham.rules.terms import TABLE, Loss, Token, Zone

_scenarios: dict[str, "CardScenario"] = {}

_DECKS = {CardType.ACT: Zone.ACT_DECK, CardType.AGENDA: Zone.AGENDA_DECK, CardType.SCENARIO: TABLE}


class UnknownScenarioError(ArkhamError):
    """No playable scenario has that name."""


class CardScenario(Scenario):
    def __init_subclass__(cls, name: str) -> None:
        cls.name = name
        if name in _scenarios:
            raise ValueError(f"the scenario {name} already has the class {type(_scenarios[name]).__name__}")
        if name != PRACTICE:
            _scenarios[name] = cls()

    @property
    def facts(self) -> ScenarioFacts:
        return scenario_facts(self.name)

    async def set_up(self, game: State) -> None:
        facts = self.facts
        do.narrate(game, facts.introduction)
        for zone, faces in _gathered(facts.sets + facts.sets_aside + self.secret_sets).items():
            piles.create_all(game, faces, zone)
        for code in facts.locations:
            await do.put_location_into_play(aside(game, code)[0])
        await self.lay_out(game)
        turn_up_next(game, Zone.AGENDA_DECK)
        turn_up_next(game, Zone.ACT_DECK)
        await self.prepare(game)

    async def lay_out(self, game: State) -> None:
        """Finish the map and set everyone down on it. The act and agenda decks can still be rearranged."""
        start = next(place for place in game.locations if place.code == self.facts.start)
        for you in game.investigators:
            await do.arrive(you, start)

    @abstractmethod
    async def prepare(self, game: State) -> None:
        """The rest of the set-up. Every encounter card but the first locations is still set aside."""

    def resolution_reached(self, game: State) -> str:
        return game.resolution or NO_RESOLUTION

    async def conclude(self, game: State) -> None:
        await self.resolve(game, self.resolution_reached(game))
        for you in game.seats:
            if game.resolution is not None and awards_experience(self.facts.resolutions[game.resolution], you):
                you.experience += stats.BONUS_EXPERIENCE.total(you)
                if stats.KILLED_ON_EARNING.holds(you):
                    do.lose_investigator(you, Loss.KILLED)

    async def resolve(self, game: State, name: str) -> None:
        """Carry out what the data says of a resolution. A scenario adds what data cannot say, or goes on to another."""
        game.resolution, resolution = name, self.facts.resolutions[name]
        do.note(game, "resolution", "{}", name.capitalize())
        do.narrate(game, resolution.summary)
        for entry in resolution.record:
            do.record(game, entry)
        for you in game.seats:
            you.experience += resolution.experience
            do.suffer_trauma(you, resolution.physical_trauma, resolution.mental_trauma)
            if resolution.lost is not None:
                do.lose_investigator(you, Loss(resolution.lost))
        game.lead.experience += resolution.lead_experience
        do.suffer_trauma(game.lead, mental=resolution.lead_mental_trauma)
        for token in resolution.added_tokens:
            do.add_to_chaos_bag(game, Token(token))

    def score(self, game: State) -> int | None:
        """A graded scenario's own count of how well it went."""
        return None


def awards_experience(resolution: Resolution, you: Investigator) -> bool:
    is_leads_award = resolution.lead_experience and you is you.game.lead
    return bool(resolution.earns_victory or resolution.experience or is_leads_award)


@cache
def _gathered(sets: tuple[str, ...]) -> dict[Zone, list[Face]]:
    """Each physical card of these sets, by where it starts."""
    gathered: dict[Zone, list[Face]] = {}
    for name in sets:
        for facts in catalog().encounter_set(name):
            gathered.setdefault(_DECKS.get(facts.type, Zone.SET_ASIDE), []).extend([face(facts.code)] * facts.quantity)
    return gathered


def aside(game: State, *codes: str) -> list[Card]:
    """The set-aside cards with these codes."""
    return [card for card in game.set_aside if card.face.code in codes]


def aside_from_sets(game: State, *sets: str) -> list[Card]:
    """The set-aside enemies and treacheries of these encounter sets."""
    return [
        card
        for card in game.set_aside
        if card.facts.encounter_set in sets and (card.face.is_enemy or card.face.is_treachery)
    ]


async def put_out_at_random(game: State, locations: list[Card], count: int) -> None:
    """Put some look-alike locations into play in a random order, and remove the rest from the game unseen."""
    game.random.shuffle("locations", locations)
    await for_each(locations[:count], do.put_location_into_play)
    await for_each(locations[count:], do.remove_from_game)


def draw_secret_set(game: State) -> list[Card]:
    """The set-aside cards of one of the scenario's secret sets, at random. The other sets are removed unseen."""
    chosen = game.random.pick("secret set", game.scenario.secret_sets)
    for card in piles.of_secret_sets(game):
        card.seen_by = NO_ONE
        if card.facts.encounter_set != chosen:
            piles.place(card, Zone.REMOVED)
    return aside_from_sets(game, chosen)


def playable_scenarios() -> list[CardScenario]:
    """Those of plugins come last, so a number such as 1a keeps its meaning."""
    added = {path.stem: plugin.name for plugin in plugins() for path in plugin.scenarios}
    for name, plugin in added.items():
        load_plugin(plugin)
        if name not in _scenarios:
            raise PluginError(f"The plugin {plugin} has a file for the scenario {name}, but no CardScenario class.")
    return sorted(
        _scenarios.values(), key=lambda each: (each.name in added, campaign_of(each.name).name, each.facts.number)
    )


def find_scenario(name: str) -> CardScenario:
    """A scenario by its title, in kebab case or as written, or by its number, such as 1a."""
    wanted = "-".join(name.casefold().split())
    if wanted in _scenarios:
        return _scenarios[wanted]
    if name == PRACTICE:
        from arkham.content.practice import Practice  # Only a game from a test's position pays for its cards.

        return Practice()
    for scenario in playable_scenarios():
        if wanted and (wanted == scenario.name or wanted.replace("-", "") == scenario.facts.number):
            return scenario
    playable = ", ".join(f"{each.name} ({each.facts.number})".removesuffix(" ()") for each in playable_scenarios())
    raise UnknownScenarioError(f"There is no playable scenario called {name!r}. The playable ones are {playable}.")
