"""Player windows."""

from collections.abc import Callable, Sequence

from arkham.kernel import Option
from arkham.rules.abilities.playing import play_offers
from arkham.rules.abilities.triggered import FREE_KEY, ability_offers, may_act
from arkham.rules.cards import Investigator
from arkham.rules.offers import Offer, take_one
from arkham.rules.state import State
from arkham.rules.terms import Prompt
from arkham.rules.timing import PASS
from arkham.rules.watching import Window


def window_offers(you: Investigator) -> list[Offer]:
    """The free abilities and fast cards that an investigator can use now."""
    offers = ability_offers(you, FREE_KEY) + play_offers(you, with_actions=False)
    return offers if offers and may_act(you) else []


async def go_round(
    order: Sequence[Investigator],
    offers_for: Callable[[Investigator], list[Offer]],
    kind: Prompt,
    prompt: str,
    decline: Option,
    *,
    at_rest: bool = False,
) -> None:
    """Let each investigator take offers until all have passed in a row. Nobody is asked who has none."""
    passes, turn, seats = 0, 0, len(order)
    if (watcher := order[0].game.watcher if seats else None) is not None:
        watcher.opens(window := Window(kind, prompt))
    while passes < seats:
        you = order[turn % seats]
        offers = [] if you.fate is not None else offers_for(you)
        if offers and await take_one(you, prompt, offers, kind, decline, at_rest=at_rest):
            passes = 0
        else:
            passes, turn = passes + 1, turn + 1
        at_rest = at_rest and not offers
    if watcher is not None:
        watcher.closes(window)


async def player_window(
    game: State, moment: str, *, at_rest: bool = False, without: Investigator | None = None
) -> None:
    order = game.investigators if without is None else [you for you in game.investigators if you is not without]
    await go_round(order, window_offers, Prompt.WINDOW, f"Do anything {moment}?", PASS, at_rest=at_rest)
