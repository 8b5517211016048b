"""The command in a pseudo-terminal of 80 by 24."""

import os
import re
import select
import struct
import subprocess
import sys
from contextlib import suppress

import pytest

from tests.helpers import COMMAND, process_environment

needs_posix = pytest.mark.skipif(os.name != "posix", reason="needs terminals, signals or links")

# Makes the terminal the child's own, so that Ctrl-C reaches it, and then becomes the command.
_ADOPT = (
    "import fcntl, os, signal, sys, termios; os.setsid(); fcntl.ioctl(0, termios.TIOCSCTTY, 0);"
    "signal.signal(signal.SIGINT, signal.SIG_DFL); os.execv(sys.argv[1], sys.argv[1:])"
)


class Terminal:
    def __init__(self, *args, **env):
        import fcntl
        import termios

        self._master, slave = os.openpty()
        fcntl.ioctl(slave, termios.TIOCSWINSZ, struct.pack("4H", 24, 80, 0, 0))
        self.process = subprocess.Popen(
            [sys.executable, "-c", _ADOPT, *COMMAND, *map(str, args)],
            stdin=slave,
            stdout=slave,
            stderr=slave,
            env=process_environment(TERM="xterm", PYTHONUTF8="1", **env),
        )
        os.close(slave)
        self.raw = b""

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        os.close(self._master)

    def until(self, ending):
        """What is shown up to `ending`, without colours. None waits for the command's end."""
        self.raw, text = b"", ""
        while ending is None or not text.endswith(ending):
            assert select.select([self._master], [], [], 30)[0], f"waited for {ending!r}: {text}"
            try:
                chunk = os.read(self._master, 65536)
            except OSError:
                chunk = b""
            if not chunk:
                assert ending is None, text
                break
            self.raw += chunk
            text = re.sub(r"\x1b\[[?\d;]*\w|\r", "", self.raw.decode(errors="replace"))
        return text

    def type(self, keys, until="> "):
        os.write(self._master, keys.encode())
        return self.until(until)

    def leave(self, keys):
        if keys == "\x03":
            # Python misses a Ctrl-C in the instant between showing a prompt and waiting for a key.
            for _ in range(10):
                with suppress(subprocess.TimeoutExpired):
                    os.write(self._master, b"\x03")
                    self.process.wait(3)
                    return self.until(None), self.process.returncode
        return self.type(keys, None), self.process.wait(30)
