"""People's choices of where notices go, and when."""

from __future__ import annotations

import asyncio
import secrets

from sqlalchemy import Connection

from parlour.engine.sentences import say
from parlour.site import ids, jobs, limits
from parlour.site.accounts import Accounts
from parlour.site.accounts.sessions import Session
from parlour.site.clocks.calendar import check_zone
from parlour.site.notices import mail, outbound, push
from parlour.site.notices.post import GREET, Post
from parlour.site.notices.wire import NewChannel, NoticeSettings, PushDevice, ShownChannel
from parlour.site.rates import Rates
from parlour.site.refusals import Refused
from parlour.store import channels, notices
from parlour.store.channels import Channel, Timetable
from parlour.store.database import Database
from parlour.store.time import DAY, now
from parlour.store.writer import Write

CONFIRM_WITHIN = 2 * DAY


class Addressing:
    def __init__(self, database: Database, post: Post, rates: Rates, accounts: Accounts) -> None:
        self._database = database
        self._post = post
        self._rates = rates
        accounts.exports["notices"] = _export
        accounts.erasures.append(lambda who: [*channels.forget(who), notices.forget(who)])

    async def show(self, user_id: str) -> NoticeSettings:
        own = await self._database.read(channels.of_user, user_id)
        timetable = await self._database.read(channels.timetable, user_id)
        return NoticeSettings(list(map(_shown, own)), timetable, self._post.mailer is not None)

    async def set_timetable(self, user_id: str, timetable: Timetable) -> None:
        check_zone(timetable.zone, "zone")
        await self._database.commit(*channels.set_timetable(user_id, timetable))

    async def add_device(self, session: Session, device: PushDevice, site_url: str) -> str:
        """A browser has one subscription, which is for whoever gave it last."""
        _check_url(device.endpoint, "endpoint")
        keys = f"{device.keys.p256dh} {device.keys.auth}"
        try:
            await asyncio.to_thread(push.encrypt, keys, b"")
        except ValueError:
            raise Refused(
                422, "bad_keys", "Those are not a browser's keys.", field="keys"
            ) from None
        channel = Channel(
            ids.new(),
            session.user_id,
            "push",
            device.endpoint,
            keys,
            site_url,
            now(),
            token=session.digest,
        )
        await self._add(channel, limits.PUSH_DEVICES, channels.remove_device(device.endpoint))
        return channel.id

    async def add(self, user_id: str, new: NewChannel, site_url: str) -> str:
        """It replaces the user's channel of that kind."""
        address, by_mail = new.address.strip(), new.kind == "mail"
        if not by_mail:
            _check_url(address, "address")
        elif self._post.mailer is None:
            raise Refused(409, "no_mail", "This site sends no mail.")
        elif not mail.is_address(address):
            raise Refused(422, "bad_address", "That is not a mail address.", field="address")
        secret = secrets.token_urlsafe(24)
        channel = Channel(
            ids.new(), user_id, new.kind, address, secret, site_url, now(), new.digest, not by_mail
        )
        await self._add(channel, 1)
        return channel.id

    async def set_digest(self, user_id: str, channel_id: str, digest: bool) -> None:
        channel = await self._own(user_id, channel_id)
        if channel.kind == "push":
            raise Refused(409, "no_digest", "A digest comes by mail or webhook.", field="digest")
        await self._database.commit(channels.set_digest(channel, digest))

    async def greet(self, user_id: str, channel_id: str) -> None:
        await self._database.commit(*self._greeting(await self._own(user_id, channel_id)))

    async def remove(self, user_id: str, channel_id: str) -> None:
        await self._database.commit(channels.remove(await self._own(user_id, channel_id)))

    async def confirm(self, proof: str) -> None:
        channel = await self._proven(proof)
        if channel is None or (not channel.confirmed and now() > channel.created + CONFIRM_WITHIN):
            raise Refused(404, "bad_link", "That link has expired. Give your address again.")
        await self._database.commit(channels.confirm(channel))

    async def unsubscribe(self, proof: str) -> None:
        """Doing it twice is no error."""
        if channel := await self._proven(proof):
            await self._database.commit(channels.remove(channel))

    async def _add(self, channel: Channel, most: int, *first: Write) -> None:
        greeting = self._greeting(channel)
        async with self._database.peers.lock("channels"):
            own = await self._database.read(channels.of_user, channel.user_id)
            alike = [old for old in own if old.kind == channel.kind]
            oldest = map(channels.remove, alike[: max(0, len(alike) + 1 - most)])
            await self._database.commit(*first, *oldest, channels.add(channel), *greeting)

    def _greeting(self, channel: Channel) -> list[Write]:
        if not channel.confirmed:
            self._rates.confirmations.spend(channel.user_id)
            self._rates.confirmations.spend(channel.address.lower())
        return jobs.at(now(), GREET, channel.id, ids.new())

    async def _own(self, user_id: str, channel_id: str) -> Channel:
        channel = await self._database.read(channels.get, channel_id)
        if channel is None or channel.user_id != user_id:
            raise Refused(404, "unknown_channel", "Your notices are not sent there.")
        return channel

    async def _proven(self, proof: str) -> Channel | None:
        channel_id, _, secret = proof.partition(".")
        channel = await self._database.read(channels.get, channel_id)
        if channel is None or channel.kind != "mail":
            return None
        return channel if secrets.compare_digest(secret.encode(), channel.secret.encode()) else None


def _check_url(url: str, field: str) -> None:
    try:
        outbound.target(url)
    except ValueError:
        why = say(
            "Give a web address, such as https://example.org/hook, of at most {n} characters.",
            n=limits.URL_LETTERS,
        )
        raise Refused(422, "bad_address", why, field=field) from None


def _shown(channel: Channel) -> ShownChannel:
    where = channel.address if channel.kind == "mail" else outbound.target(channel.address).host
    return ShownChannel(
        channel.id, channel.kind, where, channel.digest, channel.confirmed, channel.failure
    )


def _export(connection: Connection, user_id: str) -> object:
    return {
        "channels": list(map(_shown, channels.of_user(connection, user_id))),
        "timetable": channels.timetable(connection, user_id),
        "received": notices.latest(connection, user_id, limits.NOTICES_KEPT),
    }
