"""What the home page shows, and what its buttons do."""

import asyncio
import json
from contextlib import suppress
from pathlib import Path

from estoc import __version__
from estoc.chronicle.backup import Restore, restore
from estoc.cli.launcher import machine
from estoc.cli.launcher.owner import Owner
from estoc.cli.serving import DEMO_CAMPAIGN, start_demo
from estoc.engine import Refusal, Text
from estoc.engine.telling import Json
from estoc.store import backups, campaigns, seats, sessions
from estoc.store.database import Conflict, Database
from estoc.text.keys import chronicle_text, launcher_text
from estoc.web import module_files
from estoc.web.running import Running, checked_url

_SETTINGS_NAME = "launcher.json"


class Home:
    """It outlives the server, which is started again when `stopped` is set and `quitting` is not."""

    def __init__(self, folder: Path, port: int) -> None:
        self.folder = folder
        self.wanted_port = port
        self.owner = Owner()
        self.running: Running
        self.starts = 0
        self.stopped = asyncio.Event()
        self.quitting = False
        self.shared_at = _read_shared_at(folder)
        """The address given to players at the browser table, or None to listen on this machine alone."""
        self.news: list[Text] = []
        """How the last restore went."""
        self._to_restore: Path | None = None

    @property
    def db(self) -> Database:
        return self.running.server.db

    async def state(self) -> Json:
        await self._ensure_a_campaign()
        listed = [each for each in await sessions.all_campaigns(self.db) if each.name != DEMO_CAMPAIGN]
        return {
            "version": __version__,
            "starts": self.starts,
            "address": self.running.local_address,
            "folder": str(self.folder),
            "campaigns": [
                each._asdict() | {"fights": await backups.count_fights(self.db, each.id)} for each in listed
            ],
            "foundry": await asyncio.to_thread(self._foundry),
            "shared_at": self.shared_at,
            "networks": [f"http://{each}:{self.running.port}" for each in machine.network_addresses()],
        }

    def warnings(self) -> list[Text]:
        found = []
        if self.wanted_port not in (0, self.running.port):
            ports = {"wanted": str(self.wanted_port), "port": str(self.running.port)}
            found.append(launcher_text("port_taken", address=self.running.local_address, **ports))
        if service := machine.cloud_drive(self.folder):
            found.append(launcher_text("cloud_drive", service=service, folder=str(self.folder)))
        return found

    async def demo(self, name: str) -> str:
        return await self.seat((await start_demo(self.running.server)).id, name)

    async def seat(self, campaign: str, name: str) -> str:
        """A link to the GM's seat in that campaign."""
        ticket = await seats.ticket_for_owner(self.db, await self._known(campaign), name)
        return seats.link(self.running.local_address, ticket)

    async def code(self, campaign: str) -> str:
        return (await seats.new_code(self.db, await self._known(campaign))).secret

    async def name_campaign(self, campaign: str | None, name: str) -> None:
        """Rename that campaign, or make a new one."""
        taken = Refusal("exists", launcher_text("name_taken", name=name.strip()))
        others = [each.name for each in await sessions.all_campaigns(self.db) if each.id != campaign]
        if name.strip() in (DEMO_CAMPAIGN, *others):
            raise taken
        if campaign is None:
            await campaigns.ensure_campaign(self.db, name)
            return
        try:
            await self.db.write(backups.rename_campaign(await self._known(campaign), name))
        except Conflict:
            raise taken from None

    def install_in_foundry(self) -> None:
        if (data := machine.foundry_data()) is None:
            raise Refusal("not_found", launcher_text("no_foundry"))
        try:
            for kind, folder in module_files.PACKAGES.items():
                archive = module_files.archive(*module_files.served_at(self.running.local_address, kind))
                machine.unpack(archive, data / folder)
        except OSError as error:
            cause = error.strerror or str(error)
            raise Refusal("invalid", launcher_text("not_installed", folder=str(data), cause=cause)) from None

    def share(self, address: str | None) -> None:
        self.shared_at = (
            checked_url(address if "://" in address else f"http://{address}") if address else None
        )
        (self.folder / _SETTINGS_NAME).write_text(json.dumps({"shared_at": self.shared_at}), encoding="utf-8")
        self.stopped.set()

    def restore_at_restart(self, file: Path) -> None:
        self._to_restore = file
        self.stopped.set()

    def quit(self) -> None:
        self.quitting = True
        self.stopped.set()

    async def while_stopped(self) -> None:
        """Do what needs the store to itself."""
        self.stopped.clear()
        file, self._to_restore, self.news = self._to_restore, None, []
        if file is None:
            return
        try:
            done = await restore(Restore(file, self.folder, force=True))
        except Refusal as refusal:
            self.news = [launcher_text("not_restored", cause=refusal.text)]
            return
        finally:
            file.unlink()
        names = tuple(each.name for each in done.campaigns)
        self.news = [chronicle_text("backup.restored", count=len(names), names=names or "—")]
        self.news += [chronicle_text("backup.replaced", file=str(done.replaced))] if done.replaced else []
        self.news += [chronicle_text("backup.stuck", title=title) for title in done.stuck]

    async def _ensure_a_campaign(self) -> None:
        if all(each.name == DEMO_CAMPAIGN for each in await sessions.all_campaigns(self.db)):
            await campaigns.ensure_campaign(self.db)

    async def _known(self, campaign: str) -> str:
        if all(each.id != campaign for each in await sessions.all_campaigns(self.db)):
            raise Refusal("not_found", launcher_text("no_campaign"))
        return campaign

    def _foundry(self) -> Json | None:
        if (data := machine.foundry_data()) is None:
            return None
        versions = [
            machine.installed_version(data / folder / f"{kind}.json")
            for kind, folder in module_files.PACKAGES.items()
        ]
        return {"folder": str(data), "installed": versions}


def _read_shared_at(folder: Path) -> str | None:
    with suppress(OSError, ValueError, TypeError, KeyError, Refusal):
        return checked_url(json.loads((folder / _SETTINGS_NAME).read_bytes())["shared_at"] or "")
    return None
