"""Online variations and clarifications that the tests of the rules themselves don't settle."""

import pytest

import parlour
from parlour.games.formula_d.rules import Round
from parlour.games.formula_d.turns import Shift
from parlour.testing import arrange, events, script, state
from tests.games.formula_d.races import (
    CIRCUIT,
    SAFE,
    STRAIGHT,
    TRACK,
    car,
    drive,
    end_of,
    lane,
    offered,
    race,
    roll,
    wear,
)

LINE = TRACK.qualifying_start


def test_leaving_a_corner_that_was_entered_by_an_overshoot_is_an_overshoot_too():
    ends = [
        s for s, c in enumerate(TRACK.corner_of) if c is not None and TRACK.straight[TRACK.ahead[s]]
    ]
    start = next(s for s in ends if TRACK.corner_of[lane(s, 7)] not in (None, TRACK.corner_of[s]))
    match = race((start, 3, {"stops": TRACK.owed(start, 0) - 1}))
    roll(match, 3, 7)
    drive(match, lane(start, 7))
    corner = TRACK.corner_of[car(match).space]
    roll(match, 4, 12)
    beyond = [note for space, note in offered(match).items() if TRACK.corner_of[space] != corner]
    assert beyond
    assert all(note["points"] or note["fate"] == "out" for note in beyond)


@pytest.mark.parametrize(("tyres", "survives"), [(6, True), (3, False)])
def test_tyres_that_an_overshoot_takes_are_gone_before_emergency_braking(tyres, survives):
    """Two spaces over and five to brake: three from the brakes, and four from the tyres."""
    corner = end_of(1)
    wall = [lane(corner, 3), *TRACK.exits[lane(corner, 2)]]
    blockers = [(space, 1) for space in dict.fromkeys(wall)]
    match = race((corner, 3, {"tyres": tyres}), *blockers, advanced=True)
    roll(match, 3, 7)
    drive(match, lane(corner, 2), *[SAFE] * 6)
    assert (car(match).status == "racing") == survives
    if survives:
        assert wear(match) == {"tyres": 4, "brakes": 3}


def test_an_overshoot_that_ends_a_race_leaves_no_debris_and_no_wreck():
    match = race((end_of(1), 4, {"tyres": 1, "brakes": 0}), (LINE, 1), advanced=True)
    roll(match, 4, 9)
    drive(match, lane(end_of(1), 9))
    assert (car(match).status, state(match).debris) == ("out", [])


@pytest.mark.parametrize(
    ("weather", "own", "skies"),
    [
        ("rain", "same", {"rain"}),
        ("good", "same", {"good"}),
        ("roll", "same", {"good", "rain"}),
        ("changeable", "same", {"good", "rain"}),
        ("good", "roll", {"good", "rain"}),
        ("rain", "good", {"good"}),
        ("good", "rain", {"rain"}),
    ],
)
def test_qualifying_has_its_own_weather_which_is_never_changeable(weather, own, skies):
    options = {"circuit": CIRCUIT, "advanced": True, "qualifying": True}
    options |= {"weather": weather, "qualifying_weather": own}
    sessions = (parlour.start("formula_d", 2, seed=seed, options=options) for seed in range(40))
    assert {state(match).sky for match in sessions} == skies


def test_the_weather_is_rolled_once_for_each_highest_roll_of_the_round():
    match = race((STRAIGHT, 5), (lane(STRAIGHT, -2), 5), advanced=True)
    with arrange(match, then=[Shift(0), Shift(1), Round()]) as g:
        g.sky = "changeable"
    roll(match, 5, 20)
    drive(match, lane(STRAIGHT, 20), SAFE, SAFE)
    assert state(match).sky == "changeable"
    roll(match, 5, 20, seat=1)
    change = drive(match, lane(STRAIGHT, 18), *[SAFE] * 6, seat=1)
    assert sum(event["kind"] == "WeatherRolled" for event in events(change, 0)) == 2
    assert state(match).sky == "rain"


def test_all_ten_places_score_by_the_masters_table():
    match = race(*[(lane(LINE, -behind), 4) for behind in range(10)])
    while match.result is None:
        seat = match.active[0]
        script(match, 12)
        match.play(seat, "shift", gear=4)
        home = [s for s, note in offered(match, seat=seat).items() if note["fate"] == "finishes"]
        drive(match, home[0], seat=seat)
    assert list(match.result.scores) == [1000, 720, 600, 480, 400, 320, 240, 160, 80, 40]


def test_each_driver_of_an_individual_race_has_a_box_of_their_own():
    match = race(*[(lane(STRAIGHT, 2 * n), 1) for n in range(10)], laps=2)
    with arrange(match) as g:
        for one in g.cars:
            one.space = TRACK.pit_start
        assert len({g.box_ahead(seat) for seat in g.seats}) == 10


def test_first_gear_may_leave_the_pits_only_when_second_is_unsafe():
    last = TRACK.boxes[0]
    while TRACK.in_pits[TRACK.ahead[last]]:
        last = TRACK.ahead[last]
    wall = {beyond for outlet in TRACK.exits[last] for beyond in TRACK.exits[outlet]}
    assert 1 not in offered(race((last, 1), laps=2), "shift")
    assert 1 in offered(race((last, 1), *[(space, 1) for space in wall], laps=2), "shift")
