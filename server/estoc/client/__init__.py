"""A client for bots, tools and tests. It reconnects, resumes and retries by itself.

async with await Client.connect("http://127.0.0.1:8626", key=key) as client:
    started = await client.request("start", encounter=description)
    fight = await client.watch(started["encounter"])
    await fight.answer("aude", "feinte", target="garde-1")
"""

from estoc.client.client import Client, Refused
from estoc.client.watch import Watch

__all__ = ["Client", "Refused", "Watch"]
