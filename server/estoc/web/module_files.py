"""The Foundry module as it is installed: a manifest and a zip.

`python -m estoc.web.module_files FOLDER DOWNLOAD_URL MANIFEST_URL` writes both, for a release.
"""

import io
import json
import sys
import zipfile
from pathlib import Path

import estoc
from estoc.files.module_folder import module_folder as module_folder

MANIFEST = "module.json"


def manifest(download_url: str, manifest_url: str) -> bytes:
    source = json.loads((module_folder() / MANIFEST).read_text(encoding="utf-8"))
    filled = source | {"version": estoc.__version__, "manifest": manifest_url, "download": download_url}
    return json.dumps(filled, indent=2, ensure_ascii=False).encode()


def archive(download_url: str, manifest_url: str) -> bytes:
    """Foundry wants the manifest at the zip's root."""
    folder, buffer = module_folder(), io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as zipped:
        zipped.writestr(MANIFEST, manifest(download_url, manifest_url))
        for file in sorted(folder.rglob("*")):
            if file.is_file() and file != folder / MANIFEST:
                zipped.write(file, file.relative_to(folder).as_posix())
    return buffer.getvalue()


if __name__ == "__main__":
    destination, *urls = sys.argv[1:]
    Path(destination).mkdir(parents=True, exist_ok=True)
    Path(destination, MANIFEST).write_bytes(manifest(*urls))
    Path(destination, "module.zip").write_bytes(archive(*urls))
