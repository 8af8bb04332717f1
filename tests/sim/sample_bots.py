"""Users' bots. They are in a module of their own, so that worker processes can import them."""

import os

from arkham.sim import make_bot


def wanderer(seed):
    return make_bot("random", seed)


def kills_its_worker_once(marker, fatal_seed, seed):
    if seed == fatal_seed and not marker.exists():
        marker.touch()
        os._exit(9)
    return wanderer(seed)


def idler(seed):
    """It keeps its hand, passes and ends each turn."""
    return lambda situation: next(
        (option for option in situation.options if option.kind in ("done", "pass", "end turn")), situation.options[0]
    )


def figures(report):
    """All that must not depend on where the games were played, or on what the bot is called."""
    return {key: value for key, value in report.as_dict().items() if key not in ("seconds", "bot", "notes")}
