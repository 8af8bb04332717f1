"""A face joins a card's facts to its script. A card is playable exactly when it has one."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from typing import Any, Final, TypeVar

from arkham.catalog import CardFacts, CardType, Keyword, catalog
from arkham.catalog.taboos import code_in, taboo_key
from arkham.errors import ArkhamError
from arkham.rules.script import Ability, Script
from arkham.rules.terms import NO_SKILL, Skill, Zone

A = TypeVar("A", bound=Ability)
S = TypeVar("S", bound=type[Script])

_PLAYER_TYPES: Final = {CardType.INVESTIGATOR, CardType.ASSET, CardType.EVENT, CardType.SKILL}

_scripts: Final[dict[str, type[Script]]] = {}
_faces: Final[dict[str, Face]] = {}
_derived: dict[str, Callable[[], CardFacts]] = {}
_loaders: dict[str, Callable[[], object]] = {}


class UnplayableError(ArkhamError):
    """A card, or a version of one, whose text is not implemented."""


def _has_twins(facts: CardFacts) -> bool:
    if facts.type is not CardType.LOCATION or facts.back is None or facts.encounter_set is None:
        return False
    alike = [other for other in catalog().encounter_set(facts.encounter_set) if other.label == facts.label]
    return len([other for other in alike if not other.is_back]) > 1


class Face:
    """Everything fixed about one side of a card, arranged for quick reading. Shared by all games."""

    def __init__(self, facts: CardFacts, script: type[Script], key: str | None = None) -> None:
        self.key = key or facts.code
        """What `face` finds it by: its code, and for a text that a taboo list has rewritten, that list."""
        self.facts = facts
        self.script = script
        self.code = facts.code
        self.name = facts.name
        self.kind = facts.type
        subtitle_matters = facts.type is CardType.LOCATION or Keyword.HIDDEN in facts.keywords
        self.label = f"{facts.name} ({facts.subname})" if facts.subname and subtitle_matters else facts.name
        self.unrevealed_name = facts.unrevealed.name if facts.unrevealed else facts.name
        self.has_twins = _has_twins(facts)
        """It is a location that lies face up, and that only the story on its back tells from some others."""
        self.starts_unseen = facts.unrevealed is not None or self.has_twins
        self.keywords = facts.keywords
        self.is_player_type = facts.type in _PLAYER_TYPES
        self.is_asset = facts.type is CardType.ASSET
        self.is_event = facts.type is CardType.EVENT
        self.is_enemy = facts.type is CardType.ENEMY
        self.is_treachery = facts.type is CardType.TREACHERY
        self.is_fast = Keyword.FAST in facts.keywords
        self.is_weakness = facts.weakness is not None
        self.icons: dict[Skill, int] = {skill: getattr(facts.icons, skill) for skill in Skill}
        self.icons[NO_SKILL] = 0
        self.health, self.sanity, self.slots = facts.health, facts.sanity, facts.slots
        self.wild_icons = facts.icons.wild
        self.printed_cost = facts.cost if isinstance(facts.cost, int) else None

        self.abilities = script.abilities()
        self.listening: dict[Zone, tuple[Ability, ...]] = {}
        """The abilities to index while the card is in each zone."""
        for ability in self.abilities:
            for zone in ability.zones(self):
                self.listening[zone] = (*self.listening.get(zone, ()), ability)
        self._of_kind: dict[type[Ability], tuple[Any, ...]] = {}

    def __repr__(self) -> str:
        return f"<Face {self.code} {self.name}>"

    def all(self, kind: type[A]) -> tuple[A, ...]:
        found = self._of_kind.get(kind)
        return self._sort_out(kind) if found is None else found

    def _sort_out(self, kind: type[A]) -> tuple[A, ...]:
        found = self._of_kind[kind] = tuple(ability for ability in self.abilities if isinstance(ability, kind))
        return found

    def first(self, kind: type[A]) -> A | None:
        found = self.all(kind)
        return found[0] if found else None


def card(*codes: str) -> Callable[[S], S]:
    """Make the decorated script the text of these cards, and of their reprints."""

    def register(script: S) -> S:
        for code in codes:
            if code in _scripts:
                raise ValueError(f"card {code} already has the script {_scripts[code].__name__}")
            _scripts[code] = script
        return script

    return register


def rewritten(code: str, first: int, last: int) -> Callable[[S], S]:
    """Make the decorated script this card's text under these taboo lists."""
    return card(*[taboo_key(code, taboo) for taboo in range(first, last + 1)])


def without_abilities(*codes: str) -> None:
    """Declare that these cards have no text beyond their keywords."""
    card(*codes)(Script)


def define(facts: CardFacts, script: type[Script] = Script) -> Face:
    """Make a playable card that is not in the catalog."""
    card(facts.code)(script)
    made = _faces[facts.code] = Face(facts, script)
    return made


def define_later(code: str, facts: Callable[[], CardFacts]) -> None:
    """Make a card with no abilities out of other cards' facts. The catalog is not read until it is needed."""
    without_abilities(code)
    _derived[code] = facts


def load_on_demand(codes: Iterable[str], load: Callable[[], object]) -> None:
    """Promise that `load` registers these cards, so that a game pays only for those that it holds."""
    _loaders.update(dict.fromkeys(codes, load))


def loaded_scripts() -> Mapping[str, type[Script]]:
    return _scripts


def scripted_codes() -> list[str]:
    return list({**_scripts, **_loaders})


def is_playable(code: str) -> bool:
    return _is_scripted(code) or _is_scripted(catalog().original(code).code)


def _is_scripted(code: str) -> bool:
    return code in _scripts or code in _loaders


def face(code: str) -> Face:
    """The face of a card; for a reprint, of the original."""
    return _faces.get(code) or _make_face(code)


def face_under(code: str, taboo: int | None) -> Face:
    """The face of a card in a deck that follows this taboo list."""
    return face(taboo_key(code, taboo) if taboo is not None and catalog().taboo(taboo).changes_text(code) else code)


def _make_face(code: str) -> Face:
    original = catalog().original(code).code if code in catalog() else code
    if original not in _scripts and original in _loaders:
        _loaders[original]()
    if original not in _faces:
        facts = _derived[code]() if code in _derived else catalog()[code_in(original)]
        if original not in _scripts:
            raise UnplayableError(f"{facts.label} [{code}] is not playable yet")
        _faces[original] = Face(facts, _scripts[original], original)
    _faces[code] = _faces[original]
    return _faces[code]
