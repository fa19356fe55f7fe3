"""Makes sample_outputs/ again: python -m scripts.make_samples"""

import re
import shutil
from contextlib import chdir
from datetime import date
from pathlib import Path
from tempfile import TemporaryDirectory
from xml.etree.ElementTree import canonicalize
from zipfile import ZipFile

import xlbank
from xlbank.layout.grid import no_progress
from xlbank.operations.building import Request
from xlbank.operations.on_disk import build_request

ROOT = Path(__file__).resolve().parent.parent
FOLDER = ROOT / "sample_outputs"
LOG_SAMPLE = "example-log"
SAMPLES = (*xlbank.list_templates(), LOG_SAMPLE)


def make(name: str, folder: Path) -> Path:
    path = folder / f"{name}.xlsx"
    if name != LOG_SAMPLE:
        return xlbank.build(output=path, template=name).path
    results = xlbank.Imports(["examples/sessions.csv"])
    values = {"player_name": "Made-up log", "bankroll": 15_000, "budget_amount": [1400]}
    # A fixed day for the bankroll's balance keeps the sample the same whenever it is made.
    request = Request(values=values, imports=results, today=date(2026, 1, 1))
    # The workbook remembers a digest of the file's path, which must not depend on the checkout's.
    with chdir(ROOT):
        return build_request(None, request, path, force=False, progress=no_progress).path


def essence(path: Path) -> dict[str, tuple[str, str]]:
    """A workbook without what varies by machine: times, last digits and how XML is spelt."""
    parts = {}
    with ZipFile(path) as archive:
        for name in archive.namelist():
            if not name.startswith("docProps/"):
                xml = re.sub(r"(?<=</f>)<v>[^<]*</v>", "", archive.read(name).decode())
                xml = re.sub(r"<(\w+:)?numCache>.*?numCache>", "", xml)
                before, _, rest = xml.partition("<sheetData>")
                cells, _, after = rest.partition("</sheetData>")
                parts[name] = cells, canonicalize(before + after, rewrite_prefixes=True)
    return parts


def is_current(fresh: Path) -> bool:
    kept = FOLDER / fresh.name
    return kept.exists() and essence(kept) == essence(fresh)


def main() -> None:
    with TemporaryDirectory() as scratch:
        for name in SAMPLES:
            fresh = make(name, Path(scratch))
            if not is_current(fresh):
                print(f"Wrote {shutil.copy(fresh, FOLDER)}")


if __name__ == "__main__":
    main()
