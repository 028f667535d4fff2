"""Where the tests keep the site's downloads and kernels. Run as a module, it makes them."""

import os

from garden_widgets.app.site import tools
from tests.games import ROOT

CACHE = {"GARDEN_ODDS_CACHE": str(ROOT / ".pytest_cache/d/site")}

if __name__ == "__main__":
    os.environ |= CACHE
    tools.downloads()
    tools.kernels()
