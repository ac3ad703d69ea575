"""Mail, through the SMTP server that the site is given."""

from __future__ import annotations

import re
from email.headerregistry import Address
from email.message import EmailMessage
from email.policy import SMTP
from email.utils import formatdate
from urllib.parse import unquote, urlsplit

from parlour.engine.sentences import say
from parlour.site import limits
from parlour.site.notices.outbound import Undelivered
from parlour.site.notices.wording import Message
from parlour.site.settings import Settings
from parlour.store.channels import Channel, Failure

_ATOM = r"[\w!#$%&'*+/=?^`{|}~-]+"
_ADDRESS = re.compile(
    rf"(?!.*=\?){_ATOM}(\.{_ATOM})*@[a-z\d-]+(\.[a-z\d-]+)+", re.ASCII | re.IGNORECASE
)
_LONGEST = 254
_PORTS = {"smtp": 587, "smtps": 465}
_LOCAL = ("localhost", "127.0.0.1", "::1")
_FOR_GOOD = 500


def is_address(text: str) -> bool:
    return len(text) <= _LONGEST and bool(_ADDRESS.fullmatch(text))


class Mailer:
    def __init__(self, settings: Settings) -> None:
        """Raises ValueError, with a line that never repeats the password."""
        try:
            self._server = urlsplit(settings.smtp or "")
            self._port = self._server.port or _PORTS[self._server.scheme]
            if self._server.scheme not in _PORTS or not self._server.hostname:
                raise ValueError
        except (KeyError, ValueError):
            raise ValueError(
                "--smtp must be a URL such as smtp://user:password@host:587."
            ) from None
        if not is_address(settings.mail_from or ""):
            raise ValueError("Mail needs a sender: give --mail-from an address.")
        if not settings.url:
            raise ValueError("Mail needs the site's address for its links: give --url.")
        self._sender = settings.mail_from or ""
        self.site_url = settings.url

    async def send(self, channel: Channel, message: Message, site: str, serial: str) -> None:
        """`serial` is the same at each attempt, so that a mailbox can drop a second copy."""
        import aiosmtplib

        server, implicit = self._server, self._server.scheme == "smtps"
        # A password never crosses a network in the clear.
        insist = True if server.username and server.hostname not in _LOCAL else None
        try:
            await aiosmtplib.send(
                self._compose(channel, message, site, serial).as_bytes(),
                sender=self._sender,
                recipients=[channel.address],
                hostname=server.hostname,
                port=self._port,
                username=unquote(server.username) if server.username else None,
                password=unquote(server.password) if server.password else None,
                use_tls=implicit,
                start_tls=False if implicit else insist,
                local_hostname=self._sender.partition("@")[2],
                timeout=limits.DELIVERY_SECONDS,
            )
        except (aiosmtplib.SMTPRecipientsRefused, aiosmtplib.SMTPDataError) as error:
            code = (
                error if isinstance(error, aiosmtplib.SMTPDataError) else error.recipients[0]
            ).code
            failure: Failure = "refused" if code >= _FOR_GOOD else "unreachable"
            raise Undelivered(failure, f"the mail server answered {code}") from None
        except (aiosmtplib.SMTPException, OSError) as error:
            raise Undelivered("unreachable", f"the mail server failed: {error}") from None

    def _compose(self, channel: Channel, message: Message, site: str, serial: str) -> EmailMessage:
        proof = f"{channel.id}.{channel.secret}"
        stop = message.render(say("To get no more mail from {site}:", site=site))
        footer = (f"-- \n{stop}", f"{self.site_url}/mail/unsubscribe#{proof}")
        # A mail that is sent only once has no secret, and nothing to unsubscribe from.
        lines = [*message.lines, *([footer] if channel.secret else [])]
        mail = EmailMessage(SMTP.clone(refold_source="none", cte_type="7bit"))
        mail["From"] = Address(_literal(site), addr_spec=self._sender)
        mail["To"] = channel.address
        mail["Subject"] = _literal(message.subject)
        mail["Date"] = formatdate(usegmt=True)
        mail["Message-ID"] = f"<{serial}.{channel.id}@{self._sender.partition('@')[2]}>"
        mail["Auto-Submitted"] = "auto-generated"
        if channel.secret:
            # Too long for one line, it would otherwise be encoded, and no longer be an address.
            mail.set_raw("List-Unsubscribe", f"<{self.site_url}/api/mail/{proof}/unsubscribe>")
            mail["List-Unsubscribe-Post"] = "List-Unsubscribe=One-Click"
        mail.set_content(
            "\n\n".join(f"{text}\n{url}" for text, url in lines), cte="quoted-printable"
        )
        return mail


def _literal(text: str) -> str:
    """In a header, `=?` would begin an encoded word, which may hide a line break."""
    return text.replace("=?", "= ?")
