"""The secrets in a folder's links. They all follow from one key in the user's own settings."""

import hmac
import os
from pathlib import Path

from xrsoccer_paper.base.files import as_fault, write_files
from xrsoccer_paper.web.versions import fingerprint

_KEY_BYTES = 32
_TOKEN_LENGTH = 32


class Keys:
    def __init__(self, folder: Path, settings: Path) -> None:
        self.folder_id = fingerprint(str(folder))
        self._path = settings / "links" / f"{self.folder_id}.key"
        self._key()  # A fault shows at the start, and not on the first page.

    def renew(self) -> None:
        """Take a new key, which ends every token so far."""
        with as_fault(str(self._path)):
            self._path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            self._path.touch(mode=0o600)
        write_files({str(self._path): os.urandom(_KEY_BYTES)})

    def token(self, scope: str) -> str:
        signature = hmac.new(self._key(), scope.encode(errors="replace"), "sha256")
        return signature.hexdigest()[:_TOKEN_LENGTH]

    def opens(self, scope: str, token: str) -> bool:
        return hmac.compare_digest(token.encode(errors="replace"), self.token(scope).encode())

    def _key(self) -> bytes:
        """Read each time, since another server on the folder may have renewed it."""
        with as_fault(str(self._path)):
            if not self._path.exists() or self._path.stat().st_size < _KEY_BYTES:
                self.renew()
            return self._path.read_bytes()
