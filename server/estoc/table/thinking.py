"""Where pilots think."""

import asyncio
from collections.abc import Sequence
from random import Random

from estoc.engine.chance import Seeds
from estoc.engine.muster import Rules
from estoc.engine.run import Position, Run
from estoc.tactics.pilots import PILOTS, Proposal


class Thinker:
    async def propose(
        self, rules: Rules, position: Position, fighters: Sequence[str], seed: str
    ) -> dict[str, Proposal]:
        return await asyncio.to_thread(_propose, rules, position, fighters, seed)

    async def close(self) -> None:
        """Stop whatever is still thinking."""


def _propose(rules: Rules, position: Position, fighters: Sequence[str], seed: str) -> dict[str, Proposal]:
    run = Run.resume(rules, position, Seeds.chosen(0))
    return {
        who: PILOTS[run.state.fighters[who].pilot](run, who, Random(f"{seed}/{run.prompt_id}/{who}"))
        for who in fighters
    }
