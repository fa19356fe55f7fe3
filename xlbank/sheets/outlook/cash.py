"""The belief about a cash game's win rate: at its home stake, at any other, and over today's mix.

maths/stakes_belief.py describes the model. Rates are in big blinds unless a label says money.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace

from xlbank.answers.bankroll.game import OWN_SHEETS
from xlbank.answers.log.results import LEAST_SD
from xlbank.answers.outlook.cash import RANGE, CashBelief, SecondBelief
from xlbank.layout import NEVER, Block, Cell, Fact, Heading, Table, Working
from xlbank.models.cash import PRIOR_SDS
from xlbank.models.log import MOST_LABELS
from xlbank.models.outlook import DOUBT_AT_DOUBLE, FALL_AT_DOUBLE, TYPICAL_SD_SESSIONS, USUAL_SDS
from xlbank.models.profile import FROM_LOG, TYPED, TYPICAL, Profile
from xlbank.models.session import Code
from xlbank.sheets.bankroll.game import BIG_BLINDS, IN_MONEY
from xlbank.sheets.fragments import Steps, phi
from xlbank.sheets.log.evidence import expenses_of
from xlbank.sheets.log.selection import CASH, chosen, on_basis
from xlbank.sheets.outlook.told import second_is

_BASES = {title.lower(): basis for basis, title in OWN_SHEETS.items()}


def chance_above_zero(mean: str, error: str) -> str:
    return f"IF({error}>0,{phi(f'{mean}/{error}')},IF({mean}>0,1,0))"


@dataclass(frozen=True)
class BeliefCells:
    """The cells of one cash game. Its own fields are placeholders for the figures in money."""

    step: Steps
    title: str
    basis: str
    prior_sd: str
    figures: Mapping[str, str]

    @property
    def is_given(self) -> Fact:
        return self.step.fact("is_given", f"{self.step['given']}=1")

    @property
    def is_in_big_blinds(self) -> Fact:
        formula = f'AND({self.basis}="hands",{self.step["has_stakes"]}=1)'
        fact = self.step.fact("is_in_big_blinds", formula)
        return replace(fact, needs=(f"{self.step.prefix}blind",))

    def by_sheet(self, profile: Profile, formula: Callable[[str], str], for_log: str) -> str:
        """Formula: what applies to this game's sheet, which `formula` is given in lower case."""
        for title in filter(profile.has, OWN_SHEETS.values()):
            for_log = f'IF({self.title}="{title}",{formula(title.lower())},{for_log})'
        return for_log

    def sd_is_typical(self, profile: Profile) -> Fact:
        formula = self.by_sheet(profile, lambda game: f'[{game}_sd_source]="{TYPICAL}"', "FALSE")
        return self.step.fact("sd_is_typical", formula)

    def blocks(self, profile: Profile) -> list[Block]:
        return [*self._switches(profile), *self._sample(profile), *self._at_home(), *self._mix()]

    def _switches(self, profile: Profile) -> list[Block]:
        def switch(name: str, label: str, formula: Callable[[str], str]) -> Working:
            picked = self.by_sheet(profile, formula, "0")
            return self.step(name, label, picked, isolated=True, matters_if=NEVER)

        def code(game: str) -> str:
            return f'IF([{game}_win_rate_source]="{FROM_LOG}",{Code[game.upper()]},0)'

        def is_given(game: str) -> str:
            return f"IF(AND([{game}_{_BASES[game]}:example],NOT([{game}_win_rate:example])),1,0)"

        def is_mixed(game: str) -> str:
            is_current = f"[log_{game}_blind]={self.figures['big_blind']}"
            return f'IF(AND([{game}_stakes_source]="{FROM_LOG}",{is_current}),1,0)'

        # An example's stakes say nothing about a rate that is the player's own.
        has_stakes = "FALSE"
        for game in filter(lambda game: profile.has(game.capitalize()), _BASES):
            is_sample = f'AND({self.title}<>"Log",[{game}_win_rate:example])'
            is_valued = f',[online_unit_value_source]="{TYPED}"' * (game == "online")
            is_own = f"OR(NOT([{game}_stakes:example]),{is_sample}{is_valued})"
            has_stakes = f'IF({self.basis}="{_BASES[game]}",{is_own},{has_stakes})'
        return [
            switch("code", "Kind of rows that its rate follows (0 for none)", code),
            switch("given", "Its rate has no sample behind it (1 = yes)", is_given),
            switch("follows_mix", "Its stakes follow the log (1 = yes)", is_mixed),
            self.step(
                "has_stakes",
                "Its big blind is known (1 = yes)",
                f"IF(AND(ISNUMBER({self.figures['big_blind']}),{has_stakes}),1,0)",
                isolated=True,
                matters_if=NEVER,
            ),
        ]

    def _sample(self, profile: Profile) -> list[Block]:
        step, figures = self.step, self.figures

        def leaning(game: str) -> str:
            own, count = f"[log_{game}_spread]", f"[log_{game}_degrees]"
            squares = f"{TYPICAL_SD_SESSIONS}*[{game}_typical_sd]^2+{count}*{own}^2"
            leans = f'AND([{game}_sd_source]<>"{TYPED}",{step["has_stakes"]}=1,{own}>={LEAST_SD})'
            return f"IF({leans},SQRT(({squares})/({TYPICAL_SD_SESSIONS}+{count}))/[{game}_sd],1)"

        def logged(figure: Callable[[str], str], otherwise: str, for_log: str = "") -> str:
            def if_followed(game: str) -> str:
                return f"IF({step['code']}>0,{figure(game)},{otherwise})"

            return self.by_sheet(profile, if_followed, for_log or otherwise)

        def rows_of(game: str) -> tuple[str, str]:
            rows = chosen(Code[game.upper()])
            return rows.sum("row_gross"), expenses_of(rows)

        # The log has no typical SD to lean on, so few sessions make its own larger.
        few = "IF([log_is_tracked]=1,1,SQRT(1+2/([log_sample_rows]-1)))"
        all_cash = f'IF({self.basis}="sessions",{expenses_of(CASH.singles)},{expenses_of(CASH)})'
        usual_sd = on_basis(self.basis, *map(str, USUAL_SDS.values()))
        typed_won = f"({figures['win_rate']}+{step['expenses']})*{step['periods']}"
        return [
            step(
                "sd_factor",
                "What leaning on the typical SD does to it",
                f"IFERROR({self.by_sheet(profile, leaning, few)},1)",
                isolated=True,
                matters_if=NEVER,
            ),
            step("sheet_sd", "SD, in money", f"{figures['sd']}*{step['sd_factor']}"),
            step("own_blind", "Big blind, if known", figures["big_blind"], matters_if=NEVER),
            step.result(
                "blind",
                "Big blind, or the one that its SD suggests",
                f"IF({step['has_stakes']}=1,{step['own_blind']},{step['sheet_sd']}/{usual_sd})",
            ),
            step.result("spread", "SD", f"{step['sheet_sd']}/{step['blind']}"),
            step(
                "periods",
                "Sample",
                logged(lambda game: f"[log_{game}_periods]", figures["periods"]),
                matters_if=NEVER,
            ),
            step.result(
                "expenses",
                "Expenses per period, in money",
                logged(lambda game: rows_of(game)[1], "0", all_cash) + f"/{step['periods']}",
                matters_if=NEVER,
            ),
            step("won", "Won before them, in money", logged(lambda g: rows_of(g)[0], typed_won)),
            step.result("extras", "Rakeback and extras", figures["extras"], matters_if=NEVER),
            step(
                "listed",
                "Kind of the stakes to read",
                f"{step['code']}*{step['has_stakes']}",
                isolated=True,
            ),
        ]

    def logged_at(self, blind: str, column: str) -> str:
        """Formula: the sum of a column of Log stakes, over this game's stakes with that blind."""
        is_own = f"([listed_code:all]={self.step['listed']})*([listed_blind:all]={blind})"
        return f"IF({blind}>0,SUMPRODUCT({is_own}*[listed_{column}:all]),0)"

    def record_at(self, at: Steps, blind: str) -> list[Working]:
        """The play at that stake, and how far the stake is from home."""
        doublings = f"IF({blind}>0,LN({blind}/{self.step['home']})/LN(2),0)"
        return [
            at("periods", "Played there", self.logged_at(blind, "periods")),
            at("won", "Won there", f"{self.logged_at(blind, 'gross')}/MAX({blind},1E-99)"),
            at("doublings", "Doublings from home", doublings),
            at("drift", "Variance of its own part", f"{DOUBT_AT_DOUBLE**2}*ABS({at['doublings']})"),
            at("noise", "σ² + n × that", f"{self.step['spread']}^2+{at['periods']}*{at['drift']}"),
        ]

    def rate_at(self, at: Steps) -> list[Working]:
        """The belief at the stake of that `record_at`."""
        step, kept = self.step, at["kept"]
        guess = f"({step['centre']}-{FALL_AT_DOUBLE}*{at['doublings']})"
        return [
            at("kept", "Weight of the guess from home", f"{step['spread']}^2/{at['noise']}"),
            at("rate", "Win rate there", f"{kept}*{guess}+{at['drift']}*{at['won']}/{at['noise']}"),
        ]

    def doubt_at(self, at: Steps) -> Working:
        kept = at["kept"]
        return at("doubt", "Its variance", f"{kept}*({kept}*{self.step['variance']}+{at['drift']})")

    def earn_rate_at(self, at: Steps, blind: str) -> str:
        """Formula: rakeback grows with the stakes, and expenses do not."""
        step = self.step
        return f"({at['rate']}+{step['extras']}/{step['blind']}-{step['expenses']}/{blind})"

    @property
    def _row(self) -> Steps:
        return Steps(f"{self.step.prefix}stake_")

    def _at_home(self) -> list[Block]:
        step, row, prior = self.step, self._row, "[prior_win_rate]"
        # Rows that name no stakes count as played at home.
        rest_periods = f"MAX(0,{step['periods']}-SUM({row['volume:all']}))"
        listed_won = f"SUMPRODUCT({row['first:all']},{row['won:all']},{row['blind:all']})"
        rest_won = f"({step['won']}-{listed_won})/{step['home']}"
        spread = f"{self.prior_sd}^2"
        moved = f"{prior}+{step['variance']}*({step['evidence']}-{prior}*{step['precision']})"
        most_played = f"MAX({row['top:all']})"
        return [
            step(
                "home",
                "Home: the most played",
                f"IF({most_played}>0,{most_played},{step['blind']})",
            ),
            step(
                "precision",
                "Precision of all results",
                f"SUM({row['precision:all']})+{rest_periods}/{step['spread']}^2",
            ),
            step(
                "evidence",
                "That times the rate at home that they show",
                f"SUM({row['evidence:all']})+{rest_won}/{step['spread']}^2",
            ),
            step(
                "variance",
                "Variance of the rate at home",
                f"IF({step['given']}=1,0,{spread}/(1+{spread}*{step['precision']}))",
            ),
            step(
                "centre",
                "The rate at home",
                f"IF({step['given']}=1,{self.figures['win_rate']}/{step['home']},{moved})",
            ),
        ]

    def _stakes(self) -> Table:
        """A row for each of the log's stakes, and a last one for those on the sheet."""
        step, row, blind = self.step, self._row, self._row["blind"]

        def by_row(logged: Callable[[int], str], last: str) -> Callable[[int], str]:
            return lambda index: logged(index) if index < MOST_LABELS else last

        def listed(index: int) -> str:
            is_own = f"AND([listed_code:{index}]={step['listed']},[listed_periods:{index}]>0)"
            return f"IF({is_own},[listed_blind:{index}],0)"

        def is_first(index: int) -> str:
            return f"IF(AND({blind}>0,MATCH({blind},{row['blind:all']},0)={index + 1}),1,0)"

        is_mixed = f"{step['listed']}*{step['follows_mix']}>0"
        lately = f"IF({is_mixed},{row['first']}*{self.logged_at(blind, 'weight')},0)"
        is_top = f"AND({row['volume']}>0,ROUND({row['volume']}-MAX({row['volume:all']}),6)=0)"
        shown = f"{row['won']}+{row['periods']}*{FALL_AT_DOUBLE}*{row['doublings']}"
        # Losing at a higher stake must never make the outlook better.
        is_failing = f"AND({blind}>{step['home']},ROUND({row['won']},6)<0)"
        money = f"{row['rate']}*{blind}"
        columns: list[Cell] = [
            row("blind", "Big blind, or 0", by_row(listed, step["blind"])),
            row("first", "Its first row (1 = yes)", by_row(is_first, "0")),
            *self.record_at(row, blind),
            row("volume", "Played, once", f"{row['first']}*{row['periods']}"),
            row("top", "The big blind, if most played", f"IF({is_top},{blind},0)"),
            row("precision", "Precision", f"{row['volume']}/{row['noise']}"),
            row("evidence", "Evidence", f"{row['first']}*({shown})/{row['noise']}"),
            *self.rate_at(row),
            row("lately", "Played lately", by_row(lambda _: lately, f"IF({is_mixed},0,1)")),
            row("share", "Share of play", f"{row['lately']}/SUM({row['lately:all']})"),
            row(
                "money",
                "Win rate, in money",
                f"IF({is_failing},MIN({money},{step['centre']}*{step['home']}),{money})",
            ),
        ]
        return Table("Its stakes", MOST_LABELS + 1, columns)

    def _mix(self) -> list[Block]:
        step, row = self.step, self._row
        share, blind, kept = row["share:all"], row["blind:all"], row["kept:all"]
        shared = f"SUMPRODUCT({share},{blind},{kept})^2*{step['variance']}"
        own = f"SUMPRODUCT(({share}*{blind})^2*{row['drift:all']}*{kept})"
        unit = f"IF({self.is_in_big_blinds.formula},SUMPRODUCT({share},{blind}),1)"
        return [
            step.result(
                "rate",
                "Win rate over today's stakes, in money",
                f"SUMPRODUCT({share},{row['money:all']})-{step['expenses']}",
            ),
            step.result("error", "Its uncertainty", f"SQRT({shared}+{own})"),
            step.result(
                "sd", "Their SD", f"{step['spread']}*SQRT(SUMPRODUCT({share},{blind},{blind}))"
            ),
            step.result(
                "chance_winner",
                "Chance that it is above zero",
                chance_above_zero(step["rate"], step["error"]),
            ),
            *(
                step.result(
                    f"quoted_{end}",
                    f"As players quote it: {end}",
                    f"({step['rate']}" + f"{errors:+}*{step['error']}" * bool(errors) + f")/{unit}",
                )
                for end, errors in RANGE.items()
            ),
            self._stakes(),
        ]


_FIGURES = ("win_rate", "extras", "sd", "periods", "per_month", "big_blind")
ANALYSED = BeliefCells(
    Steps("belief_", CashBelief),
    "[analysed_game]",
    "[game_basis]",
    "[prior_sd]",
    {name: f"[game_{name}]" for name in _FIGURES},
)
SECOND = BeliefCells(
    Steps("second_", SecondBelief),
    "[second_title]",
    "[second_basis]",
    "[second_prior_sd]",
    {name: f"[second_game_{name}]" for name in _FIGURES},
)


def beliefs(profile: Profile) -> list[BeliefCells]:
    return [ANALYSED, SECOND][: sum(map(profile.has, OWN_SHEETS.values()))]


def workings(profile: Profile) -> list[Block]:
    blocks: list[Block] = []
    for belief in beliefs(profile):
        blocks.append(Heading(f"The belief about {belief.title}"))
        blocks += _second_figures() if belief is SECOND else []
        blocks += belief.blocks(profile)
    return blocks


def _second_figures() -> list[Block]:
    step = SECOND.step

    def either(online: object, live: object) -> str:
        return f'IF([second_title]="Online",{online},{live})'

    blocks: list[Block] = [
        step.result(
            "title", "Its sheet", 'IF([analysed_game]="Online","Live","Online")', isolated=True
        ),
        step.result("basis", "Counted in", either('"hands"', '"hours"'), isolated=True),
        step(
            "prior_sd",
            "SD between players",
            f'IF([prior_sd_source]="{TYPED}",[prior_sd],{either(*PRIOR_SDS.values())})',
        ),
    ]
    for name in _FIGURES:
        for title in OWN_SHEETS.values():
            formula = BIG_BLINDS[title] if name == "big_blind" else IN_MONEY[title][name]
            label = f"{title}: {name.replace('_', ' ')}"
            blocks.append(
                step(f"{title.lower()}_{name}", label, formula, matters_if=second_is(title))
            )
        picked = either(step[f"online_{name}"], step[f"live_{name}"])
        blocks.append(step(f"game_{name}", "Its own", picked))
    return blocks
