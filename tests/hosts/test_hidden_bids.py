"""What the other screens are sent while bids are hidden does not depend on those bids."""

from judgment_scorer.game.events import Bid
from judgment_scorer.game.rules import HouseRules
from judgment_scorer.game.setup import new_table
from tests.hosts.clients import Screen, values_in


async def traffic(server, port, bids):
    """What the scorekeeper, the scoreboard and the last player get: live, joining late, and at the end."""
    library = server.library
    table = new_table(["Asha", "Ben", "Chloé"], rules=HouseRules(bidding="together"), hands=[9, 8])
    game = await library.start(table)
    keys = await library.keys.game_keys(game.id)
    phones = [await library.guest(await library.keys.grant_for(keys.player, f"phone{n}")) for n in range(3)]
    for seat, phone in enumerate(phones):
        await phone.take_seat(seat)

    async def join():
        options = {"route": f"/games/{game.id}", "cookie": "judgment-device=phone2"}
        held = (await library.keys.scorekeeper_key(), keys.scoreboard, keys.player)
        return [await Screen.open(port, f"/join/{key}/ws", **options) for key in held]

    async def heard(screens):
        return [values_in(await screen.news()) for screen in screens]

    early = await join()
    await heard(early)
    for seat, bid in enumerate(bids):
        await phones[seat].apply(Bid(round=1, player=seat, bid=bid, secret=True))
    live, late = await heard(early), await heard(await join())
    await phones[2].apply(Bid(round=1, player=2, bid=1, secret=True))
    return live + late, await heard(early)


def test_other_screens_are_sent_the_same_whatever_is_bid(while_serving):
    async def scenario(server, port):
        hidden, revealed = await traffic(server, port, [2, 7])
        hidden_again, revealed_again = await traffic(server, port, [5, 0])
        assert all(hidden)
        assert hidden == hidden_again
        assert all(one != other for one, other in zip(revealed, revealed_again, strict=True))

    while_serving(scenario, lan=True)
