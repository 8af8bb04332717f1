"""What every scenario's set-up and resolution share. Its sets, map and resolutions are data in campaigns/."""

from abc import abstractmethod
from functools import cache

from arkham.catalog import CardType, catalog
from arkham.catalog.campaigns import ScenarioFacts, campaign_of, scenario_facts
from arkham.content.common.effects import for_each
from arkham.errors import ArkhamError
from arkham.rules import do, piles, tokens
from arkham.rules.cards import Card
from arkham.rules.faces import Face, face
from arkham.rules.progress import turn_up_next
from arkham.rules.scenario import NO_RESOLUTION, Scenario
from arkham.rules.state import State
from arkham.rules.terms import TABLE, Difficulty, Token, Zone

_scenarios: dict[str, "CardScenario"] = {}

_DECKS = {CardType.ACT: Zone.ACT_DECK, CardType.AGENDA: Zone.AGENDA_DECK, CardType.SCENARIO: TABLE}


class UnknownScenarioError(ArkhamError):
    """No playable scenario has that name."""


class CardScenario(Scenario):
    def __init_subclass__(cls, name: str) -> None:
        cls.name = name
        _scenarios[name] = cls()

    @property
    def facts(self) -> ScenarioFacts:
        return scenario_facts(self.name)

    async def set_up(self, game: State) -> None:
        facts = self.facts
        do.narrate(game, facts.introduction)
        tokens.put(game, tokens.CHAOS_BAG, *_starting_bag(self.name, game.difficulty))
        for printed, zone in _gathered(facts.sets + facts.sets_aside):
            piles.create(game, printed, zone)
        for code in facts.locations:
            await do.put_location_into_play(aside(game, code)[0])
        start = next(place for place in game.locations if place.code == facts.start)
        for you in game.investigators:
            await do.arrive(you, start)
        turn_up_next(game, Zone.AGENDA_DECK)
        turn_up_next(game, Zone.ACT_DECK)
        await self.prepare(game)

    @abstractmethod
    async def prepare(self, game: State) -> None:
        """The rest of the set-up. Every encounter card but the first locations is still set aside."""

    def resolution_reached(self, game: State) -> str:
        return game.resolution or NO_RESOLUTION

    def conclude(self, game: State) -> None:
        game.resolution = self.resolution_reached(game)
        resolution = self.facts.resolutions[game.resolution]
        do.note(game, "resolution", "{}", game.resolution.capitalize())
        do.narrate(game, resolution.summary)
        for entry in resolution.record:
            do.record(game, entry)
        do.suffer_trauma(game.lead, mental=resolution.lead_mental_trauma)


@cache
def _starting_bag(scenario: str, difficulty: Difficulty) -> list[Token]:
    return [Token(token) for token in campaign_of(scenario).bags[difficulty]]


@cache
def _gathered(sets: tuple[str, ...]) -> list[tuple[Face, Zone]]:
    """Each physical card of these sets, and where it starts."""
    cards = [facts for name in sets for facts in catalog().encounter_set(name) for _ in range(facts.quantity)]
    return [(face(facts.code), _DECKS.get(facts.type, Zone.SET_ASIDE)) for facts in cards]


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


def find_scenario(name: str) -> CardScenario:
    """A scenario by its title, in kebab case or as written, or by its number, such as 1a."""
    wanted = "-".join(name.casefold().split())
    for scenario in _scenarios.values():
        if wanted in (scenario.name, scenario.facts.number):
            return scenario
    playable = ", ".join(f"{scenario.name} ({scenario.facts.number})" for scenario in _scenarios.values())
    raise UnknownScenarioError(f"There is no playable scenario called {name!r}. The playable ones are {playable}.")
