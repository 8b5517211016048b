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
        with as_fault(str(self._path)):
            self._path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            self._path.touch(mode=0o600)
            self._key = self._path.read_bytes()
        if len(self._key) < _KEY_BYTES:
            self.renew()

    def renew(self) -> None:
        """Take a new key, which ends every token so far."""
        key = os.urandom(_KEY_BYTES)
        write_files({str(self._path): key})
        self._key = key

    def token(self, scope: str) -> str:
        signature = hmac.new(self._key, scope.encode(errors="replace"), "sha256")
        return signature.hexdigest()[:_TOKEN_LENGTH]

    def opens(self, scope: str, token: str) -> bool:
        return hmac.compare_digest(token.encode(errors="replace"), self.token(scope).encode())
