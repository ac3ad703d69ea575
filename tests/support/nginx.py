"""A real nginx on loopback, with the configuration that hosts are given."""

import os
import socket
import subprocess
import time
from contextlib import ExitStack
from datetime import UTC, datetime, timedelta
from pathlib import Path

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec

from scripts.servers import find
from tests.support.server import PATIENCE

GIVEN = Path(__file__).parents[2] / "deploy/nginx.conf"
_SCRATCH = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")


class Nginx:
    def __init__(self, folder, nodes):
        self._folder = Path(folder)
        self.postgres = nodes[0].postgres
        with ExitStack() as held:
            free = [held.enter_context(socket.create_server(("127.0.0.1", 0))) for _ in range(2)]
            self.plain_port, self.port = (one.getsockname()[1] for one in free)
        self.url = f"https://127.0.0.1:{self.port}"
        site = GIVEN.read_text(encoding="utf-8")
        for old, new in {
            "server 127.0.0.1:8000;": "".join(f"server 127.0.0.1:{one.port};" for one in nodes),
            "listen 80": f"listen 127.0.0.1:{self.plain_port}",
            "listen 443": f"listen 127.0.0.1:{self.port}",
            "/etc/letsencrypt/live/games.example.org": str(folder),
        }.items():
            assert old in site
            site = site.replace(old, new)
        scratch = "".join(f"{kind}_temp_path {folder}/{kind};" for kind in _SCRATCH)
        (self._folder / "nginx.conf").write_text(
            # As root, conda-forge's build looks for a group that Debian lacks.
            f"{'' if os.geteuid() else 'user root;'}"
            f"daemon off; master_process off; pid {folder}/pid; error_log {folder}/errors;"
            f"events {{}} http {{ access_log off; {scratch}\n{site} }}"
        )
        _certify(self._folder)

    def __enter__(self):
        where = ["-p", self._folder, "-c", "nginx.conf", "-e", self._folder / "errors"]
        self._process = subprocess.Popen([find("nginx"), *where])
        deadline = time.monotonic() + PATIENCE
        while not (self._folder / "pid").exists():
            assert self._process.poll() is None, (self._folder / "errors").read_text()
            assert time.monotonic() < deadline
            time.sleep(0.02)
        return self

    def __exit__(self, *_):
        self._process.kill()
        self._process.wait()


def _certify(folder):
    key, now = ec.generate_private_key(ec.SECP256R1()), datetime.now(UTC)
    name = x509.Name.from_rfc4514_string("CN=games.example.org")
    blank = x509.CertificateBuilder(name, name, key.public_key(), 1, now, now + timedelta(days=1))
    pem = serialization.Encoding.PEM
    (folder / "fullchain.pem").write_bytes(blank.sign(key, hashes.SHA256()).public_bytes(pem))
    plain = serialization.PrivateFormat.PKCS8, serialization.NoEncryption()
    (folder / "privkey.pem").write_bytes(key.private_bytes(pem, *plain))
