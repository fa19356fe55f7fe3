"""The web page's store of format 1. tests/browser opens it in the page itself."""

import json
from pathlib import Path

from tests.web.pages import previewed, upload
from xlbank.web.figures import profile_of
from xlbank.web.kept import Kept

STORE = json.loads(Path(__file__).with_name("page_1.json").read_text("utf-8"))
KEPT = Kept(rows=sorted(STORE["rows"], key=lambda row: row["order"]), **STORE["entries"])
# The file from which its first rows came. The player has since edited one, and deleted the last.
EXPORT = """Date,Stakes,Venue,Hours,Buy-in,Cash-out
02/03/2025,1/3,Lakeside,5,300,820
09/03/2025,1/3,Lakeside,4,600,0
16/03/2025,1/3,Café Royal,6.5,300,415.5
23/03/2025,1/3,Lakeside,3,300,340
"""


def test_its_rows_and_figures_are_read_whole():
    profile = profile_of(KEPT)
    assert [row.net for row in profile.sessions] == [520, -600, 115.5, 6000, -200, 410, 250]
    assert (profile.template, profile.currency) == ("poker", "EUR")
    assert (profile.live.target_risk, profile.budget.amount[0]) == (0.025, 900)


def test_its_memory_still_knows_what_was_imported_edited_and_deleted():
    again = previewed(KEPT, upload("club.csv", EXPORT.encode())).kept
    assert again.sessions == KEPT.sessions
