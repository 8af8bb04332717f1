"""What the parlour games can refuse."""

from arkham.errors import ArkhamError


class ParlourError(ArkhamError):
    """The game cannot be played that way."""
