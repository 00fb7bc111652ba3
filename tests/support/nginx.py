"""A real nginx on loopback, in front of servers that a test has started."""

import contextlib
from pathlib import Path

from tests.support.programs import free_port, listening, program

CONFIG = """
daemon off;
master_process off;
pid nginx.pid;
error_log stderr;
events {{}}
http {{
  access_log off;
  client_body_temp_path temp;
  proxy_temp_path temp;
  fastcgi_temp_path temp;
  uwsgi_temp_path temp;
  scgi_temp_path temp;
  {http}
}}
"""
PROXY = """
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
"""
WEBSOCKETS = "proxy_set_header Upgrade $http_upgrade; proxy_set_header Connection $connection_upgrade;"


@contextlib.contextmanager
def nginx(folder, routes, *, port=None, keep_prefix=(), quiet_seconds=60, websockets=True):
    """Run nginx, and give its address, `http://127.0.0.1:PORT`.

    `routes` maps a prefix such as `/duel/` to the loopback ports that take turns to serve it. A prefix is
    stripped unless it is in `keep_prefix`. A socket that stays silent for `quiet_seconds` is dropped.
    """
    port = port or free_port()
    upstreams, locations = [], []
    for index, (prefix, ports) in enumerate(routes.items()):
        servers = " ".join(f"server 127.0.0.1:{each} fail_timeout=1s;" for each in ports)
        upstreams.append(f"upstream pool{index} {{ {servers} }}")
        path = "" if prefix in keep_prefix else "/"
        locations.append(f"location {prefix} {{ proxy_pass http://pool{index}{path}; }}")
    http = PROXY.format(
        port=port,
        quiet_seconds=quiet_seconds,
        websockets=WEBSOCKETS if websockets else "",
        upstreams="\n".join(upstreams),
        locations="\n".join(locations),
    )
    with nginx_with(folder, http, port):
        yield f"http://127.0.0.1:{port}"


def nginx_with(folder, http, port):
    """Run nginx with that text as its `http` block."""
    folder = Path(folder)
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "nginx.conf").write_text(CONFIG.format(http=http), encoding="utf-8")
    return listening([program("nginx"), "-p", folder, "-c", "nginx.conf", "-e", "stderr"], port)
