"""The Forgotten Age."""

from arkham.content.common.player import one_per_test
from arkham.content.common.selectors import enemies_here, token_can_be_cancelled, your_turn
from arkham.content.common.spells import revealed_here, shows_in_test
from arkham.content.player.forgotten_age.mystic_events import Counterspell, DarkProphecy
from arkham.content.player.forgotten_age.seeker_events import Persuasion
from arkham.content.player.taboo.shared import LATEST, SYMBOLS, effect_of
from arkham.rules import do
from arkham.rules.actions.economy import turn_is_cut_short
from arkham.rules.declare import PARLEY, Script, SkillTest, if_successful, play, when
from arkham.rules.events import TokenRevealed
from arkham.rules.faces import rewritten
from arkham.rules.history import actions_spent_this_turn
from arkham.rules.terms import Token, Zone

# The symbols that it comes to include are all from later cycles.
rewritten("04032", 5, LATEST)(DarkProphecy)


@rewritten("04105", 6, LATEST)
class TabooPersuasion(Persuasion):
    plead = play(
        PARLEY,
        target=lambda this: [enemy for enemy in enemies_here(this) if not enemy.face.is_weakness],
        text="Parley with an enemy here that is no weakness: test intellect against 3 plus its horror value."
        " A success shuffles it into the encounter deck, or evades it if it is Elite.",
    )(effect_of(Persuasion.plead))


@rewritten("04110", 5, LATEST)
class TabooCounterspell(Script):
    counter = play(
        when(TokenRevealed, shows_in_test(SYMBOLS - {Token.AUTO_FAIL}), revealed_here, token_can_be_cancelled),
        text="Play as a test here reveals any symbol but the auto-fail, to cancel it. None replaces it.",
    )(effect_of(Counterspell.counter))


@rewritten("04233", 7, LATEST)
class TabooPayDay(Script):
    @play(only_if=lambda this: your_turn(this) and not turn_is_cut_short(this.game))
    def collect(self) -> None:
        """Gain 1 resource for each action that you have spent this turn, and end the turn if it is yours."""
        do.gain_resources(self.you, actions_spent_this_turn(self.you))
        do.end_turn(self.you)


@rewritten("04309", 3, LATEST)
class TabooAllIn(Script):
    limited = one_per_test()

    @if_successful()
    async def rake_in(self, test: SkillTest) -> None:
        """Draw a card for each point of success, up to 5, shuffling weaknesses back. Remove this from the game."""
        await do.draw(self.you, min(5, test.succeeded_by), dodges_weaknesses=True)
        if self.card.zone is Zone.COMMITTED:
            await do.remove_from_game(self.card)
