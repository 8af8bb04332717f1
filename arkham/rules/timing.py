"""The one routine that every event goes through: would, when, it happens, at, after."""

from collections.abc import Awaitable, Callable, Sequence
from typing import Final, TypeVar

from arkham.catalog import CardType
from arkham.kernel import Option
from arkham.rules.cards import Card, Investigator
from arkham.rules.choices import decide
from arkham.rules.events import Defeated, Event
from arkham.rules.frames import Frame, Interrupted
from arkham.rules.log import fill, label_for
from arkham.rules.modifiers import BLANK, is_blank
from arkham.rules.offers import Offer
from arkham.rules.state import State
from arkham.rules.terms import DECK, IN_PLAY, Prompt
from arkham.rules.watching import Response

E = TypeVar("E", bound=Event)

PASS: Final = Option("pass", "pass", "Pass")


def is_heard(game: State, event: type[Event]) -> bool:
    """Whether any ability listens for it. An event that changes nothing by itself can be skipped if none does."""
    would, when, at, after = event.points
    listening = game.index
    return would in listening or when in listening or at in listening or after in listening


async def happen(event: E, impact: Callable[[E], Awaitable[object]] | None = None) -> bool:
    """Take an event through its timing points. False if it was cancelled or replaced."""
    game = event.subject.game
    parent = event.parent = game.event
    game.event = event
    if (watcher := game.watcher) is not None:
        watcher.opens(event)
    if event.would in game.index:
        await _answer(game, "would", [event])
    if event.when in game.index:
        await _answer(game, "when", [event])
    if event.is_void():
        game.event = parent
        if watcher is not None:
            watcher.closes(event)
        return False
    if impact is not None:
        await impact(event)
    event.serial = game.serial
    if event.at in game.index:
        await _answer(game, "at", [event])
    game.event = parent
    if watcher is not None:
        watcher.closes(event)
    if game.frame.waiting is not None:
        game.frame.waiting.append(event)
    elif event.after in game.index:
        await _answer(game, "after", [event])
    return True


async def happen_together(game: State, events: list[E], impact: Callable[[list[E]], Awaitable[object]]) -> list[E]:
    """Take simultaneous events of one kind through each timing point as one batch. Returns those that happened."""
    if not events:
        return events
    parent = game.event
    for event in events:
        event.parent = parent
    game.event, batch = events[0], events
    if (watcher := game.watcher) is not None:
        watcher.opens(batch)
    if is_heard(game, type(events[0])):
        await _answer(game, "would", events)
        await _answer(game, "when", events)
    events = [event for event in events if not event.is_void()]
    if events:
        await impact(events)
        events = [event for event in events if not event.cancelled]
        for event in events:
            event.serial = game.serial
        if events and events[0].at in game.index:
            await _answer(game, "at", events)
    game.event = parent
    if watcher is not None:
        watcher.closes(batch)
    if game.frame.waiting is not None:
        game.frame.waiting += events
    elif events and events[0].after in game.index:
        await _answer(game, "after", events)
    return events


async def as_effect(game: State, body: Awaitable[object], source: Card | None, actor: Investigator | None) -> None:
    """Resolve one whole effect. Its "after" triggers wait for its end, "then" included."""
    outer, event = game.frame, game.event
    waiting: list[Event] = []
    game.frame = Frame(outer, source, actor, waiting)
    try:
        await body
    except Interrupted:
        game.event = event
    game.frame = outer
    if outer.waiting is None:
        await game.scenario.recheck(game)
    elif waiting and any(isinstance(waited, Defeated) and waited.was_enemy for waited in waiting):
        # "If it is defeated" comes before "after it is defeated", so it cannot wait for the outermost effect.
        await game.scenario.meet_conditions(game, only_on=CardType.ACT)
    for waited in waiting:
        if waited.after in game.index:
            await _answer(game, "after", waiting)
            break


async def _answer(game: State, point: str, events: Sequence[Event]) -> None:
    """One timing point: forced abilities in the lead's order, then reactions in player order, each once per event."""
    outer = game.event
    spent: set[tuple[object, ...]] = set()
    while game.investigators:
        forced, reactions = _eligible(game, point, events, spent)
        if forced:
            mark, event, offer = forced[0] if len(forced) == 1 else await _next_forced(game, forced)
        elif reactions:
            you = next(you for you in game.investigators if any(offer.you is you for _, _, offer in reactions))
            yours = [entry for entry in reactions if entry[2].you is you]
            game.event = yours[0][1]
            chosen = await _next_reaction(you, point, yours)
            if chosen is None:
                spent.update((*mark, you.seat) for mark, _, _ in yours)
                continue
            mark, event, offer = chosen
        else:
            break
        spent.add(mark)
        game.event = event
        if (watcher := game.watcher) is None:
            await offer.take()
        else:
            watcher.opens(response := Response(point, event, offer, bool(forced)))
            await offer.take()
            watcher.closes(response)
    game.event = outer


_Eligible = tuple[tuple[object, ...], Event, Offer]
"""What marks an ability as having answered an event, that event, and the offer."""


def _eligible(
    game: State, point: str, events: Sequence[Event], spent: set[tuple[object, ...]]
) -> tuple[list[_Eligible], list[_Eligible]]:
    forced: list[_Eligible] = []
    reactions: list[_Eligible] = []
    has_happened = point in ("at", "after")
    for event in events:
        listeners = game.index.get(getattr(event, point))
        if not listeners or (not has_happened and event.is_void()):
            continue
        for order, ability, script, card_id, effect in listeners:
            card = game.cards[card_id]
            if ability.only_of_itself and event.subject is not card:
                continue
            if event.audience is not None and event.audience not in (card, card.host):
                continue
            mark = (ability, card_id, effect, event)
            if spent and mark in spent:
                continue
            if has_happened and order > event.serial and (effect is not None or card.zone in IN_PLAY):
                continue  # It was not there to hear the event.
            if effect is None and BLANK in game.index and is_blank(card, ability):
                continue
            for you in ability.users(card, event, effect):
                if not spent or (*mark, you.seat) not in spent:
                    for offer in ability.offers(script(card, you, effect), event):
                        (forced if ability.is_forced else reactions).append((mark, event, offer))
    return forced, reactions


def reactions_to(event: Event, point: str) -> list[Offer]:
    """The reactions that could answer an event at a timing point, for a rule that offers them in its own way."""
    return [offer for _, _, offer in _eligible(event.subject.game, point, [event], set())[1]]


def _as_options(entries: list[_Eligible], seat: int) -> tuple[list[_Eligible], list[Option]]:
    """An ability that could answer several events of a batch is offered for each, by the event's subject."""
    several = len({event.subject for _, event, _ in entries}) > 1
    kept: dict[str, tuple[_Eligible, Option]] = {}
    for entry in entries:
        _, event, offer = entry
        option = offer.option(seat)
        if several:
            about = label_for(event.subject, seat)
            option = option._replace(key=f"{option.key}@{event.subject.handle}", label=f"{option.label} [{about}]")
        kept.setdefault(option.key, (entry, option))
    return [entry for entry, _ in kept.values()], [option for _, option in kept.values()]


async def _next_forced(game: State, forced: list[_Eligible]) -> _Eligible:
    forced, options = _as_options(forced, game.lead.seat)
    if len({(entry[0][0], entry[2].you, option.label) for entry, option in zip(forced, options, strict=True)}) == 1:
        return forced[0]  # Copies of one ability, which nobody could tell apart.
    return forced[await decide(game.lead, Prompt.ORDER, "Which forced ability resolves next?", options)]


async def _next_reaction(you: Investigator, point: str, reactions: list[_Eligible]) -> _Eligible | None:
    reactions, options = _as_options(reactions, you.seat)
    prompt = f"React {'after' if point == 'after' else 'as'} {describe(reactions[0][1], you.seat)}?"
    position = await decide(you, Prompt.REACTION, prompt, [*options, PASS])
    return reactions[position] if position < len(reactions) else None


def describe(event: Event, seat: int) -> str:
    subject: Card | str = event.subject
    if not event.subject.known_to(seat) and event.subject.zone is DECK and _befalls_an_enemy(event):
        subject = "an enemy"  # A swarm card goes unseen to a deck.
    return fill(event.summary, (subject, event.you), 1 << seat)


def _befalls_an_enemy(event: Event) -> bool:
    """Whether it is an enemy's defeat, or led to the one that is being resolved."""
    inner = event if isinstance(event, Defeated) else event.subject.game.event
    while inner is not None and not (isinstance(inner, Defeated) and inner.subject is event.subject):
        inner = inner.parent
    return isinstance(inner, Defeated) and inner.was_enemy
