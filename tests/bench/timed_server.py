"""`estoc`, which also prints the CPU time, of all threads, between two turns of its loop: `held 12.3`."""

import asyncio
import time

from estoc.cli import main
from estoc.table.tables import Tables


def tick(last):
    now = time.process_time()
    if now - last > 0.003:
        print(f"held {1000 * (now - last):.1f}", flush=True)
    asyncio.get_running_loop().call_later(0.001, tick, now)


def ticking(construct):
    def construct_and_tick(*arguments, **keys):
        construct(*arguments, **keys)
        tick(time.process_time())

    return construct_and_tick


if __name__ == "__main__":
    Tables.__init__ = ticking(Tables.__init__)
    main()
