import pytest


@pytest.fixture
async def gm(local):
    return await local.gm()
