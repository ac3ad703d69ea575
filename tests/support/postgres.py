"""A throwaway PostgreSQL cluster, on a socket in a folder of its own."""

import hashlib
import os
import shutil
import signal
import subprocess
import tempfile
import time
from pathlib import Path

import psycopg

from scripts.servers import find

PATIENCE = 60
# Without fsync it still survives a kill, since the system keeps what was written.
QUICK = ("fsync=off", "shared_buffers=32MB", "autovacuum=off", "jit=off")


class Cluster:
    def __init__(self, settings=QUICK):
        self._settings = settings
        self._programs = find("initdb").parent
        self._folder = Path(tempfile.mkdtemp(prefix="parlour-pg-"))
        self._user = "nobody" if os.geteuid() == 0 else None  # It refuses to run as root.
        self.process = None

    def __enter__(self):
        if self._user:
            shutil.chown(self._folder, self._user)
        plain = ["--no-sync", "--auth=trust", "--username=parlour", "-E", "UTF8", "--no-locale"]
        assert self._run("initdb", *plain).wait() == 0, self._output()
        return self.start()

    def __exit__(self, *_):
        self.crash()
        shutil.rmtree(self._folder)

    def start(self):
        settings = ["listen_addresses=", f"unix_socket_directories={self._folder}", *self._settings]
        self.process = self._run("postgres", *(word for one in settings for word in ("-c", one)))
        deadline = time.monotonic() + PATIENCE
        while True:
            try:
                psycopg.connect(self.url("postgres")).close()
                return self
            except psycopg.OperationalError:
                assert self.process.poll() is None, self._output()
                assert time.monotonic() < deadline, self._output()
                time.sleep(0.05)

    def crash(self):
        """Stop at once, with no checkpoint: the next start recovers from the log."""
        self.process.send_signal(signal.SIGQUIT)
        self.process.wait()

    def url(self, name):
        return f"postgresql://parlour@/{name}?host={self._folder}"

    def database_for(self, owner):
        """The URL of a database that is made at the first call."""
        name = "site_" + hashlib.sha256(str(owner).encode()).hexdigest()[:16]
        with psycopg.connect(self.url("postgres"), autocommit=True) as admin:
            if not admin.execute("SELECT 1 FROM pg_database WHERE datname = %s", [name]).fetchone():
                admin.execute(f"CREATE DATABASE {name}")
        return self.url(name)

    def _run(self, program, *words):
        with (self._folder / "log").open("ab") as log:
            command = [self._programs / program, "-D", self._folder / "data", *words]
            return subprocess.Popen(
                command, stdout=log, stderr=log, user=self._user, cwd=self._folder
            )

    def _output(self):
        return (self._folder / "log").read_text()
