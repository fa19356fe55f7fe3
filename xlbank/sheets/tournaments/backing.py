"""Backing with make-up, settled monthly: the player's cut is a share of the profit's peak.

For results of any shape, Spitzer's identity gives the mean peak from each month's mean gain, and
Sparre Andersen's the chance of ending at the peak from each month's chance of being ahead.
"""

from xlbank.answers.tournaments.backing import SOON_AHEAD, Backed, UsualBacking
from xlbank.answers.values import BLOCKED
from xlbank.layout import (
    Block,
    Case,
    Fact,
    Format,
    Heading,
    Input,
    Note,
    Result,
    Sentence,
    Table,
    Working,
)
from xlbank.models.profile import Profile
from xlbank.models.schedule import CASH_GAME, MOST_BACKING_MONTHS, SCHEDULE
from xlbank.sheets.fragments import Steps, phi
from xlbank.sheets.tournaments.bands import INVERSION
from xlbank.sheets.tournaments.usual_lines import IN_CHARGE

_step = Steps("backing_")
_ROWS = MOST_BACKING_MONTHS
_FIGURES = ("profit", "peak", "clear")
_CASH = Fact("backing_is_for_cash", "[backing_is_cash]=1", Backed)
_EVENTS = Fact("backing_is_for_schedule", "[backing_is_cash]=0", Backed)


def answer() -> Sentence:
    cases = [
        Case(
            "Mend the inputs of the game that is backed to find out.",
            Fact("backing_has_faulty_game", "ISTEXT([backing_make_up])", Backed),
        ),
        Case(
            "Over [backing_months:months] you can expect [backing_player_profit:rough] and the "
            "backer [backing_backer_profit:rough]. The chance of ending in make-up is "
            "[backing_make_up_chance:chance]."
        ),
    ]
    return Sentence("backing_answer", "What would backing pay?", cases)


def blocks(profile: Profile) -> list[Block]:
    def result(name: str, label: str, format: Format, formula: str, note: str = "") -> Result:
        return Result(
            f"backing_{name}",
            label,
            format,
            f'IF(ISNUMBER([backing_peak]),{formula},"{BLOCKED}")',
            Backed,
            note=note,
            headline=name == "player_profit",
            signed=name == "backer_profit",
        )

    game = Input(
        "backing_game",
        "What is backed",
        Format.TEXT,
        note="The schedule, or the cash game on Summary.",
        auto="backing_usual_game",
        figure=False,
    )
    rough = Case(
        "These figures are rough: with so few cashes, a few prizes decide them.",
        Fact("backing_has_rough_figures", "[backing_is_rough]=1", Backed),
    )
    return [
        Heading("Backing with make-up" + ("" if profile.has("Risk") else ", for your Schedule")),
        *([game] if profile.has("Risk") else []),
        Input("backing_split", "Your share of the profit", Format.PERCENT),
        Input("backing_months", "Months that the deal lasts", Format.COUNT),
        result(
            "player_profit", "Your expected profit", Format.MONEY, "[backing_split]*[backing_peak]"
        ),
        result(
            "backer_profit",
            "The backer's",
            Format.MONEY,
            "[backing_profit]-[backing_player_profit]",
            "They pay for every loss.",
        ),
        result(
            "make_up",
            "Make-up at the end",
            Format.MONEY,
            "[backing_peak]-[backing_profit]",
            "On average: the losses that you have yet to win back.",
        ),
        result(
            "make_up_chance", "Chance of ending in make-up", Format.PERCENT, "1-[backing_clear]"
        ),
        Sentence("backing_warning", "", [rough]),
        Note(
            "Each month you get your share of any profit above the last peak. The deal starts "
            "clear, the backer never quits, and make-up is forgiven at the end."
        ),
    ]


def workings(profile: Profile) -> list[Block]:
    """These stand on Schedule's workings, beside the series' nodes, to keep formulas short.

    The cells that pick the backed game are isolated, so a fault in the other game stops nothing.
    """
    has_cash = profile.has("Risk")

    def picked(figure: str) -> Working:
        events, cash = (f"[backing_{game}_{figure}]" for game in ("events", "cash"))
        formula = f"IF({_CASH.formula},{cash},{events})" if has_cash else events
        return _step(figure, f"The backed game's {figure}", formula, isolated=True)

    ahead = "SUMIFS([backing_events_ahead:all],[backing_events_month:all],INT([smooth_months])+1)"
    is_settled_early = f"AND([smooth_months]>1,{ahead}>{SOON_AHEAD})"
    is_short = "[backing_months]<[smooth_months]"
    is_rough = f"IF(ISNUMBER([smooth_months]),OR({is_short},{is_settled_early}),FALSE)"
    is_cash = f'IF([backing_game]="{CASH_GAME}",1,0)' if has_cash else "0"
    return [
        Heading("Backing, for Staking"),
        _step("is_cash", "A cash game is backed", is_cash, isolated=True),
        _step(
            "is_rough",
            "Totals are lumpy",
            f"IF(AND({_EVENTS.formula},{is_rough}),1,0)",
            isolated=True,
            matters_if=_EVENTS,
        ),
        *map(picked, _FIGURES),
        *_schedule_deal(),
        *(_cash_deal() if has_cash else []),
    ]


def _schedule_deal() -> list[Block]:
    columns = [
        INVERSION.step(
            "backed_events", "Events", "[volume]*MIN([backing_events_month],[backing_months])"
        ),
        *INVERSION.behind("backed_behind", "[backed_events]"),
        *INVERSION.mean_gain("backed_gain", "[backed_events]", "[backed_behind_bottom]"),
    ]
    return _deal(
        "events", _EVENTS, "[monthly_profit]", columns, "1-[backed_behind]", "[cost]*[backed_gain]"
    )


def _cash_deal() -> list[Block]:
    periods = "[game_per_month]*[backing_cash_month]"
    density = "EXP(-MIN(700,[backing_z]^2/2))/SQRT(2*PI())"
    columns = [
        _step("sd", "Standard deviation", f"[game_sd]*SQRT({periods})"),
        _step("z", "Mean, in those", f"[game_earn_rate]*{periods}/[backing_sd]"),
    ]
    gain = f"[backing_sd]*([backing_z]*[backing_cash_ahead]+{density})"
    usual = Result(
        "backing_usual_game",
        "What is backed, unless you choose",
        Format.TEXT,
        f'IF({IN_CHARGE.formula},"{SCHEDULE}","{CASH_GAME}")',
        UsualBacking,
    )
    monthly = "[game_earn_rate]*[game_per_month]"
    return [usual, *_deal("cash", _CASH, monthly, columns, phi("[backing_z]"), gain)]


def _deal(
    game: str, is_backed: Fact, monthly: str, columns: list[Working], ahead: str, gain: str
) -> list[Block]:
    """The months run backwards, so that SUMPRODUCT can convolve them with the chances so far."""
    step, name = Steps(f"backing_{game}_"), f"backing_{game}"

    def at_peak(row: int) -> str:
        latest = f"[{name}_ahead:{_ROWS - row - 1}]"
        if not row:
            return latest
        before = f"[{name}_at_peak:0]:[{name}_at_peak:{row - 1}]"
        since = f"[{name}_ahead:{_ROWS - row}]:[{name}_ahead:last]"
        return f"({latest}+SUMPRODUCT({before},{since}))/{row + 1}"

    months = f"[{name}_month:all]"
    peak = f"SUMPRODUCT(({months}<=[backing_months])*[{name}_gain:all]/{months})"
    table = [
        step.numbers("month", "Month", range(_ROWS, 0, -1)),
        *columns,
        step("ahead", "Chance of being ahead", ahead),
        step("gain", "Mean profit, with a loss as zero", gain),
        step("at_peak", "Chance of being at the peak after 1, 2, … months", at_peak),
    ]
    clear = f"MAX(0,MIN(1,INDEX([{name}_at_peak:all],[backing_months])))"
    return [
        Heading(f"The deal, for {game}"),
        step("profit", "Profit to split", f"{monthly}*[backing_months]", matters_if=is_backed),
        step("peak", "Its mean peak", f"MAX([{name}_profit],{peak})", matters_if=is_backed),
        step("clear", "Chance of ending at the peak", clear, matters_if=is_backed),
        Table("Each month", _ROWS, table),
    ]
