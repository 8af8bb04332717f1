"""Terror of the Vale."""

from arkham.content.common.selectors import titled
from arkham.rules import do, stats
from arkham.rules.cards import Card
from arkham.rules.declare import Script, card, constant, revelation, spawn
from arkham.rules.geography import distances, nearest
from arkham.rules.keywords import hunter
from arkham.rules.state import State


def dhole_among(cards: list[Card]) -> Card | None:
    return next(iter(titled(cards, "Slithering Dhole")), None)


def has_tunnel(location: Card) -> bool:
    return bool(titled(location.attachments, "Dhole Tunnel"))


def _tunnelled(game: State) -> list[Card]:
    return [place for place in game.locations if has_tunnel(place)]


async def _stay_below(this: Script) -> None:
    do.gain_surge(this.card)
    await do.shuffle_away(this.card)


@card("06271")
class SlitheringDhole(Script):
    emerge = spawn(
        lambda this: nearest(_tunnelled(this.game), this.you),
        "It spawns at the nearest Dhole Tunnel. With none, it is shuffled back and surges.",
        otherwise=_stay_below,
    )

    @constant(stats.SHORTCUTS)
    def burrow(self, mover: Card, location: Card) -> list[Card]:
        """For its own moves, the locations with a Dhole Tunnel are all connected."""
        return _tunnelled(self.game) if mover is self.card and has_tunnel(location) else []


@card("06272")
class DholeTunnel(Script):
    @revelation
    async def rumble(self) -> None:
        """If the Slithering Dhole is in play, it hunts and attacks as in the enemy phase.

        If not, attach this 2 or more connections from every other Dhole Tunnel, or failing that to your location.
        A Dhole in the victory display then spawns there, exhausted.
        """
        game = self.game
        if dhole := dhole_among(game.enemies):
            await hunter.move_hunter(dhole)
            await do.attack_as_in_the_enemy_phase(dhole)
            return
        site = await do.choose_card(game.lead, "Where does the tunnel open?", self._far_sites() or [self.you.location])
        if await do.attach(self.card, site) and (dhole := dhole_among(game.victory_display)):
            await do.spawn(dhole, self.you, [site], exhausted=True)

    def _far_sites(self) -> list[Card]:
        table, tunnels = distances(self.game), _tunnelled(self.game)

        def gap(place: Card) -> int:
            reach = table.get(place.id, {})
            return min((reach[tunnel.id] for tunnel in tunnels if tunnel.id in reach), default=0)

        return [place for place in self.game.locations if gap(place) >= 2]
