"""The kinds of value in a case file, with the short forms that people write."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated, Any, TypeAlias, TypeVar

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    GetJsonSchemaHandler,
    WithJsonSchema,
    model_validator,
)
from pydantic.json_schema import JsonSchemaValue
from pydantic_core import CoreSchema, PydanticCustomError

from arkham.catalog.names import did_you_mean, fold
from arkham.game.background import SetupError, read_token
from arkham.rules.terms import Token
from arkham.testing.cases.document import plain_key

T = TypeVar("T")

LONGEST_LIST = 200
NONE = "none"
MISTAKE = "mistake"


def mistake(problem: str, key: str | None = None) -> PydanticCustomError:
    """A fault whose message is ready to show. `key` is where it lies in the mapping that is being read."""
    return PydanticCustomError(MISTAKE, "{problem}", {"problem": problem, "key": key})


def advice(wrong: str, known: Iterable[str]) -> str:
    known = list(known)
    return did_you_mean(wrong, known) or f" Choose from: {', '.join(known)}."


class Part(BaseModel):
    """A mapping in a case file."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True, use_attribute_docstrings=True)

    @classmethod
    def known_keys(cls) -> list[str]:
        return [field.alias or name for name, field in cls.model_fields.items()]

    @classmethod
    def spelt_out(cls, text: str) -> object:
        """The mapping that a plain text is short for."""
        return {"name": text} if "name" in cls.model_fields else text

    @classmethod
    def check_other_key(cls, key: str, value: object) -> None:
        comma = " Put a name in quotes if it holds a comma." if value == "" else ""
        raise mistake(f"{key!r} means nothing here.{advice(key, cls.known_keys())}{comma}", key)

    @model_validator(mode="before")
    @classmethod
    def _read_keys(cls, data: object) -> object:
        data = cls.spelt_out(data) if isinstance(data, str) else data
        if not isinstance(data, dict):
            return data
        keys, read = cls.known_keys(), {}
        for key, value in data.items():
            if plain_key(key) in keys:
                read[plain_key(key)] = value
            else:
                cls.check_other_key(key, value)
                read[key] = value
        return read

    def given(self) -> dict[str, Any]:
        """What the file says, without the defaults."""
        return {name: getattr(self, name) for name in type(self).model_fields if name in self.model_fields_set}


@dataclass(frozen=True)
class _ShortForm:
    """Tells the JSON Schema of a short form: a value of this type, or with None a list's only item."""

    type: str | None = None

    def __get_pydantic_json_schema__(self, core: CoreSchema, handler: GetJsonSchemaHandler) -> JsonSchemaValue:
        schema = handler(core)
        return {"anyOf": [schema["items"] if self.type is None else {"type": self.type}, schema]}


def one_of(words: Iterable[str]) -> BeforeValidator:
    """One of these words, in any letter case."""
    known = {fold(word): str(word) for word in words}

    def read(value: object) -> str:
        if not isinstance(value, str) or fold(value) not in known:
            raise mistake(f"{value!r} is not allowed here.{advice(str(value), known.values())}")
        return known[fold(value)]

    return BeforeValidator(read, json_schema_input_type=Annotated[str, WithJsonSchema({"enum": [*known.values()]})])


def _listed(value: object) -> object:
    return [] if value == "" else value if isinstance(value, list) else [value]


def _listed_or_none(value: object) -> object:
    return [] if isinstance(value, str) and value.casefold() == NONE else _listed(value)


def _counted(value: object) -> object:
    """A card's code has five digits, so a shorter number is a count."""
    return int(value) if isinstance(value, str) and value.isdecimal() and len(value) <= 3 else _listed_or_none(value)


def _token(value: object) -> Token:
    name = str(value).replace("−", "-").replace("–", "-")
    try:
        return read_token({"1": "+1", "+0": "0"}.get(name, name))
    except SetupError as error:
        raise mistake(str(error)) from error


def _nothing(value: object) -> bool:
    if str(value).casefold() not in ("", "true", "yes"):
        raise mistake(f"this step names nothing, so {value!r} has no place here. To say who does it, use `by`.")
    return True


Many: TypeAlias = Annotated[list[T], Field(max_length=LONGEST_LIST), BeforeValidator(_listed), _ShortForm()]
"""A list, or its only item."""
Short: TypeAlias = Annotated[T, _ShortForm("string")]
"""A `Part`, or the text that is short for it."""

# Other YAML readers, such as an editor's, take a card's code for a number and Yes for a boolean.
Name: TypeAlias = Annotated[str, Field(min_length=1), WithJsonSchema({"type": ["string", "integer", "boolean"]})]
Count: TypeAlias = Annotated[int, Field(ge=0, le=999)]
Nothing: TypeAlias = Annotated[bool, BeforeValidator(_nothing), WithJsonSchema({"enum": [None, True]})]
TokenName: TypeAlias = Annotated[Token, BeforeValidator(_token), WithJsonSchema({"type": ["string", "integer"]})]
Names: TypeAlias = Annotated[list[Name], Field(max_length=LONGEST_LIST), BeforeValidator(_listed_or_none), _ShortForm()]
"""Some names, one name, or "none"."""
Pile: TypeAlias = Annotated[int | list[Name], BeforeValidator(_counted), _ShortForm("string")]
"""Names, or how many there are."""
