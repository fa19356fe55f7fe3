"""The bankroll that follows play: the last balance, and all that came after. No filter applies."""

from xlbank.answers.log.bankroll import BlackjackPurse, Purse
from xlbank.answers.log.results import SUM_NOISE
from xlbank.layout import Alert, Block, Case, Fact, Format, Heading, Result
from xlbank.models.profile import TYPED, Profile
from xlbank.models.session import BLACKJACK, Code
from xlbank.models.typed_rows import usual_kind
from xlbank.sheets.fragments import step
from xlbank.sheets.log.rows.cells import BLACKJACK_CODES, DAY_SPAN, ROW_SPAN
from xlbank.sheets.log.selection import PLAYED, Selection, logged_as

FOLLOWS = "It follows Sessions from your last balance there. A number typed here does not."


class PurseCells:
    """Declares the cells of one bankroll. `offset` is added to the Codes of its money rows."""

    def __init__(self, subject: type[Purse], play: Selection, offset: int = 0) -> None:
        self.subject, self.prefix, self.play, self.offset = subject, subject.prefix, play, offset
        self.transfers = _money_rows(Code.DEPOSIT + offset, Code.BONUS + offset)
        self.day, self.row = f"[{self.prefix}balance_day]", f"[{self.prefix}balance_row]"

    def bankroll(self, label: str, note: str = "") -> Result:
        def since(rows: Selection) -> str:
            next_day = f"({self.day}+1)"
            below = rows.on_days(self.day, next_day).where("row_number", ">", self.row)
            later = rows.where("sessions_date", ">=", next_day)
            return f"{below.sum('row_net')}+{later.sum('row_net')}"

        counted = f"INDEX([row_net:column],{self.row})+{since(self.play)}+{since(self.transfers)}"
        ever = f"{self.play.sum('row_net')}+{self.transfers.sum('row_net')}"
        formula = f"ROUND(IF({self.row}>0,{counted},{ever}),6)"
        name = f"{self.prefix}bankroll"
        return Result(
            name, label, Format.CENTS, formula, self.subject, note=note, tolerance=SUM_NOISE
        )

    def workings(self) -> list[Block]:
        balance, deposit = Code.BALANCE + self.offset, Code.DEPOSIT + self.offset
        above = f'COUNTIF([row_dated:all],">={(balance + 1) * DAY_SPAN}")'
        last = f"LARGE([row_dated:all],{above}+1)-{balance * DAY_SPAN}"
        below = f'COUNTIF([row_dated:all],"<{deposit * DAY_SPAN}")'
        first_deposit = f"(INT(SMALL([row_dated:all],{below}+1))-{deposit * DAY_SPAN})"
        # Play before the first deposit was paid for with money that the log does not know of.
        earlier = self.play.where("sessions_date", "<", first_deposit)
        opens = f"IF({_money_rows(deposit, deposit).count}>0,{earlier.count}=0,FALSE)"
        place = f"[{self.prefix}balance_place]"
        return [
            step(
                f"{self.prefix}balance_place",
                "Day and row of the last balance (0 if none)",
                f"IF({_money_rows(balance, balance).count}>0,{last},0)",
            ),
            step(f"{self.prefix}balance_day", "Its day", f"INT({place})"),
            step(
                f"{self.prefix}balance_row", "Its row", f"ROUND(({place}-{self.day})*{ROW_SPAN},0)"
            ),
            Result(
                f"{self.prefix}opening_bankroll",
                "The bankroll to follow, if the log gives one",
                Format.CENTS,
                f'IF(OR({self.row}>0,{opens}),MAX(0,[{self.prefix}bankroll]),"")',
                self.subject,
                tolerance=SUM_NOISE,
            ),
        ]

    def typed_over(self, name: str, label: str) -> Case:
        followed = f"{self.prefix}opening_bankroll"
        formula = f'AND([{name}_source]="{TYPED}",ISNUMBER([{followed}]))'
        return Case(
            f"Your {label} is typed in, so it no longer follows Sessions, which gives "
            f"[{followed}:money]. Updating the workbook turns your figure into a balance there, "
            "and it follows again.",
            when=Fact(f"{self.prefix}is_typed_over", formula, self.subject),
        )

    def undated(self) -> Case:
        below = [rows.where("row_number", ">", self.row) for rows in (self.play, self.transfers)]
        undated = "+".join(f"{rows.count}-{rows.having('sessions_date').count}" for rows in below)
        return Case(
            "Rows below your last balance in Sessions have no date, so they count as older and "
            "leave the bankroll alone. Give each its date.",
            when=Fact(
                f"{self.prefix}has_undated_rows",
                f"IF({self.row}>0,{undated}>0,FALSE)",
                self.subject,
            ),
        )


def _money_rows(low: int, high: int) -> Selection:
    from_low = Selection().where("row_dated", ">=", low * DAY_SPAN)
    return from_low.where("row_dated", "<", (high + 1) * DAY_SPAN)


_BLACKJACK = PurseCells(BlackjackPurse, logged_as(Code.BLACKJACK), BLACKJACK_CODES)


def _main(profile: Profile) -> PurseCells:
    if usual_kind(profile.template) == BLACKJACK:
        return PurseCells(Purse, PLAYED)
    return PurseCells(Purse, logged_as(Code.ONLINE, "[log_last_code_of_play]"))


def _has_two(profile: Profile) -> bool:
    return profile.has("Blackjack") and usual_kind(profile.template) != BLACKJACK


def results(profile: Profile) -> list[Block]:
    totals = {
        "deposits": logged_as(Code.DEPOSIT).sum("row_net"),
        "withdrawals": f"0-{logged_as(Code.WITHDRAWAL).sum('row_net')}",
        "bonuses": logged_as(Code.BONUS).sum("row_net"),
    }
    note = "Your last balance and all that came after it; with no balance, the sum of every row."
    apart = "From the rows whose Kind or Game is blackjack."
    return [
        Heading("Money in and out, whatever the filters"),
        *(Result(f"log_{name}", name.capitalize(), Format.CENTS, f) for name, f in totals.items()),
        _main(profile).bankroll("Bankroll", note),
        *([_BLACKJACK.bankroll("Blackjack bankroll", apart)] if _has_two(profile) else []),
    ]


def workings(profile: Profile) -> list[Block]:
    main = _main(profile)
    blocks: list[Block] = [Heading("The bankroll"), *main.workings()]
    if usual_kind(profile.template) == BLACKJACK:
        typed_over = [main.typed_over("blackjack_bankroll", "bankroll")]
        name, formula = "log_blackjack_opening_bankroll", "[log_opening_bankroll]"
        blocks.append(
            Result(
                name,
                "So for Blackjack",
                Format.CENTS,
                formula,
                lambda p: Purse.of(p).opening_bankroll,
                tolerance=SUM_NOISE,
            )
        )
    else:
        typed_over = [main.typed_over("bankroll", "bankroll")]
        apart = _money_rows(Code.DEPOSIT + BLACKJACK_CODES, Code.BALANCE + BLACKJACK_CODES)
        formula = f"IF({apart.count}>0,{Code.TOURNAMENT},{Code.BLACKJACK})"
        blocks.append(step("log_last_code_of_play", "Last kind of play that moves it", formula))
    if _has_two(profile):
        typed_over.append(_BLACKJACK.typed_over("blackjack_bankroll", "blackjack bankroll"))
        blocks += [Heading("Blackjack's own bankroll"), *_BLACKJACK.workings()]
    return [*blocks, Alert("log_bankroll_warning", "Bankroll", [*typed_over, main.undated()])]
