"""The cash rows in money: win rate, SD and interval, on the basis that the player chose."""

from collections.abc import Callable

from xlbank.answers.log.results import NO_SESSIONS, TOO_FEW
from xlbank.answers.log.samples import MOST_DEGREES, PERIOD_NAMES, SMALL_SAMPLE, CashSample
from xlbank.layout import Alert, Block, Case, Fact, Format, Heading, Input, Result
from xlbank.models.log import FEWEST_SESSIONS
from xlbank.sheets.fragments import step
from xlbank.sheets.log.selection import CASH, COUNTED_IN, Basis, Selection, on_basis

_IS_SMALL = Fact(
    "log_is_small_sample",
    f"AND([log_cash_rows]>0,[log_sample_rows]<{SMALL_SAMPLE},[log_is_tracked]=0)",
    CashSample,
)
_HAS_UNCOUNTED_ROWS = Fact("log_has_uncounted_rows", "[log_uncounted_rows]>0", CashSample)


def supports(basis: str, rows: Selection, count: str) -> str:
    """Formula: whether at least half of the `count` rows can be counted on that basis."""
    return f"{COUNTED_IN[basis].counted(rows).count}>=MAX(1,{count}/2)"


def prefers_tracked(tracked_hands: str, hands: str, singles: str) -> str:
    """Formula: the trackers' SD serves where it covers half the hands, or sessions are few."""
    return f"AND({tracked_hands}>0,OR({singles}<{FEWEST_SESSIONS},2*{tracked_hands}>={hands}))"


def tracked_degrees(tracked_hands: str) -> str:
    return f"MAX(1,INT(MIN({tracked_hands},{MOST_DEGREES})))"


def _on_basis(formula: Callable[[Basis], str]) -> str:
    return on_basis("[log_basis]", *map(formula, COUNTED_IN.values()))


def results() -> list[Block]:
    squares = _on_basis(lambda basis: basis.squares(CASH, "[log_win_rate]"))
    tracked = "SUMPRODUCT([listed_tracked:all]*[listed_blind:all]^2)/[log_tracked_hands]"
    degrees = f"IF([log_is_tracked]=1,{tracked_degrees('[log_tracked_hands]')},[log_sample_rows]-1)"
    margin = f"TINV(0.05,{degrees})*[log_sd]/SQRT([log_periods])"
    return [
        Heading("Cash games"),
        Input(
            "log_basis",
            "Count in",
            Format.GENERAL,
            note="Hands, hours or sessions.",
            auto="log_finest_basis",
            auto_mark="The finest that your log supports.",
        ),
        Result(
            "log_win_rate",
            "Win rate per [log_period]",
            Format.CENTS,
            f'IF([log_periods]>0,{_on_basis(lambda b: b.won(CASH))}/[log_periods],"{NO_SESSIONS}")',
            CashSample,
            note="In money, over the mix of stakes that you played.",
            headline=True,
            signed=True,
        ),
        *(
            Result(
                f"log_win_rate_{end}",
                f"95% interval, {end} end",
                Format.CENTS,
                f'IF(ISNUMBER([log_sd]),[log_win_rate]{sign}{margin},"{TOO_FEW}")',
                CashSample,
                note="Your true win rate is probably between these two." if end == "low" else "",
            )
            for end, sign in (("low", "-"), ("high", "+"))
        ),
        Result(
            "log_sd",
            "Standard deviation per [log_period]",
            Format.CENTS,
            f"IF([log_is_tracked]=1,SQRT({tracked}),"
            f'IF([log_sample_rows]>1,SQRT({squares}/([log_sample_rows]-1)),"{TOO_FEW}"))',
            CashSample,
            note="Your tracker's where the log has it, or else from single sessions.",
        ),
        *_warnings(),
    ]


def workings() -> list[Block]:
    is_tracked = prefers_tracked("[log_tracked_hands]", CASH.sum("row_hands"), "[log_sample_rows]")
    by_hands, by_hours = (supports(basis, CASH, "[log_cash_rows]") for basis in ("hands", "hours"))
    return [
        Heading("The cash rows"),
        step("log_cash_rows", "Cash rows chosen", CASH.count, guarded=False),
        Result(
            "log_finest_basis",
            "Finest basis that half of them support",
            Format.TEXT,
            f'IF({by_hands},"hands",IF({by_hours},"hours","sessions"))',
            CashSample,
        ),
        Result(
            "log_period",
            "Rates are per",
            Format.TEXT,
            on_basis("[log_basis]", *(f'"{name}"' for name in PERIOD_NAMES.values())),
            CashSample,
            isolated=True,
        ),
        Result(
            "log_periods",
            "So many were played",
            Format.NUMBER,
            _on_basis(lambda basis: basis.periods(CASH)),
            CashSample,
        ),
        Result(
            "log_sample_rows",
            "Sessions behind the SD",
            Format.COUNT,
            _on_basis(lambda basis: basis.counted(CASH).singles.count),
            CashSample,
        ),
        Result(
            "log_uncounted_rows",
            "Cash rows without volume",
            Format.COUNT,
            f"[log_cash_rows]-{_on_basis(lambda basis: basis.counted(CASH).count)}",
            CashSample,
        ),
        *_with_uncounted_rows(),
        step("log_tracked_hands", "Hands with a tracker's SD", "SUM([listed_tracked_hands:all])"),
        step(
            "log_is_tracked",
            "That SD is used (1 = yes)",
            f'IF(AND([log_basis]="hands",{is_tracked}),1,0)',
        ),
    ]


def _with_uncounted_rows() -> list[Block]:
    """What the other sheets take, so that a loss counts even if its hours were not noted."""
    timed = ("hands", "hours")
    hands, hours = (COUNTED_IN[name].all_periods(CASH, f"[log_session_{name}]") for name in timed)
    periods = on_basis("[log_basis]", hands, hours, "[log_periods]")
    is_whole = 'OR([log_basis]="sessions",[log_periods]=0)'
    return [
        *(
            step(
                f"log_session_{name}",
                f"What a row without {name} counts as",
                COUNTED_IN[name].session(CASH),
            )
            for name in timed
        ),
        step(
            "log_all_periods",
            "Periods played, with those rows",
            f"IF([log_uncounted_rows]>0,{periods},[log_periods])",
        ),
        step(
            "log_all_win_rate",
            "The win rate over those",
            f"IF({is_whole},[log_win_rate],{CASH.sum('row_full')}/[log_all_periods])",
        ),
    ]


def _warnings() -> list[Block]:
    small = Case(
        "Your swings in cash games are measured from [log_sample_rows:sessions]. Fewer than "
        f"{SMALL_SAMPLE} say little about them.",
        when=_IS_SMALL,
    )
    uncounted = Case(
        "The win rate on Results leaves out [log_uncounted_rows:rows] that cannot be counted in "
        "[log_basis]. Your profit has them all.",
        when=_HAS_UNCOUNTED_ROWS,
    )
    return [
        Alert("log_small_warning", "Small sample", [small]),
        Alert("log_volume_warning", "Rows without volume", [uncounted]),
    ]
