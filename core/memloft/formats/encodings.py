"""Reads UTF-16 and UTF-32, which Windows tools write, as UTF-8."""

import codecs
import io
from typing import IO, Any

# The mark of little-endian UTF-32 starts with that of UTF-16.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_CHUNK_BYTES = 65_536


def in_utf8(stream: IO[bytes]) -> IO[bytes]:
    """The stream itself, unless it starts with the mark of another encoding."""
    start = stream.read(len(codecs.BOM_UTF32))
    stream.seek(0)
    for mark, encoding in _MARKS.items():
        if start.startswith(mark):
            return io.BufferedReader(_Recoded(stream, encoding))
    return stream


class _Recoded(io.RawIOBase):
    def __init__(self, stream: IO[bytes], encoding: str) -> None:
        self._stream = stream
        self._decoder = codecs.getincrementaldecoder(encoding)("replace")
        self._ready = b""

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        while not self._ready:
            chunk = self._stream.read(_CHUNK_BYTES)
            self._ready = self._decoder.decode(chunk, final=not chunk).encode()
            if not chunk:
                break
        given, self._ready = self._ready[: len(buffer)], self._ready[len(buffer) :]
        buffer[: len(given)] = given
        return len(given)
