"""The work of `estoc serve`: start the server, print the banner, and run until Ctrl+C."""

import asyncio
import gc
import os
import signal
import sys
from collections.abc import Callable
from importlib.resources import files
from pathlib import Path
from typing import NamedTuple

from estoc import __version__
from estoc.cli import terminal
from estoc.engine.validation import validated
from estoc.store import campaigns, seats
from estoc.store.connect import data_folder, open_store
from estoc.table.recorder import SERVER
from estoc.text import read_resource
from estoc.text.keys import server_text
from estoc.web import logs
from estoc.web.running import Running, running
from estoc.web.server import Server
from estoc.wire.encounter import EncounterSpec

DEMO_CAMPAIGN = "demo"
_SOUND_KEY_LENGTH = 16


class Serving(NamedTuple):
    host: str
    port: int
    data: Path | None
    database: str | None
    public_url: str | None
    demo: bool
    json_logs: bool
    allowed_hosts: tuple[str, ...] = ()


def serve_until_stopped(serving: Serving) -> None:
    logs.set_up(as_json=serving.json_logs)
    with asyncio.Runner(loop_factory=loop_factory()) as runner:
        runner.run(_serve(serving))


def loop_factory() -> Callable[[], asyncio.AbstractEventLoop]:
    if sys.platform != "win32":
        try:
            import uvloop
        except ImportError:
            pass
        else:
            return uvloop.new_event_loop
    return asyncio.new_event_loop


def on_stop_signal(stop: Callable[[], None]) -> None:
    loop = asyncio.get_running_loop()
    # `loop.add_signal_handler` does not exist on Windows.
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop))


async def _serve(serving: Serving) -> None:
    stop = asyncio.Event()
    on_stop_signal(stop.set)
    gm_key = os.environ.get("ESTOC_GM_KEY")
    if gm_key and len(gm_key) < _SOUND_KEY_LENGTH:
        terminal.warn(server_text("banner.short_key"))
    async with (
        open_store(serving.data, serving.database, exclusive=True) as db,
        running(
            db,
            serving.host,
            serving.port,
            public_url=serving.public_url,
            gm_key=gm_key,
            allowed_hosts=serving.allowed_hosts,
        ) as started,
    ):
        await _print_banner(started, serving)
        settle_the_collector()
        await stop.wait()


def settle_the_collector() -> None:
    """Make garbage collection rare and short: it pauses every table, and play creates almost no cycles."""
    gc.collect()
    gc.freeze()
    gc.set_threshold(100_000, 20, 100)


async def _print_banner(started: Running, serving: Serving) -> None:
    db, say = started.server.db, terminal.say
    code = await seats.new_code(db, (await campaigns.ensure_campaign(db)).id)
    life = say(server_text("banner.code_life", minutes=seats.CODE_LIFE // 60))
    rows = [
        (say(server_text("banner.address")), started.address),
        (say(server_text("banner.code")), f"{code.secret}  ({life})"),
        (say(server_text("banner.manifest")), f"{started.address}/foundry/module.json"),
        (
            say(server_text("banner.data")),
            "PostgreSQL" if serving.database else str(data_folder(serving.data)),
        ),
    ]
    if serving.demo:
        demo = await start_demo(started.server)
        ticket = await seats.invite(db, demo.id, "gm", say(server_text("role.gm")))
        rows.append((say(server_text("banner.demo")), seats.link(started.address, ticket)))
    terminal.write_table(rows, "  ")
    terminal.write(server_text("banner.running", version=__version__))
    sys.stdout.flush()


async def start_demo(server: Server) -> campaigns.Campaign:
    """The demo has a campaign of its own, so that it leaves nothing in the GM's."""
    campaign = await campaigns.ensure_campaign(server.db, DEMO_CAMPAIGN)
    spec = validated(EncounterSpec, read_resource(files("estoc.cli") / "demo.yaml"))
    await server.tables.start(campaign.id, spec, SERVER)
    return campaign
