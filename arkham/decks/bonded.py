"""The cards that a deck brings with it, set aside at the start of each game."""

from collections.abc import Iterable

from arkham.catalog import catalog


def bonded_cards(codes: Iterable[str]) -> list[str]:
    """One code for each physical card to set aside, in order of code.

    As many copies are set aside as came in the bonded card's product, however many cards summon it.
    """
    cards = catalog()
    titles = {cards[code].name for code in codes}
    waiting = list(titles)
    fronts = set()
    while waiting:
        for face in cards.bonded_to(waiting.pop()):
            fronts.add(face.back if face.is_back and face.back else face.code)
            if face.name not in titles:
                titles.add(face.name)
                waiting.append(face.name)
    return [code for code in sorted(fronts) for _ in range(cards[code].quantity)]
