from markdown_it import MarkdownIt
from selectolax.lexbor import LexborHTMLParser

from imagespamd.training.markdown import table


def test_cells_stay_text():
    cells = ["a|b", "<b>x</b> &amp;", "![x](y) *z* `q` \\"]
    html = MarkdownIt().enable("table").render(table("ABCD", [[*cells, "two\nlines\x1b"]]))
    assert [each.text() for each in LexborHTMLParser(html).css("td")] == [*cells, "two lines"]
