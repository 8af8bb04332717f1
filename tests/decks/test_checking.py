"""Verdicts, each worked out from the cards' text and the Rules Reference."""

import pytest

from arkham.catalog import catalog
from arkham.decks import DeckError, check_deck, legal_cards

FIVE_GUARDIAN = {"Machete": 2, "Dodge": 2, "Guard Dog": 1}
TEN_GUARDIAN = {"Dodge": 2, "Evidence!": 2, "Vicious Blow": 2, "Dynamite Blast": 2, "Taunt": 2}
TEN_SKILLS = {"Guts": 2, "Perception": 2, "Overpower": 2, "Manual Dexterity": 2, "Deduction": 2}
TEN_INSIGHT = {"Working a Hunch": 2, "Evidence!": 2, "Mind over Matter": 2, "Barricade": 2, "Shortcut": 2}
GUARDIAN = {"choices": {"faction_selected": "guardian"}}
DIRECTIVES = {"90025": 1, "90026": 1, "90027": 1}
SPIRITS = "90053,01018,01021,01032,01033,01048,01063,01076,02020,02106"
TOMMY, JOE, CAROLYN = "06001", "05002", "05001"


def mandy(size):
    return {"size": size, "choices": {"faction_selected": "mystic", "deck_size_selected": str(size)}}


CASES = {
    "one card short": ("Roland Banks", {}, {"size": 29}, ["deck_size"]),
    "one card over": ("Roland Banks", {}, {"size": 31}, ["deck_size"]),
    "permanents and story cards do not count": ("Roland Banks", {"Charisma": 2, "Lita Chantler": 1}, {}, []),
    "off-class to level 2": ("Roland Banks", {"Deduction (2)": 1}, {}, []),
    "off-class level 3": ("Roland Banks", {"Higher Education (3)": 1}, {}, ["access"]),
    "a third class": ("Roland Banks", {"Shrivelling": 1}, {}, ["access"]),
    "uses (charges)": ("Akachi Onyele", {"Decorated Skull": 1}, {}, []),
    "a bonded card's uses are not its summoner's": ("Akachi Onyele", {"Segment of Onyx": 1}, {}, ["access"]),
    "heals horror": (CAROLYN, {"Peter Sylvestre (2)": 1}, {}, []),
    "no Weapon above level 0": (CAROLYN, {".45 Automatic (2)": 1, "Machete": 1}, {}, ["forbidden"]),
    "a ban outranks the class": ("Preston Fairmont", {"Burglary": 1}, {}, ["forbidden"]),
    "Innate skills only": ("Silas Marsh", {"Fearless (2)": 1}, {}, []),
    "five others": ("Jenny Barnes", FIVE_GUARDIAN, {}, []),
    "six others": ("Jenny Barnes", FIVE_GUARDIAN | {"Lucky!": 1}, {}, ["option_limit"]),
    "multi-class is not 'other'": ("Jenny Barnes", FIVE_GUARDIAN | {".45 Thompson": 2}, {}, []),
    "ten of the chosen class": ("Tony Morgan", TEN_GUARDIAN, GUARDIAN, []),
    "eleven of it": ("Tony Morgan", TEN_GUARDIAN | {"Steadfast": 1}, GUARDIAN, ["option_limit"]),
    "multi-class counts without 'other'": ("Tony Morgan", TEN_GUARDIAN | {"Snipe": 1}, GUARDIAN, ["option_limit"]),
    "no assets of it": ("Tony Morgan", {"Machete": 1}, GUARDIAN, ["access"]),
    "a class not on offer": ("Tony Morgan", {}, {"choices": {"faction_selected": "mystic"}}, ["choice"]),
    "one class twice": ("Charlie Kane", {}, {"choices": {"faction_1": "rogue", "faction_2": "rogue"}}, ["choice"]),
    "Mandy at 40": ("Mandy Thompson", {"Occult Evidence": 2}, mandy(40), []),
    "Mandy at 40 with one Evidence": ("Mandy Thompson", {}, mandy(40), ["signature"]),
    "taboo makes Mandy 50": ("Mandy Thompson", {"Occult Evidence": 3}, mandy(30) | {"taboo": 5}, ["deck_size"]),
    "a missing signature": ("Roland Banks", {"Cover Up": 0}, {}, ["signature"]),
    "a doubled signature": ("Roland Banks", {"Cover Up": 2}, {}, ["signature"]),
    "another's signature": ("Roland Banks", {"On the Lam": 1}, {}, ["signature"]),
    "replacements instead": ("Roland Banks", {"01006": 0, "01007": 0, "98005": 1, "98006": 1}, {}, []),
    "replacements as well": ("Roland Banks", {"98005": 1, "98006": 1}, {}, []),
    "advanced instead": ("Roland Banks", {"01006": 0, "01007": 0, "90030": 1, "90031": 1}, {}, []),
    "advanced as well": ("Roland Banks", {"90030": 1}, {}, ["signature"]),
    "three Directives": ("Roland Banks", DIRECTIVES, {"front": "90024"}, []),
    "no Directives": ("Roland Banks", {}, {"front": "90024"}, ["signature"]),
    "a Directive without the parallel front": ("Roland Banks", {"90025": 1}, {}, ["signature"]),
    "the parallel back's options": ("Roland Banks", {"Elusive": 1, "Shotgun": 1}, {"back": "90024"}, ["access"]),
    "both traits add five": (
        "Wendy Adams",
        {},
        {"back": "90037", "choices": {"option_selected": "both"}, "size": 35},
        [],
    ),
    "a Burden for each Discipline": ("Lily Chen", {"08011a": 1, "08012a": 1, "08015": 2}, {}, []),
    "a Burden short": ("Lily Chen", {"08011a": 1, "08012a": 1}, {}, ["signature"]),
    "On the Mend for each player": ("Vincent Lee", {"On the Mend": 2}, {"players": 3}, ["signature"]),
    "no basic weakness": ("Roland Banks", {"01000": 0}, {}, ["basic_weakness"]),
    "a banned weakness": ("89001", {"Indebted": 1}, {"size": 50}, ["forbidden", "at_least"]),
    "a later stage of one": ("Roland Banks", {"01000": 0, "Accursed Fate": 1}, {}, []),
    "another class's weakness": ("Roland Banks", {"Pay Your Due": 1}, {}, ["restricted"]),
    "multiplayer weakness, solo": ("Roland Banks", {"Narcolepsy": 1}, {"players": 1}, ["multiplayer_only"]),
    "multiplayer weakness, two": ("Roland Banks", {"Narcolepsy": 1}, {"players": 2}, []),
    "9 experience standalone": ("Roland Banks", {"Shotgun": 2, "Extra Ammunition": 1}, {"standalone": True}, []),
    "10 experience standalone": ("Roland Banks", {"Lightning Gun": 2}, {"standalone": True}, ["standalone"]),
    "with its weakness": ("Roland Banks", {"Lightning Gun": 2, "01000": 2}, {"standalone": True}, []),
    "bonus experience is free": ("Father Mateo", {"Shrivelling (5)": 2, "Charisma": 1}, {"standalone": True}, []),
    "campaign weakness standalone": ("Roland Banks", {"Doomed": 1}, {"standalone": True}, ["campaign_only"]),
    "copies across levels": ("Roland Banks", {"Beat Cop": 2, "Beat Cop (2)": 1}, {}, ["copies"]),
    "three Myriad": ("Roland Banks", {"Solemn Vow": 3}, {}, []),
    "four Myriad": ("Roland Banks", {"Solemn Vow": 4}, {}, ["copies"]),
    "four Sled Dogs": ("Roland Banks", {"Sled Dog": 4}, {}, []),
    "one of each subtitle": ("Agnes Baker", {"06241": 1, "06242": 1, "06243": 1}, {}, []),
    "two of one subtitle": ("Agnes Baker", {"06241": 2}, {}, ["copies"]),
    "two Exceptional": ("Jenny Barnes", {"Ace in the Hole": 2}, {}, ["copies"]),
    "two Covenants": ("Wendy Adams", {"False Covenant": 1, "Ancient Covenant": 1}, {}, ["copies"]),
    "a bonded card": ("Roland Banks", {"Soothing Melody": 1}, {}, ["bonded"]),
    "an encounter card": ("Roland Banks", {"Ghoul Minion": 1}, {}, ["not_a_deck_card"]),
    "a trait-bound card": ("Roland Banks", {"Trench Armor": 1, "Name Your Price": 1}, {}, ["restricted"]),
    "two Versatile": ("Roland Banks", {"Versatile": 2, "Shrivelling": 2}, {"size": 40}, []),
    "one Versatile": ("Roland Banks", {"Versatile": 1, "Shrivelling": 2}, {"size": 35}, ["option_limit"]),
    "Versatile lifts no ban": ("Rex Murphy", {"Versatile": 1, "Lucky!": 1}, {"size": 35}, ["forbidden"]),
    "On Your Own": ("Wendy Adams", {"53010": 1, "Stray Cat": 1, "Lita Chantler": 1}, {}, ["forbidden"]),
    "Underworld Support": ("Jenny Barnes", {"Underworld Support": 1}, {"size": 25, "filler_copies": 1}, []),
    "and a pair": (
        "Jenny Barnes",
        {"Underworld Support": 1, "Elusive": 2},
        {"size": 25, "filler_copies": 1},
        ["copies"],
    ),
    "Forced Learning": ("Daisy Walker", {"Forced Learning": 1} | TEN_SKILLS, {"size": 45}, []),
    "ten skills": ("Daisy Walker", {"Ancestral Knowledge": 1} | TEN_SKILLS, {"size": 35}, []),
    "nine skills": ("Daisy Walker", {"Ancestral Knowledge": 1} | TEN_SKILLS | {"Guts": 1}, {"size": 35}, ["at_least"]),
    "a hunch deck": (JOE, TEN_INSIGHT, {"size": 40}, []),
    "a hunch short": (JOE, TEN_INSIGHT | {"Shortcut": 1}, {"size": 40}, ["at_least"]),
    "Lola's classes": ("Lola Hayes", TEN_GUARDIAN | TEN_INSIGHT, {"size": 35}, ["at_least"]),
    "a branded spell": (
        "Agnes Baker",
        {"Eldritch Brand": 1, "Shrivelling": 2},
        {"choices": {"attachments_11080": "01060"}},
        ["copies"],
    ),
    "four boxes are level 2": (TOMMY, {"Pocket Multi Tool": 1}, {"choices": {"cus_09099": "0|1,1|1,2|2"}}, []),
    "five are level 3": (TOMMY, {"Pocket Multi Tool": 1}, {"choices": {"cus_09099": "0|1,2|2,3|2"}}, ["access"]),
    "more boxes than a row has": (TOMMY, {"Hunter's Armor": 1}, {"choices": {"cus_09021": "0|3"}}, ["customization"]),
    "a spirit deck": ("02004", {}, {"back": "90049", "choices": {"extra_deck": SPIRITS}}, []),
    "the same spirit twice": (
        "02004",
        {},
        {"back": "90049", "choices": {"extra_deck": SPIRITS.replace("01021", "01028")}},
        ["copies"],
    ),
    "forbidden by taboo": ("Jenny Barnes", {"Double or Nothing": 1}, {"taboo": 3}, ["taboo"]),
    "but not by an older list": ("Jenny Barnes", {"Double or Nothing": 1}, {"taboo": 2}, []),
    "Exceptional by taboo": ("Jenny Barnes", {"Key of Ys": 2}, {"taboo": 1}, ["copies"]),
    "uncounted copies": (
        "Agnes Baker",
        {"Shrivelling": 2, "Shrivelling (3)": 1},
        {"size": 31, "uncounted": {"01060": 1}},
        [],
    ),
}


@pytest.mark.parametrize("case", CASES)
def test_verdict(rules, case):
    investigator, cards, fields, broken = CASES[case]
    assert rules(investigator, cards, **fields) == broken


def test_every_problem_is_reported_with_its_cards(build):
    verdict = check_deck(build("Roland Banks", {"Shrivelling": 1, "Machete": 3, "Cover Up": 0}, size=28))
    assert not verdict.valid
    assert {problem.rule: problem.cards for problem in verdict.problems} == {
        "deck_size": (),
        "access": ("01060",),
        "copies": ("01020",),
        "signature": ("01007",),
    }
    assert "add 2" in verdict.problems[0].message


def test_reprints_are_copies_of_one_card(build):
    deck = build("Roland Banks", {"Vicious Blow": 3})
    deck = deck.model_copy(update={"cards": deck.cards | {"01025": 1, "12025": 1, "60169": 1}})
    assert [(problem.rule, problem.cards) for problem in check_deck(deck).problems] == [("copies", ("01025",))]


def test_a_card_moves_aside_for_one_with_fewer_options(rules):
    # Holy Rosary comes first and fits either option; the sixth of the others fits only Zoey's own.
    others = {"Holy Rosary": 1, "Shrivelling": 2, "Fearless": 2, "Lucky!": 1}
    assert rules("Zoey Samaras", {"Collector": 1} | others, size=35) == []
    assert rules("Zoey Samaras", {"Collector": 1} | others | {"Lucky!": 2}, size=35) == ["option_limit"]


def test_missing_choices_are_the_ones_that_make_the_deck_legal(build):
    verdict = check_deck(build("Mandy Thompson", {"Occult Evidence": 2, "Lucky!": 2}, size=40))
    assert verdict.valid
    assert "40 with survivor makes the deck legal" in verdict.notes[0]


def test_no_choice_covers_two_classes(rules):
    assert rules("Tony Morgan", {"Dodge": 1, "Lucky!": 1}) == ["access"]


def test_a_standalone_deck_stops_at_49_experience(rules):
    dear = {"Lightning Gun": 2, "Flamethrower": 2, "Monster Slayer (5)": 2, "Agency Backup": 2, "One-Two Punch (5)": 2}
    assert rules("Roland Banks", dear | {"01000": 6}, standalone=True) == ["standalone"]


def test_a_number_of_players_out_of_range(build):
    with pytest.raises(DeckError, match="1 to 4 players"):
        check_deck(build("Roland Banks"), players=5)


def test_every_investigator_accepts_their_own_requirements(build):
    """Neutral cards alone cannot meet an "at least" rule, and some cards have to be chosen."""
    special = {"03006": {"at_least"}, "90087": {"at_least"}, "05002": {"at_least"}, "08010": {"signature"}}
    special |= {"89001": {"at_least", "basic_weakness"}, "90049": {"deck_size", "signature"}}
    backs = [card for card in catalog() if card.deck_rules and not card.reprint_of]
    assert len(backs) > 80
    for back in backs:
        sides = {"back": back.code} if back.alternate_of else {}
        deck = build(back.alternate_of or back.code, size=back.deck_rules.size, **sides)
        assert {problem.rule for problem in check_deck(deck).problems} == special.get(back.code, set()), back.label


def test_legal_cards_keep_open_choices_open(build):
    def names(**fields):
        return {card.label for card in legal_cards(build("Tony Morgan", **fields))}

    assert {"Dodge", "Deduction", "Lucky!", "Tony's Quarry"} <= names()
    assert {"Machete", "Ward of Protection", "Cover Up", "Hope"}.isdisjoint(names())
    assert names(**GUARDIAN) & {"Dodge", "Deduction"} == {"Dodge"}
