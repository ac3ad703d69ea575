"""The main part of a turn: spending the dice and the bank."""

from collections.abc import Iterator, Sequence
from random import Random

from parlour import Decision, Move, Next, One, Words, action

from . import events, hints
from .scoring import majorities, office_points, shipping_points
from .sheet import (
    CAMP,
    CONTRACTS,
    METALS,
    OFFICES,
    SETTLEMENT,
    WOOD,
    Contract,
    Office,
    Resource,
)
from .table import Table


def covers(purse: list[Resource], cost: Sequence[Resource]) -> bool:
    return len(purse) >= len(cost) and all(purse.count(each) >= cost.count(each) for each in cost)


class Spend(Decision):
    """{seat} may spend dice and banked resources."""

    terrain: Resource

    def purse(self, g: Table) -> list[Resource]:
        return g.dice.free + g.players[self.seat].bank

    def pay(self, g: Table, cost: Sequence[Resource]) -> None:
        """Dice go before the bank."""
        for resource in cost:
            if resource in g.dice.free:
                g.dice.take(resource, use="spent")
            else:
                g.players[self.seat].bank.remove(resource)

    def offices(self, g: Table) -> One[Office]:
        purse, sold = self.purse(g), [office for p in g.players for office in p.offices]

        def barred(office: Office) -> Words | None:
            if office in sold:
                return "That office has an owner."
            return None if covers(purse, office.cost) else "You lack the metals for that office."

        def worth(office: Office) -> int:
            leads = majorities(g.players)[1][self.seat] if "lead" in office.per else 0
            return office_points(g.players[self.seat], office, leads)

        return One(OFFICES, barred, otherwise="You can't pay for any free office.", note=worth)

    def had_office(self, g: Table) -> Words | None:
        return "You can buy only one office in a turn." if "office" in g.done else None

    @action(office=offices, unless=had_office)
    def buy(self, g: Table, office: Office) -> Next:
        """Buy an office"""
        self.pay(g, office.cost)
        g.players[self.seat].offices.append(office)
        g.done.append("office")
        g.latest.append(office.id)
        g.emit(events.Bought(self.seat, office))
        g.tally("offices", self.seat)
        return self

    def contracts(self, g: Table) -> One[Contract]:
        purse, gone = self.purse(g), [contract for p in g.players for contract in p.contracts]

        def barred(contract: Contract) -> Words | None:
            if contract in gone:
                return "That contract has been completed."
            return None if covers(purse, contract.cost) else "A contract must be paid in full."

        return One(CONTRACTS, barred, otherwise="You can't pay for any open contract in full.")

    def had_contract(self, g: Table) -> Words | None:
        return "You can complete only one contract in a turn." if "contract" in g.done else None

    @action(contract=contracts, unless=had_contract)
    def fulfil(self, g: Table, contract: Contract) -> Next:
        """Complete a contract"""
        self.pay(g, contract.cost)
        g.players[self.seat].contracts.append(contract)
        g.done.append("contract")
        g.latest.append(contract.id)
        g.emit(events.Fulfilled(self.seat, contract, contract.points))
        return self

    def metals(self, g: Table) -> One[Resource]:
        purse, player = self.purse(g), g.players[self.seat]

        def barred(metal: Resource) -> Words | None:
            if player.shipped[metal] == len(metal.shipping):
                return "That shipping row is full."
            return None if metal in purse else "You have none of that metal to ship."

        def scores(metal: Resource) -> list[int]:
            amounts = self.amounts(g, metal).options
            return [shipping_points(g.players, player, metal, amount) for amount in amounts]

        return One(
            METALS, barred, otherwise="Only metal for an open row can be shipped.", note=scores
        )

    def amounts(self, g: Table, metal: Resource) -> One[int]:
        room = len(metal.shipping) - g.players[self.seat].shipped[metal]
        return One(
            range(1, min(room, self.purse(g).count(metal)) + 1),
            otherwise="Spaces fill from the left, and each takes one of the row's metal.",
        )

    @action(metal=metals, amount=amounts)
    def ship(self, g: Table, metal: Resource, amount: int) -> Next:
        """Ship metal"""
        player = g.players[self.seat]
        points = shipping_points(g.players, player, metal, amount)
        self.pay(g, [metal] * amount)
        g.latest += [f"ship-{metal.id}-{player.shipped[metal] + n}" for n in range(amount)]
        player.shipped[metal] += amount
        player.shipping_points += points
        g.emit(events.Shipped(self.seat, metal, amount, points))
        g.tally("shipped", self.seat, amount)
        return self

    def ahead(self, g: Table) -> tuple[int, ...]:
        """The points of the terrain's unmarked spaces."""
        return self.terrain.claims[len(g.players[self.seat].claims[self.terrain]) :]

    def timber(self, g: Table) -> One[int]:
        ahead, held = self.ahead(g), self.purse(g).count(WOOD)

        def barred(wood: int) -> Words | None:
            if wood > held:
                return "A camp takes one wood, and a camp with a settlement two."
            return "This terrain has no room for that." if wood > len(ahead) else None

        return One(
            [1, 2],
            barred,
            otherwise="You build on the next one or two spaces of this turn's terrain.",
            note=lambda wood: sum(ahead[:wood]),
        )

    def had_build(self, g: Table) -> Words | None:
        return "You can build only once in a turn." if "build" in g.done else None

    @action(wood=timber, unless=had_build)
    def build(self, g: Table, wood: int) -> Next:
        """Build"""
        claims, land = g.players[self.seat].claims, self.terrain
        g.emit(events.Built(self.seat, land, wood, sum(self.ahead(g)[:wood])))
        self.pay(g, [WOOD] * wood)
        g.latest += [f"claim-{land.id}-{len(claims[land]) + n}" for n in range(wood)]
        claims[land] += (CAMP + SETTLEMENT)[:wood]
        g.done.append("build")
        return self

    def unspent(self, g: Table) -> One[Resource]:
        return One(g.dice.free, otherwise="You can bank only a die that you haven't used.")

    def had_bank(self, g: Table) -> Words | None:
        if not g.left(self.seat):
            return "You have no turn left to bank for."
        return "You can bank only one of your own dice in a turn." if "bank" in g.done else None

    @action(die=unspent, unless=had_bank)
    def bank(self, g: Table, die: Resource) -> Next:
        """Bank a die"""
        g.dice.take(die, use="banked")
        g.players[self.seat].bank.append(die)
        g.done.append("bank")
        g.emit(events.Banked(self.seat, die))
        g.tally("banked", self.seat)
        return self

    @action()
    def end_turn(self, g: Table) -> Next:
        g.tally("wasted", self.seat, len(g.dice.free))
        g.terrain = None
        return None

    def bargains(self, g: Table) -> Iterator[tuple[float, Sequence[Resource], Move]]:
        """For bots: each purchase, with what it is roughly worth and what it costs."""
        player, left = g.players[self.seat], g.left(self.seat)
        if not self.had_office(g):
            for office in self.offices(g).options:
                worth = office_points(player, office, 1) + hints.growth(office, left)
                yield worth, office.cost, Move("buy", {"office": office})
        if not self.had_contract(g):
            for contract in self.contracts(g).options:
                yield contract.points, contract.cost, Move("fulfil", {"contract": contract})
        for metal in self.metals(g).options:
            for amount in self.amounts(g, metal).options:
                worth = shipping_points(g.players, player, metal, amount)
                worth += hints.nearer(metal.shipping, player.shipped[metal], amount, left)
                yield worth, [metal] * amount, Move("ship", {"metal": metal, "amount": amount})
        if not self.had_build(g):
            for wood in self.timber(g).options:
                worth = sum(self.ahead(g)[:wood]) + hints.nearer(self.ahead(g), 0, wood, left)
                yield worth + wood, [WOOD] * wood, Move("build", {"wood": wood})

    def hint(self, g: Table, random: Random) -> Move:
        dice, left = g.dice.free, g.left(self.seat)
        moves = [(0.0, Move("end_turn"))]
        moves += [
            (worth - hints.outlay(cost, dice, left), m) for worth, cost, m in self.bargains(g)
        ]
        if dice and not self.had_bank(g):
            kept = hints.keenest(g.players[self.seat], dice)
            moves.append((0.6 * hints.price(kept, left), Move("bank", {"die": kept})))
        return max(moves, key=lambda move: move[0])[1]
