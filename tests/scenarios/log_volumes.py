"""Logs at the edges of "how much do you play?": the last year, and rows without hours or hands."""

from tests.scenarios.own_play import day, events, live_sessions, online_sessions
from tests.support import sample_of
from xlbank.models.session import Session


def _a_year_and_a_day(setting):
    """The first row misses the last year by a day, and the second is its first day."""
    rows = ((0, 900, 7, 80), (1, 700, 5, -45), (200, 1, 0.25, 30), (365, 400, 2, 12))
    return [
        Session(day(number), setting=setting, hands=hands, hours=hours, profit=profit)
        for number, hands, hours, profit in rows
    ]


def _measured_elsewhere(setting):
    return [
        Session(day(0), setting=setting, venue="Club", hands=300, hours=4, profit=25),
        Session(day(40), setting=setting, venue="Home", profit=-60),
    ]


def _partly_measured(setting, low, high):
    """Stakes, hands, hours and profit. Some rows at each stake give no volume."""
    rows = [(low, 300, 3, 140), (low, 0, 0, -90), (high, 700, 6, 260), (high, 0, 0, -35)] * 2
    return [
        Session(day(70 * number), setting=setting, stakes=stakes, profit=profit + number)._replace(
            hands=hands or None, hours=hours or None, expenses=number
        )
        for number, (stakes, hands, hours, profit) in enumerate([*rows, (low, 900, 8, 10)])
    ]


ONLINE, LIVE = _partly_measured("online", "25NL", "50NL"), _partly_measured("live", "1/2", "2/5")
REPORT = Session(day(0), stakes="50NL", hands=9000, profit=410, summary="yes", sd=87)

SCENARIOS = {
    "some rows without hands": sample_of("online", ONLINE, bankroll=3000),
    "some rows without hours": sample_of("live", LIVE, bankroll=9000),
    "some rows without volume in both games": sample_of("poker", ONLINE + LIVE, bankroll=9000),
    "some rows without hands, and no Online": sample_of("live", ONLINE, bankroll=3000),
    "some rows without hours, and no Live": sample_of(
        "online", LIVE, bankroll=9000, log_basis="hours"
    ),
    **{
        f"{template} losing at today's stakes, with rows that lack volume": sample_of(
            template,
            [*rows, rows[3]._replace(date=day(600), profit=-900), rows[2]._replace(date=day(601))],
        )
        for template, rows in (("online", ONLINE), ("live", LIVE))
    },
    **{
        f"under a period of {basis}": sample_of(
            "online",
            [
                Session(day(n), setting="online", hands=9, hours=0.25, profit=n - 3)
                for n in (0, 40, 41)
            ]
            + [Session(day(7), setting="online", stakes="2NL", profit=5)],
            analysed_game="Log",
            log_basis=basis,
        )
        for basis in ("hands", "hours")
    },
    **{
        f"{template} losing at every stake, with rows that lack volume": sample_of(
            template, [row._replace(profit=-abs(row.profit)) for row in rows[:-1]]
        )
        for template, rows in (("online", ONLINE), ("live", LIVE))
    },
    "short sessions, one without hands": sample_of(
        "online",
        [
            *online_sessions([3, -1], hands=40),
            *online_sessions([1], 5, hands=1),
            *online_sessions([2], 9, hands=None, stakes="200NL"),
        ],
    ),
    "one hour in the last year": sample_of(
        "live", live_sessions(1) + live_sessions(1, first=400, hours=1)
    ),
    "half hours at pennies": sample_of(
        "live",
        [
            row._replace(profit=row.profit / 900)
            for row in live_sessions(5, hours=0.5, stakes=".01/.02")
        ],
        bankroll=20,
    ),
    "counted in hours that no row gives": sample_of(
        "live", live_sessions(3, hours=None), log_basis="hours"
    ),
    "no hands in the last year": sample_of(
        "online", [REPORT, REPORT._replace(date=day(400), hands=1, profit=1)]
    ),
    **{
        f"sessions beside a report, in {template}": sample_of(
            template,
            [*LIVE, REPORT._replace(expenses=70)],
            analysed_game="Log",
            log_basis="sessions",
        )
        for template in ("online", "live")
    },
    "a row without hands beside a report": sample_of("online", [REPORT, ONLINE[3]]),
    "a year and a day online": sample_of("online", _a_year_and_a_day("online")),
    "a year and a day live": sample_of("live", _a_year_and_a_day("live")),
    "the last year starts in the first row of many": sample_of(
        "full",
        [*events([30]), *online_sessions([9, -4] * 20), *events([0, 50] * 10)],
        log_spare_rows=200,
    ),
    "two stakes played alike": sample_of(
        "online",
        online_sessions([30, -20], stakes="25NL") + online_sessions([60, -40], 2, stakes="50NL"),
    ),
    "no hours in the last year": sample_of(
        "live", live_sessions(2) + live_sessions(2, first=400, hours=None)
    ),
    "hours only in hidden rows": sample_of(
        "online", _measured_elsewhere("online"), log_venue="Home"
    ),
    "hands only in hidden rows": sample_of("live", _measured_elsewhere("live"), log_venue="Home"),
    "more live play, by its hands alone": sample_of(
        "live", live_sessions(3, hours=None, hands=2000) + online_sessions([40, -15])
    ),
}
