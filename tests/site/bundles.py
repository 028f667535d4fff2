"""A built site's own Python, run without a browser."""

import gzip
import json
from pathlib import Path

from garden_widgets.app.site import bundle


def unpack(site, folder):
    """As `bundle.stage` left it."""
    (assets,) = site.glob("v-*")
    index, _, data = gzip.decompress((assets / "app.bin").read_bytes()).partition(b"\n")
    at = 0
    for name, size in json.loads(index):
        (folder / "app" / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / "app" / name).write_bytes(data[at : (at := at + size)])
    (folder / "stdlib.zip").write_bytes(gzip.decompress((assets / "stdlib.bin").read_bytes()))
    return folder


def call(folder, module, function, *arguments):
    """A function of a test's module that imports only the product. Its values must fit JSON."""
    source = Path(module.__file__).read_text(encoding="utf-8")
    ending = f"import json; print(json.dumps({function}(*{arguments!r})))"
    return json.loads(bundle.run(folder, f"{source}\n{ending}"))
