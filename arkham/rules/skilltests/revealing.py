"""Revealing the chaos tokens of a skill test, and applying their symbols."""

from __future__ import annotations

from functools import partial

from arkham.rules import stats
from arkham.rules.abilities.token_effects import resolve_for_tokens
from arkham.rules.events import (
    Negated,
    TokensResolved,
)
from arkham.rules.log import note
from arkham.rules.modifiers import Term
from arkham.rules.skilltests.model import Result, SkillTest
from arkham.rules.skilltests.results import resolve_result
from arkham.rules.skilltests.symbols import modifier, token_ability, token_effect, token_source
from arkham.rules.terms import Token
from arkham.rules.timing import as_effect, happen
from arkham.rules.tokens import RevealedToken, return_tokens, reveal_token, treat_as_revealed


def can_reveal_for(test: SkillTest) -> bool:
    return not test.reveal.is_made and test.automatic is None and not stats.REVEALS_NO_TOKEN.holds(test.you)


async def reveal_for(test: SkillTest) -> None:
    """Step 3. It is taken once, so an ability that calls this moves it ahead of committing cards."""
    reveal, you = test.reveal, test.you
    if not can_reveal_for(test):
        return
    reveal.is_made = True
    if test.on_symbol is not None:
        reveal.watcher = partial(_watch_for_symbol, test)
    if fixed := stats.FIXED_TOKEN.gather(test):
        note(test.game, "token", "{} counts as having revealed {}.", you, fixed[-1])
        await treat_as_revealed(reveal, fixed[-1])
    else:
        await reveal_token(reveal, 1 + stats.ADDITIONAL_TOKENS.total(test))


async def _watch_for_symbol(test: SkillTest, token: Token) -> None:
    if test.on_symbol is not None and token in test.on_symbol[0]:
        result, test.on_symbol = test.on_symbol[1], None
        effect = partial(resolve_for_tokens, result.source, test.you, [token], partial(result.apply, test))
        await resolve_result(test, result._replace(apply=lambda _: effect()))


async def reveal_tokens(test: SkillTest) -> None:
    """Steps 3 and 4, repeated for as long as tokens call for another."""
    if test.reveal.is_made and (fixed := stats.FIXED_TOKEN.gather(test)):
        for early in test.reveal.resolved:
            early.token, early.read_by = fixed[-1], None
    await reveal_for(test)
    await _apply_symbols(test)


async def reveal_afresh(test: SkillTest) -> None:
    """Return the test's tokens to the bag and reveal anew. The old ones lose their modifiers, but are not cancelled."""
    for revealed in test.reveal.resolved:
        revealed.is_muted = True
    return_tokens(test.reveal)
    await as_effect(test.game, reveal_token(test.reveal), test.game.frame.source, test.game.frame.actor)
    await _apply_symbols(test)
    add_up(test)


async def _apply_symbols(test: SkillTest) -> None:
    for revealed in test.reveal.resolved:  # The list grows on the way.
        if not test.you.eliminated and not revealed.is_muted and await _apply_symbol(test, revealed):
            await reveal_token(test.reveal)
    if TokensResolved.after in test.game.index and test.reveal.is_made:
        await happen(TokensResolved(test.you, test.you, test))


async def _apply_symbol(test: SkillTest, revealed: RevealedToken) -> bool:
    """True if the token calls for another."""
    token, read_by = revealed.token, revealed.read_by
    if stats.IGNORES_SYMBOL in test.game.index and (ignoring := stats.IGNORES_SYMBOL.answers(test, token)):
        card, revealed.is_muted = ignoring[0][0], True
        note(test.game, "token", "{} ignores the effects of the {} token.", card, token)
        await happen(Negated(card, card.holder, (token,), test.reveal))
        return False
    effect = token_effect(test, token, read_by, test.readings)
    if effect.automatic is not None and test.automatic is not False:
        test.automatic = effect.automatic
    ability = token_ability(test, token, read_by)
    if ability is None:
        return False
    source = read_by or token_source(test, token)
    note(test.game, "ability", "The {} token: {}", token, ability.text)
    result = partial(
        Result, f"The {token} token's effect", source, test.you if source is test.you else source.controller
    )
    for results, apply in (
        (test.on_success, effect.on_success),
        (test.on_failure, effect.on_failure),
        (test.afterwards, effect.afterwards),
    ):
        if apply is not None:
            results.append(result(apply))
    if effect.now is not None:
        await resolve_result(test, result(effect.now))
    return effect.reveal_another


def add_up(test: SkillTest) -> None:
    test.token_terms = [Term(f"{revealed.token} token", modifier(test, revealed)) for revealed in test.reveal.resolved]
    test.settle_sums()
