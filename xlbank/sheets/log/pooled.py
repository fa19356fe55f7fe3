"""What Online and Live follow: their rows of the log, pooled in big blinds at today's stakes.

A figure is "" while the log has nothing to say, and words while the filters leave no rows: only
"" lets an input fall back on a typical figure or an example.
"""

from xlbank.answers.log.feeds import UNVALUED, GameFeed, LiveFeed, OnlineFeed
from xlbank.answers.log.results import LEAST_SD, NO_SESSIONS, OWN_BASIS, TOO_FEW
from xlbank.layout import NEVER, Block, Case, Fact, Format, Heading, Result, Working
from xlbank.models.cash import BIG_BETS
from xlbank.models.log import FEWEST_SESSIONS, MOST_LABELS, NO_LABEL
from xlbank.models.profile import Profile
from xlbank.models.session import Code
from xlbank.sheets.log.calendar import last_year, per_month
from xlbank.sheets.log.samples import prefers_tracked, tracked_degrees
from xlbank.sheets.log.selection import COUNTED_IN, Selection, chosen, logged_as

_BLINDS_PER_UNIT = f'IF([online_unit]="{BIG_BETS}",2,1)'


class CashFeed:
    """Declares the cells that one cash sheet follows, all named log_<game>_<figure>."""

    def __init__(self, subject: type[GameFeed]) -> None:
        self.subject, code = subject, subject.code
        self.code, self.game, self.volume = code, code.name.lower(), OWN_BASIS[code]
        self.title, self.basis = self.game.capitalize(), COUNTED_IN[self.volume]
        self.rows = chosen(code)

    def cell(self, name: str) -> str:
        return f"[log_{self.game}_{name}]"

    def _step(self, name: str, label: str, formula: str) -> Working:
        return Working(f"log_{self.game}_{name}", label, Format.GENERAL, formula)

    def fact(self, name: str, formula: str) -> Fact:
        return Fact(f"log_{self.game}_{name}", formula, self.subject)

    def _result(self, name: str, label: str, formula: str) -> Result:
        return Result(f"log_{self.game}_{name}", label, Format.GENERAL, formula, self.subject)

    def _followed(self, name: str, label: str, formula: str) -> Result:
        absent = f'IF({self.basis.counted(logged_as(self.code)).count}>0,"{NO_SESSIONS}","")'
        formula = f"IF({self.cell('periods')}>0,{formula},{absent})"
        return self._result(name, label, formula)

    def blocks(self) -> list[Block]:
        return [Heading(f"What {self.title} follows"), *self._sample(), *self._figures()]

    def _periods(self, rows: Selection) -> str:
        return self.basis.all_periods(rows, self.cell("session"))

    def _volume(self, periods: str) -> str:
        return periods + "*100" * (self.volume == "hands")

    def _sample(self) -> list[Block]:
        cell, basis, rows = self.cell, self.basis, self.rows
        squares = basis.squares(rows, cell("rate"), "row_scaled")
        return [
            self._step("counted", "Hours, or hundreds of hands", basis.periods(rows)),
            self._step(
                "periods",
                "The same, with the rows that give none",
                f"IF({cell('session')}>0,{self._periods(rows)},{cell('counted')})",
            ),
            self._step("singles", "Single sessions", basis.counted(rows).singles.count),
            self._step(
                "place",
                "Today's stakes, by place in the list",
                f"IFERROR(MATCH({self.code},[listed_current:all],0),0)",
            ),
            self._step(
                "blind",
                "Their big blind (0 if not known)",
                f"IF({cell('place')}>0,INDEX([listed_blind:all],{cell('place')}),0)",
            ),
            self._to_sheet(),
            self._step(
                "rate",
                "Win rate of the rows that give a volume, in money at those stakes",
                f"IF({cell('counted')}>0,{basis.won(rows, 'row_scaled')}/{cell('counted')},0)",
            ),
            self._followed_rate(),
            *self._spread(f"IF({cell('singles')}>1,SQRT({squares}/({cell('singles')}-1)),0)"),
        ]

    def _followed_rate(self) -> Working:
        """Scaling lower stakes' wins up to a failed shot would reward the player for losing."""
        periods, blind = self.cell("periods"), self.cell("blind")
        whole = f"{self.rows.sum('row_scaled')}/{periods}"
        rate = f"IF({self.cell('session')}>0,{whole},{self.cell('rate')})"
        is_today = f"([listed_code:all]={self.code})*([listed_blind:all]={blind})"
        is_losing = f"AND({blind}>0,ROUND(SUMPRODUCT({is_today}*[listed_gross:all]),6)<0)"
        unscaled = f"{self.rows.sum('row_full')}/{periods}"
        return self._step(
            "followed_rate",
            "The same of all rows, but not scaled up to stakes that are losing",
            f"IF({is_losing},MIN({rate},{unscaled}),{rate})",
        )

    def _to_sheet(self) -> Working:
        """Handles unusable inputs itself, since stakes read from the log do not need them."""
        blind = self.cell("blind")
        if self.code == Code.LIVE:
            formula = f"IF({blind}*N([live_big_blind])>0,[live_big_blind]/{blind},1)"
        else:
            by_hand = 'IF([online_unit_value:flag]="",1/[online_unit_value],0)'
            formula = f"IF(N({blind})>0,1/({blind}*{_BLINDS_PER_UNIT}),{by_hand})"
        return Working(
            f"log_{self.game}_to_sheet",
            f"From that money to {self.title}'s units (0 if not known)",
            Format.GENERAL,
            f"IFERROR({formula},0)",
            isolated=True,
            matters_if=NEVER if self.code == Code.LIVE else None,
        )

    def _spread(self, in_money: str) -> list[Block]:
        cell = self.cell
        sd, degrees = f"{in_money}*{cell('to_sheet')}", f"{cell('singles')}-1"
        is_sound, steps = f"{cell('singles')}>={FEWEST_SESSIONS}", []
        if self.code == Code.ONLINE:
            hands = self.rows.where("row_tracked", ">", 0).sum("row_hands")
            is_tracked = prefers_tracked(cell("tracked"), f"100*{cell('counted')}", cell("singles"))
            tracked = f"SQRT({self.rows.sum('row_tracked')}/{cell('tracked')})/{_BLINDS_PER_UNIT}"
            steps.append(self._step("tracked", "Hands with a tracker's SD", hands))
            sd = f"IF({is_tracked},{tracked},{sd})"
            degrees = f"IF({is_tracked},{tracked_degrees(cell('tracked'))},{degrees})"
            is_sound = f"OR({is_sound},{is_tracked})"
        return [
            *steps,
            self._step("spread", "SD, in those units", sd),
            self._step("degrees", "Its degrees of freedom", degrees),
            self._step("is_sound", "It is sound enough (1 = yes)", f"IF({is_sound},1,0)"),
        ]

    def _figures(self) -> list[Block]:
        cell = self.cell
        has_sd = f"AND({cell('is_sound')}=1,{cell('spread')}>={LEAST_SD})"
        rate = f"{cell('followed_rate')}*{cell('to_sheet')}"
        margin = f"TINV(0.05,{cell('degrees')})*{cell('spread')}/SQRT({cell('periods')})"
        return [
            self._followed(
                "stakes",
                "Stakes",
                f'IF({cell("place")}>0,INDEX([listed_stakes:all],{cell("place")}),"")',
            ),
            self._followed(self.volume, self.volume.capitalize(), self._volume(cell("periods"))),
            self._followed("win_rate", "Win rate", f'IF({cell("to_sheet")}>0,{rate},"{UNVALUED}")'),
            self._followed("sd", "SD", f'IF({has_sd},{cell("spread")},"")'),
            *last_year(f"log_{self.game}_last_year", self._periods, self.rows, self.code),
            self._followed(
                f"{self.volume}_per_month",
                f"{self.volume.capitalize()} a month",
                per_month(self._volume(cell("last_year")), self.code),
            ),
            *([self._rake()] if self.code == Code.ONLINE else []),
            *(
                self._result(
                    end,
                    f"95% interval, {end} end",
                    f'IF({cell("degrees")}*{cell("to_sheet")}>0,{rate}{sign}{margin},"{TOO_FEW}")',
                )
                for end, sign in (("low", "-"), ("high", "+"))
            ),
        ]

    def _rake(self) -> Result:
        raked = "SUM([listed_raked:all])"
        formula = f'IF({raked}>0,SUM([listed_rake:all])/{raked}/{_BLINDS_PER_UNIT},"")'
        return self._followed("rake_paid", "Rake paid", formula)

    def filtered_out(self) -> Case:
        return Case(
            f"The filters on Results leave no {self.game} sessions to answer from.",
            when=self.fact("is_filtered_out", f'{self.cell(self.volume)}="{NO_SESSIONS}"'),
        )

    def partly_unread(self) -> Case:
        """Rows without a big blind are taken for today's stakes, which matters among several."""
        played = f"([listed_code:all]={self.code})*([listed_periods:all]>0)"
        is_other = f"([listed_blind:all]>0)*([listed_blind:all]<>{self.cell('blind')})"
        is_named = f'([listed_blind:all]=0)*([listed_stakes:all]<>"{NO_LABEL}")'
        several = f"SUMPRODUCT({played}*1)>1,SUMPRODUCT({played}*({is_other}+{is_named}))>0"
        read = f"SUMPRODUCT({played}*([listed_blind:all]>0)*[listed_rows:all])"
        has_unread = f"AND({several},{read}<{self.rows.count})"
        return Case(
            f"Some {self.game} rows in Sessions have stakes that give no big blind, or are past "
            f"the first {MOST_LABELS} kinds, and count at your current stakes. Write each in one "
            "way, as 1/3 or 50NL.",
            when=self.fact("has_unread_stakes", has_unread),
        )

    def disagrees(self) -> Case:
        name, style = f"{self.game}_win_rate", "number" if self.code == Code.ONLINE else "cents"
        logged, low, high = (f"[log_{self.game}_{f}:{style}]" for f in ("win_rate", "low", "high"))
        is_outside = is_typed_outside(name, self.cell("low"), self.cell("high"))
        return Case(
            f"The win rate typed on {self.title}, [{name}:{style}], disagrees with your log's "
            f"{logged} (likely {low} to {high}). The answers use the typed one.",
            when=self.fact("refutes_typed_rate", is_outside),
        )


def is_typed_outside(name: str, low: str, high: str) -> str:
    """Formula: whether the player typed that input, and it lies outside this interval."""
    typed = f"ROUND([{name}],6)"
    outside = f"OR({typed}<ROUND({low},6),{typed}>ROUND({high},6))"
    return f'IF(AND([{name}_source]="typed",COUNT({low},{high})=2),{outside},FALSE)'


def cash_feeds(profile: Profile) -> list[CashFeed]:
    return [feed for feed in map(CashFeed, (OnlineFeed, LiveFeed)) if profile.has(feed.title)]
