"""The clauses that the outlook's answers share, and its warnings."""

from collections.abc import Sequence

from xlbank.answers.outlook.games import CASH, EVENTS, SECOND
from xlbank.layout import Alert, Block, Case, Clause, Heading
from xlbank.models.profile import Profile
from xlbank.sheets.fragments import above_zero
from xlbank.sheets.log.sales import HAS_SOLD_CASH
from xlbank.sheets.outlook import cash, events, games
from xlbank.sheets.outlook.told import HAS_CASH

HORIZON = "[horizon_months:months]"
RISK = "[outlook_accepted_risk:percent]"
_VOLUMES = {
    CASH: "[games_volume_belief:count] [game_basis]",
    SECOND: "[games_volume_second:count] [second_basis]",
    EVENTS: "[games_volume_events:tournaments]",
}


def clauses(profile: Profile) -> list[Block]:
    typicals: list[Case] = []
    ranges: list[Block] = []
    if profile.has("Risk"):
        is_typical = cash.ANALYSED.sd_is_typical(profile)
        text = " Your SD leans on a typical one, and is taken as [belief_sd:amount] [game_per]."
        typicals.append(Case(text, (HAS_CASH, is_typical)))
        ends = "[belief_quoted_low:{0}] to [belief_quoted_high:{0}]".format
        cases = [
            Case(f"{ends('tenths')} bb/100 before any rakeback", cash.ANALYSED.is_in_big_blinds),
            Case(f"{ends('amount')} [game_per]"),
        ]
        ranges.append(Clause("words_cash_range", "The likely win rate", cases))
    if profile.has("Tournaments"):
        text = " That is for typical fields of [events_typical_field:count] players."
        typicals.append(Case(text, events.HAVE_TYPICAL_FIELD))
        typicals.append(Case(" Spins are given typical prizes.", events.HAVE_TYPICAL_SPINS))
        text = " It counts on your selling action as you have lately."
        typicals.append(Case(text, events.ARE_SOLD))
    extras = ", with [games_extras:money] of rakeback and bonuses"
    taken = ", taking out [monthly_withdrawal:money] each month,"
    return [
        Heading("Words that answers share"),
        *_joined("volume", [_volume(profile, pace) for pace in games.paces(profile)], " a month"),
        *_joined("typical", [[case] for case in typicals]),
        Clause("words_taken", "Withdrawals", [Case(taken, above_zero("monthly_withdrawal"))]),
        Clause("words_extras", "Extras", [Case(extras, games.HAVE_EXTRAS)]),
        *ranges,
    ]


def _joined(name: str, parts: Sequence[Sequence[Case]], end: str = "") -> list[Clause]:
    clauses = [Clause(f"words_{name}_{n}", "A part", cases) for n, cases in enumerate(parts, 1)]
    whole = "".join(f"[{clause.name}]" for clause in clauses) + end
    return [*clauses, Clause(f"words_{name}", name.capitalize(), [Case(whole)])]


def _volume(profile: Profile, pace: games.PaceCells) -> list[Case]:
    follows_cash = pace.game != CASH and profile.has("Risk")
    leads = [(" and ", [HAS_CASH])] * follows_cash + [("", [])] * (pace.game != SECOND)
    return [
        Case(f"{lead}{adjective}{_VOLUMES[pace.game]}", (pace.counts, *after, *facts))
        for lead, after in leads
        for adjective, facts in (("a typical ", [pace.assumed]), ("", []))
    ]


def alerts(profile: Profile) -> list[Block]:
    exact = "has no sample behind it, so the outlook takes it as exact. Your real risk is higher."
    given = [
        Case(
            f"Your win rate on {belief.title} {exact} Type how much you have played.",
            (pace.counts, belief.is_given),
        )
        for pace, belief in zip(games.paces(profile), cash.beliefs(profile), strict=False)
    ]
    if profile.has("Tournaments"):
        given.append(Case(f"Your ROI {exact} Type your tournaments played.", events.IS_GIVEN))
    volume = "The outlook takes [words_volume]. Type your own volume: see “Still needed”."
    left_out = (
        "The outlook leaves out some of the poker in Sessions. This workbook has no sheet for that "
        "game, or none of its rows has hands or hours."
    )
    sold_cash = (
        "You have lately sold action in cash games, but the outlook takes them as played with your "
        "own money alone. While you sell, you will earn less than it says, and risk less."
    )
    return [
        *[Alert("outlook_sold_warning", "Cash action sold", [Case(sold_cash, HAS_SOLD_CASH)])]
        * profile.has("Risk"),
        Alert("outlook_sample_warning", "No sample", given),
        Alert("outlook_volume_warning", "No volume", [Case(volume, games.ASSUME_ANY)]),
        Alert("outlook_rows_warning", "Left out", [Case(left_out, games.leave_out_rows(profile))]),
    ]
