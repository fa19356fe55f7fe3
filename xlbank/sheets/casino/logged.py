"""The log's blackjack sessions, beside what their hours should have brought."""

from xlbank.answers.casino.logged import STEPS, USUAL_HOURS, USUAL_SDS, BlackjackLog
from xlbank.answers.log.results import SUM_NOISE
from xlbank.layout import (
    GOOD,
    Block,
    Case,
    Constant,
    Fact,
    Format,
    Heading,
    Result,
    Sentence,
    Series,
    Table,
    Tile,
    by_sign,
)
from xlbank.models.log import RECENT_DAYS
from xlbank.models.session import MAX_SESSIONS, Code
from xlbank.sheets.casino.bettor import BettorCells
from xlbank.sheets.fragments import positive, step
from xlbank.sheets.log.calendar import last_day
from xlbank.sheets.log.rows.cells import DAY_SPAN
from xlbank.sheets.log.selection import Selection, chosen, labelled
from xlbank.sheets.log.windows import in_stride, strides

_ROWS = chosen(Code.BLACKJACK)
TIMED = _ROWS.where("row_hours", ">", 0)
_HAS_HOURS = Fact("blackjack_has_logged_hours", "[blackjack_logged_hours]>0", BlackjackLog)

SERIES = Series("blackjack_curve_result", "Your sessions", x="blackjack_curve_hours", tagged=True)
_PROFIT, _TONE = "[blackjack_logged_profit:signed]", by_sign("blackjack_logged_profit")
TILE = Tile(
    "casino_result_tile",
    "Your result",
    [
        Case(
            "after [blackjack_logged_expenses:money] of expenses",
            Fact("blackjack_has_logged_expenses", "[blackjack_logged_expenses]>0", BlackjackLog),
            verdict=_PROFIT,
            tone=_TONE,
        ),
        Case(
            "[blackjack_logged_rows:sessions]",
            Fact("blackjack_has_sessions", "[blackjack_logged_rows]>0", BlackjackLog),
            verdict=_PROFIT,
            tone=_TONE,
        ),
        Case("log your play on Sessions", verdict="None yet"),
    ],
)


def blackjack_labelled(dimension: str) -> Selection:
    """In a table's nth row: the blackjack sessions with the log's nth game or stakes."""
    return labelled(dimension).where("row_chosen", "=", Code.BLACKJACK)


def recent_play(rows: Selection) -> str:
    """Formula: a rank by sessions in the last days of play, and then by sessions ever."""
    start = f"({Code.BLACKJACK * DAY_SPAN}+MAX(0,{last_day(Code.BLACKJACK)}-{RECENT_DAYS}))"
    return f"{rows.where('row_dated', '>', start).count}*{MAX_SESSIONS}+{rows.count}"


def most_played(column: str, rank: str) -> str:
    """Formula: that column's cell in the row with the most `recent_play`, or "" if none has any."""
    most = f"MAX([{rank}:all])"
    return f'IF({most}>0,INDEX([{column}:all],MATCH({most},[{rank}:all],0)),"")'


def figures() -> list[Block]:
    """These figures are the same for a flat bettor and a counter."""
    return [
        Heading("Your blackjack sessions in the log"),
        Result(
            "blackjack_logged_hours", "Hours", Format.TENTHS, TIMED.sum("row_hours"), BlackjackLog
        ),
        Result(
            "blackjack_logged_result",
            "Result of those hours",
            Format.MONEY,
            TIMED.sum("row_gross"),
            BlackjackLog,
            note="At the tables, before expenses.",
            signed=True,
            tolerance=SUM_NOISE,
        ),
    ]


def comparison(bettor: BettorCells) -> list[Block]:
    return [
        Result(
            f"{bettor.name}_logged_expected",
            "Expected from your logged hours",
            Format.MONEY,
            f"{bettor.win}*[blackjack_unlisted_hours]+SUM([judged_mean:all])",
            note="Before comps and expenses. The last table has it game by game.",
            signed=True,
        ),
        Result(
            f"{bettor.name}_logged_margin",
            "Give or take",
            Format.MONEY,
            f"{USUAL_SDS}*SQRT({bettor.sd}^2*[blackjack_unlisted_hours]+SUM([judged_variance:all]))",
            note="Luck stays within this 19 times in 20.",
        ),
    ]


def answer(bettor: BettorCells) -> Sentence:
    due, margin = (f"{bettor.name}_logged_{name}" for name in ("expected", "margin"))
    against = (
        "Before expenses, [blackjack_logged_result:signed] in [blackjack_logged_hours:hours], "
        f"against an expected [{due}:signed], give or take [{margin}:rough]"
    )
    games = f"[{bettor.name}_games_text]"

    def beyond(side: int, advice: str, verdict: str) -> Case:
        gap = "-".join(["[blackjack_logged_result]", f"[{due}]"][::side])
        name = f"{bettor.name}_ran_{verdict.lower()}"
        is_beyond = Fact(name, positive(f"{gap}-[{margin}]"), bettor.subject)
        return Case(f"{against}: {advice}.{games}", is_beyond, verdict=verdict)

    cases = [
        Case("To see this, log your blackjack on Sessions, with its hours.", unless=_HAS_HOURS),
        beyond(1, "rare luck, or larger bets than you say", "Better"),
        beyond(-1, "rare bad luck, larger bets than you say, or mistakes", "Worse"),
        Case(f"{against}.{games}", verdict="Yes", tone=GOOD),
    ]
    return Sentence(f"{bettor.name}_log_answer", "Am I running as expected?", cases)


def workings() -> list[Block]:
    added = in_stride("blackjack_curve", TIMED)
    sessions = f"IF({_HAS_HOURS.formula},INT([curve_step]*[log_singles]/{STEPS}),0)"

    def running(name: str, label: str, format: Format, column: str) -> Result:
        return Result(
            f"blackjack_curve_{name}",
            label,
            format,
            f'IF({_HAS_HOURS.formula},[curve_{name}:above]+{added.sum(column)},"")',
            BlackjackLog,
            first=f'IF({_HAS_HOURS.formula},0,"")',
            tolerance=SUM_NOISE,
        )

    points = [
        Constant("blackjack_curve_step", "Point", Format.COUNT, range(STEPS + 1)),
        *strides("blackjack_curve", sessions),
        running("hours", "Hours", Format.COUNT, "row_hours"),
        running("result", "Result", Format.MONEY, "row_gross"),
    ]
    return [
        Heading("The log"),
        Result("blackjack_logged_rows", "Sessions", Format.COUNT, _ROWS.count, BlackjackLog),
        Result(
            "blackjack_logged_total",
            "Their result, with or without hours",
            Format.MONEY,
            _ROWS.sum("row_gross"),
            BlackjackLog,
            tolerance=SUM_NOISE,
        ),
        *_expenses(),
        Table("The sessions on the chart of results", STEPS + 1, points, public=False),
    ]


def _expenses() -> list[Block]:
    # A row with no result at the tables, such as a flight, is a cost but no session.
    only_costs = _ROWS.where("row_hours", "=", 0).where("row_gross", "=", 0)
    untimed = f"{_ROWS.count}-{TIMED.count}-{only_costs.count}"
    session = f"IF({_HAS_HOURS.formula},[logged_hours]/{TIMED.count},{USUAL_HOURS})"
    return [
        Result(
            "blackjack_logged_expenses",
            "Their expenses",
            Format.MONEY,
            _ROWS.sum("sessions_expenses"),
            BlackjackLog,
        ),
        Result(
            "blackjack_logged_profit",
            "Their profit",
            Format.MONEY,
            "[logged_total]-[logged_expenses]",
            BlackjackLog,
            tolerance=SUM_NOISE,
        ),
        step(
            "blackjack_all_hours",
            "Their hours, with a usual session's where none are given",
            f"[logged_hours]+({untimed})*{session}",
        ),
        Result(
            "blackjack_logged_expenses_per_hour",
            "Their expenses an hour",
            Format.CENTS,
            'IF([all_hours]>0,[logged_expenses]/[all_hours],"")',
            BlackjackLog,
            if_blocked="",
        ),
    ]
