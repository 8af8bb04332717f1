"""Rules that depend on the game a deck is for: basic weaknesses, the number of players, and Standalone Mode."""

from collections.abc import Iterator

from arkham.catalog import Keyword
from arkham.decks.build import Build
from arkham.decks.cards import Role
from arkham.decks.checks.problem import Problem
from arkham.decks.deck import RANDOM_WEAKNESS
from arkham.decks.experience import STANDALONE_LIMIT, bonus_experience, standalone_weaknesses, total_experience
from arkham.decks.options import matches
from arkham.decks.phrases import counted

_EXPERIENCE_PER_DISCIPLINE = 15


def weakness_problems(build: Build, players: int | None) -> Iterator[Problem]:
    if (held := basic_weaknesses(build)) < (needed := build.main.rules.random_weaknesses):
        yield _too_few_weaknesses("basic_weakness", f"{build.back.name} needs", needed, held)
    if players == 1:
        for card, _, _ in build.main.entries:
            if Keyword.MULTIPLAYER_ONLY in card.facts.keywords:
                message = f"{card.label} is for multiplayer games only; draw another basic weakness."
                yield Problem("multiplayer_only", message, (card.code,))


def standalone_problems(build: Build) -> Iterator[Problem]:
    main, total = build.main, total_experience(build)
    experience = max(0, total - bonus_experience(build))
    if experience >= STANDALONE_LIMIT:
        message = f"A standalone deck may have at most {STANDALONE_LIMIT - 1} experience; this has {experience}."
        yield Problem("standalone", message)
    else:
        held, extra = basic_weaknesses(build), standalone_weaknesses(experience)
        if extra and held < (needed := main.rules.random_weaknesses + extra):
            yield _too_few_weaknesses("standalone", f"A standalone deck of {experience} experience needs", needed, held)

    for card, _, _ in main.entries:
        is_later_stage = card.role is Role.BASIC_WEAKNESS and card.facts.weakness != "basic"
        is_campaign_purchase = any(
            option.starting_levels and matches(option, card) and (card.facts.level or 0) > option.starting_levels[1]
            for option in main.options
        )
        if Keyword.CAMPAIGN_ONLY in card.facts.keywords or is_later_stage or is_campaign_purchase:
            yield Problem("campaign_only", f"{card.label} can be in this deck only in a campaign.", (card.code,))

    for group in main.rules.signatures:
        if group.scales_with == "experience":
            cards = [entry.card for entry in main.entries if entry.card.code in group.codes]
            if len(cards) > (earned := 1 + total // _EXPERIENCE_PER_DISCIPLINE):
                message = f"{total} experience earns {counted(earned, cards[0].name)}; the deck has {len(cards)}."
                yield Problem("standalone", message, tuple(card.code for card in cards))


def basic_weaknesses(build: Build) -> int:
    return sum([entry.copies for entry in build.main.entries if entry.card.role is Role.BASIC_WEAKNESS])


def _too_few_weaknesses(rule: str, who_needs: str, needed: int, held: int) -> Problem:
    return Problem(
        rule,
        f"{who_needs} {counted(needed, 'basic weakness')}, and the deck has {held or 'none'}: "
        f"add {needed - held}x Random Basic Weakness ({RANDOM_WEAKNESS}), or draw {needed - held}.",
        (RANDOM_WEAKNESS,),
    )
