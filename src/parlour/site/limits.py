"""Every size, count and rate that the server limits. docs/http-api.md lists them for users."""

from typing import NamedTuple

BODY_BYTES = 64 * 1024
"""Of a request's body or a socket's message."""
UPLOAD_BYTES = 3 * 1024 * 1024
"""Of a body that holds a file: a little over 2 MB, in base64."""
BODY_SECONDS = 30
HEADER_BYTES = 64 * 1024
HEADER_SECONDS = 30
RULES_SECONDS = 3
"""Of CPU time, for one call of a game's code."""
STALLED_SECONDS = 60
"""For which a table rests, if its rules have overrun twice in an hour."""
JSON_DEPTH = 32
LARGEST_NUMBER = 2**53
"""Beyond this a browser would round it."""

NAME_LETTERS = 40
"""Accents and joiners aside."""
NAME_CODE_POINTS = 120

LOG_PAGE = 100
MISSED_ENTRIES = 200
LOBBY_TABLES = 50
OWN_TABLES = 200
QUICK_MATCH_TABLES = 200
"""The newest open tables of a game, among which a match is sought."""
FINISHED_TABLES = 12
"""In "My games". The profile has the rest."""
INVITEES = 30
"""Of a table."""
BONDS = 1_000
"""A person's friends and blocked people together."""
PEOPLE_LISTED = 100
PEOPLE_FOUND = 20
LEADERS = 10
FAVOURITE_COLOURS = 3

LEAST_PLAYING_HOURS = 4
HOLIDAY_DAYS = 42
"""In any 365."""
NOTICES_KEPT = 100
PUSH_DEVICES = 10
URL_LETTERS = 2_000
DELIVERY_SECONDS = 15

USERNAME_LETTERS = (2, 40)
PASSWORD_LETTERS = (8, 256)
API_TOKENS = 50
LINK_MINUTES = {"device": 10, "reset": 24 * 60, "admin": 24 * 60, "invitation": 14 * 24 * 60}
OPEN_INVITATIONS = 5_000
REMARK_LETTERS = 1_000
"""Of a reason, a note or the announcement."""
ADMIN_PAGE = 50
REPORTS_LISTED = 200

SOCKETS_PER_ADDRESS = 10_000
SOCKET_BACKLOG = 1024 * 1024
"""Bytes that may wait for a slow reader, which is then cut off."""
QUIET_SECONDS = 20
"""A socket that is silent for twice this long is pinged, and after three times cut off."""
UNUSUAL_FRAMES = 1_000
"""Pings and parts of messages, in that time. Each 2 KB of a deflated message counts as one."""

IDLE_TABLES = 500
"""Kept in memory, beside those that someone has open."""
CACHED_TOKENS = 10_000
TRACKED_CALLERS = 50_000
FAULT_FILES = 200

CHAT_LETTERS = 500
CHAT_PAGE = 50
NOTES_LETTERS = 10_000
BUG_LETTERS = 4_000
BUGS_LISTED = 200
PLAYED_PAGE = 30
"""Of a profile's history."""

TITLE_LETTERS = 80
EVENTS_LISTED = 200
"""Tournaments, and seasons."""
LADDER = 5_000
RATING_HISTORY = 200
TROPHIES_SHOWN = 200
ARENA_GAMES = 5
"""That someone may have at once in a turn-based season."""
ROSTER_ROWS = 5_000


class Rate(NamedTuple):
    burst: int
    per_second: float


# An address may be a whole club's.
REQUESTS_PER_ADDRESS = Rate(20_000, 2_000)
GUESTS_PER_ADDRESS = Rate(5_000, 1)
SIGN_UPS_PER_ADDRESS = Rate(1_000, 0.5)
SIGN_INS_PER_ADDRESS = Rate(1_000, 2)
GUESSES_PER_USERNAME_AND_ADDRESS = Rate(10, 1 / 60)
GUESSES_PER_USERNAME = Rate(100, 0.1)
RESETS_PER_USERNAME = Rate(5, 1 / 3600)
ACCOUNT_CHANGES_PER_USER = Rate(60, 0.1)
EXPORTS_PER_USER = Rate(10, 1 / 60)
REPORTS_PER_USER = Rate(60, 1 / 30)
ACTS_PER_USER = Rate(2_000, 200)
TABLES_PER_ADDRESS = Rate(10_000, 5)
HOLIDAYS_PER_USER = Rate(20, 1 / 60)
NOTICE_CHANGES_PER_USER = Rate(30, 1 / 60)
CONFIRMATIONS = Rate(3, 1 / 3600)
"""Mails that ask to confirm an address: for each member, and to each address."""
TABLES_PER_USER = Rate(200, 0.2)
INVITATIONS_PER_USER = Rate(100, 0.05)
SEARCHES_PER_USER = Rate(100, 2)
PREFERENCES_PER_USER = Rate(60, 0.5)
CHAT_PER_USER = Rate(20, 0.5)
PAD_SAVES_PER_USER = Rate(200, 2)
HINTS_PER_USER = Rate(10, 0.2)
ENTRIES_PER_USER = Rate(30, 0.1)
BUGS_PER_USER = Rate(10, 1 / 600)
