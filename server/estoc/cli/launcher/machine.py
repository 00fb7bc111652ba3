"""What the home page needs to know of this computer: its addresses, Foundry's folder, cloud drives."""

import io
import ipaddress
import json
import re
import shutil
import zipfile
from contextlib import suppress
from pathlib import Path

import ifaddr
from platformdirs import user_data_path

_CLOUD_DRIVE = re.compile(r"(OneDrive|Dropbox|Google ?Drive|iCloud ?Drive|Nextcloud)\b.*", re.IGNORECASE)


def network_addresses() -> list[str]:
    """Those at which other computers may find this one. A home network's usually begins with 192.168."""
    adapters = ifaddr.get_adapters()
    found = {ipaddress.IPv4Address(each.ip) for adapter in adapters for each in adapter.ips if each.is_IPv4}
    usable = [str(each) for each in sorted(found) if not (each.is_loopback or each.is_link_local)]
    return sorted(usable, key=lambda each: not each.startswith("192.168."))


def cloud_drive(folder: Path) -> str | None:
    """The name of the service that syncs this folder, and may lock or swap the store's files in mid-write."""
    return next(
        (found[1] for part in folder.resolve().parts if (found := _CLOUD_DRIVE.fullmatch(part))), None
    )


def foundry_data() -> Path | None:
    """Foundry's `Data` folder, if it has run here. Its options may have moved it."""
    root = user_data_path("FoundryVTT", appauthor=False)
    with suppress(OSError, ValueError, TypeError, KeyError):
        root = Path(json.loads((root / "Config" / "options.json").read_bytes())["dataPath"] or root)
    return root / "Data" if (root / "Data").is_dir() else None


def installed_version(manifest: Path) -> str | None:
    with suppress(OSError, ValueError, TypeError, KeyError):
        return str(json.loads(manifest.read_bytes())["version"])
    return None


def unpack(archive: bytes, folder: Path) -> None:
    """Replace a package's folder, as Foundry's own update does."""
    if folder.exists():
        shutil.rmtree(folder)
    with zipfile.ZipFile(io.BytesIO(archive)) as zipped:
        zipped.extractall(folder)
