"""Drawing random basic weaknesses."""

from collections import Counter
from collections.abc import Iterable
from functools import cache

from arkham.catalog import Keyword, catalog
from arkham.kernel import Randomness
from arkham.rules.faces import scripted_codes


@cache
def playable_basic_weaknesses(players: int) -> tuple[str, ...]:
    """One code for each physical card in the pool. Reprints add none."""
    return tuple(
        facts.code
        for facts in map(catalog().original, sorted(code for code in scripted_codes() if code in catalog()))
        if facts.weakness == "basic" and (players > 1 or Keyword.MULTIPLAYER_ONLY not in facts.keywords)
        for _ in range(facts.quantity)
    )


def draw_weakness(
    random: Randomness, stream: str, players: int, taken: Iterable[str], but_not: str = "", trait: str = ""
) -> str:
    """Draw from the cards that no deck holds yet, or from the whole pool if none is left."""
    whole = [code for code in playable_basic_weaknesses(players) if code != but_not]
    if trait:
        whole = [code for code in whole if trait in catalog()[code].traits]
    left = Counter(whole) - Counter(taken)
    return random.pick(stream, list(left.elements()) or whole)
