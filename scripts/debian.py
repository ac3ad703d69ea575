"""Installing Debian's packages, as root or with a `sudo` that asks no password."""

import os
import shutil
import subprocess


def succeeds(*command: str) -> bool:
    print(" ".join(command), flush=True)
    return shutil.which(command[0]) is not None and subprocess.call(command) == 0


def install(*packages: str) -> bool:
    if shutil.which("apt-get") is None:
        return False
    root = [] if os.geteuid() == 0 else ["sudo", "--non-interactive"]
    apt = [*root, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
    succeeds(*apt, "update")  # one unreachable source need not stop the install
    return succeeds(*apt, "install", "--no-install-recommends", *packages)
