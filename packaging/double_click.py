"""The program inside each download. With no argument it is `estoc open`; with some, it is `estoc`."""

import multiprocessing
import os
import shutil
import subprocess
import sys
import webbrowser
from pathlib import Path


def main() -> int:
    # A windowed program on Windows has no streams unless its caller gives it some.
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:
            setattr(sys, name, Path(os.devnull).open("w", encoding="utf-8"))  # noqa: SIM115
    multiprocessing.freeze_support()
    if sys.platform == "darwin" and not sys.argv[1:]:
        # macOS starts no second copy of a running application, so the server must not be the application.
        subprocess.Popen([sys.executable, "open"], start_new_session=True)
        return 0
    if sys.platform == "linux" and shutil.which("xdg-open"):
        # The browser must load the system's libraries, and not those that we carry.
        libraries = f"LD_LIBRARY_PATH={os.environ.get('LD_LIBRARY_PATH_ORIG', '')}"
        opener = webbrowser.BackgroundBrowser(["/usr/bin/env", libraries, "xdg-open", "%s"])
        webbrowser.register("xdg-open", None, opener, preferred=True)

    from estoc.cli import main as estoc

    return estoc(sys.argv[1:] or ["open"])


if __name__ == "__main__":
    sys.exit(main())
