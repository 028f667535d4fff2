"""Text as a short code that can travel in a link."""

import re
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode

from garden_engines.documents import MAX_FILE_BYTES
from garden_engines.errors import BadInput

LINK_FORMAT, LONGEST_CODE = 1, 8_000

_DAMAGED = "This link was cut short or altered. Copy the whole of it again."


def pack(text: str) -> str:
    squeezed = urlsafe_b64encode(zlib.compress(text.encode(), 9)).decode().rstrip("=")
    if len(code := f"{LINK_FORMAT}.{squeezed}") > LONGEST_CODE:
        raise BadInput("That is too much for a link. Save it as a file.")
    return code


def unpack(code: str) -> bytes:
    """zlib's checksum finds a changed letter."""
    found = re.fullmatch(r"([0-9]{1,3})\.([\w-]+)", code.strip(), re.ASCII)
    if not found or len(code) > LONGEST_CODE:
        raise BadInput(_DAMAGED)
    if int(found[1]) > LINK_FORMAT:
        raise BadInput("A newer Garden Odds made this link. Upgrade this one.")
    reader = zlib.decompressobj()
    try:
        data = reader.decompress(urlsafe_b64decode(found[2] + "==="), MAX_FILE_BYTES)
    except (ValueError, zlib.error):
        raise BadInput(_DAMAGED) from None
    if not reader.eof:
        raise BadInput(_DAMAGED)
    return data
