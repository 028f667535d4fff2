"""What `garden-odds site` does to a folder, and what it refuses."""

import pytest

from garden_engines import BadInput
from garden_widgets.app.site import build
from tests.widgets.teaching.student import notebook, write_book


def names(folder):
    found = (path for path in folder.rglob("*") if path.name != build.LISTING)
    return sorted(path.relative_to(folder).as_posix() for path in found)


def test_a_new_build_removes_the_old_one_and_nothing_else(tmp_path, monkeypatch):
    def files(edited, with_keys):
        return {"index.html": b""} | ({"teacher/key.html": b""} if with_keys else {"v/a.js": b""})

    monkeypatch.setattr(build, "site_files", files)
    (tmp_path / "CNAME").touch()
    build.write_site(tmp_path, [], with_keys=True)
    build.write_site(tmp_path, [], with_keys=False)
    assert names(tmp_path) == ["CNAME", "index.html", "v", "v/a.js"]
    (tmp_path / build.LISTING).unlink()
    with pytest.raises(BadInput, match=r"index\.html would be overwritten"):
        build.write_site(tmp_path, [], with_keys=False)
    with pytest.raises(BadInput, match="Name a folder that you can write to"):
        build.write_site(tmp_path / "CNAME", [], with_keys=False)


@pytest.mark.install
@pytest.mark.on_request
def test_a_notebook_that_a_browser_cannot_run_is_named_and_nothing_is_written(build_site, tmp_path):
    book = notebook(3)
    book["cells"].insert(4, {"cell_type": "code", "source": "import pandas"})
    write_book(tmp_path / "mine", 3, book)
    done = build_site(tmp_path / "site", "--notebooks", tmp_path / "mine")
    assert (done.returncode, (tmp_path / "site").exists()) == (2, False)
    assert "03-going-forward.ipynb: in a browser, cell 5: ModuleNotFoundError" in done.stderr


@pytest.mark.install
@pytest.mark.on_request
def test_a_cell_that_shows_another_number_in_a_browser_is_warned_of(build_site, tmp_path):
    book = notebook(3)
    code = "import numpy as np\n# display it\ndisplay(int(np.prod(np.arange(1, 16))))"
    book["cells"].insert(4, {"cell_type": "code", "source": code})
    write_book(tmp_path / "mine", 3, book)
    done = build_site(tmp_path / "site", "--notebooks", tmp_path / "mine")
    assert done.returncode == 0
    assert '"1307674368000" here, and "2004310016" in a browser' in done.stderr
