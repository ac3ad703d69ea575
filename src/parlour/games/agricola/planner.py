"""How bots farm: feed the family, grow it, and then fill the farmyard."""

from collections.abc import Iterator

from parlour import Move
from parlour.parts import Goods

from . import hooks, housing, means
from .components import ANIMALS, Card, Good, Space
from .spaces import tasks_at
from .state import HARVESTS, Player, Village
from .tasks import Deal, Kind, Task

Choice = tuple[float, Move]

# What one is worth, and how many are enough.
_WORTH = {
    "wood": (1.0, 14),
    "clay": (0.9, 7),
    "reed": (1.4, 4),
    "stone": (1.1, 5),
    "grain": (2.4, 2),
    "vegetable": (3.0, 2),
}
_EATEN_FIRST = ("wood", "clay", "reed", "sheep", "boar", "cattle", "grain", "vegetable")


def _cooks(me: Player) -> bool:
    return any(oven.most > 2 for oven in hooks.OVENS(me.cards))


def _hunger(g: Village, me: Player) -> float:
    """What a food is worth now."""
    spare = 2 * sum(max(0, count - 2) for count in me.herd) * _cooks(me)
    crops = me["grain"] + sum(bool(crops) for crops in me.farm.fields.values())
    lack = g.appetite(me) - me["food"] - spare - crops // 2
    turns = me.home + me.people * (min(one for one in HARVESTS if one >= g.round) - g.round)
    return 0.4 if lack <= 0 else min(3.0, 0.7 + 1.1 * lack / max(1, turns))


def _worth(g: Village, me: Player, goods: Goods) -> float:
    total = 0.0
    for good, amount in goods.items():
        if good == "food":
            total += amount * _hunger(g, me)
        elif good in ANIMALS:
            herds = (
                tuple(me[kind] + more * (kind == good) for kind in ANIMALS)
                for more in range(1, amount + 1)
            )
            kept = sum(housing.fits(me, herd) for herd in herds)
            total += kept * (1.5 if me[good] > 1 else 2.6) + (amount - kept) * 2 * _hunger(
                g, me
            ) * _cooks(me)
        else:
            worth, enough = _WORTH[good]
            total += sum(worth / (1 if me[good] + n < enough else 4) for n in range(amount))
    return total


def _card_worth(g: Village, me: Player, card: Card) -> float:
    if any(oven.most > 2 for oven in hooks.OVENS([card])):
        return -1 if _cooks(me) else 9
    lasting = g.rounds_left / (5 if card.kind == "occupation" else 9)
    return card.points * (1.6 if g.round > 9 else 0.6) + lasting


def _choices(g: Village, me: Player, task: Task, kind: Kind) -> Iterator[Choice]:
    """For a task that can be done: some ways to do it, with what each is worth."""
    farm = me.farm

    def first(ways: list[Goods]) -> Goods:
        return means.affordable(me, ways)[0]

    match kind:
        case "plow":
            at = min(farm.free_beside(farm.tiles), key=lambda cell: (cell[1], -ord(cell[0])))
            yield 3.8 - 0.7 * len(farm.fallow) - 2 * (len(farm.tiles) > 4), Move("plow", {"at": at})
        case "sow":
            for place in farm.fallow:
                for crop in means.seeds(me, place):
                    many = min(len(farm.fallow), me["grain"] + me["vegetable"])
                    yield (
                        3 * many + (crop != "grain"),
                        Move("sow", {"crop": Good.named(crop), "at": place}),
                    )
        case "bake":
            loaves = means.loaves(me)[:2]
            yield (
                sum(loaves) * _hunger(g, me) - 2 * len(loaves),
                Move("bake", {"grain": len(loaves)}),
            )
        case "reap":
            yield 1, Move("reap", {"at": task.places[0]})
        case "room":
            room = {"at": min(farm.free_beside(farm.rooms)), "pay": first(means.room_prices(g, me))}
            yield 12 if me.rooms <= me.people < 5 and g.round < 12 else 2, Move("build_room", room)
        case "stable":
            at = max(means.stable_sites(me), key=lambda cell: (cell in farm.fenced, cell[::-1]))
            yield (
                1.5 if g.round > 10 and len(farm.fences) > 9 else -1,
                Move("build_stable", {"at": at}),
            )
        case "fence":
            edges = next(means.layouts(g, me, task))
            pay = first(means.fence_prices(g, me, task, len(edges)))
            worth = len(edges) * (0.75 if me.rooms > 2 or g.round > 7 else 0.2)
            yield worth, Move("fence", {"edges": edges, "pay": pay})
        case "renovate":
            for to in means.materials(me):
                for pay in means.affordable(me, means.renovation_prices(g, me, to)):
                    yield (
                        2 * me.rooms if g.round > 8 else -1,
                        Move("renovate", {"to": Good.named(to), "pay": pay}),
                    )
        case "major" | "minor" | "occupation":
            for card in means.cards_for(g, me, kind):
                if not means.barred_card(g, me, task, card):
                    pay = first(means.card_prices(g, me, task, card))
                    worth = _card_worth(g, me, card) - pay.get("food", 0) * _hunger(g, me)
                    yield worth, Move("play", {"card": card, "pay": pay})
        case "child" | "urgent_child":
            yield (
                15 - (3 if _cooks(me) else 2 * me.people) * max(1, _hunger(g, me)),
                Move("finish", {}),
            )
        case "deal":
            for deal in task.deals:
                if not means.too_dear(me, [deal.pay]):
                    yield (
                        0.1 + _worth(g, me, deal.gain) - _worth(g, me, deal.pay),
                        Move("accept", {"deal": deal}),
                    )


def _ranked(g: Village, me: Player, tasks: list[Task]) -> list[Choice]:
    possible = (
        (one, kind) for one in tasks for kind in one.kinds if not means.hindrance(g, me, one, kind)
    )
    found = [choice for task, kind in possible for choice in _choices(g, me, task, kind)]
    return sorted(found, key=lambda choice: -choice[0])


def appeal(g: Village, me: Player, space: Space) -> float:
    best = [worth for worth, _ in _ranked(g, me, tasks_at(space, me))[:1]]
    return _worth(g, me, g.spaces[space] | space.gives) + sum(best)


def _eaten_first(me: Player, deal: Deal) -> tuple[bool, int]:
    good = next(iter(deal.pay))
    return good in ANIMALS and me[good] == 2, _EATEN_FIRST.index(good)


def thinning(g: Village, me: Player) -> list[Move]:
    """For animals that have no room."""
    if not me.strays:
        return []
    housed = [animal for animals in me.farm.pens.values() for animal in animals]
    stray = next(animal for animal in ANIMALS if me[animal] > housed.count(animal))
    cooked = [
        Move("exchange", {"deal": deal}) for deal in means.exchanges(g, me) if stray in deal.pay
    ]
    return cooked or [Move("release", {"animal": Good.named(stray)})]


def jobs(g: Village, me: Player) -> list[Move]:
    return thinning(g, me) or [move for worth, move in _ranked(g, me, me.agenda) if worth > 0][:3]


def any_job(g: Village, me: Player) -> list[Move]:
    """For an action that is owed, however little it is worth."""
    return [move for _, move in _ranked(g, me, me.agenda)][:3]


def meals(g: Village, me: Player) -> list[Move]:
    if jobs(g, me) or me["food"] >= g.appetite(me):
        return jobs(g, me)
    offers = [
        deal for task in me.agenda for deal in task.deals if not means.too_dear(me, [deal.pay])
    ]
    meals = [deal for deal in [*offers, *means.exchanges(g, me)] if "food" in deal.gain]
    meals.sort(key=lambda deal: _eaten_first(me, deal))
    return [Move("accept" if deal in offers else "exchange", {"deal": deal}) for deal in meals]
