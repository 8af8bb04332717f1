"""Working out what one seat sees. Nothing else decides what is shown to people or to bots."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from types import MappingProxyType

from arkham.catalog import CardType, Keyword
from arkham.game.view import CardView, InvestigatorView, LogLine, SkillTestView, View
from arkham.rules import stats, values
from arkham.rules.actions.economy import additional_actions
from arkham.rules.cards import EVERYONE, Card, Investigator
from arkham.rules.engagement import engaged_investigators
from arkham.rules.events import Event
from arkham.rules.faces import Face, face
from arkham.rules.geography import connections
from arkham.rules.lasting import Effect
from arkham.rules.log import UNSEEN, Entry, label, label_for
from arkham.rules.modifiers import Amount
from arkham.rules.progress import Back
from arkham.rules.remembering import remembered
from arkham.rules.script import Ability
from arkham.rules.skilltests.model import SkillTest
from arkham.rules.skilltests.odds import chance_of_success
from arkham.rules.slots import slot_counts
from arkham.rules.state import State
from arkham.rules.terms import ENEMIES, IN_PLAY, LIMBO, LOCATIONS, TABLE, Period, Skill, Zone
from arkham.rules.timing import describe

UNSEEN_KIND = "unseen"

# Reading an enum's members is slow, and a checked game looks twice at every decision.
_SKILLS = tuple((str(skill), skill) for skill in Skill)
_KEYWORDS = tuple(sorted((keyword.value, keyword) for keyword in Keyword))
_AGENDA, _ACT, _ATTACHED, _BENEATH = CardType.AGENDA, CardType.ACT, Zone.ATTACHED, Zone.BENEATH


def read_log(entries: Sequence[Entry], seat: int) -> list[LogLine]:
    return [
        LogLine(entry.kind, entry.depth, entry.secret_text if entry.seen_by >> seat & 1 else entry.text)
        for entry in entries
    ]


def look(game: State, seat: int) -> View:
    source = game.frame.source if game.test is None or game.frame.waiting is not None else game.test.source
    return View(
        seat=seat,
        scenario=game.scenario.name,
        difficulty=game.difficulty.value,
        round=game.round,
        phase=game.phase.value,
        lead=game.lead.seat,
        active=None if game.active is None else game.active.seat,
        investigators=tuple(_investigator(you, seat) for you in game.seats),
        locations=_cards(game.locations, seat),
        enemies=_cards([enemy for enemy in game.enemies if enemy.host is None], seat),
        table=_cards(game.piles[TABLE], seat),
        doom=values.doom_in_play(game),
        resolving=_cards(game.piles[LIMBO] + game.piles[Zone.COMMITTED], seat),
        encounter_deck_size=len(game.encounter_deck),
        known_in_encounter_deck=_known(game.encounter_deck, seat),
        encounter_discard=_cards(game.encounter_discard, seat),
        victory_display=_cards(game.victory_display, seat),
        bags={name: tuple(map(str, held)) for name, held in game.bags.items() if held},
        effects=tuple(_effect(game, effect) for effect in game.effects),
        record=game.record,
        remembered=remembered(game),
        stack=_stack(game.event, seat),
        test=None if game.test is None else look_at_test(game.test, seat),
        source=None if source is None else _cards([source], seat)[0],
        peril=None if game.frame.peril is None else game.frame.peril.seat,
        tallies=dict(game.tallies),
    )


def _known(deck: list[Card], seat: int) -> dict[int, str]:
    return {position: card.name for position, card in enumerate(deck) if card.seen_by >> seat & 1}


def _stack(event: Event | None, seat: int) -> tuple[str, ...]:
    return () if event is None else (*_stack(event.parent, seat), describe(event, seat))


def _effect(game: State, effect: Effect) -> str:
    detail = "" if effect.detail is None else f" ({effect.detail})"
    until = "" if effect.until is Period.GAME else f", until the {effect.until} ends"
    if effect.target is None:
        return f"{effect.face.label}: {effect.ability.text.rstrip('.')}{detail}{until}"
    subject = next(
        (label(card) for card in game.cards if card.handle == effect.target and card.visible_to == EVERYONE),
        "a card that has left",
    )
    amount = f" {effect.amount:+}" if isinstance(effect.ability.key, Amount) else ""
    return f"{effect.face.label} on {subject}: {effect.ability.name}{amount}{detail}{until}"


def look_at_test(test: SkillTest, seat: int) -> SkillTestView:
    terms = tuple(
        (source if isinstance(source, str) else label_for(source, seat), amount) for source, amount in test.terms()
    )
    revealed = tuple(str(token.token) for token in test.reveal.resolved)
    return SkillTestView(
        test.you.seat, test.skill.value, test.value, test.difficulty, terms, revealed, chance_of_success(test)
    )


def describe_card(code: str) -> CardView:
    """A playable card as printed, wherever it may be."""
    return _printed(face(code), 0)


def _investigator(you: Investigator, seat: int) -> InvestigatorView:
    return InvestigatorView(
        seat=you.seat,
        card=_in_play(you, seat),
        fate=None if you.fate is None else you.fate.value,
        resources=you.resources,
        actions=you.actions,
        additional_actions=tuple(card.name for card in additional_actions(you)),
        hand=_cards(you.hand, seat),
        play_area=_cards(you.play_area, seat),
        threat_area=_cards(you.threat_area, seat),
        discard=_cards(you.discard, seat),
        bonded=_cards(you.bonded, seat),
        deck_size=len(you.deck),
        known_in_deck=_known(you.deck, seat),
        role=next(iter(stats.ROLE.gather(you)), None),
        hunch_deck_size=len(you.hunch_deck),
        known_hunches={at: _out_of_play(card, seat) for at, card in enumerate(you.hunch_deck) if card.known_to(seat)},
        slots=slot_counts(you),
    )


def _cards(cards: list[Card], seat: int) -> tuple[CardView, ...]:
    if not cards:
        return ()
    return tuple([_in_play(card, seat) if card.zone in IN_PLAY else _out_of_play(card, seat) for card in cards])


def _wording(ability: Ability) -> str:
    return f"{ability.heading}: {ability.text}" if ability.heading else ability.text


def _out_of_play(card: Card, seat: int) -> CardView:
    return _printed(card.face, card.handle) if card.known_to(seat) else _unseen(card.handle)


@lru_cache(maxsize=1024)
def _unseen(handle: int) -> CardView:
    return CardView(handle, UNSEEN, None, UNSEEN_KIND)


@lru_cache(maxsize=4096)
def _printed(printed: Face, handle: int) -> CardView:
    facts = printed.facts
    text = tuple(
        _wording(ability) for ability in printed.abilities if not ability.unrevealed and not isinstance(ability, Back)
    )
    numbers = {"cost": printed.printed_cost, **{str(skill): icons or None for skill, icons in printed.icons.items()}}
    numbers |= {
        "wild": printed.wild_icons or None,
        "health": facts.health,
        "sanity": facts.sanity,
        "victory": facts.victory or None,
    }
    if printed.is_enemy:
        ratings = {"fight": facts.fight, "evade": facts.evade, "damage": facts.damage, "horror": facts.horror}
        numbers |= {name: rating for name, rating in ratings.items() if isinstance(rating, int)}
    return CardView(
        handle,
        printed.label if Keyword.HIDDEN in facts.keywords else facts.name,
        facts.code,
        facts.type.value,
        text,
        tuple(sorted(facts.traits)),
        tuple(sorted(keyword.value for keyword in facts.keywords)),
        MappingProxyType({name: number for name, number in numbers.items() if number is not None}),
    )


@lru_cache(maxsize=1024)
def _face_down(printed: Face, handle: int) -> CardView:
    unrevealed = printed.facts.unrevealed
    if unrevealed is None:
        return _printed(printed, handle)
    text = tuple(_wording(ability) for ability in printed.abilities if ability.unrevealed)
    return CardView(handle, unrevealed.name, None, printed.facts.type.value, text, tuple(sorted(unrevealed.traits)))


def _in_play(card: Card, seat: int) -> CardView:
    side = (_printed if card.revealed else _face_down)(card.face, card.handle)
    text, keywords = side.text, side.keywords
    if side.kind == "story":
        text += tuple(_wording(ability) for ability in card.face.all(Back))
    if card.face.is_enemy:
        keywords = _keywords(card)
    place, game = card.place, card.game
    return CardView(
        card.handle,
        label(card),
        None if card.face.has_twins and not card.seen_by >> seat & 1 else side.code,
        side.kind,
        text,
        side.traits,
        keywords,
        {**side.values, **_modified_values(card)} if card.revealed else {},
        _tokens(card),
        card.exhausted,
        None if place is None else place.handle,
        tuple([you.seat for you in engaged_investigators(card)]) if card.zone is ENEMIES else (),
        tuple([other.handle for other in connections(card)]) if card.zone is LOCATIONS else (),
        _cards(card.attachments, seat) if game.piles[_ATTACHED] else (),
        _cards(card.beneath, seat) if game.piles[_BENEATH] else (),
        _cards(card.swarm, seat) if game.enemies else (),
    )


def _keywords(enemy: Card) -> tuple[str, ...]:
    printed, may_gain = enemy.face.keywords, stats.GAINS_KEYWORD in enemy.game.index
    return tuple(
        [name for name, keyword in _KEYWORDS if (may_gain or keyword in printed) and values.has_keyword(enemy, keyword)]
    )


def _modified_values(card: Card) -> dict[str, int]:
    facts = card.facts
    numbers = {"health": values.health(card), "sanity": values.sanity(card)}
    if isinstance(card, Investigator):
        numbers |= {name: values.skill(card, skill) for name, skill in _SKILLS}
        numbers["hand size"] = values.hand_size(card)
    elif card.face.is_enemy:
        numbers["fight"] = None if facts.fight is None else values.fight(card)
        numbers["evade"] = None if facts.evade is None else values.evade(card)
        numbers |= {"damage": values.enemy_damage(card), "horror": values.enemy_horror(card)}
    elif facts.shroud is not None:
        numbers["shroud"] = values.shroud(card)
    elif facts.type is _AGENDA:
        numbers["doom threshold"] = values.doom_threshold(card)
    elif facts.type is _ACT:
        numbers["clue threshold"] = values.clue_value(card) or None
    return {name: number for name, number in numbers.items() if number is not None}


def _tokens(card: Card) -> dict[str, int]:
    held: dict[str, int] = {}
    if card.damage or card.horror or card.clues or card.doom or card.counters or card.sealed:
        held = {"damage": card.damage, "horror": card.horror, "clues": card.clues, "doom": card.doom, **card.counters}
        if card.sealed:
            held |= Counter([f"sealed {token}" for token in card.sealed])
        held = {name: count for name, count in held.items() if count}
    if (uses := card.face.facts.uses) is not None:
        held[uses.kind] = card.uses
    return held
