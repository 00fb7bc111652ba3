import pytest

from tests.support.server import LocalServer, ServerProcess


@pytest.fixture
async def server(tmp_path):
    """`estoc serve` in a process of its own, which can be killed."""
    async with ServerProcess(tmp_path / "data") as started:
        yield started


@pytest.fixture
async def local(tmp_path):
    """A server in the test's own event loop. It starts much faster."""
    async with LocalServer(tmp_path / "data") as started:
        yield started
