"""The bot that knows nothing."""

from collections.abc import Callable

from arkham.kernel import Decision, Option, Randomness
from arkham.sim.bots.protocol import Situation


def random_bot(seed: int) -> Callable[[Situation | Decision], Option]:
    """Every option is as likely as any other. It reads only the options, so a bare decision will do."""
    random = Randomness(seed)
    return lambda asked: random.pick("bot", asked.options)
