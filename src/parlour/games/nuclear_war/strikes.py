"""An attack: aim, defence, the spinner, the die, and clearing up."""

from parlour import Decision, Next, One, Seat, Sentence, Step, Who, action, say

from . import events
from .cards import Card, Effect, Kind
from .nations import Strike
from .spinner import BOOSTER, DIAL, DUD
from .state import Earth

CLOUD, ORBITAL_BURST, FAILURE, DUD_ROLL, NEUTRON_BOMB, POWER_STATION = range(1, 7)
PIECE_MEGATONS, PIECE_MILLIONS = 10, 2


def launch(g: Earth, seat: Seat, warhead: Card, system: int | None = None) -> "Aim":
    """Start an attack with the active delivery system, or with a deployed one."""
    nation = g.nations[seat]
    carrier = nation.active[0] if system is None else nation.systems[system].card
    g.strike = strike = Strike(seat, carrier, warhead, warhead.megatons, warhead.millions, system)
    if carrier.effect is Effect.SPLITS and warhead.megatons >= 2 * PIECE_MEGATONS:
        strike.pieces = warhead.megatons // PIECE_MEGATONS
        strike.megatons, strike.millions = PIECE_MEGATONS, PIECE_MILLIONS
    return Aim(seat)


def in_flight(g: Earth) -> Strike:
    assert g.strike is not None
    return g.strike


def in_range(g: Earth) -> list[Seat]:
    strike = in_flight(g)
    seat, kind, nation = strike.seat, strike.carrier.kind, g.nations[strike.seat]
    if kind is Kind.CANNON:
        return g.neighbours(seat)
    if kind is Kind.CRUISE and strike.system is not None:
        return [rival for rival in g.rivals(seat) if rival == nation.systems[strike.system].over]
    if kind is Kind.BOMBER and g.options.slow_bombers:
        if nation.over is None:
            return g.neighbours(seat)
        near = [nation.over] if nation.fallen else [nation.over, *g.neighbours(nation.over)]
        return [rival for rival in g.rivals(seat) if rival in near]
    return g.rivals(seat)


class Aim(Decision):
    """{seat} must choose a target."""

    def arrive(self, g: Earth) -> Next:
        targets = in_range(g)
        if not targets:
            return clear_up(g)
        return self if len(targets) > 1 else self.attack(g, targets[0])

    def targets(self, g: Earth) -> One[Seat]:
        return One(in_range(g), otherwise="That nation is out of range.", label=Who)

    @action(target=targets)
    def attack(self, g: Earth, target: Seat) -> Next:
        """Attack"""
        strike = in_flight(g)
        strike.target, strike.factor, strike.extra = target, 1, 0
        if strike.carrier.kind is Kind.BOMBER:
            g.nations[self.seat].over = target
        if not g.at_war:
            g.at_war = True
            g.emit(events.WarBegan(self.seat))
            g.tally("wars")
        g.emit(events.Launched(self.seat, target, strike.carrier, strike.warhead, strike.megatons))
        if strike.piece > 1:
            return Spin()
        g.tally("launches", self.seat)
        return Defend(target)


class Defend(Decision):
    """{seat} may try to stop the attack."""

    seconds = 15

    def arrive(self, g: Earth) -> Next:
        carrier = in_flight(g).carrier
        possible = g.nations[self.seat].held and g.at_large(lambda card: card.stops(carrier))
        return self if possible else Spin()

    def ask(self, g: Earth) -> Sentence:
        strike = in_flight(g)
        return say(
            "{seat} is sending you {n} megatons by {carrier}.",
            seat=strike.seat,
            n=strike.megatons * strike.pieces,
            carrier=strike.carrier,
        )

    def defences(self, g: Earth) -> One[Card]:
        carrier = in_flight(g).carrier
        return One(
            (card for card in g.nations[self.seat].held if card.stops(carrier)),
            otherwise="You hold no such card that can stop this attack.",
        )

    @action(card=defences)
    def intercept(self, g: Earth, card: Card) -> Next:
        """Stop the attack"""
        g.deck.discards.add([g.nations[self.seat].play(card)])
        g.emit(events.Stopped(self.seat, card, in_flight(g).carrier))
        g.tally("stopped", self.seat)
        if card.kind is Kind.ANTI_MISSILE:
            g.interceptor = self.seat
        return clear_up(g, intact=False)

    @action()
    def brace(self, g: Earth) -> Next:
        """Duck and cover"""
        return Spin()


class Spin(Step):
    def run(self, g: Earth) -> Next:
        strike = in_flight(g)
        for _ in range(2 if strike.warhead.effect is Effect.DIRTY else 1):
            sector = g.chance.pick(DIAL)
            g.emit(events.Spun(strike.seat, sector))
            if sector is BOOSTER:
                return fail(g)
            if sector is DUD:
                return carry_on(g)
            if 0 < sector.doom <= strike.megatons:
                return end_the_world(g)
            strike.factor *= sector.factor
            strike.extra += sector.extra
        return Escalate(strike.seat) if g.options.die else impact(g)


class Escalate(Decision):
    """{seat} may roll the escalation die."""

    seconds = 15

    def ask(self, g: Earth) -> Sentence:
        return say("The toll stands at {n} million. You may roll for more.", n=in_flight(g).toll)

    @action()
    def roll(self, g: Earth) -> Next:
        """Roll the die"""
        face = g.chance.roll()
        g.emit(events.Rolled(self.seat, face))
        if face == CLOUD:
            return self._malfunction(g)
        in_flight(g).extra += face
        return impact(g)

    @action()
    def refrain(self, g: Earth) -> Next:
        """Show restraint"""
        return impact(g)

    def _malfunction(self, g: Earth) -> Next:
        strike, face = in_flight(g), g.chance.roll()
        g.emit(events.Malfunctioned(self.seat, face))
        if face == ORBITAL_BURST:
            g.nations[self.seat].skips += 1
            return clear_up(g, intact=False)
        if face == FAILURE:
            return fail(g)
        if face == DUD_ROLL:
            return carry_on(g)
        if face == CLOUD:
            strike.target = self.seat
        else:
            strike.factor *= 2
        if face == POWER_STATION and strike.target is not None:
            g.nations[strike.target].skips += 1
        return impact(g)


def impact(g: Earth) -> Next:
    strike = in_flight(g)
    assert strike.target is not None
    g.kill(strike.target, strike.toll, by=strike.seat, blast=True)
    return carry_on(g)


def fail(g: Earth) -> Next:
    """Once an MX has split, there is no missile left to fail: only one piece is lost."""
    return clear_up(g, intact=False) if in_flight(g).piece == 1 else carry_on(g)


def carry_on(g: Earth) -> Next:
    strike = in_flight(g)
    if strike.piece == strike.pieces:
        return clear_up(g)
    strike.piece, strike.target = strike.piece + 1, None
    return Aim(strike.seat)


def clear_up(g: Earth, *, intact: bool = True) -> Next:
    strike, g.strike = in_flight(g), None
    seat, carrier, nation = strike.seat, strike.carrier, g.nations[strike.seat]
    spent = [] if carrier.kind is Kind.CRUISE else [strike.warhead]
    if strike.system is None:
        nation.active += spent
        if not intact or carrier.kind is not Kind.BOMBER or nation.load >= carrier.capacity:
            g.stand_down(seat, intact=intact)
    else:
        g.discard(seat, spent)
        if carrier.kind is Kind.CRUISE or (carrier.kind is Kind.SUBMARINE and not intact):
            g.dismantle(seat, strike.system)
    return None


def end_the_world(g: Earth) -> Next:
    culprit = in_flight(g).seat
    g.emit(events.WorldEnded(culprit))
    for seat in (*g.avengers, culprit):
        g.eliminate(seat)
    return g.ending(planet_gone=True)
