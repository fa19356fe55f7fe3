"""A range between two rows of a column, for the engines that cannot join two INDEX results."""

import re

_WINDOW = re.compile(r"INDEX\(([^(),]+),([^(),]+)\):INDEX\(\1,([^(),]+)\)")


def windows_as(template: str, formula: str) -> str:
    return _WINDOW.sub(lambda m: template.format(column=m[1], top=m[2], bottom=m[3]), formula)


def with_offsets(formula: str) -> str:
    """For ironcalc. The workbook cannot have these: OFFSET recalculates at every keystroke.

    >>> with_offsets("SUM(INDEX(A:A,B1):INDEX(A:A,B2))")
    'SUM(OFFSET(A:A,B1-1,0,B2-B1+1))'
    """
    offset = "OFFSET({column},{top}-1,0,{bottom}-{top}+1)"
    return windows_as(offset, formula) if ":INDEX(" in formula else formula
