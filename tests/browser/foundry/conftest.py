import pytest

from tests.browser.foundry.tavern import Tavern


@pytest.fixture
async def new_tavern(local, new_context):
    """Opens a world. A write that Foundry would reject, or an error that the module logs, fails the test."""
    opened = []

    async def make(*, ssl_context=None, estoc=local, new_context=new_context, **options):
        opened.append(await Tavern(estoc, new_context, **options).open(ssl_context))
        return opened[-1]

    yield make
    for tavern in opened:
        await tavern.close()
    assert [fault for tavern in opened for fault in (*tavern.foundry.rejections, *tavern.complaints)] == []


@pytest.fixture
async def tavern(new_tavern):
    return await new_tavern()
