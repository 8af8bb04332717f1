"""Who is in a campaign: joining, leaving, and replacing the lost."""

from collections import Counter
from collections.abc import Sequence

from arkham.campaign.errors import CampaignError
from arkham.campaign.ledger import Ledger, with_copies
from arkham.campaign.state import CampaignState, Member, Side
from arkham.catalog import catalog
from arkham.catalog.names import did_you_mean, fold
from arkham.decks import Deck, check_deck, deck_experience, unplayable
from arkham.decks.build import Build
from arkham.decks.checking import settled_build
from arkham.decks.deck import RANDOM_WEAKNESS
from arkham.decks.experience import bonus_experience
from arkham.game.starting import MOST_INVESTIGATORS


def find_side(state: CampaignState, letter: str | None) -> Side:
    for side in state.sides.values():
        if letter is None and len(state.sides) > 1:
            raise CampaignError("Say which side: A or B.")
        if letter is None or fold(letter) in (fold(side.letter), fold(side.title)):
            return side
    raise CampaignError(f"This campaign keeps side {' and '.join(state.sides)}, not {letter!r}.")


def find_member(state: CampaignState, name: str | None) -> tuple[Side, Member]:
    """By any part of their name, or by code. With no name, the only one who is playing."""
    everyone = [(side, member) for side in state.sides.values() for member in side.members]
    names = [member.name for _, member in everyone]
    if name is None:
        found = [(side, member) for side, member in everyone if member.status == "playing"]
    else:
        found = [
            (side, member)
            for side, member in everyone
            if fold(name) in fold(member.name) or name == member.deck.investigator
        ]
    if len(found) == 1:
        return found[0]
    if found or name is None:
        raise CampaignError(f"Say which investigator: {', '.join(member.name for _, member in found) or 'none is in'}.")
    hint = did_you_mean(name, names) or f" Its investigators are: {', '.join(names) or 'none yet'}."
    raise CampaignError(f"Nobody in this campaign is called {name!r}.{hint}")


def embedded(deck: Deck) -> Deck:
    """A deck as a campaign keeps it: by first printings, as games report cards, and without its description."""
    cards, uncounted = (
        dict(sorted(Counter(catalog().original(code).code for code in Counter(counts).elements()).items()))
        for counts in (deck.cards, deck.uncounted)
    )
    return deck.model_copy(update={"cards": cards, "uncounted": uncounted, "exiled": (), "extras": {}})


def trauma_from_cards(deck: Deck) -> int:
    """The mental trauma that came with buying its cards."""
    effects = [(catalog()[code].deck_effect, copies) for code, copies in deck.cards.items()]
    return sum(effect.mental_trauma * copies for effect, copies in effects if effect)


def playability_warnings(deck: Deck) -> list[str]:
    missing = unplayable(deck)
    return [f"The engine cannot play {'; '.join(missing)}, so this deck is for table mode only."] if missing else []


def admit(state: CampaignState, side: Side, decks: Sequence[Deck]) -> list[str]:
    """Returns warnings. Weaknesses are drawn once everyone is in, since the pool depends on how many play."""
    members = [_enrol(state, side, deck) for deck in decks]
    ledger, warnings = Ledger(state, side, ""), []
    for member in members:
        ledger.tell(f"{member.name} joins.")
        deck, bonus = member.deck, bonus_experience(Build(member.deck))
        problems = [f"Not a legal deck: {each.message}" for each in check_deck(deck, players=len(side.party)).problems]
        if (unearned := deck_experience(deck) - bonus) > 0:
            problems.append(f"The deck holds {unearned} experience that has not been earned in this campaign.")
        warnings += [f"{member.name}: {line}" for line in problems + playability_warnings(deck)]
        member.earned, member.experience = bonus, max(0, -unearned)
        member.deck = member.last_played = with_copies(deck, RANDOM_WEAKNESS, -deck.cards.get(RANDOM_WEAKNESS, 0))
        ledger.suffer(member, mental=trauma_from_cards(deck))
        for _ in range(deck.cards.get(RANDOM_WEAKNESS, 0)):
            ledger.gain_random_weakness(member)
    return warnings


def _enrol(state: CampaignState, side: Side, deck: Deck) -> Member:
    deck = embedded(settled_build(deck).deck)
    member = Member(deck=deck, last_played=deck)
    for holder in state.sides.values():
        for other in holder.members:
            if other.name == member.name:
                where = {"killed": "was killed", "insane": "was driven insane"}.get(other.status, "is already")
                raise CampaignError(f"{member.name} {where} in {holder.title}. Choose another investigator.")
    _take_place(side)
    side.members.append(member)
    return member


def _take_place(side: Side) -> None:
    if len(side.party) == MOST_INVESTIGATORS:
        raise CampaignError(f"{side.title} can have at most {MOST_INVESTIGATORS} investigators.")
    for lost in [member for member in side.members if member.awaits_successor][:1]:
        lost.awaits_successor = False


def rejoin(state: CampaignState, side: Side, member: Member) -> None:
    if member.status != "away":
        raise CampaignError(f"{member.name} is {member.status}, and only one who has left can come back.")
    _take_place(side)
    member.status = "playing"
    Ledger(state, side, "").tell(f"{member.name} is back.")


def leave(state: CampaignState, side: Side, member: Member) -> None:
    """One who is playing sits out; the player of one who is lost takes no successor."""
    if member.status != "playing" and not member.awaits_successor:
        raise CampaignError(f"{member.name} is not playing.")
    if not any(other is not member and (other.status == "playing" or other.awaits_successor) for other in side.members):
        raise CampaignError(f"{side.title} would have nobody left. Bring in another investigator, or give up.")
    member.status = "away" if member.status == "playing" else member.status
    member.awaits_successor = False
    Ledger(state, side, "").tell(f"{member.name}'s player sits out.")
