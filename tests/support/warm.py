"""A `parlour` process, forked from one that has done the importing: that is most of a start."""

import gc
import multiprocessing
import os
import runpy
import subprocess
import sys

from scripts.bundled import BUNDLED

_forks = multiprocessing.get_context("forkserver")
_forks.set_forkserver_preload(
    ["parlour.cli", "parlour.web.server", *(f"parlour.games.{game}.rules" for game in BUNDLED)]
)


def _run(argv, env, output, stdin):
    gc.freeze()
    os.environ.clear()
    os.environ.update(env)
    os.dup2(stdin.fileno(), 0)
    with output.open("ab") as file:
        os.dup2(file.fileno(), 1)
        os.dup2(file.fileno(), 2)
    sys.argv, sys.stdin = argv, os.fdopen(0)
    runpy.run_path(argv[0], run_name="__main__")


class WarmProcess:
    """Runs a script, and answers as `subprocess.Popen` does."""

    def __init__(self, argv, env, output):
        reading, self.stdin = _forks.Pipe(duplex=False)
        self._process = _forks.Process(target=_run, args=(argv, env, output, reading), daemon=True)
        with reading:
            self._process.start()
        self.pid = self._process.pid
        self.kill, self.terminate = self._process.kill, self._process.terminate

    def poll(self):
        return self._process.exitcode

    def wait(self, timeout=None):
        self._process.join(timeout)
        if self.poll() is None:
            raise subprocess.TimeoutExpired("parlour", timeout)
        return self.poll()
