"""Puts jsmn's one header and its licence in .deps/jsmn, for the builds that have no CMake."""

import hashlib
from pathlib import Path
from urllib.request import urlopen

FOLDER = Path(__file__).resolve().parent.parent / ".deps/jsmn"
INSTALLED = Path("/usr/include/jsmn.h")
COMMIT = "fdcef3ebf886fa210d14956d3c068a653e76a24e"  # 1.1.0, as in cmake/fetch.cmake
SHA256 = "1ed6154dedf009212a08a397e9c4ed50a0ce31d5a8301bb294e137ae3188c13b"
URL = f"https://raw.githubusercontent.com/zserge/jsmn/{COMMIT}/jsmn.h"


def download() -> bytes:
    try:
        with urlopen(URL, timeout=60) as reply:
            text: bytes = reply.read()
    except OSError as error:
        advice = f"Install libjsmn-dev, or save it in {FOLDER}."
        raise SystemExit(f"Cannot fetch {URL}: {error}. {advice}") from error
    if hashlib.sha256(text).hexdigest() != SHA256:
        raise SystemExit(f"{URL} does not have the expected checksum.")
    return text


def jsmn_header() -> Path:
    header = FOLDER / "jsmn.h"
    if not header.exists():
        text = INSTALLED.read_bytes() if INSTALLED.exists() else download()
        FOLDER.mkdir(parents=True, exist_ok=True)
        (FOLDER / "jsmn-LICENSE").write_bytes(text[: text.index(b"*/")] + b"*/\n")
        header.write_bytes(text)
    return header


if __name__ == "__main__":
    jsmn_header()
