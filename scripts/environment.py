"""Makes the checkout's virtual environment and its npm packages, once for each state of their manifests."""

import hashlib
import shutil
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
VENV = ROOT / ".venv"
PROGRAMS = VENV / ("Scripts" if sys.platform == "win32" else "bin")
PYTHON = PROGRAMS / "python"


def run(*command: str | Path) -> None:
    """Run it at the top of the checkout, and stop if it fails."""
    if code := subprocess.run(command, cwd=ROOT, check=False).returncode:
        sys.exit(code)


def install_python(extra: str | None = None) -> None:
    if sys.version_info < (3, 11):  # noqa: UP036 (this runs before pip can say so)
        sys.exit("Estoc needs Python 3.11 or later.")
    if not (VENV / "pyvenv.cfg").exists():
        venv.create(VENV, with_pip=True)
    package = f".[{extra}]" if extra else "."
    pip = (PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--editable", package)
    # The tools of an extra are large, and little of them is ever imported.
    flags = ["--no-compile"] if extra else []
    _once(ROOT / "pyproject.toml", VENV / f"installed-{extra or 'estoc'}", *pip, *flags)


def install_node() -> None:
    flags = ("--no-package-lock", "--ignore-scripts", "--no-audit", "--no-fund")
    _once(ROOT / "package.json", ROOT / "node_modules" / ".installed", npm(), "install", *flags)


def npm() -> str:
    return shutil.which("npm") or sys.exit("The checks need Node.js 20 or later, with npm.")


def _once(manifest: Path, stamp: Path, *command: str | Path) -> None:
    state = hashlib.sha256(manifest.read_bytes()).hexdigest()
    if not stamp.exists() or stamp.read_text() != state:
        print(f"Installing what {manifest.name} asks for...", flush=True)
        run(*command)
        stamp.write_text(state)
