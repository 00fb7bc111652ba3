import asyncio
import inspect


async def eventually(condition, seconds=60):
    """The condition's value, once it is true. The time is only a bound for a test that would hang."""
    async with asyncio.timeout(seconds):
        while True:
            value = condition()
            if value := await value if inspect.isawaitable(value) else value:
                return value
            await asyncio.sleep(0.02)
