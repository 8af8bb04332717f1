"""The Circle Undone."""

from arkham.content.common.player import misses_next_upkeep
from arkham.content.common.selectors import enemies_here, is_elite
from arkham.content.common.spells import visible_decks, with_willpower
from arkham.content.common.study import discoverable
from arkham.content.player.circle_undone.guardian_events import Interrogate, TelescopicSight
from arkham.content.player.circle_undone.multiclass import ScrollOfSecrets
from arkham.content.player.circle_undone.mystic import ScrollOfSecrets3, wither_away
from arkham.content.player.circle_undone.mystic_events import Banish
from arkham.content.player.circle_undone.seeker import MrRook, ScrollOfSecretsSeeker
from arkham.content.player.circle_undone.survivor_events import CATASTROPHE
from arkham.content.player.taboo.shared import LATEST, SYMBOLS, count_toward, effect_of, is_within
from arkham.rules import do
from arkham.rules.cards import Card
from arkham.rules.declare import (
    EXHAUST,
    FIGHT,
    PARLEY,
    SPEND_USE,
    Limit,
    Script,
    action,
    at_most,
    free,
    play,
)
from arkham.rules.events import TokenRevealed
from arkham.rules.faces import rewritten
from arkham.rules.script import Ability
from arkham.rules.terms import Period, Token


def _suspects(this: Script) -> list[Card]:
    anything_to_learn = discoverable(this.you, this.game.locations)
    return [enemy for enemy in enemies_here(this) if anything_to_learn and not is_elite(enemy)]


@rewritten("05020", 6, LATEST)
class TabooInterrogate(Interrogate):
    lean_on = play(
        PARLEY,
        target=_suspects,
        text="Parley with an enemy here that is not Elite: test combat against 3 plus its damage."
        " If you succeed, discover 1 clue here and 1 at any other location.",
    )(effect_of(Interrogate.lean_on))


@rewritten("05113", 6, LATEST)
class TabooBanish(Banish):
    omens = SYMBOLS
    dazed = misses_next_upkeep("Any symbol also keeps it exhausted for one upkeep phase.")


def _read_freely(printed: Ability) -> Ability:
    return free(cost=[EXHAUST, SPEND_USE], only_if=visible_decks, text=printed.text)(effect_of(printed))


@rewritten("05116", 3, LATEST)
class TabooScroll(Script):
    read = _read_freely(ScrollOfSecrets.read)


@rewritten("05188", 3, LATEST)
class TabooSeekerScroll(Script):
    read = _read_freely(ScrollOfSecretsSeeker.read)


@rewritten("05189", 3, LATEST)
class TabooMysticScroll(Script):
    read = _read_freely(ScrollOfSecrets3.read)


@rewritten("05153", 5, LATEST)
class TabooRook(Script):
    deal = action(cost=[EXHAUST, SPEND_USE], only_if=lambda this: this.you.deck)(effect_of(MrRook.deal))


def _reflexes(this: Script) -> Limit:
    return at_most(2, Period.ROUND, f"Swift Reflexes/{this.you.seat}")


def _can_react(this: Script) -> bool:
    return this.game.active is not None and not this.game.frame.in_action and is_within(_reflexes(this), this)


@rewritten("05156", 9, LATEST)
class TabooSwiftReflexes(Script):
    @play(only_if=_can_react)
    async def react(self) -> None:
        """Twice a round, play in anyone's turn, between actions, to take an action at once as if it were your turn."""
        count_toward(_reflexes(self), self)
        await do.take_immediate_action(self.you)


def _withering(bonus: int, until: Period, *weakened: str) -> Ability:
    text = (
        f"Fight {with_willpower(bonus)}. On any symbol,"
        f" the enemy has -1 {', -1 '.join(weakened)} for the rest of the {until}, though never less than 1."
    )
    return action(FIGHT, text=text)(lambda this: wither_away(this, bonus, weakened, SYMBOLS, until))


@rewritten("05157", 10, LATEST)
class TabooWither(Script):
    wither = _withering(0, Period.TURN, "fight", "evade")


@rewritten("05321", 10, LATEST)
class TabooWither4(Script):
    wither = _withering(2, Period.PHASE, "fight", "health", "evade")


@rewritten("05230", 4, LATEST)
class TabooTelescopicSight(Script):
    mount = TelescopicSight.mount
    snipe = TelescopicSight.snipe


@rewritten("05324", 4, LATEST)
class TabooEucatastrophe(Script):
    @play(CATASTROPHE)
    async def overturn(self, event: TokenRevealed) -> None:
        """Play as you reveal a token that would take your skill value to 0. Cancel it and treat it as an elder sign.

        Remove this from the game.
        """
        await do.cancel_token(self, event)
        await do.treat_as_revealed(event.reveal, Token.ELDER_SIGN)
        await do.remove_from_game(self.card)
