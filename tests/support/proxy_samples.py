"""The manual's proxy configurations, run as they stand but for their ports and certificate."""

import os
import re
import subprocess
from pathlib import Path

from tests.support.nginx import nginx_with
from tests.support.programs import listening, program

DOCS = Path(__file__).parents[2] / "docs"
SAMPLES = ("caddy", "nginx", "nginx-hosting")


def make_certificate(folder):
    """One file with a key and a self-signed certificate."""
    path = folder / "self-signed.pem"
    make = [program("openssl"), "req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj", "/CN=localhost"]
    subprocess.run([*make, "-keyout", path, "-out", path], check=True, capture_output=True)
    return path


def sample_proxy(name, folder, port, estoc, foundry=None):
    """Serve `https://localhost:PORT`, in front of Estoc's port and Foundry's."""
    certificate = make_certificate(folder)
    text = (DOCS / "deploy" / "nginx.conf").read_text("utf-8") if name == "nginx-hosting" else _block(name)
    text = re.sub(
        r":(862[67]|30000)\b", lambda at: f":{foundry if at[1] == '30000' and foundry else estoc}", text
    )
    if name == "caddy":
        return _caddy(folder, text, port, certificate)
    if name == "nginx":
        text = (
            f"server {{ listen 443 ssl; ssl_certificate /etc/ssl/a; ssl_certificate_key /etc/ssl/b; {text} }}"
        )
    text = re.sub(r"/etc/ssl/[^;]+", str(certificate), text.replace("listen 443", f"listen 127.0.0.1:{port}"))
    return nginx_with(folder / "nginx", text, port)


def _block(language):
    (text,) = re.findall(rf"```{language}\w*\n(.*?)```", (DOCS / "connecting.md").read_text("utf-8"), re.S)
    return text


def _caddy(folder, text, port, certificate):
    # With its own certificate and no automatic https, Caddy calls nobody.
    site = f"https://localhost:{port} {{\nbind 127.0.0.1\ntls {certificate} {certificate}"
    file = folder / "Caddyfile"
    file.write_text("{\nadmin off\nauto_https off\n}\n" + text.replace("example.org {", site), "utf-8")
    homes = dict.fromkeys(("XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(folder))
    return listening([program("caddy"), "run", "--config", file], port, env=os.environ | homes)
