"""Campaigns, and the solo and co-operative tables that they are mostly played at."""

from tests.site.clients import ok, refusal, start
from tests.support.sql import failing_inserts


def voyage(*people, legs=1, end="land"):
    """Play a whole game, in which the first seat sails first."""
    table = start("voyage", *people)
    finish(table, people, legs, end)
    return table


def finish(table, people, legs, end="land"):
    for leg in range(legs):
        people[leg % len(people)].move(table, "sail")
    if end:
        people[legs % len(people)].move(table, end)


def brought(*people):
    """The group's port and each one's stripes, at a new table."""
    view = people[0].look(start("voyage", *people))["view"]
    return view["port"], view["stripes"]


def campaigns(person):
    return ok(person.http.get("/api/me/campaigns/voyage"))


def test_a_group_and_each_player_carry_their_own_records(host, friend, third):
    voyage(host, friend, legs=3)
    assert brought(host, friend) == (3, [2, 1])
    assert brought(friend, host) == (3, [1, 2])
    assert brought(host, third) == (0, [2, 0])
    assert brought(host, friend, third) == (0, [2, 1, 0])
    assert brought(host) == (0, [2])


def test_the_rules_can_clear_a_record(host):
    voyage(host, legs=2)
    voyage(host, legs=1, end="sink")
    assert brought(host) == (0, [3])


def test_bots_are_no_part_of_a_group_and_carry_nothing(host):
    voyage(host, legs=2)
    view = host.look(start("voyage", host, bots=["random"]))["view"]
    assert (view["port"], view["stripes"]) == (2, [2, 0])


def test_an_unfinished_or_abandoned_game_leaves_a_campaign_untouched(host, friend):
    voyage(host, friend, legs=1)
    table = voyage(host, friend, legs=4, end=None)
    assert brought(host, friend) == (1, [1, 0])
    for person in (host, friend):
        person.do(table, "abandon")
    assert host.look(table)["result"]["outcome"] == "abandoned"
    assert brought(host, friend) == (1, [1, 0])


def test_a_campaign_is_saved_once_with_the_last_move_or_not_at_all(server, host):
    table = voyage(host, legs=2, end=None)
    last = host.answer(table, "land")
    with failing_inserts(server, "carried"):
        reply = host.post(table, "moves", **last)
    assert (reply.status_code, host.look(table)["result"], campaigns(host)) == (503, None, [])
    ok(host.post(table, "moves", **last))
    voyage(host, legs=1)
    ok(host.post(table, "moves", **last))
    assert brought(host) == (3, [3])


def test_of_overlapping_tables_the_first_to_change_a_record_prevails(host, friend):
    crew = (host, friend)
    idle, slow, quick = (start("voyage", *crew) for _ in range(3))
    finish(quick, crew, legs=1)
    finish(slow, crew, legs=4)
    finish(idle, crew, legs=0)
    # The quick table changed the port and the host's stripes, but not the friend's.
    assert brought(*crew) == (1, [1, 2])


def test_an_overlapping_table_that_changes_nothing_spoils_nothing(host):
    voyage(host, legs=1)
    idle, busy = start("voyage", host), start("voyage", host)
    finish(idle, [host], legs=0)
    finish(busy, [host], legs=2)
    assert brought(host) == (3, [3])


def test_a_member_of_a_group_can_start_its_campaign_afresh(host, friend, third):
    voyage(host, friend, legs=2)
    running = start("voyage", host, friend)
    group, own = campaigns(friend)
    assert (group["group"], own["group"]) == (["Friend", "Host"], None)
    path = f"/api/me/campaigns/voyage/{group['id']}"
    assert refusal(third.http.delete(path)) == (404, "unknown_campaign")
    assert ok(friend.http.delete(path)) == [own]
    finish(running, (host, friend), legs=1)
    assert brought(host, friend) == (0, [2, 1])


def test_a_solo_table_starts_at_once_and_is_won_or_lost(host, stranger):
    won, lost = voyage(host), voyage(host, end="sink")
    conceded = start("voyage", host)
    host.do(conceded, "concede")
    outcomes = [host.look(table)["result"]["outcome"] for table in (won, lost, conceded)]
    assert outcomes == ["won", "lost", "lost"]
    mine = {table["id"]: table["won"] for table in ok(host.http.get("/api/me/games"))}
    assert mine == {won: True, lost: False, conceded: False}
    assert ok(host.post(won, "rematch"))["status"] == "playing"


def test_a_co_operative_table_is_one_team_from_the_shelf_to_the_result(host, friend):
    shelf = {game["id"]: game["cooperative"] for game in ok(host.http.get("/api/games"))}
    assert (shelf["voyage"], shelf["tally"], shelf["greetings"]) == (True, False, False)
    table = host.create("voyage")
    [listed] = [t for t in ok(friend.http.get("/api/tables"))["open"] if t["id"] == table]
    assert listed["teams"] == host.look(table)["teams"] == [[0, 1]]
    ok(friend.post(table, "join"))
    finish(table, (host, friend), legs=1)
    result = friend.look(table)["result"]
    assert (result["outcome"], result["winners"]) == ("won", [0, 1])
    assert [ok(each.http.get("/api/me/games"))[0]["won"] for each in (host, friend)] == [True] * 2
