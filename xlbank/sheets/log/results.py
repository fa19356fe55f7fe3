"""Results: what the log adds up to, under the player's filters."""

from functools import partial

from xlbank.answers.log.pooled import cash_per_month
from xlbank.answers.log.results import NO_SESSIONS, OWN_BASIS, SUM_NOISE
from xlbank.answers.log.totals import LogTotals
from xlbank.layout import (
    Alert,
    Block,
    Case,
    Cause,
    Chart,
    Charts,
    Constant,
    Fact,
    Format,
    Heading,
    Input,
    Note,
    Result,
    Sentence,
    Series,
    Sheet,
    Table,
    Title,
    folded,
)
from xlbank.models.log import Mark
from xlbank.models.profile import Profile
from xlbank.models.session import CASH as CASH_KIND
from xlbank.models.session import TOURNAMENT
from xlbank.sheets.log import (
    bankroll,
    calendar,
    compared,
    evidence,
    filters,
    findings,
    habits,
    luck,
    marks,
    sales,
    samples,
    sites,
    tables,
    tournaments,
)
from xlbank.sheets.log.contents import LogContents
from xlbank.sheets.log.curves import all_in_luck, running_profit
from xlbank.sheets.log.pooled import cash_feeds
from xlbank.sheets.log.selection import CASH, CHOSEN, COUNTED_IN, Selection, logged_as
from xlbank.sheets.log.stakes import stakes_sheet
from xlbank.sheets.log.windows import cuts, last_row

_WIDTHS = (34, 14, *[15] * 6)
# Past those stand the rates an hour and per 100 hands, for whoever wants both at once.
_MORE_RATES = (len(_WIDTHS) + 1, len(_WIDTHS) + 2)
_CHARTS = Charts(
    [
        Chart(
            "Running profit",
            "running_sessions",
            [Series("running_profit")],
            "Sessions, in date order",
            "Profit",
        ),
        Chart(
            "Profit by month",
            "by_month",
            [Series("by_month_profit")],
            "Month",
            "Profit",
            kind="bars",
        ),
    ]
)


def declare(profile: Profile) -> list[Sheet]:
    held = LogContents(profile)
    cash = folded(samples.results(), when=not held.has_kind(CASH_KIND, "Risk"))
    events = folded(
        [Heading("Tournaments"), *tournaments.ROI_RESULTS],
        when=not held.has_kind(TOURNAMENT, "Tournaments"),
    )
    is_for_events = profile.has("Tournaments") and not profile.has("Risk")
    blocks = [
        Title("Results from your log"),
        _ANSWER,
        findings.ANSWER,
        marks.warning(Mark.UNUSABLE),
        marks.room_warning(),
        *_disagreement(profile),
        _CHARTS,
        *filters.inputs(),
        compared.CHOICE,
        *_totals(held),
        *(events if is_for_events else cash),
        *_downswings(profile),
        *(cash if is_for_events else events),
        *folded(bankroll.results(profile), when=not held.has_transfers),
        *_volume_inputs(profile),
        *_tables(profile, held),
        Note(
            "A range holds the true rate 19 times in 20. What your log had no rows for is folded "
            "away: the + in the margin opens it."
        ),
    ]
    return [
        Sheet("Results", blocks, answered_by=LogTotals, widths=_WIDTHS, folded_columns=_MORE_RATES),
        Sheet("Results workings", _workings(profile), answered_by=LogTotals, workings=True),
        stakes_sheet(),
    ]


def _tables(profile: Profile, held: LogContents) -> list[Block]:
    def by_label(name: str, *said: Sentence) -> list[Block]:
        return folded([tables.by_label(name, held.labels(name)), *said], when=not held.has(name))

    def by_habit(habit: habits.Habit, is_shown: bool) -> list[Block]:
        return folded([habit.table(), findings.finding(habit.grouping.name)], when=not is_shown)

    by_buy_in = [tables.by_buy_in(held.buy_in_bands)] * profile.has("Tournaments")
    has_cash = held.has_kind(CASH_KIND, "Risk")
    return [
        *folded(by_buy_in, when=not held.has_kind(TOURNAMENT, "Tournaments")),
        *by_label("stakes"),
        *folded(
            [tables.in_big_blinds(held.labels("stakes"))],
            when=not (has_cash and held.has("stakes")),
        ),
        *by_label("game", findings.finding("game")),
        *by_label("venue", findings.finding("venue")),
        *folded([sites.table(held.labels("venue")), sites.ANSWER], when=not held.has_bonuses),
        *folded([Heading("When you win"), _rate_charts(profile, held)], when=not held.has("date")),
        *by_habit(habits.WEEKDAY, held.has("date")),
        *by_habit(habits.START, held.has("start")),
        *by_habit(habits.LENGTH, held.has_lengths),
        *folded(
            [tables.by_month(held.months), tables.by_year(held.years)], when=not held.has("date")
        ),
    ]


def _rate_charts(profile: Profile, held: LogContents) -> Charts:
    def bars(title: str, table: str, rate: str, x_title: str, y_title: str) -> Chart:
        return Chart(title, table, [Series(f"{table}_{rate}")], x_title, y_title, kind="bars")

    second = bars("Win rate by length of session", "by_length", "rate", "Length", "Win rate")
    if profile.has("Tournaments") and not held.has_lengths:
        second = bars("ROI by buy-in", "by_buy_in", "roi", "Buy-in", "ROI")
    return Charts(
        [bars("Win rate by weekday", "by_weekday", "rate", "Weekday", "Win rate"), second]
    )


def _behind_findings() -> list[Block]:
    groupings = [(habit.grouping, habit.constants) for habit in habits.HABITS]
    groupings += [(tables.LABELLED[name], []) for name in ("venue", "game")]
    return [
        Table(
            f"Behind the table by {grouping.name}",
            grouping.count,
            [*edges, *grouping.steps(), findings.scores(grouping)],
        )
        for grouping, edges in groupings
    ]


def _workings(profile: Profile) -> list[Block]:
    spare_rows = profile.log.spare_rows
    return [
        Title("Workings for Results"),
        Constant("log_spare_rows", "Spare rows that update restores", Format.COUNT, spare_rows),
        *filters.workings(),
        *calendar.workings(),
        last_row(),
        cuts(profile),
        *marks.workings(),
        *samples.workings(),
        *(block for feed in cash_feeds(profile) for block in feed.blocks()),
        *(block for basis in _bases_without_a_sheet(profile) for block in _volume(basis)),
        *([*luck.main_game(profile), *luck.workings(profile)] if profile.has("Risk") else []),
        *tournaments.workings(profile),
        *(evidence.workings(profile) if profile.has("Outlook") else []),
        *(sales.workings() if profile.has("Staking") else []),
        *bankroll.workings(profile),
        *_warnings(profile),
        *compared.workings(profile),
        *_behind_findings(),
        *findings.workings(),
        *sites.workings(),
        tables.stakes_workings(),
        *tables.time_workings(),
        *([tables.band_workings(profile)] if profile.has("Tournaments") else []),
        running_profit(),
    ]


def _totals(held: LogContents) -> list[Block]:
    hours = Result("log_hours", "Hours", Format.TENTHS, CHOSEN.sum("row_hours"))
    hands = Result("log_hands", "Hands", Format.COUNT, CHOSEN.sum("row_hands"))
    return [
        Heading("Totals"),
        Result("log_rows", "Rows", Format.COUNT, CHOSEN.count),
        Result(
            "log_profit",
            "Profit",
            Format.CENTS,
            CHOSEN.sum("row_net"),
            note="After expenses and action sold.",
            tolerance=SUM_NOISE,
            headline=True,
            signed=True,
        ),
        *folded([hours], when=not held.has("hours_played")),
        *folded([hands], when=not held.has("hands")),
        *folded(_all_ins(), when=not held.has("all_in_profit")),
    ]


def _all_ins() -> list[Block]:
    return [
        Result(
            "log_all_in_profit",
            "All-in adjusted profit",
            Format.CENTS,
            "[log_profit]-[log_all_in_luck]",
            note="A row without the figure counts at its profit.",
            tolerance=SUM_NOISE,
        ),
        Result(
            "log_all_in_luck",
            "All-in luck",
            Format.CENTS,
            all_in_luck(CHOSEN),
            note="What all-ins paid beyond their expected value.",
            tolerance=SUM_NOISE,
        ),
    ]


def _downswings(profile: Profile) -> list[Block]:
    return [
        Heading("Downswings, in date order"),
        Result(
            "log_max_drawdown",
            "Worst downswing",
            Format.CENTS,
            "MAX([row_fall:all])",
            note="From a peak to the lowest point after it.",
            tolerance=SUM_NOISE,
        ),
        Result(
            "log_current_drawdown",
            "Current downswing",
            Format.CENTS,
            "[row_fall:last]",
            note="How far you are below your peak.",
            tolerance=SUM_NOISE,
        ),
        *(luck.results() if profile.has("Risk") else []),
    ]


def _bases_without_a_sheet(profile: Profile) -> list[str]:
    covered = {feed.volume for feed in cash_feeds(profile)}
    return [basis for basis in COUNTED_IN if basis not in covered and profile.has("Risk")]


def _volume_inputs(profile: Profile) -> list[Block]:
    inputs = [
        Input(
            f"log_{basis}_per_month",
            f"{basis.capitalize()} a month",
            Format.COUNT,
            note=f"Used when the log is counted in {basis}.",
            log=f"logged_{basis}_per_month",
            personal=True,
        )
        for basis in _bases_without_a_sheet(profile)
    ]
    return [Heading("How much you play, for when Summary analyses the log"), *inputs] * bool(inputs)


def _volume(name: str) -> list[Block]:
    basis, recent = COUNTED_IN[name], f"logged_{name}_last_year"

    def volume(rows: Selection) -> str:
        return basis.all_periods(rows, f"[log_session_{name}]") + "*100" * (name == "hands")

    ever = logged_as(*OWN_BASIS)
    # Only chosen rows are told from summaries, so any hidden row may be a session.
    hidden = f"{ever.count}-[log_cash_rows]" if basis.size is None else basis.counted(ever).count
    unknown = f'IF({basis.counted(CASH).count}>0,"",IF({hidden}>0,"{NO_SESSIONS}",""))'
    return [
        *calendar.last_year(recent, volume, CASH, *OWN_BASIS),
        Result(
            f"logged_{name}_per_month",
            f"{name.capitalize()} a month, in all cash games",
            Format.GENERAL,
            f"IF([{recent}]>0,{calendar.per_month(f'[{recent}]', *OWN_BASIS)},{unknown})",
            partial(cash_per_month, name),
        ),
    ]


def _disagreement(profile: Profile) -> list[Block]:
    cases = [feed.disagrees() for feed in cash_feeds(profile)]
    cases += [tournaments.DISAGREES] * profile.has("Tournaments")
    return [Alert("log_disagrees_warning", "Typed against logged", cases)] if cases else []


def _warnings(profile: Profile) -> list[Block]:
    feeds, has_events = cash_feeds(profile), profile.has("Tournaments")
    emptied = [*(feed.filtered_out() for feed in feeds), *[tournaments.FILTERED_OUT] * has_events]
    alerts = {
        "filter": [_FILTERED],
        "stakes": [feed.partly_unread() for feed in feeds],
        "buy_in": [tournaments.UNSTAKED],
    }
    return [
        Heading("More warnings, which Summary shows"),
        *([Cause("log_emptied_warning", "Filters", emptied)] if emptied else []),
        *(marks.warning(mark) for mark in Mark if mark != Mark.UNUSABLE),
        *(Alert(f"log_{name}_warning", "Log", cases) for name, cases in alerts.items() if cases),
    ]


_HAS_PLAY = Fact("log_has_play", "[log_played_rows]>0", LogTotals)
_HAS_CHOSEN_ROWS = Fact("log_has_chosen_rows", "[log_rows]>0", LogTotals)
_IS_FILTERED = Fact("log_is_filtered", "[log_rows]<[log_played_rows]", LogTotals)
_HAS_ALL_IN_LUCK = Fact("log_has_all_in_luck", "ROUND([log_all_in_luck],2)<>0", LogTotals)
_HAS_SINGLES = Fact("log_has_single_sessions", "[log_singles]>0", LogTotals)
_IS_AT_PEAK = Fact("log_is_at_peak", "ROUND([log_current_drawdown],2)=0", LogTotals)

_FILTERED = Case(
    "Filters on Results leave rows out, from every figure that follows the log.", when=_IS_FILTERED
)
_PROFIT = "[log_profit:signed] over [log_rows:rows]"
_ANSWER = Sentence(
    "log_answer",
    "What does my log say?",
    [
        Case("Nothing yet. Type your sessions into Sessions, or import them.", unless=_HAS_PLAY),
        Case("The filters leave no rows.", unless=_HAS_CHOSEN_ROWS),
        Case(f"{_PROFIT}. All-in luck gave [log_all_in_luck:signed] of it.", when=_HAS_ALL_IN_LUCK),
        Case(f"{_PROFIT}.", unless=_HAS_SINGLES),
        Case(f"{_PROFIT}, and you are at your peak.", when=_IS_AT_PEAK),
        Case(f"{_PROFIT}, and you are [log_current_drawdown:amount] below your peak."),
    ],
)
