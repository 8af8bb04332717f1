"""Small pieces of the sentences in reports."""

from collections.abc import Iterable


def either(words: Iterable[str]) -> str:
    return _series(list(words), "or")


def every(words: Iterable[str]) -> str:
    return _series(list(words), "and")


def copies(count: int) -> str:
    return "1 copy" if count == 1 else f"{count} copies"


def counted(count: int, noun: str) -> str:
    return f"1 {noun}" if count == 1 else f"{count} {noun}{'es' if noun.endswith(('s', 'x')) else 's'}"


def times(count: int, label: str) -> str:
    return label if count == 1 else f"{count}x {label}"


def quoted(typed: str) -> str:
    """What the user wrote, cut short enough to repeat in a message."""
    return repr(typed if len(typed) <= 60 else typed[:57] + "...")


def _series(words: list[str], last: str) -> str:
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if len(words) > 1 else "".join(words)
