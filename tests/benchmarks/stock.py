"""The baseline for pages: a bare canvas of 100 shapes, in Voila as it comes."""

import nbformat

from tests.browser.servers import running

BARE = """
from ipycanvas import Canvas, hold_canvas

canvas = Canvas(width=880, height=400)

def draw(x=0, y=0):
    with hold_canvas():
        canvas.clear()
        for n in range(100):
            canvas.fill_style = f"hsl({x + 3 * n}, 60%, 50%)"
            canvas.fill_circle(8 * n, 4 * n, 10)

canvas.on_client_ready(draw)
canvas.on_mouse_down(draw)
canvas
"""


def stock_voila(folder):
    kernel = {"kernelspec": {"name": "python3", "language": "python", "display_name": "Python"}}
    book = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(BARE)], metadata=kernel)
    nbformat.write(book, folder / "bare.ipynb")
    return running("voila", "bare.ipynb", "--no-browser", "--Voila.ip=127.0.0.1", cwd=folder)
