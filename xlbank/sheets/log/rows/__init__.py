"""Log workings: what must be worked out for each row of Sessions, in the row of the same number.

Every formula here is paid for once a row, so whatever a SUMIFS can do is left to Results. A change
to one cell of Sessions recalculates every row of each column that rests on it. So a column reads
`row_code`, which rests on nearly all cells, only if it must. The others have a figure in unusable
rows too, and a sum of them must pick its rows.
"""

from xlbank.answers.log.results import capacity
from xlbank.layout import Constant, Format, Sheet, Table
from xlbank.models.profile import Profile
from xlbank.models.templates import LOG_WORKINGS
from xlbank.sheets.log.rows import dealings, figures, groups, kinds, labels, order


def row_workings(profile: Profile) -> Sheet:
    rows = capacity(profile)
    columns = [
        Constant("row_number", "Row of Sessions", Format.GENERAL, range(2, rows + 2)),
        *kinds.columns(profile),
        *figures.columns(),
        *order.filtered(profile),
        *labels.columns(),
        *order.by_date(),
        *groups.columns(),
        *(order.pooled() if profile.has("Risk") else []),
        *(dealings.events() if profile.has("Tournaments") else []),
        *(dealings.sales() if profile.has("Staking") else []),
        figures.mark(),
    ]
    table = Table("", rows, columns, guarded=False)
    return Sheet(LOG_WORKINGS, [table], prefix="row_", widths=[12] * len(columns), workings=True)
