"""Snapshots of the campaign, deck and card screens, which tools/snapshots.py writes with the rest.

Weaknesses are fixed and lists are narrowed by a search, so that new cards cannot move them.
"""

from collections import Counter

from arkham.campaign import Stage
from arkham.campaign.saves import new_save_path
from arkham.decks import Deck, load_deck
from arkham.decks.deck import RANDOM_WEAKNESS
from arkham.session.campaigns import HostedCampaign
from arkham.session.settings import Settings
from piloting import playing

_AMNESIA = "01096"


def settled_deck(name: str) -> Deck:
    deck = load_deck(name)
    cards = Counter(deck.cards)
    cards[_AMNESIA] += cards.pop(RANDOM_WEAKNESS)
    return deck.model_copy(update={"cards": dict(cards)})


def report(campaign: HostedCampaign, scenario: str, *answers: str) -> None:
    """Play a scenario at the table, with these keys for its questions."""
    campaign.begin(scenario, table=True)
    for answer in answers:
        if campaign.stage is Stage.TABLE:
            campaign.report()
        campaign.choose(answer)


def at_first_interlude() -> HostedCampaign:
    """Two players have won both first scenarios, and must give the black cat its message."""
    campaign = HostedCampaign.new("dream-eaters", seed=1)
    sides = (("roland-banks", "wendy-adams"), ("daisy-walker", "tony-morgan"))
    campaign.seat(*[list(map(settled_deck, names)) for names in sides])
    campaign.set_players({"Wendy Adams": "greedy", "Tony Morgan": "greedy"})
    report(campaign, "1a", "R1", "standing", "physical", "no", "5", "Roland Banks")
    report(campaign, "1b", "joins", "R1", "standing", "standing", "3", "Daisy Walker")
    campaign.save(new_save_path(campaign.name))
    return campaign


async def campaign_snapshots(size: tuple[int, int]) -> dict[str, str]:
    """By file name. The data folder must hold no campaign or deck."""
    found = {}
    at_first_interlude()
    async with playing(Settings(characters="unicode"), size) as player:
        await player.open("Continue")
        await player.take_step(None)
        found["interlude"] = player.text()
        await player.take_step("Of your quest")
        await player.take_step(None)
        found["campaign"] = player.text()
        await player.press("l")
        found["campaign-log"] = player.text()
        await player.press("escape")
        await player.take_step("Upgrade Roland")
        await player.type("/beat cop")
        await player.press("enter", "+")
        found["upgrade"] = player.text()
        await player.press("s")
        await player.take_step("Set up The Search")
        await player.take_step("Open the chaos bag")
        found["bag"] = player.text()
        await player.press("escape", "q")
        await player.open("Decks")
        found["decks"] = player.text()
        await player.press("escape")
        await player.open("Cards")
        await player.type("beat cop")
        found["cards"] = player.text()
    return {f"{name}-{size[0]}x{size[1]}.txt": text for name, text in found.items()}
