"""The opening: a visit to the high priest of Ulthar, which depends on how the woods were left."""

from arkham.content.scenarios.the_search_for_kadath.codes import (
    BLACK_CAT,
    EVIDENCE,
    FORCED_ENTRY,
    PARLEYED,
    SAVED,
    TRIBUTE,
)
from arkham.rules import do
from arkham.rules.state import State


async def visit_atal(game: State) -> None:
    if BLACK_CAT in game.record:
        do.narrate(game, "The black cat has carried your warning to the waking world, and means to stay with you.")
    guide = "Luke" if any(you.name == "Luke Robinson" for you in game.seats) else "Randolph"
    do.narrate(game, f"{guide} proposes asking the high priest Atal. Cats guard the door of his temple.")
    if not await _get_past_the_cats(game):
        do.narrate(game, "You must do without Atal. Randolph advises finding a ship at Dylath-Leen.")
        return
    do.narrate(
        game, "Atal says that Earth's gods dwell on Kadath, that worse gods shield them, and that you should stop."
    )
    do.tally(game, EVIDENCE, 1)
    if PARLEYED not in game.record:
        do.narrate(game, "He will say no more. Randolph advises finding a ship at Dylath-Leen.")
        return
    do.narrate(
        game,
        "The Zoogs' moon-wine makes him talkative: try Mt. Ngranek, Kadatheron, the crypts of Zulan-Thek, and a city "
        "that is on no map. Ships leave from Dylath-Leen.",
    )
    do.tally(game, EVIDENCE, 1)
    do.note(game, "rule", "Each investigator earns 2 experience.")
    for you in game.seats:
        you.experience += 2


async def _get_past_the_cats(game: State) -> bool:
    if TRIBUTE in game.record and not {PARLEYED, SAVED}.intersection(game.record):
        do.narrate(game, "They count you as friends, and let you in.")
        return True
    plans = {"Leave empty-handed": False, "Force your way in": True}
    if not await do.choose(game.lead, "The cats turn you away. What do you do?", plans):
        return False
    do.narrate(game, "You run the gauntlet of claws. The cats will remember this.")
    do.record(game, FORCED_ENTRY)
    return True
