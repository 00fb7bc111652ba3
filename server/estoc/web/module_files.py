"""The Foundry module and the game system as they are installed: a manifest and a zip each.

`python -m estoc.web.module_files FOLDER DOWNLOAD_URL MANIFEST_URL` writes all four, for a release.
The addresses are the module's, and the system's are beside them.
"""

import io
import json
import sys
import zipfile
from pathlib import Path
from typing import Literal
from urllib.parse import urljoin

import estoc
from estoc.files.module_folder import module_folder as module_folder

Kind = Literal["module", "system"]

MANIFEST = "module.json"
PACKAGES: dict[Kind, str] = {"module": "modules/estoc", "system": "systems/estoc-system"}
"""Where each goes in Foundry's `Data` folder."""


def manifest(download_url: str, manifest_url: str, kind: Kind = "module") -> bytes:
    source = json.loads((_folder(kind) / f"{kind}.json").read_text(encoding="utf-8"))
    if kind == "system":
        # With this address, Foundry offers to install the module along with the system.
        source["relationships"]["requires"][0]["manifest"] = urljoin(manifest_url, MANIFEST)
    filled = source | {"version": estoc.__version__, "manifest": manifest_url, "download": download_url}
    return json.dumps(filled, indent=2, ensure_ascii=False).encode()


def archive(download_url: str, manifest_url: str, kind: Kind = "module") -> bytes:
    """Foundry wants the manifest at the zip's root."""
    folder, buffer = _folder(kind), io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as zipped:
        zipped.writestr(f"{kind}.json", manifest(download_url, manifest_url, kind))
        for file in sorted(folder.rglob("*")):
            path = file.relative_to(folder)
            if file.is_file() and path.parts[0] not in (f"{kind}.json", "system"):
                zipped.write(file, path.as_posix())
    return buffer.getvalue()


def served_at(address: str, kind: Kind) -> tuple[str, str, Kind]:
    """The arguments of `manifest` and `archive`, for a server at that address."""
    return f"{address}/foundry/{kind}.zip", f"{address}/foundry/{kind}.json", kind


def write_release(destination: Path, download_url: str, manifest_url: str) -> None:
    destination.mkdir(parents=True, exist_ok=True)
    urls: dict[Kind, tuple[str, str]] = {
        "module": (download_url, manifest_url),
        "system": (urljoin(download_url, "system.zip"), urljoin(manifest_url, "system.json")),
    }
    for kind in PACKAGES:
        (destination / f"{kind}.json").write_bytes(manifest(*urls[kind], kind))
        (destination / f"{kind}.zip").write_bytes(archive(*urls[kind], kind))


def _folder(kind: Kind) -> Path:
    return module_folder() / "system" if kind == "system" else module_folder()


if __name__ == "__main__":
    write_release(Path(sys.argv[1]), *sys.argv[2:])
