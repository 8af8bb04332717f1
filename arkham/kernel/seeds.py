"""The one place where a game's luck comes from outside it."""

import secrets


def seed_or_random(seed: int | None = None) -> int:
    return secrets.randbelow(1_000_000_000) if seed is None else seed
