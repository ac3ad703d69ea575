"""Web Push: encrypted for the browser (RFC 8291), and signed with the site's key (RFC 8292)."""

from __future__ import annotations

import asyncio
import base64
import hashlib
import time
from typing import Any

from msgspec import json

from parlour.site.notices.outbound import target
from parlour.site.notices.wording import Message
from parlour.store import channels
from parlour.store.channels import Channel
from parlour.store.database import Database

_KEY = "push"
_KEPT_SECONDS = 24 * 3600
_SIGNED_SECONDS = 12 * 3600
_LETTERS = 500
_AUTH_BYTES = 16


class Push:
    """Its libraries are imported at first use, in a thread: they are slow to load, and large."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._signer: Any = None

    async def public_key(self) -> str:
        signer = await self._load()
        from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

        return _encode(
            signer.public_key.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        )

    async def request(
        self, channel: Channel, message: Message, title: str, link: str
    ) -> tuple[dict[str, str], bytes]:
        """The headers and body to post. A later push about the same link replaces this one."""
        shown = json.encode({"title": title, "body": message.subject[:_LETTERS], "link": link})
        to = target(channel.address)
        claims = {
            "aud": f"{'https' if to.secure else 'http'}://{to.authority}",
            "sub": channel.site_url,
            "exp": int(time.time()) + _SIGNED_SECONDS,
        }
        signer = await self._load()
        headers = await asyncio.to_thread(signer.sign, claims) | {
            "Content-Encoding": "aes128gcm",
            "Content-Type": "application/octet-stream",
            "TTL": str(_KEPT_SECONDS),
            "Topic": hashlib.sha256(f"{channel.secret}{link}".encode()).hexdigest()[:32],
        }
        return headers, await asyncio.to_thread(encrypt, channel.secret, shown)

    async def _load(self) -> Any:
        if self._signer is not None:
            return self._signer
        async with self._database.peers.lock("push key"):
            if self._signer is None:
                pem = await self._database.read(channels.key, _KEY)
                signer = await asyncio.to_thread(_signer, pem)
                if pem is None:
                    made = signer.private_pem().decode()
                    await self._database.commit(channels.add_key(_KEY, made))
                self._signer = signer
        return self._signer


def encrypt(keys: str, plain: bytes) -> bytes:
    """`keys` are the browser's `p256dh` and `auth`, with a space between. Raises ValueError."""
    import http_ece
    from cryptography.hazmat.primitives.asymmetric import ec

    public, auth = map(_decode, keys.split(" "))
    ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), public)
    if len(auth) != _AUTH_BYTES:
        raise ValueError("the secret has the wrong length")
    once = ec.generate_private_key(ec.SECP256R1())
    return bytes(http_ece.encrypt(plain, private_key=once, dh=public, auth_secret=auth))


def _signer(pem: str | None) -> Any:
    from py_vapid import Vapid

    signer = Vapid.from_pem(pem.encode()) if pem else Vapid()
    if pem is None:
        signer.generate_keys()
    signer.conf = {"no-strict": True}  # Its own check takes no port in the site's address.
    return signer


def _encode(raw: bytes) -> str:
    return base64.urlsafe_b64encode(raw).rstrip(b"=").decode()


def _decode(text: str) -> bytes:
    return base64.urlsafe_b64decode(text + "==")
