"""A side's chaos bag, for play with real cards: the odds, and drawing."""

from collections import Counter
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from rich.text import Text

from arkham.campaign import Side
from arkham.campaign.bags import TableBag, scenario_at_hand, worth_text
from arkham.campaign.reports import bag_text, scenario_title, side_title
from arkham.game.background import LARGEST_BAG
from arkham.kernel import seed_or_random
from arkham.rules.skilltests.odds import Worth
from arkham.rules.terms import Difficulty, Token
from arkham.session.campaigns import HostedCampaign
from arkham.tui.lines import rule, spread, styled, wrapped
from arkham.tui.sheets import Cursor, Hint, Sheet, filled

_MARGINS = range(-2, 9)
_MOST = 30
_SUCCESS = 7
"""On the elder sign's dial, the step past its highest modifier."""
_TEXT_ROWS = 3


class _Dial(NamedTuple):
    title: str
    shown: str
    turn: Callable[[int], None]
    text: str = ""


class BagScreen(Sheet):
    """Nothing that is set here changes the campaign's bag."""

    def __init__(self, campaign: HostedCampaign, side: Side) -> None:
        super().__init__()
        self._title, self._scenario = side_title(campaign, side), scenario_at_hand(campaign, side)
        self._level, self._own = Difficulty(campaign.difficulty), Counter(map(Token, side.bag))
        self._tokens = self._own.copy()
        self._numbers = Counter({"skill": 4, "difficulty": 2, "elder sign": 1})
        self._cursor = Cursor("dial")
        self._drawn: list[Token] = []
        self._draws = 0

    def _bag(self) -> TableBag:
        x, sign = {token: self._numbers[f"x {token}"] for token in Token}, self._numbers["elder sign"]
        worth = Worth(automatic=True) if sign == _SUCCESS else Worth(sign)
        return TableBag(list(self._tokens.elements()), self._scenario, self._level, x, worth)

    def _turn(self, name: str, most: int, step: int) -> None:
        self._numbers[name] = max(0, min(self._numbers[name] + step, most))

    def _count(self, token: Token, step: int) -> None:
        if self._tokens[token] + step >= 0 and 1 <= self._tokens.total() + step <= LARGEST_BAG:
            self._tokens[token] += step

    def _dials(self, bag: TableBag) -> list[_Dial]:
        numbers = self._numbers
        dials = [
            _Dial("Your skill value", str(numbers["skill"]), partial(self._turn, "skill", _MOST)),
            _Dial("The difficulty", str(numbers["difficulty"]), partial(self._turn, "difficulty", _MOST)),
        ]
        for token, meaning in bag.meanings.items():
            if meaning.x and self._tokens[token]:
                turn = partial(self._turn, f"x {token}", _MOST)
                dials.append(
                    _Dial(f"{token.capitalize()}: {meaning.x}", str(numbers[f"x {token}"]), turn, meaning.text)
                )
        sign = worth_text(bag.meanings[Token.ELDER_SIGN].worth)
        dials.append(_Dial("Your elder sign", sign, partial(self._turn, "elder sign", _SUCCESS)))
        for token in sorted(Token, key=lambda token: (not self._own[token], token[-1].isdigit())):
            meaning, change = bag.meanings[token], self._tokens[token] - self._own[token]
            title = f"In the bag: {token}" + f" ({worth_text(meaning.worth)})" * bool(meaning.text)
            shown = f"{self._tokens[token]}" + f" ({change:+} for now)" * bool(change)
            dials.append(_Dial(title, shown, partial(self._count, token), meaning.text))
        return dials

    def draw(self, width: int, height: int) -> list[Text]:
        bag = self._bag()
        dials, odds, (skill, difficulty) = self._dials(bag), bag.odds(), self._test
        chance = odds.chance(skill, difficulty)
        top = [
            rule(f"{scenario_title(self._scenario)}, {self._level}", width, self._title),
            *wrapped(bag_text(bag.tokens), width, 1),
            Text(),
            styled(" Skill less difficulty" + "".join(f"{margin:+5}" for margin in _MARGINS), "quiet"),
            Text(" Chance of success    " + "".join(f"{float(odds.chance(50 + m, 50)):5.0%}" for m in _MARGINS)),
            styled(f" {skill} against {difficulty} succeeds {float(chance):.1%} of the time ({chance}).", "title"),
            rule(f"Draw {self._draws}" if self._drawn else "", width),
            *filled(self._result(bag, width), _TEXT_ROWS + 1),
            rule("For this test", width),
        ]

        def row(at: int, room: int) -> Text:
            return spread(Text(dials[at].title), styled(f"‹ {dials[at].shown} ›", "accent"), min(room, 78))

        rows = self._cursor.rows(len(dials), row, min(width, 80), min(len(dials), height - len(top) - _TEXT_ROWS))
        return [*top, *rows, *wrapped(styled(dials[self._cursor.at].text, "quiet"), width, 1)]

    @property
    def _test(self) -> tuple[int, int]:
        return self._numbers["skill"], self._numbers["difficulty"]

    def _result(self, bag: TableBag, width: int) -> list[Text]:
        if not self._drawn:
            return [styled(" Enter draws a token, and any more that it calls for.", "quiet")]
        meanings = {token: bag.meanings[token] for token in self._drawn}
        names = [token + f" ({worth_text(meanings[token].worth)})" * token[-1].isalpha() for token in self._drawn]
        verdict = styled("Success", "good") if bag.succeeds(self._drawn, *self._test) else styled("Failure", "bad")
        lines = [
            styled(", then ".join(names) + ". ", "name") + verdict,
            *[Text(each.text) for each in meanings.values()],
        ]
        return [row for line in lines if line for row in wrapped(line, width, 1)]

    def hints(self) -> list[Hint]:
        return [
            ("Enter", "draw", "enter"),
            ("↑↓", "choose", "down"),
            ("←→", "change", "right"),
            ("Esc", "back", "escape"),
        ]

    def press(self, key: str) -> None:
        dials = self._dials(self._bag())
        if key in ("left", "right", "-", "+"):
            dials[self._cursor.at].turn(1 if key in ("right", "+") else -1)
            self._keep_place(dials[self._cursor.at])
        elif key in ("enter", "space"):
            self._drawn, self._draws = list(self._bag().draw(seed_or_random())), self._draws + 1
        elif key in ("escape", "q", "b"):
            self.dismiss()
        else:
            self._cursor.move(key, len(dials))

    def _keep_place(self, turned: _Dial) -> None:
        """A symbol's X comes and goes with its tokens, which moves the rows below it."""
        titles = [dial.title for dial in self._dials(self._bag())]
        self._cursor.at = titles.index(turned.title)

    def point(self, cursor: str, at: int) -> None:
        self._cursor.at = at
