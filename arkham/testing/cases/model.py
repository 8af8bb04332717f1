"""A whole case, and its steps."""
# ruff: noqa: RUF012 - pydantic copies a default

from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, ValidationError, model_validator
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue
from pydantic_core import ErrorDetails, core_schema

from arkham.game.starting import MOST_INVESTIGATORS
from arkham.rules.terms import Difficulty, Skill
from arkham.testing.cases.document import Document
from arkham.testing.cases.effects import EFFECTS
from arkham.testing.cases.expectations import MOVES, Expectation, Move
from arkham.testing.cases.position import InvestigatorEntry, Layout, ScenarioEntry
from arkham.testing.cases.shapes import MISTAKE, Count, Many, Name, Nothing, Part, Short, TokenName, mistake, one_of

FORMAT = 1

_PLAYED_OUT = ("by", "token", "commit", "helpers", "pause", "choose", "expect")
_EFFECT_DETAILS = ("card", "target", "amount", "text")
VERBS: dict[str, tuple[str, ...]] = {
    **dict.fromkeys(MOVES, _PLAYED_OUT),
    "play": (*_PLAYED_OUT, "target", "ability", "how"),
    "use": (*_PLAYED_OUT, "target", "ability"),
    "test": (*_PLAYED_OUT, "difficulty"),
    "effect": (*_PLAYED_OUT, *_EFFECT_DETAILS),
    **dict.fromkeys(("encounter", "draw_card", "take", "resume", "decline"), _PLAYED_OUT),
    **dict.fromkeys(("phase", "begin_turn", "end_turn"), _PLAYED_OUT),
    **dict.fromkeys(("begin_investigation_phase", "end_investigation_phase"), _PLAYED_OUT),
    "place": ("expect",),
    "rig": ("bag", "expect"),
    # These three can also go with another verb, so they come last.
    "commit": ("by", "token", "choose", "expect"),
    "choose": ("by", "token", "commit", "helpers", "pause", "expect"),
    "expect": (),
}
"""What a step can do, and what else it may then say."""


class Harm(Part):
    damage: Count = 0
    horror: Count = 0


class Step(Move):
    """One thing that is done, and what it leads to. "play Dodge" is short for `play: Dodge`."""

    test: Annotated[str, one_of(Skill)] = ""
    """Make a test of this skill that has no results of its own."""
    encounter: Name = ""
    """Draw a new copy of this card from the encounter deck."""
    draw_card: Name = ""
    """Draw a new copy of this card from the investigator's own deck, for no action."""
    take: Harm = Harm()
    effect: Annotated[str, one_of(EFFECTS)] = ""
    """Resolve this as an effect of the scenario."""
    phase: Annotated[str, one_of(["mythos", "enemy", "upkeep"])] = ""
    """Resolve this whole phase. Afterwards it is nobody's turn."""
    begin_turn: Name = ""
    end_turn: Nothing = False
    begin_investigation_phase: Nothing = False
    end_investigation_phase: Nothing = False
    resume: Nothing = False
    """Go on from a pause, passing windows again."""
    decline: Nothing = False
    """Pass, or stop picking."""
    place: Layout = Layout()
    """Change the position by hand."""
    rig: Many[TokenName] = []
    """The next tokens out of a bag."""

    commit: Many[Name] = []
    """Cards that the investigator commits to the next test, or, as a step of its own, right now."""
    choose: Many[Name] = []
    """Answers to the prompts that follow, each a card, a number or words from an option's label."""
    expect: Expectation | None = None
    """What is true after this step."""

    token: Many[TokenName] = []
    """The next chaos tokens."""
    helpers: dict[Name, Many[Name]] = {}
    """Cards that other investigators commit to the next test."""
    pause: bool = False
    """Stop at player windows and at the commit step, until `resume`."""
    difficulty: Count = 0
    card: Name | None = None
    """What an effect happens to."""
    amount: Count = 1
    text: Name = ""
    bag: Name | None = None
    """Another bag than the chaos bag."""

    @property
    def verb(self) -> str:
        return next(verb for verb in VERBS if verb in self.model_fields_set)

    @model_validator(mode="after")
    def _does_one_thing(self) -> Self:
        said = self.model_fields_set
        if said.isdisjoint(VERBS):
            raise mistake(f"this step does nothing. Give it one of: {', '.join(VERBS)}.")
        verb = self.verb
        for key in sorted(said - {verb, *VERBS[verb]}):
            remedy = "Start a new step with a dash." if key in VERBS else f"It takes: {', '.join(VERBS[verb])}."
            raise mistake(f"`{key}` cannot go in the same step as `{verb}`. {remedy}", key)
        if verb == "test" and "difficulty" not in said:
            raise mistake("a test needs a `difficulty`.")
        if verb == "effect":
            needs = EFFECTS[self.effect].takes
            for key in _EFFECT_DETAILS:
                if key in said and key not in needs:
                    raise mistake(f"the effect {self.effect!r} takes no `{key}`.", key)
                if key in needs and key not in said and key != "amount":
                    raise mistake(f"the effect {self.effect!r} needs `{key}`.")
        return self


def _known_format(value: object) -> int:
    if str(value) != str(FORMAT):
        raise mistake(f"this case is in format {value}; this version of arkham reads format {FORMAT}.")
    return FORMAT


class Case(Layout):
    """A position, what is done in it, and what should come of that. Put a line of --- between two cases."""

    format: Annotated[Literal[1], BeforeValidator(_known_format)] = 1
    title: str = ""
    """What the case shows, in a sentence."""
    basis: Many[Name] = []
    """What it relies on: card codes, or the headings of rules."""
    note: str = ""
    scenario: Short[ScenarioEntry] | None = None
    """By default a practice scenario, in which nothing has any text."""
    difficulty: Annotated[str, one_of(Difficulty)] = "standard"
    seed: Annotated[int, Field(ge=0, lt=2**63)] = 0
    """For shuffles and random picks. Chaos tokens are never left to chance."""
    investigators: Many[Short[InvestigatorEntry]]
    steps: Many[Short[Step]] = []
    expect: Expectation | None = None
    """What is true after the last step."""

    @property
    def expects_something(self) -> bool:
        return self.expect is not None or any(step.expect is not None for step in self.steps)

    @model_validator(mode="after")
    def _seats_a_game(self) -> Self:
        if not 1 <= len(self.investigators) <= MOST_INVESTIGATORS:
            raise mistake(f"a case needs 1 to {MOST_INVESTIGATORS} investigators.", "investigators")
        return self


def read_case(document: Document) -> Case:
    try:
        return Case.model_validate(document.data)
    except ValidationError as error:
        # A case in a later format has faults everywhere, and the format explains them all.
        if isinstance(document.data, dict) and document.data.get("format", str(FORMAT)) != str(FORMAT):
            raise document.error(("format",), f"this version of arkham reads only cases in format {FORMAT}.") from error
        fault = error.errors()[0]
        key = fault.get("ctx", {}).get("key")
        raise document.error((*fault["loc"], *([key] if key else [])), _explained(fault)) from error


_WANTED = {
    "int": "a whole number",
    "bool": "true or false",
    "string": "a name or a text",
    "list": "a list",
    "dict": "a mapping of keys and values",
    "model": "a mapping of keys and values",
}


def _explained(fault: ErrorDetails) -> str:
    kind, given = fault["type"], fault["input"]
    keys = [part for part in fault["loc"] if isinstance(part, str) and "[" not in part and part != "int"]
    what = f"`{keys[-1]}`" if keys else "a case"
    if kind == MISTAKE:
        return fault["msg"]
    if kind == "missing":
        return f"{what} is missing."
    if given == "":
        return f"{what} has no value."
    if kind.endswith(("_type", "_parsing")) and (wanted := _WANTED.get(kind.partition("_")[0])):
        found = repr(given) if isinstance(given, str) else "a list" if isinstance(given, list) else "a mapping"
        colon = " Put a name in quotes if it holds a colon." if isinstance(given, dict) else ""
        return f"{what} should be {wanted}, not {found}.{colon}"
    return f"{what}: {fault['msg']}."


class _Schema(GenerateJsonSchema):
    """Without defaults, which here mostly mean "not said", and without titles made of field names."""

    def default_schema(self, schema: core_schema.WithDefaultSchema) -> JsonSchemaValue:
        return self.generate_inner(schema["schema"])

    def nullable_schema(self, schema: core_schema.NullableSchema) -> JsonSchemaValue:
        return self.generate_inner(schema["schema"])

    def field_title_should_be_set(self, schema: object) -> bool:
        return False


def json_schema() -> dict[str, Any]:
    return {"$schema": _Schema.schema_dialect, **Case.model_json_schema(schema_generator=_Schema)}
