import pytest

from tests.support.postgres import Postgres, require_postgres
from tests.support.server import LocalServer, ServerProcess


@pytest.fixture(scope="session")
def postgres():
    require_postgres()
    with Postgres() as started:
        yield started


@pytest.fixture
def database(request):
    """The URL of a fresh PostgreSQL database, or None for SQLite. See `on_both_stores`."""
    wanted = getattr(request, "param", "sqlite") == "postgres"
    return request.getfixturevalue("postgres").new_database() if wanted else None


@pytest.fixture
async def server(tmp_path, database):
    """`estoc serve` in a process of its own, which can be killed."""
    async with ServerProcess(tmp_path / "data", database=database) as started:
        yield started


@pytest.fixture
async def local(tmp_path, database):
    """A server in the test's own event loop. It starts much faster."""
    async with LocalServer(tmp_path / "data", database) as started:
        yield started
