"""A site: its data folder, its database and its features, put together."""

from __future__ import annotations

from contextlib import ExitStack
from pathlib import Path

from parlour.engine import shelf
from parlour.site.accounts import Accounts
from parlour.site.accounts.departures import Departures
from parlour.site.accounts.mailed import MailedLinks
from parlour.site.accounts.members import Members
from parlour.site.arena.running import Arena
from parlour.site.arena.seasons import Seasons
from parlour.site.backups import Backups
from parlour.site.bots.turns import Turns
from parlour.site.bugs.reports import Bugs
from parlour.site.campaigns.records import Campaigns
from parlour.site.catalogue import Catalogue
from parlour.site.clocks.clocks import Clocks
from parlour.site.clocks.holidays import HolidayBook
from parlour.site.club import Club
from parlour.site.faults import Faults
from parlour.site.folder import CannotStart, claim
from parlour.site.friends.circle import Friends
from parlour.site.hints.advice import Hints
from parlour.site.hotseat.tables import Hotseats
from parlour.site.jobs import Jobs
from parlour.site.leavers.leavers import Leavers
from parlour.site.leavers.reputation import Reputations
from parlour.site.lobby.expiry import Expiry
from parlour.site.lobby.invitations import Invitations
from parlour.site.lobby.quick_match import QuickMatch
from parlour.site.moderation.moves import MoveTexts
from parlour.site.moderation.people import People
from parlour.site.moderation.reports import Reports
from parlour.site.moderation.stuck import StuckTables
from parlour.site.moderation.texts import TextKind
from parlour.site.notices import outbound
from parlour.site.notices.addressing import Addressing
from parlour.site.notices.mail import Mailer
from parlour.site.notices.notices import Notices
from parlour.site.notices.post import Post
from parlour.site.notices.turns import TableNotices
from parlour.site.preferences.keeping import Preferences
from parlour.site.presence import Presence
from parlour.site.profiles import reading
from parlour.site.rates import Rates
from parlour.site.ratings.ladders import Ladders
from parlour.site.replays.frames import Replays
from parlour.site.replays.playing_on import PlayingOn
from parlour.site.rosters.importing import Importing
from parlour.site.settings import Settings
from parlour.site.tables.following import Following
from parlour.site.tables.play import Play
from parlour.site.tables.rooms import Rooms
from parlour.site.tables.seating import Seating
from parlour.site.talk.chat import Chat
from parlour.site.talk.pads import Pads
from parlour.site.tournaments.office import Office
from parlour.store import bot_turns, bugs, hotseats, move_texts, reports, talk, time
from parlour.store.database import Database
from parlour.store.errors import StoreError
from parlour.store.places import locate


class Site:
    def __init__(self, settings: Settings) -> None:
        """Take the data folder and open the database, or raise CannotStart."""
        for path in settings.games:
            shelve(path)
        mailer = _mailer(settings)
        self.settings = settings
        self.url = settings.url
        with ExitStack() as held:
            try:
                place = locate(settings.data, settings.database)
                held.enter_context(claim(settings.data, alone=place.file is not None))
                self.database = Database(place)
            except StoreError as error:
                raise CannotStart(str(error)) from error
            held.callback(self.database.close)
            self._held = held.pop_all()
        faults = Faults(settings.data / "faults")
        self.time = time
        self.jobs = Jobs(self.database)
        self._backups = Backups(self.database, self.jobs, settings.backups)
        self.presence = Presence(self.database.peers)
        self.notices = Notices(self.database)
        self.rates = Rates(settings.rate_limits)
        self.accounts = Accounts(self.database)
        self.club = Club(self.database)
        self.texts: dict[str, TextKind] = {}
        self.playtest = settings.playtest is not None
        self.catalogue = Catalogue(settings.playtest)
        self.rooms = Rooms(self.database, self.catalogue)
        Following(self.database, self.rooms)
        self.seating = Seating(self.database, self.catalogue, self.rooms, faults)
        self.play = Play(self.database, self.rooms, faults)
        self.friends = Friends(self.database, self.accounts, self.presence)
        self.campaigns = Campaigns(self.database, self.accounts, self.rooms)
        self.preferences = Preferences(
            self.database, self.accounts, self.catalogue, self.rooms, self.jobs
        )
        self.table_invitations = Invitations(
            self.database, self.catalogue, self.rooms, self.notices, self.presence
        )
        self.accounts.on_gone.append(self.table_invitations.withdraw_all)
        self.quick_match = QuickMatch(self.database, self.seating, self.presence)
        self.expiry = Expiry(
            self.database, self.catalogue, self.rooms, self.seating, self.notices, self.jobs
        )
        self.clocks = Clocks(self.database, self.rooms, self.jobs)
        self.holidays = HolidayBook(self.database, self.accounts)
        self.leavers = Leavers(self.rooms, self.clocks)
        self.reputations = Reputations(self.database, self.rooms, self.accounts)
        self.post = Post(self.database, self.jobs, self.presence, self.club, mailer)
        self.addressing = Addressing(self.database, self.post, self.rates, self.accounts)
        TableNotices(self.database, self.rooms, self.jobs, self.presence, self.notices)
        self._turns = Turns(settings, self.database, self.rooms, self.play)
        self.rooms.on_bot_turn = self._turns.wake
        self.chat = self.texts["chat"] = Chat(self.database, self.rooms)
        self.pads = Pads(self.database)
        self.bugs = Bugs(self.database)
        self.hints = Hints(self.rooms, self._turns.pool, settings.bot_think, self.rates.hints)
        self.hotseats = Hotseats(self.catalogue, self.rooms, faults)
        self.replays = Replays(self.database, self.catalogue)
        self.playing_on = PlayingOn(self.database, self.rooms, self.replays, faults)
        self.members = Members(self.database, self.accounts, self.club, self.rates)
        self.mailed_links = MailedLinks(
            self.database, self.members.links, self.club, mailer, self.jobs
        )
        self.departures = Departures(
            self.database,
            self.accounts,
            self.rooms,
            self.seating,
            self.play,
            self.notices,
            self.jobs,
        )
        self.people = self.texts["name"] = People(
            self.database, self.accounts, self.members.links, self.departures, self.rooms
        )
        self.move_texts = self.texts["move"] = MoveTexts(self.database, self.rooms)
        self.reports = Reports(self.database, self.texts, self.notices)
        self.stuck = StuckTables(self.database, self.rooms, self.seating, self.notices)
        self.ladders = Ladders(self.database, self.rooms, self.accounts, self.jobs)
        self.seasons = Seasons(self.database, self.seating, self.club, self.jobs)
        shared = self.database, self.rooms, self.seating, self.notices, self.accounts
        Arena(*shared, self.jobs)
        self.tournaments = Office(*shared, self.club, self.jobs)
        self.importing = Importing(self.database, self.tournaments.book, self.notices)
        self.rooms.hooks.append(
            lambda draft: self.club.must_offer(draft.table.game) if draft.created else None
        )
        self.accounts.erasures.append(reports.forget)
        self.accounts.exports |= {
            "reports": reports.made_by,
            "moves_written": move_texts.written_by,
        }
        self.accounts.erasures += [talk.forget, bugs.forget, hotseats.forget]
        self.accounts.exports |= {
            "chat": talk.said_by,
            "notes": talk.noted_by,
            "bug_reports": bugs.made_by,
            "results": reading.export,
        }

    async def start(self) -> None:
        """Take up the work that was waiting when the site last stopped."""
        await self.database.peers.start()
        await self.club.load()
        await self.members.start()
        await self.clocks.uptime.beat()
        for table_id in await self.database.read(bot_turns.waiting_tables):
            self._turns.wake(table_id)
        await self._backups.start()
        await self.jobs.start()

    async def stop(self) -> None:
        await self.jobs.stop()
        await self.database.peers.stop()
        await self._turns.close()
        await self.clocks.uptime.close()
        self._held.close()


def _mailer(settings: Settings) -> Mailer | None:
    if settings.url and not outbound.is_origin(settings.url):
        raise CannotStart("--url must be an address with no path, such as https://example.org.")
    try:
        return Mailer(settings) if settings.smtp else None
    except ValueError as error:
        raise CannotStart(str(error)) from None


def shelve(path: Path) -> None:
    try:
        shelf.describe(shelf.add(path))
    except Exception as error:
        cause = " ".join(str(error).split()) or type(error).__name__
        raise CannotStart(f"Can't load the game at {path}: {cause}") from error
