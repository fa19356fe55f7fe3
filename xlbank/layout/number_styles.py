"""How a number is shown in a phrase: each style once as a formula, and once in Python.

FIXED does the formatting, because TEXT's format codes change with the reader's locale.
"""

import math
from dataclasses import dataclass
from typing import Protocol

from xlbank.layout.grid import from_serial, quoted
from xlbank.maths.numerics import round_half_up

_HUGE = "an astronomical figure"  # past 15 digits, engines make the rest up
_MONTHS = [
    "January",
    "February",
    "March",
    "April",
    "May",
    "June",
    "July",
    "August",
    "September",
    "October",
    "November",
    "December",
]


class NumberStyle(Protocol):
    def formula(self, cell: str, sign: str) -> str: ...

    def text(self, value: float, sign: str) -> str: ...


def _significant_in_cell(cell: str, figures: int, rounding: str = "ROUND") -> str:
    return f"{rounding}({cell},MIN(0,{figures - 1}-INT(LN(MAX(ABS({cell}),1))/LN(10))))"


def _significant(value: float, figures: int) -> float:
    """Rounded to so many figures, but at least to a whole number."""
    return round_half_up(value, min(0, figures - 1 - int(math.log10(max(abs(value), 1)))))


@dataclass(frozen=True)
class _Digits:
    decimals: int | None  # None for two below ten, and none above
    is_money: bool = True
    plus: str = ""
    is_rough: bool = False

    def formula(self, cell: str, sign: str) -> str:
        decimals = f"IF(ABS({cell})<9.995,2,0)" if self.decimals is None else self.decimals
        rounded = f"ROUND({cell},{decimals})"
        plus = f'IF({rounded}>0,"+","")' if self.plus else '""'
        size = _significant_in_cell(cell, 3) if self.is_rough else cell
        before = f"{quoted(sign)}&" if self.is_money else ""
        digits = f'IF({rounded}<0,"-",{plus})&{before}FIXED(ABS({size}),{decimals})'
        return f'IF(ABS({cell})<1E+15,{digits},"{_HUGE}")'

    def text(self, value: float, sign: str) -> str:
        if abs(value) >= 1e15:
            return _HUGE
        decimals = 2 * (abs(value) < 9.995) if self.decimals is None else self.decimals
        size = _significant(value, 3) if self.is_rough else round_half_up(value, decimals)
        lead = "-" if size < 0 else self.plus * (size > 0)
        return f"{lead}{sign * self.is_money}{abs(size):,.{decimals}f}"


@dataclass(frozen=True)
class _Percent:
    """A return if it has a plus sign. Otherwise a chance, which never shows as 0% or 100%."""

    is_whole: bool = False  # True for no decimals, except under 1%
    plus: str = ""

    @property
    def _near_certain(self) -> tuple[float, str]:
        return (0.99, "over 99") if self.is_whole else (0.9995, "over 99.9")

    def formula(self, cell: str, sign: str) -> str:
        decimals = f"IF(ABS({cell})<0.01,1,0)" if self.is_whole else 1
        rounded, (edge, words) = f"ROUND(100*{cell},{decimals})", self._near_certain
        if self.plus:
            digits = f'IF({rounded}>0,"+","")&({rounded}+0)'
        else:
            high = f'IF(AND({cell}>{edge},{cell}<=1),"{words}",{rounded}+0)'
            digits = f'IF(AND({cell}>=0,{cell}<0.0005),"under 0.1",{high})'
        return f'IF(ABS({cell})<1E+13,{digits}&"%","{_HUGE}")'

    def text(self, value: float, sign: str) -> str:
        if abs(value) >= 1e13:
            return _HUGE
        edge, words = self._near_certain
        if not self.plus and 0 <= value < 0.0005:
            return "under 0.1%"
        if not self.plus and edge < value <= 1:
            return f"{words}%"
        rounded = round_half_up(100 * value, int(abs(value) < 0.01 or not self.is_whole)) + 0
        return f"{self.plus * (rounded > 0)}{rounded:.15g}%"


class _Enough:
    """An amount that is needed, to three figures. Rounded down, it would not be enough."""

    def formula(self, cell: str, sign: str) -> str:
        size = _significant_in_cell(f"ROUND({cell},4)", 3, "ROUNDUP")
        return f'IF({cell}<1E+15,{quoted(sign)}&FIXED({size},0),"{_HUGE}")'

    def text(self, value: float, sign: str) -> str:
        if value >= 1e15:
            return _HUGE
        step = 10 ** max(0, int(math.log10(max(value, 1))) - 2)
        return f"{sign}{math.ceil(round_half_up(value, 4) / step) * step:,}"


class _About:
    def formula(self, cell: str, sign: str) -> str:
        digits = f"FIXED({_significant_in_cell(cell, 2)},0)"
        return f'IF({cell}>1E+9,"more than a billion","about "&{digits})'

    def text(self, value: float, sign: str) -> str:
        return "more than a billion" if value > 1e9 else f"about {_significant(value, 2) + 0:,.0f}"


@dataclass(frozen=True)
class _Tone:
    decimals: int  # a figure that rounds to zero at so many places has no tone

    def formula(self, cell: str, sign: str) -> str:
        return f'CHOOSE(2+SIGN(ROUND({cell},{self.decimals})),"bad","","good")'

    def text(self, value: float, sign: str) -> str:
        return "" if round_half_up(value, self.decimals) == 0 else "good" if value > 0 else "bad"


class _Date:
    def formula(self, cell: str, sign: str) -> str:
        month = f"CHOOSE(MONTH({cell}),{','.join(map(quoted, _MONTHS))})"
        return f'DAY({cell})&" "&{month}&" "&YEAR({cell})'

    def text(self, value: float, sign: str) -> str:
        day = from_serial(value)
        return f"{day.day} {_MONTHS[day.month - 1]} {day.year}"


@dataclass(frozen=True)
class _Counted:
    """A number of things. Below ten it keeps a tenth, for 2.5 hours."""

    plural: str

    @property
    def singular(self) -> str:
        return self.plural[:-3] + "y" if self.plural.endswith("ies") else self.plural[:-1]

    def formula(self, cell: str, sign: str) -> str:
        many = f'IF({cell}<10,ROUND({cell},1),IF({cell}<1E+15,FIXED({cell},0),"countless"))'
        return f'IF(ROUND({cell},1)=1,"1 {self.singular}",{many}&" {self.plural}")'

    def text(self, value: float, sign: str) -> str:
        if round_half_up(value, 1) == 1:
            return f"1 {self.singular}"
        if value < 10:
            return f"{round_half_up(value, 1) + 0:g} {self.plural}"
        return (
            f"{round_half_up(value, 0):,.0f} {self.plural}"
            if value < 1e15
            else f"countless {self.plural}"
        )


_STYLES: dict[str, NumberStyle] = {
    "money": _Digits(0),  # $1,234
    "cents": _Digits(2),  # $1,234.56
    "amount": _Digits(None),  # $4.20, $15
    "signed": _Digits(None, plus="+"),  # +$9,577
    "rough": _Digits(0, is_rough=True),  # $6,530
    "gain": _Digits(0, plus="+", is_rough=True),  # +$6,530
    "enough": _Enough(),  # $6,540
    "count": _Digits(0, is_money=False),
    "tenths": _Digits(1, is_money=False),
    "signed_tenths": _Digits(1, is_money=False, plus="+"),
    "number": _Digits(2, is_money=False),
    "percent": _Percent(),  # 9.3%
    "chance": _Percent(is_whole=True),  # 9%, 0.4%
    "signed_percent": _Percent(plus="+"),
    "about": _About(),  # about 160,000
    "tone_signed": _Tone(2),  # good or bad, for a figure that is shown in the style "signed"
    "tone_gain": _Tone(0),
    "tone_signed_tenths": _Tone(1),
    "tone_signed_percent": _Tone(3),
    "date": _Date(),  # 14 June 2025
}


def number_style(name: str) -> NumberStyle:
    """One of the above, or a plural noun, such as `sessions` or `buy_ins`."""
    if name not in _STYLES and not name.endswith("s"):
        raise ValueError(f"{name} is neither a number's style nor a plural noun")
    return _STYLES.get(name) or _Counted(name.replace("_", "-"))
