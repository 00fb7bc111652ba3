"""A real nginx on loopback, in front of servers that a test has started."""

import contextlib
import os
import shutil
import socket
import subprocess
import time
from pathlib import Path

import pytest

CONFIG = """
daemon off;
master_process off;
pid nginx.pid;
error_log error.log;
events {{}}
http {{
  access_log off;
  client_body_temp_path temp;
  proxy_temp_path temp;
  fastcgi_temp_path temp;
  uwsgi_temp_path temp;
  scgi_temp_path temp;
  map $http_upgrade $connection_upgrade {{ default upgrade; "" close; }}
  {upstreams}
  server {{
    listen 127.0.0.1:{port};
    proxy_http_version 1.1;
    proxy_set_header Host $http_host;
    {websockets}
    proxy_read_timeout {quiet_seconds}s;
    {locations}
  }}
}}
"""
WEBSOCKETS = "proxy_set_header Upgrade $http_upgrade; proxy_set_header Connection $connection_upgrade;"


def nginx_path():
    """The program. Without it the test is skipped, or fails if `ESTOC_REQUIRE_SERVICES=1`."""
    found = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")
    if not found:
        stop = pytest.fail if os.environ.get("ESTOC_REQUIRE_SERVICES") == "1" else pytest.skip
        stop("nginx is not installed")
    return found


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


@contextlib.contextmanager
def nginx(folder, routes, *, port=None, keep_prefix=(), quiet_seconds=60, websockets=True):
    """Run nginx, and give its address, `http://127.0.0.1:PORT`.

    `routes` maps a prefix such as `/duel/` to the loopback ports that take turns to serve it. A prefix is
    stripped unless it is in `keep_prefix`. A socket that stays silent for `quiet_seconds` is dropped.
    """
    program, folder, port = nginx_path(), Path(folder), port or free_port()
    folder.mkdir(parents=True, exist_ok=True)
    upstreams, locations = [], []
    for index, (prefix, ports) in enumerate(routes.items()):
        servers = " ".join(f"server 127.0.0.1:{each} fail_timeout=1s;" for each in ports)
        upstreams.append(f"upstream pool{index} {{ {servers} }}")
        path = "" if prefix in keep_prefix else "/"
        locations.append(f"location {prefix} {{ proxy_pass http://pool{index}{path}; }}")
    config = CONFIG.format(
        port=port,
        quiet_seconds=quiet_seconds,
        websockets=WEBSOCKETS if websockets else "",
        upstreams="\n".join(upstreams),
        locations="\n".join(locations),
    )
    (folder / "nginx.conf").write_text(config, encoding="utf-8")
    with subprocess.Popen([program, "-p", folder, "-c", "nginx.conf", "-e", "error.log"]) as process:
        try:
            _wait_for(port, process, folder / "error.log")
            yield f"http://127.0.0.1:{port}"
        finally:
            process.terminate()


def _wait_for(port, process, log):
    while process.poll() is None:
        with contextlib.suppress(OSError), socket.create_connection(("127.0.0.1", port)):
            return
        time.sleep(0.02)
    pytest.fail(f"nginx did not start: {log.read_text(encoding='utf-8')}")
