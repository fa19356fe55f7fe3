"""Summary: the other sheets' tiles, charts, answers and warnings, on one screen."""

from collections.abc import Iterator, Sequence
from functools import partial

from xlbank.answers.summary import EXAMPLE_NAME, PlayerOnSummary, waits_for_figure
from xlbank.layout import (
    NEVER,
    Alert,
    Block,
    Case,
    Contents,
    Fact,
    Format,
    Gallery,
    Heading,
    Headline,
    Input,
    Note,
    Result,
    Sheet,
    Title,
    Working,
    folded,
)
from xlbank.models.profile import Profile
from xlbank.sheets.bankroll.game import game_input
from xlbank.sheets.log.bankroll import FOLLOWS
from xlbank.sheets.summary.about import about_sheet
from xlbank.sheets.summary.parts import Part, parts_of
from xlbank.sheets.summary.warnings import NOTICE, Warnings

# Two columns for an input, then narrow ones, so that four, five or six tiles share them evenly.
_WIDTHS = (14.3, 14.3, *[2.86] * 50)


def summarise(profile: Profile, sheets: Sequence[Sheet]) -> list[Sheet]:
    has_cash = profile.has("Risk")
    parts = parts_of(sheets, profile)
    bankroll = [_BANKROLL] if has_cash or profile.has("Tournaments") else []
    game = [game_input(profile)] if has_cash else []
    everything = [Sheet("Summary", [*bankroll, *game]), *sheets]
    warnings = Warnings(everything)
    headline = parts[0].headline
    blocks: list[Block] = [
        Title(f"[summary_player]: {f'[{headline.name}]' if headline else 'where you stand'}"),
        Contents([sheet.title for sheet in sheets if not sheet.workings] + ["About"], NOTICE),
        *bankroll,
        _example_alert(everything, parts),
        *_parts(parts, game, profile),
        *warnings.shown(),
    ]
    workings: list[Block] = [
        _GIVEN,
        _PLAYER,
        *map(_is_needed, _personal(everything)),
        *(part.headline for part in parts if part.headline),
        *warnings.workings(),
    ]
    return [
        Sheet("Summary", blocks, widths=_WIDTHS),
        about_sheet(profile),
        Sheet("Summary workings", workings, widths=(30, 22, 90), workings=True),
    ]


def _parts(parts: Sequence[Part], game: Sequence[Input], profile: Profile) -> Iterator[Block]:
    """Once the player plays any game, the others take no room."""
    played = [part for part in parts if part.is_played(profile)]
    shown = played or parts
    for part in shown:
        yield from [Heading(part.subject)] * (len(shown) > 1)
        settings = game if part.has("Outlook") else []
        yield from part.blocks(settings, is_wanted=part is parts[0] or part in played)
    if others := [part for part in parts if part not in shown]:
        yield Note(f"{' and '.join(part.subject for part in others)}: click + in the margin.")
        for part in others:
            blocks = part.blocks(game if part.has("Outlook") else [], is_wanted=False)
            yield from folded(
                [Heading(part.subject), *(b for b in blocks if not isinstance(b, Gallery))]
            )
    yield from [Heading("Warnings")] * (len(shown) > 1)


_BANKROLL = Input(
    "bankroll",
    "Bankroll",
    Format.MONEY,
    note=f"Your money for play. {FOLLOWS}",
    personal=True,
    log="log_opening_bankroll",
)

_GIVEN = Working(
    "summary_given",
    "Any figure given? (1 = yes)",
    Format.COUNT,
    "[anything_given]",
    matters_if=NEVER,
)

_IS_UNNAMED = Fact(
    "player_is_unnamed",
    f'OR([player_name]="",AND([summary_given]=1,[player_name]="{EXAMPLE_NAME}"))',
    PlayerOnSummary,
)
_PLAYER = Headline(
    "summary_player", "Player", [Case("Your play", when=_IS_UNNAMED), Case("[player_name]")]
)


def _personal(sheets: Sequence[Sheet]) -> list[str]:
    return [item.name for sheet in sheets for item in sheet.inputs if item.personal]


def _is_needed(name: str) -> Result:
    """Each has a cell of its own, since together they would pass Excel's limit on a formula."""
    label = f"Summary waits for {name} (1 = yes)"
    formula = f"IF([{name}:needed],1,0)"
    return Result(
        f"{name}_is_needed", label, Format.GENERAL, formula, lambda p: int(name in p.needed)
    )


def _example_alert(sheets: Sequence[Sheet], parts: Sequence[Part]) -> Alert:
    """Warns about examples, but not for one of several games that the player has left alone."""
    games = [part.figures for part in parts if part.figures] if len(parts) > 1 else []
    common = [name for name in _personal(sheets) if not any(name in figures for figures in games)]

    def each(placeholder: str, names: Sequence[str]) -> str:
        return ",".join(map(placeholder.format, sorted(names)))

    example, needed = "[{}:example]", "[{}_is_needed]=1"

    tests = [f"AND(NOT(AND({each(example, names)})),OR({each(needed, names)}))" for names in games]
    cases = [
        Case(
            "These are example figures, not yours. Follow the links under “Still needed”, and "
            "type over them.",
            when=Fact("player_gave_nothing", "[summary_given]=0", PlayerOnSummary),
        ),
        Case(
            "Some answers wait for a figure that is still an example: see “Still needed”.",
            when=Fact(
                "summary_waits_for_figure",
                f"OR({','.join([each(needed, common), *sorted(tests)])})",
                partial(waits_for_figure, common, games),
            ),
        ),
    ]
    return Alert("example_warning", "Examples", cases)
