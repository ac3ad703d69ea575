"""A real `parlour serve` process on loopback, for tests to start, kill and restart.

with Server(tmp_path, games=[path_to_a_game]) as server:
    page.goto(server.url)
    server.kill()
    server.start()  # the same port and data folder

with Server(tmp_path, movable_clock=True) as server:
    server.advance(hours=25)  # returns once the jobs that fell due have run
"""

import os
import re
import subprocess
import sys
import time
from datetime import timedelta
from pathlib import Path

from tests.support.warm import MAIN, WarmProcess

PATIENCE = 60
PARLOUR = (sys.executable, "-m", "parlour.cli")
QUICK_BOTS = {"PARLOUR_BOT_PAUSE": "0", "PARLOUR_BOT_THINK": "0.01"}


class Server:
    warm = False
    """Whether one is a `WarmProcess`, unless it asks for another Python. Benchmarks' are not."""

    def __init__(
        self,
        folder,
        games=(),
        env=None,
        args=(),
        command=None,
        movable_clock=False,
        cluster=None,
        postgres=None,
    ):
        """Keep data and output under `folder`. `command` stands in for this Python's `parlour`.

        With a `cluster` the folder gets a database there; `postgres` is the URL of one to share.
        """
        self.data = Path(folder) / "data"
        self.port = 0
        self.process = None
        self._output = Path(folder) / "server.log"
        self._command = command or PARLOUR
        self._warm = self.warm and not (command or any(n.startswith("PYTHON") for n in env or ()))
        self._movable_clock = movable_clock
        self._ahead = self._moves = 0
        self._args = [*args, *(word for game in games for word in ("--game", game))]
        self.postgres = cluster.database_for(folder) if cluster else postgres
        if self.postgres:
            self._args += ["--database", self.postgres]
        # Each jump of a day would make a backup.
        no_backups = {"PARLOUR_BACKUPS": "0"} if movable_clock else {}
        self._env = os.environ | QUICK_BOTS | no_backups | (env or {})

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def place(self):
        from parlour.store.places import locate

        self.data.mkdir(parents=True, exist_ok=True)
        return locate(self.data, self.postgres)

    @property
    def output(self):
        """All that it has printed and logged since it was last started."""
        return self._output.read_text(encoding="utf-8", errors="replace")

    def start(self):
        """Start it, and return once it serves."""
        self._output.parent.mkdir(parents=True, exist_ok=True)
        self._output.write_bytes(b"")
        self.process = self._launch()
        deadline = time.monotonic() + PATIENCE
        while not (address := re.search(r"http://\S+:(\d+)\s", self.output)):
            if self.process.poll() is not None or time.monotonic() > deadline:
                self.kill()
                raise RuntimeError(f"The server did not start:\n{self.output}")
            time.sleep(0.02)
        self.port = int(address[1])
        return self

    def _launch(self):
        where = ["--host", "127.0.0.1", "--port", self.port, "--data", self.data]
        words = [str(word) for word in ("serve", *where, *self._args)]
        script, command = [MAIN], self._command
        if self._movable_clock:
            script = [str(Path(__file__).with_name("movable_clock.py")), str(self._ahead)]
            command = [sys.executable, "-P", *script]
        if self._warm:
            return WarmProcess([*script, *words], self._env, self._output, self._output)
        with self._output.open("ab") as output:
            return subprocess.Popen(
                [*map(str, command), *words],
                stdin=subprocess.PIPE if self._movable_clock else subprocess.DEVNULL,
                stdout=output,
                stderr=output,
                env=self._env,
            )

    def now(self):
        """Its time, in milliseconds since 1970."""
        return time.time_ns() // 1_000_000 + self._ahead

    def advance(self, **duration):
        """Move its clock on by a `timedelta`'s arguments. If it is stopped, that is downtime."""
        assert self._movable_clock, "Make the Server with movable_clock=True."
        milliseconds = timedelta(**duration) // timedelta(milliseconds=1)
        self._ahead += milliseconds
        if self.process is None or self.process.poll() is not None:
            return
        self._moves += 1
        os.write(self.process.stdin.fileno(), f"{self._moves} {milliseconds}\n".encode())
        deadline = time.monotonic() + PATIENCE
        while f"Clock move {self._moves} is done." not in self.output:
            assert time.monotonic() < deadline, f"Its jobs never ended:\n{self.output}"
            time.sleep(0.005)

    def kill(self):
        """End it without warning, as `kill -9` does."""
        self.process.kill()
        self.process.wait()
        if self.process.stdin:
            self.process.stdin.close()

    def stop(self):
        """Ask it to shut down, and return its exit status."""
        self.process.terminate()
        try:
            return self.process.wait(PATIENCE)
        finally:
            self.kill()

    def restart(self):
        self.kill()
        return self.start()

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()
