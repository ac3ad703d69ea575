"""`parlour`, but a command that serves takes a free port, and ends once it has shown a page."""

import re
import subprocess
import sys

import httpx

command = [sys.executable, "-u", "-m", "parlour.cli", *sys.argv[1:]]
if sys.argv[1] not in ("serve", "studio", "playtest"):
    sys.exit(subprocess.call(command))

where = ["--no-browser"] if sys.argv[1] == "studio" else ["--host", "127.0.0.1"]
with subprocess.Popen([*command, *where, "--port", "0"], stdout=subprocess.PIPE, text=True) as run:
    try:
        found = (re.search(r"http://(127\.0\.0\.1|localhost):\d+\S*", line) for line in run.stdout)
        page = httpx.get(next(filter(None, found))[0], follow_redirects=True, trust_env=False)
        assert "<html" in page.raise_for_status().text
    finally:
        run.terminate()
