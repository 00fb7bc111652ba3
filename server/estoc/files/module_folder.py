"""Where the Foundry module's files are."""

from pathlib import Path

import estoc


def module_folder() -> Path:
    """In a wheel the module is inside the package; in a checkout it is at the top."""
    package = Path(estoc.__file__).parent
    shipped = package / "foundry-module"
    return shipped if shipped.is_dir() else package.parents[1] / "foundry-module"
