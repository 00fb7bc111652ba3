"""Estoc behind what a host puts in front of it: a proxy, a connection pooler, another name."""

import contextlib
import os
import tempfile
from pathlib import Path

import aiohttp
import pytest
from yarl import URL

from estoc.engine import Refusal
from tests.support.postgres import PASSWORD, on_postgres
from tests.support.programs import free_port, listening, program
from tests.support.proxy_samples import SAMPLES, sample_proxy
from tests.support.server import LocalServer


@pytest.mark.parametrize("sample", SAMPLES)
async def test_a_proxy_set_up_by_the_manual_serves_all_but_the_metrics(local, tmp_path, sample):
    port = free_port()
    base = f"https://localhost:{port}/duel"
    with sample_proxy(sample, tmp_path, port, local.port):
        async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(ssl=False)) as http:
            async with http.get(base) as page:
                assert (str(page.url), page.status) == (f"{base}/", 200)
                assert "table.js" in await page.text()
            async with http.get(f"{base}/metrics") as metrics:
                assert metrics.status == 404
            # Estoc's own answer shows that the proxy let a large map through.
            async with http.post(f"{base}/healthz", data=bytes(2_000_000)) as upload:
                assert upload.status == 405
            async with http.ws_connect(f"{base}/ws") as socket:
                await socket.send_json({"type": "hello", "versions": [1], "key": "none"})
                assert (await socket.receive_json())["code"] == "unauthorized"


async def test_a_name_is_refused_with_its_cure_until_it_is_allowed(tmp_path):
    async def manifest(server):
        address = f"{server.url}/foundry/module.json"
        async with (
            aiohttp.ClientSession() as http,
            http.get(address, headers={"Host": "estoc:8626"}) as reply,
        ):
            return reply.status, reply.reason, await reply.text()

    async with LocalServer(tmp_path) as server:
        status, reason, text = await manifest(server)
    assert (status, "--allow-host" in reason, "--allow-host" in text) == (421, True, True)

    async with LocalServer(tmp_path, allowed_hosts=["Estoc:8626"]) as server:
        status, _, text = await manifest(server)
    assert (status, "http://estoc:8626/foundry/module.zip" in text) == (200, True)


@pytest.mark.parametrize("name", ["", "*", "a,b", "two words"])
async def test_what_is_no_host_name_cannot_be_allowed(tmp_path, name):
    server = LocalServer(tmp_path, allowed_hosts=[name])
    with pytest.raises(Refusal) as refused:
        await server.start()
    await server.stop()
    assert refused.value.text.key == "server.bad_allowed_host"


@contextlib.contextmanager
def pgbouncer(database, settings):
    """Gives the same database's URL through PgBouncer."""
    url, port = URL(database), free_port()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        folder.chmod(0o755)
        (folder / "users").write_text(f'"estoc" "{PASSWORD}"\n')
        (folder / "ini").write_text(
            f"[databases]\n* = host=127.0.0.1 port={url.port}\n[pgbouncer]\nlisten_addr = 127.0.0.1\n"
            f"listen_port = {port}\nunix_socket_dir =\nauth_type = plain\nauth_file = users\n{settings}\n"
        )
        # PgBouncer refuses to run as root.
        user = "nobody" if os.geteuid() == 0 else None
        with listening([program("pgbouncer"), "-q", "ini"], port, cwd=folder, user=user):
            yield str(url.with_port(port))


@on_postgres
@pytest.mark.parametrize(
    "settings",
    ["pool_mode = transaction", "pool_mode = transaction\nserver_round_robin = 1\nmin_pool_size = 2"],
)
async def test_a_pooler_in_transaction_mode_is_refused(tmp_path, database, settings):
    with pgbouncer(database, settings) as pooled, pytest.raises(Refusal) as refused:
        await LocalServer(tmp_path, pooled).start()
    assert refused.value.text.key == "server.store.pooled"


@on_postgres
async def test_behind_a_pooler_in_session_mode_one_server_gets_the_lease(tmp_path, database):
    with pgbouncer(database, "pool_mode = session") as pooled:
        async with LocalServer(tmp_path, pooled) as first, LocalServer(tmp_path, pooled) as second:
            assert [await first.db.try_hold("lease"), await second.db.try_hold("lease")] == [True, False]
