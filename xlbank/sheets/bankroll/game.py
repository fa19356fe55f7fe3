"""The analysed game: Online, Live or the log, in money. Risk, Variance and Stakes start from it."""

from collections.abc import Mapping, Sequence

from xlbank.answers.bankroll.game import (
    OWN_SHEETS,
    PER,
    PERSONAL_FIGURES,
    VOLUME,
    AboutGame,
    Analysed,
    companion_sheet,
)
from xlbank.answers.cash import UNREAD
from xlbank.answers.log.results import LEAST_SD
from xlbank.layout import Block, Case, Check, Fact, Format, Heading, Input, Result, Working
from xlbank.models.cash import BIG_BETS
from xlbank.models.log import BASES
from xlbank.models.profile import FROM_LOG, GAMES, Profile
from xlbank.sheets.bankroll.facts import is_analysed
from xlbank.sheets.fragments import above_zero

_FIGURES = ("win_rate", "extras", "sd", "periods", "per_month", "risk", "buy_in")
# A log that is analysed borrows the other figures.
_FROM_LOG = {"win_rate": "log_all_win_rate", "sd": "log_sd", "periods": "log_all_periods"}
# Extras are the earn rate less the win rate.
IN_MONEY = {
    "Online": {
        "win_rate": "[online_win_rate]*[online_rate_unit]",
        "extras": "[online_rakeback_rate]+[online_bonus_rate]",
        "sd": "[online_sd]*[online_sd_unit]",
        "periods": "[online_hands]/100",
        "per_month": "[online_hands_per_month]/100",
        "risk": "[online_target_risk]",
        "buy_in": "[online_buy_in]",
    },
    "Live": {
        "win_rate": "[live_win_rate]",
        "extras": "[live_extras_per_hour]",
        "sd": "[live_sd]",
        "periods": "[live_hours]",
        "per_month": "[live_hours_per_month]",
        "risk": "[live_target_risk]",
        "buy_in": "[live_buy_in]",
    },
}
BIG_BLINDS = {
    "Online": f'[online_unit_value]/IF([online_unit]="{BIG_BETS}",2,1)',
    "Live": "[live_big_blind]",
}


def game_input(profile: Profile) -> Input:
    return Input(
        "analysed_game",
        "Game analysed",
        Format.GENERAL,
        note="The cash game that the plan and the detail sheets are about.",
        options=tuple(game for game in GAMES if profile.has(game) or game == "Log"),
        figure=False,
        auto="game_typed_most",
        log="log_most_played",
    )


def game_workings(profile: Profile) -> list[Block]:
    """One cell for each figure of each game, so that a fault in one game does not stop another."""
    titles = [title for title in IN_MONEY if profile.has(title)]
    blocks: list[Block] = [Heading("Each game, in money"), _game_typed_most(titles)]
    blocks += _online_steps() if "Online" in titles else []
    for title in titles:
        for figure, formula in IN_MONEY[title].items():
            name, label = f"{title.lower()}_game_{figure}", f"{title}: {_words(figure)}"
            bases = [basis for basis in BASES if _log_figure(profile, figure, basis) == name]
            blocks.append(_step_if(is_analysed(title, bases), name, label, formula))
    for basis in BASES:
        if _log_figure(profile, "per_month", basis) == (name := f"log_game_{basis}"):
            formula = f"[log_{basis}_per_month]" + "/100" * (basis == "hands")
            label = f"Log in {basis}: volume a month"
            blocks.append(_step_if(is_analysed("", [basis]), name, label, formula))
    blocks.append(Heading("The one that Summary picks"))
    for figure in _FIGURES:
        formula = _from_log(profile, figure)
        for title in titles:
            own = f"[{title.lower()}_game_{figure}]"
            if own != formula:
                formula = f'IF([analysed_game]="{title}",{own},{formula})'
        label = _words(figure).capitalize()
        blocks.append(Working(f"picked_{figure}", label, Format.GENERAL, formula, isolated=True))
    label = "Extras, once the game is usable"
    extras = Working("game_extras", label, Format.GENERAL, "[picked_extras]", needs=("game_check",))
    return [*blocks, extras, *_big_blind(titles)]


def _big_blind(titles: Sequence[str]) -> list[Block]:
    steps: list[Block] = []
    picked = '""'
    for basis, title in OWN_SHEETS.items():
        if title in titles:
            name, is_used = f"{title.lower()}_game_big_blind", is_analysed(title, [basis])
            steps.append(_step_if(is_used, name, f"{title}: big blind", BIG_BLINDS[title]))
            picked = f'IF([game_basis]="{basis}",[{name}],{picked})'
    return [*steps, Working("picked_big_blind", "Big blind", Format.GENERAL, picked, isolated=True)]


def _game_typed_most(titles: Sequence[str]) -> Result:
    def examples_left(game: str) -> str:
        return "+".join(f"[{name}:example]" for name in PERSONAL_FIGURES[game])

    either = f'IF({examples_left("Live")}<{examples_left("Online")},"Live","Online")'
    return Result(
        "game_typed_most",
        "The game with more of the player's figures",
        Format.TEXT,
        either if len(titles) > 1 else f'"{titles[0]}"',
        Analysed,
        isolated=True,
    )


def _step_if(condition: Fact, name: str, label: str, formula: str) -> Working:
    return Working(name, label, Format.GENERAL, formula, matters_if=condition)


def _online_steps() -> list[Block]:
    def unit(name: str, figure: str) -> Working:
        # A figure from the log is in money to begin with, so the unit cancels out.
        is_in_units = Fact(
            f"online_{figure}_is_in_units",
            f'[online_{figure}_source]<>"{FROM_LOG}"',
            lambda p: p.sources[f"online_{figure}"] != FROM_LOG,
        )
        label = f"Online: money per unit of {_words(figure)}"
        return _step_if(is_in_units, name, label, "[online_unit_value]")

    return [
        unit("online_rate_unit", "win_rate"),
        unit("online_sd_unit", "sd"),
        _step_if(
            above_zero("online_rakeback"),
            "online_rakeback_rate",
            "Online: rakeback per 100 hands",
            "[online_rake_paid]*[online_rakeback]*[online_unit_value]",
        ),
        _step_if(
            above_zero("online_bonus_per_month"),
            "online_bonus_rate",
            "Online: bonuses per 100 hands",
            "[online_bonus_per_month]/([online_hands_per_month]/100)",
        ),
    ]


def _words(figure: str) -> str:
    return {"sd": "SD", "per_month": "volume a month", "periods": "volume", "buy_in": "buy-in"}.get(
        figure, figure.replace("_", " ")
    )


def _log_figure(profile: Profile, figure: str, basis: str) -> str:
    """The cell that gives a figure when the log is analysed; "" where the figure is zero."""
    if figure in _FROM_LOG:
        return _FROM_LOG[figure]
    companion = companion_sheet(profile, basis)
    if figure in ("extras", "per_month") and OWN_SHEETS.get(basis) != companion:
        return f"log_game_{basis}" if figure == "per_month" else ""
    return f"{companion.lower()}_game_{figure}"


def _from_log(profile: Profile, figure: str) -> str:
    names = (_log_figure(profile, figure, basis) for basis in BASES)
    hands, hours, sessions = (f"[{name}]" if name else "0" for name in names)
    by_time = hours if hours == sessions else f'IF([log_basis]="hours",{hours},{sessions})'
    return hands if hands == by_time else f'IF([log_basis]="hands",{hands},{by_time})'


def game_check() -> Check:
    picked = ",".join(f"[picked_{figure}]" for figure in _FIGURES)
    no_spread = f'AND([analysed_game]="Log",N([picked_sd])<{LEAST_SD})'
    is_usable = f"AND(COUNT({picked})={len(_FIGURES)},NOT({no_spread}))"
    cases = [
        Case(
            "The log cannot be analysed yet: it needs two or more single cash sessions "
            "with different results. See Results.",
            when=Fact("game_is_a_log_without_spread", no_spread, Analysed),
        ),
        Case(
            "The analysed game has a blank or impossible input. Fix the cell marked in red.",
            unless=Fact("game_is_usable", is_usable, Analysed),
        ),
    ]
    return Check("game_check", "Game analysed", cases)


def game_figures() -> list[Block]:
    def figure(name: str, label: str, format: Format, formula: str = "", note: str = "") -> Result:
        return Result(
            f"game_{name}",
            label,
            format,
            formula or f"[picked_{name}]",
            AboutGame,
            note=note,
            needs=("game_check",),
        )

    earned = "[picked_win_rate]+[picked_extras]"
    return [
        Heading("The game analysed: [analysed_game]"),
        figure("win_rate", "Win rate [game_per]", Format.CENTS),
        figure(
            "earn_rate",
            "Earn rate [game_per]",
            Format.CENTS,
            f"IF(ROUND({earned},9)=0,0,{earned})",
            note="With rakeback, bonuses or extras.",
        ),
        figure("sd", "Standard deviation [game_per]", Format.CENTS),
        figure("periods", "[game_volume_title] played", Format.TENTHS),
        figure(
            "error",
            "Uncertainty in the win rate",
            Format.CENTS,
            "[picked_sd]/SQRT([picked_periods])",
        ),
        figure("per_month", "[game_volume_title] a month", Format.TENTHS),
        figure("risk", "Accepted risk of ruin", Format.FINE_PERCENT),
        figure("buy_in", "Buy-in", Format.CENTS),
        Result(
            "game_big_blind",
            "Big blind",
            Format.CENTS,
            f'IF(ISNUMBER([picked_big_blind]),[picked_big_blind],"{UNREAD}")',
            Analysed,
            needs=("game_check",),
        ),
    ]


def game_units() -> list[Block]:
    """Words for labels, which must stand whatever else is wrong."""

    def unit(name: str, label: str, formula: str) -> Result:
        return Result(name, label, Format.GENERAL, formula, Analysed, isolated=True)

    def words(name: str, by_basis: Mapping[str, str]) -> Result:
        hands, hours, sessions = (f'"{by_basis[basis]}"' for basis in BASES)
        formula = f'IF([game_basis]="hands",{hands},IF([game_basis]="hours",{hours},{sessions}))'
        return unit(name, "In labels", formula)

    return [
        Heading("Its units"),
        unit(
            "game_basis",
            "Counted in",
            'IF([analysed_game]="Online","hands",IF([analysed_game]="Live","hours",[log_basis]&""))',
        ),
        words("game_per", PER),
        words("game_volume", VOLUME),
        words("game_volume_title", {basis: text.capitalize() for basis, text in VOLUME.items()}),
        unit(
            "game_period_size", "Hands, hours or sessions in it", 'IF([game_basis]="hands",100,1)'
        ),
    ]
