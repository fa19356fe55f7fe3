"""Drives LibreOffice with a Basic macro, which needs none of its Python bindings."""

import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory
from xml.sax.saxutils import escape

from xlbank.evaluate.libreoffice_engine import private_command

_MODULE = """<script:module xmlns:script="http://openoffice.org/2000/script"
 script:name="Module1" script:language="StarBasic">{}</script:module>"""


def run_macro(source: Path, name: str, *paths: Path) -> None:
    """In a LibreOffice of its own. The macro gets the paths as URLs."""
    with TemporaryDirectory(ignore_cleanup_errors=True) as settings:
        command = private_command(Path(settings))
        subprocess.run([*command, "--terminate_after_init"], check=True, timeout=300)
        module = _MODULE.format(escape(source.read_text("utf-8")))
        Path(settings, "user/basic/Standard/Module1.xba").write_text(module, "utf-8")
        arguments = ",".join(f'"{path.as_uri()}"' for path in paths)
        call = f"macro:///Standard.Module1.{name}({arguments})"
        subprocess.run([*command, call], check=True, timeout=300)
