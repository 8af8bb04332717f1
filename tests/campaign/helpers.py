"""Getting through a campaign quickly, by entering results as if from a real table."""

from collections import Counter
from functools import cache

from arkham.campaign import Campaign, Stage
from arkham.decks import load_deck

CAT = "the black cat is at your side"
KEY = "the investigators possess the Silver Key"
WINS = {
    "1a": ["R1"], "1b": ["stays", "R3"], "2a": ["R1"], "2b": ["R1"],
    "3a": ["R1"], "3b": ["R1"], "4a": ["R1", "R3"], "4b": ["R1"],
}  # fmt: skip


@cache
def deck(name, weakness="01096"):
    """A bundled deck with its basic weakness fixed; Amnesia, unless another is named."""
    loaded = load_deck(name)
    cards = Counter(loaded.cards)
    cards[weakness] += cards.pop("01000")
    return loaded.model_copy(update={"cards": dict(cards)})


def start(name="dream-eaters", a=("roland-banks",), b=("daisy-walker",), **options):
    campaign = Campaign.new(name, **{"seed": 1, **options})
    lists = [{"A": a, "B": b}[side] for side in campaign.sides]
    campaign.seat(*[[deck(each) for each in names] for names in lists])
    return campaign


def at_table(campaign, scenario, *answers, victory=0, keeps=True):
    """Each answer goes to the first question that takes it. The rest get "no", 0, or "not defeated"."""
    waiting = list(answers)
    campaign.begin(scenario, table=True)
    while campaign.stage in (Stage.QUESTION, Stage.TABLE):
        if campaign.stage is Stage.TABLE:
            campaign.report()
            continue
        keys, prompt = [option.key for option in campaign.decision.options], campaign.decision.prompt
        if "the cat" in prompt:
            break
        if "victory points" in prompt:
            campaign.choose(str(victory))
        elif waiting and waiting[0] in keys:
            campaign.choose(waiting.pop(0))
        elif "nobody" in keys:
            campaign.choose(keys[0] if keeps else "nobody")
        else:
            campaign.choose(next(key for key in ("no", "0", "standing", "unharmed", "free") if key in keys))
    assert not waiting, f"nothing asked for {waiting}"


def play_through(campaign, last, messages=(), **results):
    """Play the scenarios up to number `last` and the interludes after them. Name results like `s2b=["R2", "no"]`."""
    messages = list(messages)
    for number in range(1 + min(len(side.played) for side in campaign.sides.values()), last + 1):
        for side in list(campaign.scenarios):
            name = f"{number}{side.lower()}"
            at_table(campaign, name, *results.get(f"s{name}", WINS[name]))
        while campaign.decision is not None:
            is_for_the_cat = "the cat" in campaign.decision.prompt
            if is_for_the_cat and not messages:
                return campaign
            campaign.choose(messages.pop(0) if is_for_the_cat else campaign.decision.options[0])
    assert not messages, f"the cat never asked for {messages}"
    return campaign


def added(side):
    """How a side's bag differs from the one that it began with."""
    change = Counter(side.bag)
    change.subtract(side.starting_bag)
    return {str(token): count for token, count in change.items() if count}


def books(side):
    """All that matters of a side, in no particular order."""
    members = [member.model_dump(exclude={"last_played"}) for member in side.members]
    return set(side.record), side.tallies, side.bag, members, side.played
