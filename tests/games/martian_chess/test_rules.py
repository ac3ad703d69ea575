import pytest

import parlour
from parlour import bots
from parlour.games.martian_chess.rules import Turn
from parlour.testing import arrange, log, refusal, state

LETTERS = {"P": 1, "D": 2, "Q": 3}


def position(pieces=None, players=2, captured=None, **options):
    """Seat 0 is to move. Pieces are written as in "Qa1 Pd8"."""
    match = parlour.start("martian_chess", players, seed=1, options=options)
    with arrange(match, then=Turn(0)) as g:
        if pieces:
            g.pieces = {piece[1:]: LETTERS[piece[0]] for piece in pieces.split()}
        g.captured = captured or g.captured
    return match


def play(match, moves):
    for move in moves.split():
        seat = match.active[0]
        if move == "clock":
            change = match.play(seat, "call_clock")
        else:
            change = match.play(seat, "move", start=move[:2], to=move[-2:])
    return log(change)


def moves(match):
    return [move for move in match.moves(match.active[0]) if move.action == "move"]


def ends(match, start):
    return {move.args["to"] for move in moves(match) if move.args["start"] == start}


def refused(match, move):
    return refusal(match, match.active[0], "move", start=move[:2], to=move[-2:])


def rows(match, files):
    pieces = match.view(None)["pieces"]
    return [
        "".join(".PDQ"[pieces.get(f"{file}{rank}", 0)] for file in files)
        for rank in range(8, 0, -1)
    ]


def test_two_players_begin_in_opposite_corners():
    assert " ".join(rows(position(), "abcd")) == "QQD. QDP. DPP. .... .... .PPD .PDQ .DQQ"


def test_four_players_begin_in_every_corner():
    top = ["QQD..DQQ", "QDP..PDQ", "DPP..PPD", "........"]
    assert rows(position(players=4), "abcdefgh") == top + top[::-1]


def test_anyone_may_be_drawn_to_begin():
    firsts = {parlour.start("martian_chess", 4, seed=seed).active[0] for seed in range(20)}
    assert firsts == {0, 1, 2, 3}


def test_turns_pass_to_the_left():
    match = position(players=4)
    play(match, "c3-d4 c6-d5 f6-e5 f3-e4")
    assert match.active == [0]


def test_a_pawn_moves_one_square_diagonally():
    match = position("Pb2 Pd8")
    assert ends(match, "b2") == {"a1", "c1", "a3", "c3"}
    assert refused(match, "b2-b3") == "A pawn moves one square diagonally."


def test_a_drone_moves_one_or_two_squares_along_a_rank_or_file():
    match = position("Da1 Pd8")
    assert ends(match, "a1") == {"a2", "a3", "b1", "c1"}
    assert "one or two squares" in refused(match, "a1-a4")


def test_a_queen_moves_any_distance_in_a_line():
    match = position("Qa1 Pd8")
    assert " ".join(sorted(ends(match, "a1"))) == "a2 a3 a4 a5 a6 a7 a8 b1 b2 c1 c3 d1 d4"
    assert "a rank, a file or a diagonal" in refused(match, "a1-b3")


@pytest.mark.parametrize("move", ["a4-a7", "b4-b6"])
def test_nothing_jumps(move):
    assert refused(position("Qa4 Db4 Pa5 Pb5"), move) == "No piece may jump over another."


def test_only_a_piece_in_your_zone_is_yours():
    assert "your own zone" in refused(position(), "c6-d5")


def test_a_piece_that_crosses_the_canal_changes_hands():
    match = position()
    assert play(match, "d3-d5") == ["seat 0 plays Dd3-d5, and the piece passes to seat 1."]
    assert "d7" in ends(match, "d5")


@pytest.mark.parametrize(("target", "points"), LETTERS.items())
def test_any_piece_captures_any_other_for_its_points(target, points):
    match = position(f"Pa4 Pd1 {target}b5")
    (line,) = play(match, "a4-b5")
    assert line.startswith("seat 0 plays Pa4xb5 and captures a ")
    assert match.progress().scores == [points, 0]
    assert state(match).pieces == {"d1": 1, "b5": 1}


@pytest.mark.parametrize(
    ("pieces", "move", "line", "made"),
    [
        ("Da1 Pa3", "a1-a3", "Da1+a3=Q and makes a queen.", 3),
        ("Pb2 Da3", "b2-a3", "Pb2+a3=Q and makes a queen.", 3),
        ("Pb2 Pa3", "b2-a3", "Pb2+a3=D and makes a drone.", 2),
    ],
)
def test_a_field_promotion_makes_a_piece_that_you_lack(pieces, move, line, made):
    match = position(f"{pieces} Qd8 Dc8")
    assert play(match, move) == [f"seat 0 plays {line}"]
    assert state(match).pieces == {"a3": made, "d8": 3, "c8": 2}
    assert (match.active, match.progress().scores) == ([1], [0, 0])


@pytest.mark.parametrize(
    ("pieces", "move", "why"),
    [
        ("Da1 Pa3 Qd1", "a1-a3", "only while you have no queen"),
        ("Pb2 Pa3 Dd1", "b2-a3", "only while you have no drone"),
        ("Da1 Da3", "a1-a3", "can't capture in your own zone"),
        ("Pa2 Pa3", "a2-a3", "A pawn moves one square diagonally"),
    ],
)
def test_other_merges_are_refused(pieces, move, why):
    assert why in refused(position(f"{pieces} Pd8"), move)


@pytest.mark.parametrize("target", ["", "Pa6"])
def test_a_crossing_cannot_be_undone_even_after_a_capture(target):
    match = position(f"Qa3 Pd1 Pd8 {target}")
    play(match, "a3-a6")
    assert "can't go straight back" in refused(match, "a6-a3")
    assert {"a4", "a2"} <= ends(match, "a6")


def test_the_ban_on_going_back_lasts_one_turn():
    match = position("Qa3 Pd1 Pd8")
    play(match, "a3-a6 d8-c7 d1-c2")
    assert "a3" in ends(match, "a6")


def test_with_four_players_a_crossing_may_be_undone():
    match = position("Qa3 Pd1 Pd8 Ph8 Ph1", players=4)
    play(match, "a3-a6")
    assert "a3" in ends(match, "a6")


def test_the_game_ends_when_a_zone_is_empty_and_most_points_wins():
    match = position("Qa4 Pa8", captured=[[2], [3, 1]])
    play(match, "a4-a8")
    assert (match.result.scores, match.result.winners) == ([3, 4], [1])
    assert [line.values for line in match.result.breakdown] == [[0, 3], [2, 0], [1, 1]]


def test_whoever_ends_the_game_wins_a_tie():
    match = position("Qa4 Pa8", captured=[[], [1]])
    play(match, "a4-a8")
    assert match.result.ranks == [1, 2]


def test_leaders_share_the_win_if_a_trailing_player_ends_the_game():
    match = position("Qa4 Pa8 Ph8 Ph1", players=4, captured=[[], [3], [3], []])
    play(match, "a4-a8")
    assert match.result.winners == [1, 2]


def test_partners_add_their_points_and_may_capture_from_each_other():
    match = position("Qd4 Pa8 Dh8 Ph1", players=4, captured=[[], [3], [2], []], teams=True)
    play(match, "d4-h8")
    assert (match.result.scores, match.result.winners) == ([4, 3, 4, 3], [0, 2])


SHUFFLE = "d1-c2 d8-c7 c2-d1 c7-d8 "


def test_seven_moves_after_the_callers_own_end_the_game_and_a_tie_is_a_draw():
    match = position("Pd1 Pd8")
    assert play(match, "clock") == ["seat 0 calls the clock."]
    assert refusal(match, 0, "call_clock") == "The clock is already running."
    play(match, SHUFFLE + "d1-c2 d8-c7 c2-d1")
    assert match.view(0)["moves_left"] == 1
    play(match, "c7-d8")
    assert match.result.ranks == [1, 1]


def test_a_capture_winds_the_clock_back():
    match = position("Pd1 Pd8 Qa1 Pa8")
    play(match, f"clock {SHUFFLE} a1-a8 d8-c7")
    assert match.view(0)["moves_left"] == 6


def test_the_clock_starts_by_itself_after_forty_moves_without_a_capture():
    match = position("Pd1 Pd8", captured=[[], [1]])
    assert "the clock starts" in play(match, SHUFFLE * 10)[-1]
    play(match, SHUFFLE + "d1-c2 d8-c7 c2-d1")
    assert match.result.winners == [1]


def count(match, plies):
    total, seat = 0, match.active[0]
    for move in moves(match):
        if plies > 1:
            (copy := parlour.load(match.dump())).play(seat, move)
        total += count(copy, plies - 1) if plies > 1 else 1
    return total


def test_counts_of_opening_moves():
    """Abstract Play counts 10, 104 and 1,329: unlike the publisher, it lets a capture be undone."""
    assert [count(position(), plies) for plies in (1, 2, 3)] == [10, 104, 1328]
    assert [count(position(players=4), plies) for plies in (1, 2, 3)] == [11, 122, 1353]


RANDOM_GAME = """
b2-a1/10 a6-a4/10 c1-b2/18 a7-a5/11 c3-d4/18 a5xa4/21 d2-b4/28 c7-d8/15 d4-c3/34 b8-d6/19
b2-c1/31 d6-b8/27 d1-d2/33 b6-c5/19 c1-a3/30 b7-d7/21 a3-b2/32 b8xb4/25 b1-c1/30 a8-a5/20
b2-a2/25 c5-d4/23 a2-b1/23 c8-a8/21 b4-a3/25 a5-c5/22 a4-b5/24 c5-c4/29 c4-d5/27 b5xd3/24
c1-d1/26 d5xd4/17 c3-b2/37 c6+d7/14 b1-c1/38 d7-b7/15 d4-d6/34 d6-d7/28 a3-a2/27 b7xb3/25
a2-a3/33 d7-c6/16 a3-a6/35 c6xc2/28 b3-a4/33 a8-a7/15 a4-d7/36 a6-a2/26 d3-b3/33 a7-a5/17
d2xd7/34 a5-a6/20 a2-a4/31 a6-b6/20 d1-d2/36 d7xa4/20 c1-d1/37 b6-b7/8 c2-d3/38 b7-d7/7
b3-b5/40 b5-b4/18 b2-a3/42 d7+d8/6 d1-b3/42 d8xd3/11
"""
"""Played by Abstract Play's implementation, with its count of the legal moves before each."""


def test_a_game_from_another_implementation_has_the_same_moves_and_result():
    match, before = position(), ""
    for entry in RANDOM_GAME.split():
        move, theirs = entry.split("/")
        undoings = "x" in before and "go straight back" in refused(match, before[3:] + before[:2])
        assert len(moves(match)) == int(theirs) - undoings, entry
        assert move in play(match, move)[0]
        before = move
    assert (match.result.scores, match.result.winners) == ([3, 17], [1])


def test_a_bot_that_is_ahead_runs_for_the_border():
    match = position("Da4 Qd8 Qc8", captured=[[1], []])
    match.play(0, bots.choose(match, 0, iterations=10, seed=1))
    assert match.result.winners == [0]


@pytest.mark.parametrize("iterations", [2, 5, 10, 20, 50])
def test_a_bot_does_not_call_the_clock_on_a_level_game(iterations):
    assert bots.choose(position(), 0, iterations=iterations, seed=1).action == "move"
