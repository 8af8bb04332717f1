"""Reading the values of options."""

from arkham.errors import ArkhamError


def name_and_number(text: str, option: str) -> tuple[str, int]:
    name, _, number = text.rpartition("=")
    if not name or not number.strip().isdecimal() or len(number) > 6:
        raise ArkhamError(f"{option} takes a name, an equals sign and a number, not {text!r}.")
    return name.strip(), int(number)
