"""Runs inside Pyodide, whose Python alone can make its bytecode. It compiles /work in place."""

import importlib.util
import marshal
import re
import sys
import zipfile
from pathlib import Path

_WORK = Path("/work")
_UNCHECKED = (1).to_bytes(4, "little") + bytes(8)
_UNUSED = re.compile(
    r"(email/mime|xml/dom|xmlrpc|unittest|multiprocessing|_pyrepl|pydoc|wsgiref|dbm|doctest"
    r"|pdb|bdb|tarfile|mailbox|imaplib|poplib|smtplib|ftplib|_pydecimal|_pydatetime|_pyio|http/(cook|serv)"
    r"|optparse|argparse|pickletools|sqlite3|logging/(config|handlers)|plistlib|socketserver"
    r"|c?[pP]rofile|pstats|trace\.|turtle|wave|webbrowser|zipapp|shelve|modulefinder|configparser"
    r"|encodings/(mac|iso2022|euc|gb|big5|shift|hz|johab|cp(?!437|125)))"
)
"""Of the standard library."""


def compiled(source: bytes, name: str) -> bytes:
    """Other people's docstrings and assertions are left out."""
    code = compile(source, name, "exec", dont_inherit=True, optimize=2 * ("garden" not in name))
    return importlib.util.MAGIC_NUMBER + _UNCHECKED + marshal.dumps(code)


def main() -> None:
    for path in [*(_WORK / "app").rglob("*.py")]:
        name = path.relative_to(_WORK / "app").as_posix()
        path.with_suffix(".pyc").write_bytes(compiled(path.read_bytes(), name))
        path.unlink()
    whole = next(path for path in sys.path if path.endswith(".zip"))
    with zipfile.ZipFile(whole) as old, zipfile.ZipFile(_WORK / "stdlib.zip", "w") as new:
        for name in sorted(name for name in old.namelist() if not _UNUSED.match(name)):
            data = old.read(name)
            name, data = (
                (f"{name}c", compiled(data, name)) if name.endswith(".py") else (name, data)
            )
            new.writestr(zipfile.ZipInfo(name), data)


if __name__ == "__main__":
    main()
