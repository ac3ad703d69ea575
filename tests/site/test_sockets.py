"""The WebSocket protocol itself: frames as any client may send them, and peers that stall."""

import json
import socket
import sys
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st
from websockets.client import ClientProtocol
from websockets.exceptions import ConnectionClosed
from websockets.extensions.permessage_deflate import PerMessageDeflate
from websockets.frames import Frame, Opcode
from websockets.protocol import State
from websockets.server import ServerProtocol
from websockets.uri import parse_uri

from parlour.web import frames
from tests.site.clients import GAMES, eventually, start
from tests.support.server import PATIENCE, Server
from tests.support.sql import hold_up_writes

SMALL_LIMITS = """
from parlour.cli import main
from parlour.site import limits
limits.SOCKETS_PER_ADDRESS, limits.QUIET_SECONDS = 3, 0.3
main()
"""
parts = st.builds(
    Frame,
    st.sampled_from([Opcode.TEXT, Opcode.TEXT, Opcode.BINARY, Opcode.CONT, Opcode.PING]),
    st.builds(bytes.__mul__, st.just(b"x"), st.sampled_from([0, 1, 125, 126, 65_535, 65_536])),
    st.booleans(),
).filter(lambda frame: frame.opcode is not Opcode.PING or (frame.fin and len(frame.data) < 126))


@pytest.fixture(scope="module")
def cluster():
    """The database plays no part."""


@given(st.lists(parts.map(lambda one: one.serialize(mask=True)) | st.binary()), st.integers(1))
def test_any_bytes_in_any_pieces_are_read_as_the_library_reads_them(sent, size):
    stream, library = b"".join(sent), ServerProtocol(state=State.OPEN, max_size=256 * 1024)
    library.receive_data(stream)
    expected, message = [], b""
    for frame in library.events_received():
        if frame.opcode <= Opcode.BINARY:
            message += frame.data
            if frame.fin:
                expected, message = [*expected, message], b""
    reader, size = frames.Reader(), max(size, len(stream) // 50)
    pieces = (stream[at : at + size] for at in range(0, len(stream), size))
    assert [message for piece in pieces for message in reader.read(piece)] == expected
    assert library.state is not State.OPEN or not reader.ended


@pytest.mark.parametrize("size", [0, 125, 126, 65_535, 65_536])
def test_a_message_is_framed_as_the_library_frames_it(size):
    assert frames.text(b"x" * size) == Frame(Opcode.TEXT, b"x" * size).serialize(mask=False)


def test_a_message_in_parts_and_a_ping_are_answered(host, friend):
    page = host.open(start("tally", host, friend))
    page.socket.send(['{"type":', ' "ping"}'])
    assert page.next() == {"type": "pong"}
    assert page.socket.ping(b"there?").wait(PATIENCE)


def test_a_flood_of_pings_ends_the_socket(host, friend):
    page = host.open(start("tally", host, friend))
    with suppress(OSError):
        page.socket.socket.sendall(Frame(Opcode.PONG, b"").serialize(mask=True) * 1001)
    with pytest.raises(ConnectionClosed, match="1008"):
        page.next()


def deaf_socket(server, table):
    """It asks to follow the table, and never reads."""
    line = socket.socket()
    line.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    line.settimeout(PATIENCE)
    line.connect(("127.0.0.1", server.port))
    line.sendall(
        f"GET /api/tables/{table}/live HTTP/1.1\r\nHost: club.test\r\nUpgrade: websocket\r\n"
        f"Connection: Upgrade\r\nSec-WebSocket-Key: {'A' * 22}==\r\n"
        "Sec-WebSocket-Version: 13\r\n\r\n".encode()
    )
    return line


def test_a_peer_that_sends_but_never_reads_is_cut_off(server, host, friend):
    table = start("tally", host, friend)
    answered_at_length = json.dumps({"type": "x" * 300, "key": "k" * 100}).encode()
    burst = Frame(Opcode.TEXT, answered_at_length).serialize(mask=True) * 1000
    with deaf_socket(server, table) as line, pytest.raises(ConnectionError):  # noqa: PT012
        line.recv(1, socket.MSG_PEEK)
        for _ in range(200):
            line.sendall(burst)
    server.restart()  # Its address has used up its rate.
    assert host.move(table, "stop") == 2


def test_an_address_has_only_so_many_sockets_and_silent_ones_are_dropped(tmp_path, arrive):
    command = [sys.executable, "-c", SMALL_LIMITS]
    with Server(tmp_path, games=[GAMES / "tally.py"], command=command) as server:
        host = arrive("Host", server)
        table = host.create("tally")
        answers_pings = [host.open(table) for _ in range(2)]
        with deaf_socket(server, table) as line:
            while line.recv(4096):
                pass
        eventually(lambda: host.open(table).table)
        assert host.open(table).heard[0]["code"] == "too_many_sockets"
        assert [page.catch_up() for page in answers_pings] == [[], []]


def test_a_shutdown_finishes_and_acknowledges_the_move_under_way(tmp_path, arrive):
    with Server(tmp_path, games=[GAMES / "tally.py"]) as server:
        host, friend = arrive("Host", server), arrive("Friend", server)
        table = start("tally", host, friend)
        mover, idle, move = host.open(table), friend.open(table), host.answer(table, "stop")
        with hold_up_writes(server):
            mover.send(move)
            assert mover.socket.ping().wait(PATIENCE)
            server.process.terminate()
            with pytest.raises(ConnectionClosed, match="service restart"):
                idle.next()
        assert mover.until("ack", "refused")["seq"] == 2
        assert server.process.wait(PATIENCE) == 0


@given(st.lists(st.sampled_from([b"a", b"abc" * 99, b"xyz" * 300, b"cab" * 9000])), st.data())
def test_deflated_messages_inflate_under_any_agreed_terms(messages, data):
    afresh, bits = data.draw(st.booleans()), data.draw(st.integers(9, 15))
    deflater = frames.Deflater(PerMessageDeflate(True, afresh, 15, bits))
    browser = ClientProtocol(parse_uri("ws://club.test"), state=State.OPEN)
    browser.extensions = [PerMessageDeflate(afresh, True, bits, 15)]
    for message in messages:
        browser.receive_data(deflater.text(message) + frames.text(b"cab" * 50))
    assert [frame.data for frame in browser.events_received()][::2] == messages


def test_small_frames_cannot_inflate_without_bound():
    def deflated(size):
        terms = [PerMessageDeflate(True, True, 15, 15)]
        return Frame(Opcode.TEXT, bytes(size)).serialize(mask=True, extensions=terms)

    assert frames.Reader(deflated=True).read(deflated(9) + deflated(9000)) == [
        bytes(9),
        bytes(9000),
    ]
    for bomb in (deflated(10**7), deflated(250_000) * 500):
        reader = frames.Reader(deflated=True)
        assert sum(map(len, reader.read(bomb))) < 3_000_000
        assert reader.ended
