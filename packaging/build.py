"""Build this system's download with PyInstaller: python packaging/build.py [FOLDER]

It needs `pip install ".[package]"`. The download is written to `dist/`, or to FOLDER.
"""

import os
import subprocess
import sys
import tarfile
from pathlib import Path
from tempfile import TemporaryDirectory

import PyInstaller.__main__

from estoc.web import manual
from estoc.web.module_files import module_folder

HERE = Path(__file__).resolve().parent
NAME = "Estoc"
# Whatever else is installed where it is built, these stay out. A GM's computer has no PostgreSQL.
LEFT_OUT = ("asyncpg", "estoc.store.postgres", "hypothesis", "mypy", "pytest", "setuptools", "tkinter")


def freeze(scratch: Path) -> Path:
    """One file, so that there is nothing to unpack or to keep together. A macOS application is a folder."""
    PyInstaller.__main__.run(
        [
            str(HERE / "double_click.py"),
            *("--name", NAME, "--windowed", "--noupx", "--log-level", "WARN"),
            "--onedir" if sys.platform == "darwin" else "--onefile",
            *(() if sys.platform == "linux" else ("--icon", str(HERE / "icon.png"))),
            *("--collect-all", "estoc", "--copy-metadata", "estoc"),
            *("--add-data", f"{module_folder()}{os.pathsep}estoc/foundry-module"),
            *map(_with_page, manual.served()),
            *(f"--exclude-module={name}" for name in LEFT_OUT),
            *("--specpath", str(scratch), "--workpath", str(scratch / "work"), "--distpath", str(scratch)),
        ]
    )
    return scratch / (NAME + {"win32": ".exe", "darwin": ".app"}.get(sys.platform, ""))


def _with_page(path: str) -> str:
    return f"--add-data={manual.manual_folder() / path}{os.pathsep}{Path('estoc/manual', path).parent}"


def pack(program: Path, folder: Path) -> Path:
    """A browser's download loses the right to run, which an archive keeps."""
    folder.mkdir(parents=True, exist_ok=True)
    if sys.platform == "win32":
        download = folder / f"{NAME}-Windows.exe"
        download.write_bytes(program.read_bytes())
    elif sys.platform == "darwin":
        download = folder / f"{NAME}-macOS.zip"
        subprocess.run(["ditto", "-c", "-k", "--keepParent", program, download], check=True)
    else:
        download = folder / f"{NAME}-Linux.tar.gz"
        with tarfile.open(download, "w:gz", compresslevel=1) as archive:
            archive.add(program, NAME)
    return download


if __name__ == "__main__":
    with TemporaryDirectory() as temporary:
        made = pack(freeze(Path(temporary)), Path(sys.argv[1]) if sys.argv[1:] else HERE.parent / "dist")
    print(f"{made} ({made.stat().st_size / 1e6:.0f} MB)")
