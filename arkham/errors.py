"""The base of every error that a user's input causes."""

__all__ = ["ArkhamError"]


class ArkhamError(Exception):
    """The input could not be used. The message is one line that names the cause."""
