"""Bags, and revealing chaos tokens."""

from __future__ import annotations

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from functools import lru_cache
from typing import TYPE_CHECKING, Final

from arkham.rules import stats
from arkham.rules.cards import Card, Investigator
from arkham.rules.choices import choose, maybe_choose_card
from arkham.rules.events import Negated, TokenDraw, TokenRevealed
from arkham.rules.log import note
from arkham.rules.script import Script
from arkham.rules.sifting import sift
from arkham.rules.state import State
from arkham.rules.terms import Period, Prompt, Token
from arkham.rules.timing import as_effect, happen, is_heard

if TYPE_CHECKING:
    from arkham.rules.skilltests.model import SkillTest

CHAOS_BAG: Final = "chaos"
REVEALED: Final = "revealed"
"""Holds the chaos tokens that are out of the bag for a test or an ability."""

_ORDER: Final = {token: position for position, token in enumerate(Token)}


@dataclass(eq=False)
class RevealedToken:
    printed: Token
    token: Token
    """What it counts as."""
    read_by: Card | None = None
    """The card whose entry for the symbol is used in place of the normal one."""
    inverted: bool = False
    """Its minus sign has been switched to a plus."""
    is_muted: bool = False
    """It counts as revealed, but its effects and its modifier have been ignored."""

    @property
    def number(self) -> int:
        """Its modifier outside a test, where a symbol has none."""
        amount = int(self.token) if self.token[-1].isdigit() else 0
        return abs(amount) if self.inverted else amount


@dataclass(eq=False)
class Reveal:
    """The chaos tokens that one test or ability has drawn."""

    you: Investigator
    test: SkillTest | None = None
    resolved: list[RevealedToken] = field(default_factory=list)
    drawn: list[Token] = field(default_factory=list)
    """Everything to return to the bag, ignored tokens included."""
    is_for_modifier: bool = False
    """No test is being made, but an ability reads the token's modifier."""
    is_made: bool = False
    """The test's step of revealing a token has been taken."""
    watcher: Callable[[Token], Awaitable[object]] | None = None
    """Hears of each token that counts, ahead of "after" abilities."""

    def showed(self, *symbols: Token) -> bool:
        """Whether any of these was revealed, and neither cancelled nor ignored."""
        return any(revealed.token in symbols for revealed in self.resolved)


def put(game: State, bag: str, *added: Token) -> None:
    # Bags stay sorted, so that what a draw gives depends only on what they hold.
    game.bags[bag] = _in_order(game.bags.get(bag, ()) + added)


@lru_cache(maxsize=512)
def _in_order(held: tuple[Token, ...]) -> tuple[Token, ...]:
    return tuple(sorted(held, key=_ORDER.__getitem__))


def remove(game: State, bag: str, token: Token) -> None:
    held = game.bags[bag]
    position = held.index(token)
    game.bags[bag] = held[:position] + held[position + 1 :]


def transfer(game: State, token: Token, source: str, destination: str) -> None:
    remove(game, source, token)
    put(game, destination, token)


def transfer_all(game: State, source: str, destination: str) -> None:
    put(game, destination, *game.bags.get(source, ()))
    game.bags[source] = ()


def draw(game: State, bag: str, into: str) -> Token:
    """Move a random token from one bag to another. A rigged token comes first, if the bag holds it by then."""
    rigged = game.rigged.pop(bag, ())
    if rigged[1:]:
        game.rigged[bag] = rigged[1:]
    token = rigged[0] if rigged and rigged[0] in game.bags[bag] else game.random.pick(bag, game.bags[bag])
    transfer(game, token, bag, into)
    return token


async def _draw_by_hand(you: Investigator) -> Token:
    game = you.game
    if not game.rigged.get(CHAOS_BAG):
        choices: dict[str, Token | None] = {str(token): token for token in game.bags[CHAOS_BAG]}
        token = await choose(you, "Which token did you draw?", choices | {"Draw at random": None}, Prompt.TOKEN)
        if token is not None:
            transfer(game, token, CHAOS_BAG, REVEALED)
            return token
    return draw(game, CHAOS_BAG, REVEALED)


async def reveal_token(reveal: Reveal, count: int = 1) -> None:
    """Reveal one more chaos token, or several at once. Unless cancelled or ignored, each joins `reveal.resolved`."""
    you, game = reveal.you, reveal.you.game
    reaching = TokenDraw(you, you, reveal, count)
    if (is_heard(game, TokenDraw) and not await happen(reaching)) or you.eliminated:
        return
    count = reaching.count - len(reaching.supplied) + sum([sifting.extra for sifting in reaching.siftings])
    drawn = []
    for _ in range(min(count, len(game.bags[CHAOS_BAG]))):
        drawn.append(await _draw_by_hand(you) if game.draws_by_hand else draw(game, CHAOS_BAG, REVEALED))
    reveal.drawn += drawn
    lots = reaching.supplied + [[token] for token in drawn]
    shown = [token for lot in lots for token in lot]
    if shown:
        note(game, "token", "{} reveals {}.", you, shown)
    for printed in await sift(reaching, lots) if reaching.siftings else shown:
        if not you.eliminated:
            await treat_as_revealed(reveal, printed)


def is_replaceable(event: TokenDraw) -> bool:
    """Whether a token is still due from the bag."""
    return len(event.supplied) < event.count


def reveal_instead(event: TokenDraw, *named: Token) -> None:
    """Take these tokens from the bag in place of a random one. Sealed tokens have to be released first."""
    for token in named:
        transfer(event.subject.game, token, CHAOS_BAG, REVEALED)
    event.reveal.drawn += named
    event.supplied.append(list(named))


async def treat_as_revealed(reveal: Reveal, printed: Token) -> None:
    you, game = reveal.you, reveal.you.game
    token = (stats.TOKEN_COUNTS_AS.gather(you, printed) or [printed])[-1]
    if stats.TOKEN_MAY_COUNT_AS in game.index and (others := stats.TOKEN_MAY_COUNT_AS.gather(you, token)):
        token = await choose(
            you, f"Treat the {token} as what?", {str(one).capitalize(): one for one in [token, *others]}
        )
    if token is not printed:
        note(game, "token", "The {} counts as {}.", printed, token)
    await happen(TokenRevealed(you, you, RevealedToken(printed, token), reveal), _keep)


async def _keep(event: TokenRevealed) -> None:
    you, revealed = event.reveal.you, event.token
    if event.reveal.test is not None and (readers := stats.TOKEN_READERS.gather(you, revealed.token)):
        prompt = f"Use which card's effect for the {revealed.token} token?"
        revealed.read_by = await maybe_choose_card(you, prompt, readers, "The normal effect")
    event.reveal.resolved.append(revealed)
    if event.reveal.watcher is not None:
        await event.reveal.watcher(revealed.token)


def cancel_and_return(event: TokenRevealed) -> None:
    """Stop a token that is being revealed, and put it straight back. A card that says "cancel" uses `cancel_token`."""
    event.cancel()
    if event.token.printed in event.reveal.drawn:  # It may only have been treated as revealed.
        event.reveal.drawn.remove(event.token.printed)
        transfer(event.subject.game, event.token.printed, REVEALED, CHAOS_BAG)


async def cancel_token(this: Script, event: TokenRevealed, *, put_back: bool = False) -> None:
    """Cancel or ignore a token that is being revealed. Unless `put_back`, it stays out for that test or ability."""
    if event.cancelled:
        return
    event.cancel()
    note(this.game, "token", "The {} token is cancelled.", event.token.token)
    if put_back:
        cancel_and_return(event)
    await happen(Negated(this.card, this.you, (event.token.token,), event.reveal))


def return_tokens(reveal: Reveal) -> None:
    for token in reveal.drawn:
        transfer(reveal.you.game, token, REVEALED, CHAOS_BAG)
    reveal.drawn = []


async def reveal_and_return(reveal: Reveal, count: int = 1) -> list[RevealedToken]:
    game = reveal.you.game
    # An effect of its own, so that "after you reveal" comes before the token is read, as it does in a test.
    await as_effect(game, reveal_token(reveal, count), game.frame.source, game.frame.actor)
    _put_away(reveal)
    return reveal.resolved


def _put_away(reveal: Reveal) -> None:
    return_tokens(reveal)
    if reveal.you.game.test is None:
        reveal.you.game.used.pop(Period.TEST, None)  # "Once per test" on a token ability means per test or ability.


async def reveal_one_by_one(you: Investigator, go_on: Callable[[list[Token]], Awaitable[bool]]) -> list[Token]:
    """Reveal tokens for as long as `go_on` says, given those so far, and the bag lasts. Then return them all."""
    game, reveal = you.game, Reveal(you)
    while True:
        await as_effect(game, reveal_token(reveal), game.frame.source, game.frame.actor)
        shown = [revealed.token for revealed in reveal.resolved]
        if you.eliminated or not game.bags[CHAOS_BAG] or not await go_on(shown):
            _put_away(reveal)
            return shown


async def reveal_outside_test(you: Investigator, count: int = 1) -> list[Token]:
    """Reveal a chaos token for an ability, or several at once, and return them to the bag."""
    return [revealed.token for revealed in await reveal_and_return(Reveal(you), count)]


async def reveal_modifier(you: Investigator) -> int:
    """Reveal a chaos token for an ability that reads its modifier, and return it to the bag."""
    return sum(revealed.number for revealed in await reveal_and_return(Reveal(you, is_for_modifier=True)))


def add_to_chaos_bag(game: State, token: Token) -> None:
    put(game, CHAOS_BAG, token)
    note(game, "token", "One {} token is added to the chaos bag.", token)
