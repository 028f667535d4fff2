"""What every kind of file has in common: its size, its encoding, TOML and a format number."""

import codecs
import os
import tomllib
from pathlib import Path
from typing import Any

from garden_engines.checks import quoted
from garden_engines.errors import BadInput

MAX_FILE_BYTES = 1_000_000
TOO_DEEP = "its brackets are nested too deeply. Choose another file."


def read_bytes(path: str | os.PathLike[str], mend: str = "Check the path.") -> bytes:
    """No more is read than `check_size` needs."""
    try:
        with Path(path).open("rb") as file:
            return file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise BadInput(f"{path}: {error.strerror}. {mend}") from None


def check_size(size: int, name: str) -> None:
    if size > MAX_FILE_BYTES:
        raise BadInput(
            f"{name}: the file is over the limit of {MAX_FILE_BYTES // 10**6} MB. "
            "Choose a .toml or .json file for Garden Odds."
        )


def decode(data: bytes, mend: str = "Choose a Garden Odds file, saved as plain UTF-8 text.") -> str:
    wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        text = data.decode("utf-16" if wide else "utf-8-sig")
    except UnicodeDecodeError:
        raise BadInput(f"it is not UTF-8 text. {mend}") from None
    return text.replace("\r\n", "\n").replace("\r", "\n")


def toml(text: str) -> dict[str, Any]:
    try:
        return tomllib.loads(text)
    except RecursionError:
        raise BadInput(TOO_DEEP) from None
    except ValueError as error:
        cause = str(error).replace("end of document", f"line {len(text.splitlines())}, the last")
        raise BadInput(
            f"it cannot be read: {cause}. Write each line as key = value, "
            'with words in straight "quotes" and lists in [square brackets].'
        ) from None


def check_format(version: object, newest: int) -> None:
    if isinstance(version, int) and version > newest:
        raise BadInput(
            f"format: {quoted(version)} is newer than this Garden Odds can read. Upgrade it."
        )
    if type(version) is not int or version < 1:
        raise BadInput(f"format: {quoted(version)} will not do. Write the number {newest}.")
