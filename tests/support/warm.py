"""A `parlour` process, forked from one that has done the importing: that is most of a start."""

import multiprocessing
import os
import runpy
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from parlour import cli

MAIN = Path(cli.__file__).with_name("__main__.py")

_forks = multiprocessing.get_context("forkserver")
_forks.set_forkserver_preload(["tests.support.warming"])


def _run(argv, env, outputs, stdin):
    os.environ.clear()
    os.environ.update(env)
    os.dup2(stdin.fileno(), 0)
    for number, output in enumerate(outputs, 1):
        with output.open("ab") as file:
            os.dup2(file.fileno(), number)
    sys.argv, sys.stdin = argv, os.fdopen(0)
    runpy.run_path(argv[0], run_name="__main__")


class WarmProcess:
    """Runs a script, and answers as `subprocess.Popen` does."""

    def __init__(self, argv, env, stdout, stderr):
        reading, self.stdin = _forks.Pipe(duplex=False)
        args = [*map(str, argv)], env, (stdout, stderr), reading
        self._process = _forks.Process(target=_run, args=args, daemon=True)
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


def run(*words, timeout, script=MAIN):
    """Runs a command to its end, and answers as `subprocess.run` does."""
    with TemporaryDirectory() as folder:
        outputs = Path(folder, "stdout"), Path(folder, "stderr")
        process = WarmProcess([script, *words], dict(os.environ), *outputs)
        with process.stdin:
            try:
                status = process.wait(timeout)
            finally:
                process.kill()
        printed = [output.read_text(encoding="utf-8") for output in outputs]
    return subprocess.CompletedProcess(words, status, *printed)
