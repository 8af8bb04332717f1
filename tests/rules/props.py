"""Made-up cards and maps, for the rules that no playable card exercises alone. Each maker returns a card's code."""

from functools import cache
from itertools import count

import pytest

from arkham.catalog import CardFacts, CardType
from arkham.rules import declare, do, stats
from arkham.rules.faces import define
from arkham.rules.script import Script
from arkham.rules.terms import Period, Token

TEXT = "A made-up ability."

_codes = count(40000)  # No real card has such a code.


def make(kind, name, *abilities, **facts):
    script = type("MadeUp", (Script,), {f"ability_{number}": ability for number, ability in enumerate(abilities)})
    printed = CardFacts(code=str(next(_codes)), name=name, pack="practice", type=CardType(kind), **facts)
    return define(printed, script).code


def asset(name, *abilities, cost=0, **facts):
    return make("asset", name, *abilities, cost=cost, **facts)


def event(name, *abilities, cost=0, **facts):
    return make("event", name, *abilities, cost=cost, **facts)


def skill(name, *abilities, **icons):
    return make("skill", name, *abilities, icons=icons)


def enemy(name, *abilities, **facts):
    """Unless told otherwise it has 3 fight, health and evade, and deals 1 damage."""
    usual = {"fight": 3, "health": 3, "evade": 3, "damage": 1, "encounter_set": "practice"}
    return make("enemy", name, *abilities, **usual | facts)


def treachery(name, *abilities, **facts):
    return make("treachery", name, *abilities, **{"encounter_set": "practice"} | facts)


def forced(trigger, effect, **declared):
    return declare.forced(trigger, text=TEXT, **declared)(effect)


def reaction(trigger, effect, **declared):
    return declare.reaction(trigger, text=TEXT, **declared)(effect)


def free(effect, **declared):
    return declare.free(text=TEXT, **declared)(effect)


def action(effect, designator=None, **declared):
    return declare.action(designator, text=TEXT, **declared)(effect)


def on_play(effect, timing=None, **declared):
    return declare.play(timing, text=TEXT, **declared)(effect)


def constant(stat, answer):
    return declare.constant(stat, TEXT)(answer)


def revelation(effect):
    return declare.revelation(effect, TEXT)


def earn(this, *_):
    """An effect that is easy to count."""
    do.gain_resources(this.you, 1)


def rule(table, *abilities, name="House Rule"):
    """Put abilities into play on a card beside the agenda, and let the game take notice."""
    card = table.on_table(make("story", name, *abilities))
    table.run(lambda: None)
    return card


def token_entry(token, effect):
    def read(*_):
        """A made-up token effect."""
        return effect

    return declare.on_token(token)(read)


def symbols(table, **effects):
    """A scenario card on which the named symbols have these effects."""
    table.on_table(make("scenario", "Symbols", *[token_entry(Token(name), it) for name, it in effects.items()]))


def outcome(table, routine):
    """Resolve a routine as an effect of the scenario, and return what it returns."""
    answers = []

    async def effect():
        answers.append(await routine())

    table.run(effect)
    return answers[0]


def attempt(seat, skill, difficulty, *, token=None, commit=(), pause=False, **options):
    """Make a test as an ability of the investigator's would. The list that is returned holds it once it has ended."""
    made = []

    async def effect():
        made.append(await do.test(Script(seat.card, seat.card), skill, difficulty, **options))

    seat.undergo(effect, commit=commit, pause=pause, **({} if token is None else {"token": token}))
    return made


def lay_map(table, *paths):
    """Two-way connections between locations named by letters: `lay_map(table, "ABC", "BD")` is a T."""
    joined = {letter: set() for path in paths for letter in path}
    for path in paths:
        for position, letter in enumerate(path[1:]):
            joined[letter].add(path[position])
            joined[path[position]].add(letter)
    return [table.location(_room(letter, frozenset(joined[letter]))) for letter in sorted(joined)]


@cache
def _room(letter, connections):
    return make("location", f"Room {letter}", shroud=2, clues=0, symbol=letter, connections=connections)


def modify(table, card, stat, amount=1, *, detail=None, until=Period.GAME):
    this = Script(table.game.scenario_card, table.game.lead)
    table.run(lambda: do.modify(this, card, stat, amount, detail=detail, until=until))


def gain(table, name, keyword):
    """Every card with this title gains the keyword, wherever it is, for as long as the returned card stays."""
    return rule(table, constant(stats.GAINS_KEYWORD, lambda _, card, which: card.name == name and which is keyword))


def lose(table, name, keyword):
    return rule(table, constant(stats.LOSES_KEYWORD, lambda _, card, which: card.name == name and which is keyword))


def blank(table, name, _keyword=None):
    return rule(table, constant(stats.BLANK, lambda _, card, __: card.name == name))


both_ways_to_lose = pytest.mark.parametrize("strip", [lose, blank])


def names(cards):
    return [card.name for card in cards]


def play_on(table, first, until, **step):
    """Run the framework from one named step to another."""
    table._steps(first, until, step)
