"""Times whole commands against their yardsticks, in one run: python -m benchmarks.speed

Linux or macOS, with LibreOffice. `--rows` sets the longest log; the others are a tenth and a
hundredth of it.
"""

import argparse
import compileall
import os
import random
import statistics
import subprocess
import sys
import time
from datetime import date, timedelta
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import xlbank
from xlbank.evaluate.libreoffice_engine import private_command

IMPORTS = "import openpyxl, typer, formualizer; from pydantic import BaseModel"
PLAIN_ROWS = """
from openpyxl import Workbook
book = Workbook()
for row in range(10_000):
    book.active.append([row + cell / 4 if cell % 2 else f"text {cell}" for cell in range(14)])
book.save("plain.xlsx")
"""
XLBANK = [sys.executable, "-m", "xlbank"]


class Cost(NamedTuple):
    seconds: float
    megabytes: float


def cost_of(command: list[str], folder: Path) -> Cost:
    started = time.perf_counter()
    process = subprocess.Popen(
        command, cwd=folder, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
    )
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        sys.exit(f"Failed: {' '.join(command)}")
    megabytes = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    return Cost(time.perf_counter() - started, megabytes)


def race(title: str, ours: list[str], yardstick: list[str], runs: int, folder: Path) -> None:
    """Turn about, so that a busy moment slows both. The first turn only warms the caches."""
    turns = [[cost_of(c, folder).seconds for c in (ours, yardstick)] for _ in range(runs + 1)]
    mine, theirs = map(statistics.median, zip(*turns[1:], strict=True))
    print(f"{title}: {mine:.2f} s against {theirs:.2f} s, ratio {mine / theirs:.2f}", flush=True)


def write_log(path: Path, rows: int) -> None:
    """Ten years of a player who moves up, so that new labels keep appearing."""
    chance = random.Random(rows)
    with path.open("w", encoding="utf-8") as file:
        file.write("Date,Stakes,Venue,Hours,Hands,Profit\n")
        for row in range(rows):
            day = date(2015, 1, 1) + timedelta(days=3650 * row // rows)
            stakes = 10 * (1 + 5 * row // rows + chance.randrange(2))
            hours = chance.randint(2, 12) / 4
            profit = chance.gauss(5, 120)
            file.write(f"{day},{stakes}NL,Site {row % 3},{hours},{hours * 400:.0f},{profit:.2f}\n")


def logs(longest: int, folder: Path) -> None:
    previous = None
    for rows in (longest // 100, longest // 10, longest):
        write_log(folder / "log.csv", rows)
        cost = cost_of([*XLBANK, "build", "--results", "log.csv", "--force"], folder)
        growth = f", {cost.seconds / previous.seconds:.1f} times the last" if previous else ""
        print(f"build, {rows:,} rows: {cost.seconds:.1f} s, {cost.megabytes:.0f} MB{growth}")
        previous = cost
        for command in ("verify", "update"):
            cost = cost_of([*XLBANK, command, "bankroll.xlsx"], folder)
            print(f"  {command}: {cost.seconds:.1f} s, {cost.megabytes:.0f} MB", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rows", type=int, default=100_000)
    longest = parser.parse_args().rows
    # As pip does on installing, and has done for the libraries that we are measured against.
    compileall.compile_dir(Path(xlbank.__file__).parent, quiet=1)
    with TemporaryDirectory() as scratch:
        folder = Path(scratch)
        build = [*XLBANK, "build", "--force", "--template"]
        race(
            "classic against imports",
            [*build, "classic"],
            [sys.executable, "-c", IMPORTS],
            15,
            folder,
        )
        resave = [*private_command(folder / "office"), "--convert-to", "xlsx", "--outdir", "saved"]
        race("full against LibreOffice", [*build, "full"], [*resave, "bankroll.xlsx"], 5, folder)
        write_log(folder / "log.csv", 10_000)
        # openpyxl is faster with lxml, which the test tools bring and xlbank alone does not.
        for title, lxml in (("as installed", False), ("with lxml", True)):
            setting = ["env", f"OPENPYXL_LXML={lxml}"]
            race(
                f"10,000 rows against openpyxl, {title}",
                [*setting, *XLBANK, "build", "--force", "--results", "log.csv"],
                [*setting, sys.executable, "-c", PLAIN_ROWS],
                5,
                folder,
            )
        if longest:
            logs(longest, folder)


if __name__ == "__main__":
    main()
