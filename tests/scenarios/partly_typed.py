"""Players who have typed one figure, or all but one, so that Summary must ask for just the rest."""

from tests.scenarios.own_play import online_sessions
from tests.support import profile_of, sample_of
from xlbank.profiles.assemble import assemble
from xlbank.profiles.figures import Figures, figures_of
from xlbank.sheets.catalogue import template_inputs


def _everything(template, sessions=(), **inputs):
    names = {*template_inputs(template), "log_spare_rows"}
    given, examples = figures_of(profile_of(template, sessions, **inputs), names)
    return examples | given


def all_typed_but(template, name, **inputs):
    return assemble(template, _everything(template, **inputs).without({name}), Figures())


def _only(template, name):
    typed = _everything(template)
    return assemble(template, typed.without(typed.names - {name, "log_spare_rows"}), Figures())


def _personal(template):
    return [name for name, (_, item) in template_inputs(template).items() if item.personal]


SCENARIOS = {
    **{f"only {name}": _only("odds", name) for name in _personal("odds")},
    **{
        f"{template} without {name}": all_typed_but(template, name)
        for template in ("odds", "blackjack", "counting")
        for name in _personal(template)
    },
    **{
        f"{template} without {name}": all_typed_but(template, name)
        for template, name in (
            ("online", "online_hands_per_month"),
            ("tournament", "tournament_played"),
            ("tournament", "tournament_per_month"),
            ("poker", "bankroll"),
            ("full", "cards_hole"),
            ("full", "outs_call"),
        )
    },
    **{f"nothing typed in {name}": sample_of(name) for name in ("odds", "live", "full")},
    **{
        f"a short log in {basis}, in {template}": sample_of(
            template,
            online_sessions([30, -20, 45], hours=2),
            analysed_game="Log",
            log_basis=basis,
            bankroll=900,
            budget_amount=[500],
        )
        for template, basis in (("live", "hands"), ("live", "sessions"), ("online", "sessions"))
    },
    "live stakes alone, beside tournaments": sample_of(
        "poker", live_stakes="2/5", tournament_buy_in=20, tournament_roi=0.1, icm_stacks=[900]
    ),
}
