"""A chaos bag away from any game: drawing from it, and exact odds with a scenario's symbols."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from arkham.campaign.campaign import Campaign
from arkham.campaign.guide import Symbol, find_guide, table_guide
from arkham.campaign.state import Side
from arkham.catalog import CardType, catalog
from arkham.catalog.campaigns import scenario_facts
from arkham.content import find_scenario
from arkham.kernel import Randomness
from arkham.rules.faces import face
from arkham.rules.skilltests.odds import Odds, Worth, odds_of
from arkham.rules.skilltests.symbols import TokenAbility
from arkham.rules.terms import Difficulty, Token


class Meaning(NamedTuple):
    worth: Worth
    text: str = ""
    x: str | None = None
    """What its X counts, if it has one."""


class TableBag:
    def __init__(
        self,
        tokens: Sequence[Token],
        scenario: str,
        difficulty: Difficulty,
        x: Mapping[Token, int],
        elder_sign: Worth,
    ) -> None:
        self.tokens = sorted(tokens, key=list(Token).index)
        name = find_scenario(scenario).name
        is_hard, texts = difficulty in (Difficulty.HARD, Difficulty.EXPERT), _symbol_texts(name)
        self.meanings = {token: Meaning(Worth(int(token) if token[-1].isdigit() else 0)) for token in Token}
        self.meanings[Token.AUTO_FAIL] = Meaning(Worth(automatic=False))
        self.meanings[Token.ELDER_SIGN] = Meaning(elder_sign)
        for token, levels in table_guide(name).symbols.items():
            self.meanings[token] = Meaning(_worth(levels[is_hard], x.get(token, 0)), texts[token], levels[is_hard].x)

    def odds(self) -> Odds:
        return odds_of(self.meanings[token].worth for token in self.tokens)

    def draw(self, seed: int) -> Iterator[Token]:
        """One token, and another for as long as they call for it."""
        left = list(self.tokens)
        Randomness(seed).shuffle("bag", left)
        for token in left:
            yield token
            if not self.meanings[token].worth.reveal_another:
                return

    def succeeds(self, drawn: Sequence[Token], skill: int, difficulty: int) -> bool:
        worths = [self.meanings[token].worth for token in drawn]
        automatic, total = {worth.automatic for worth in worths}, sum(worth.modifier for worth in worths)
        return False not in automatic and (True in automatic or max(0, skill + total) >= difficulty)


def worth_text(worth: Worth) -> str:
    if worth.automatic is not None:
        return f"automatic {'success' if worth.automatic else 'failure'}"
    return f"{worth.modifier:+}" + ", and reveal another" * worth.reveal_another


def scenario_at_hand(campaign: Campaign, side: Side) -> str:
    """The one whose symbols a side's bag has: that which has begun or is due, or else the last that it played."""
    scenarios = find_guide(campaign.name).scenarios(side.letter)
    return campaign.scenarios.get(side.letter, side.played[-1].scenario if side.played else scenarios[0])


def _worth(symbol: Symbol, x: int) -> Worth:
    another = {"never": False, "always": True, "if x": x > 0, "unless x": x == 0}[symbol.another]
    return Worth(symbol.modifier + symbol.per * x, another)


def _symbol_texts(scenario: str) -> dict[Token, str]:
    own_set = catalog().encounter_set(scenario_facts(scenario).sets[0])
    reference = next(facts for facts in own_set if facts.type is CardType.SCENARIO)
    return {ability.token: ability.text for ability in face(reference.code).all(TokenAbility)}
