"""What a player has the means to do, at what price, and if not, why not."""

from collections.abc import Iterator

from parlour import Words, say
from parlour.parts import Goods, covers, ways_to_pay

from . import fences, hooks
from .components import CROPS, Card, amounts
from .farm import CELLS, MOST_FENCES, MOST_STABLES
from .hooks import Job
from .state import MOST_PEOPLE, Player, Village
from .tasks import Deal, Kind, Task

_NEXT = {"wood": ["clay"], "clay": ["stone"], "stone": []}


def prices(g: Village, me: Player, job: Job, *usual: Goods) -> list[Goods]:
    swaps = [swap for some in hooks.SWAPS(me.cards, g, me, job) for swap in some]
    costs = [*usual, *hooks.INSTEAD(me.cards, g, me, job)]
    return ways_to_pay(costs, [*swaps, *hooks.DISCOUNTS(me.cards, g, me, job)])


def affordable(me: Player, ways: list[Goods]) -> list[Goods]:
    held = me.goods | {card.id: 1 for card in me.cards}
    return [way for way in ways if covers(held, way)]


def too_dear(me: Player, ways: list[Goods]) -> Words | None:
    return None if affordable(me, ways) else say("That costs {price}.", price=amounts(ways[0]))


def room_prices(g: Village, me: Player) -> list[Goods]:
    return prices(g, me, Job("room", me.farm.material), {me.farm.material: 5, "reed": 2})


def renovation_prices(g: Village, me: Player, to: str) -> list[Goods]:
    return prices(g, me, Job("renovate", to), {to: me.rooms, "reed": 1})


def fence_prices(g: Village, me: Player, task: Task, count: int) -> list[Goods]:
    return (
        prices(g, me, Job("fence", size=count), {"wood": count}) if task.fee is None else [task.fee]
    )


def card_prices(g: Village, me: Player, task: Task, card: Card) -> list[Goods]:
    own = [task.fee or {}] if card.kind == "occupation" else [card.cost]
    return prices(g, me, Job(card.kind), *next(iter(hooks.PRICES([card], g, me)), own))


def stable_price(task: Task) -> Goods:
    return {"wood": 2} if task.fee is None else task.fee


def stable_sites(me: Player) -> list[str]:
    farm = me.farm
    return [cell for cell in CELLS if cell not in {*farm.rooms, *farm.fields, *farm.stables}]


def materials(me: Player) -> list[str]:
    if hooks.STOPS_RENOVATING(me.cards):
        return []
    return [*_NEXT[me.farm.material], *hooks.RENOVATES_TO(me.cards, me)]


def grows(place: str, crop: str) -> bool:
    return place in CELLS or hooks.FIELD_FOR([Card.named(place)]) == [crop]


def seeds(me: Player, place: str) -> list[str]:
    return [crop for crop in CROPS if me[crop] and grows(place, crop)]


def loaves(me: Player) -> list[int]:
    """The food that each grain would give, the best oven first."""
    ovens = sorted(hooks.OVENS(me.cards), reverse=True)
    return [oven.food for oven in ovens for _ in range(min(oven.most, me["grain"]))][: me["grain"]]


def layouts(g: Village, me: Player, task: Task) -> Iterator[list[str]]:
    most = MOST_FENCES - len(me.farm.fences)
    while most and not affordable(me, fence_prices(g, me, task, most)):
        most = min(most - 1, me["wood"] + me["clay"] + 3)
    return fences.rectangles(me.farm, most, task.largest or len(CELLS))


def cards_for(g: Village, me: Player, kind: Kind) -> list[Card]:
    return g.majors if kind == "major" else [card for card in me.hand if card.kind == kind]


def barred_card(g: Village, me: Player, task: Task, card: Card) -> Words | None:
    if card in hooks.NEEDS and not hooks.NEEDS([card], g, me):
        return say("{card} has a condition that you don't meet.", card=card)
    return too_dear(me, card_prices(g, me, task, card))


def exchanges(g: Village, me: Player) -> list[Deal]:
    """Those that are open at any time, without any that another beats."""
    deals = [Deal({"food": 1}, {crop: 1}) for crop in CROPS]
    for card, some in hooks.EXCHANGES.each(me.cards, g, me):
        deals += [Deal(deal.gain, deal.pay, card) for deal in some]
    best: dict[tuple[object, ...], Deal] = {}
    for deal in sorted(deals, key=lambda deal: deal.gain.get("food", 0)):
        if covers(me.goods, deal.pay):
            best[(*deal.pay.items(), *deal.gain)] = deal
    return list(best.values())


def hindrance(g: Village, me: Player, task: Task, kind: Kind) -> Words | None:
    farm = me.farm
    match kind:
        case "plow":
            if not farm.free_beside(farm.tiles):
                return say("There is no free space beside your fields.")
            return too_dear(me, [task.fee or {}])
        case "sow":
            sowable = any(seeds(me, place) for place in farm.fallow)
            return None if sowable else say("To sow, you need an empty field and a crop.")
        case "bake":
            return None if loaves(me) else say("To bake, you need grain and an oven or a fire.")
        case "reap":
            return None if task.places else say("There is nothing more to reap.")
        case "room":
            if not farm.free_beside(farm.rooms):
                return say("There is no free space beside your house.")
            return too_dear(me, room_prices(g, me))
        case "stable":
            if len(farm.stables) == MOST_STABLES or not stable_sites(me):
                return say("You can build no more stables.")
            return too_dear(me, [stable_price(task)])
        case "fence":
            possible = next(layouts(g, me, task), None)
            return (
                None
                if possible
                else say("You can't close a pasture with the fences that you can pay for.")
            )
        case "renovate":
            ways = [way for to in materials(me) for way in renovation_prices(g, me, to)]
            return too_dear(me, ways) if ways else say("Your house can't be renovated any more.")
        case "major" | "minor" | "occupation":
            possible_card = any(not barred_card(g, me, task, one) for one in cards_for(g, me, kind))
            return (
                None
                if possible_card
                else say("You have no such card that you can play and pay for.")
            )
        case "child" | "urgent_child":
            if me.people == MOST_PEOPLE:
                return say("A family has five people at most.")
            roomy = kind == "urgent_child" or me.rooms + sum(hooks.BEDS(me.cards)) > me.people
            return None if roomy else say("You need more rooms than people.")
        case "deal":
            return too_dear(me, [deal.pay for deal in task.deals])


def hindrance_to_all(g: Village, me: Player, tasks: list[Task]) -> Words | None:
    """Why none of them can be done: the first one's reason."""
    first = None
    for task in tasks:
        for kind in task.kinds:
            if (why := hindrance(g, me, task, kind)) is None:
                return None
            first = first or why
    return first
