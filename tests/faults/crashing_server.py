"""`estoc`, made to kill itself at a chosen moment of its nth command: ESTOC_CRASH="moment n"."""

import itertools
import os

import psutil

from estoc.cli import main
from estoc.store.group_commit import GroupCommit
from estoc.web.sender import Sender

MOMENTS = ("before the commit", "after the commit", "before the reply")


def arm(moment, nth):
    counter = itertools.count(1)

    def reached(now):
        if now == moment and next(counter) >= nth:
            psutil.Process().kill()

    commit, send = GroupCommit._commit_jobs, Sender.send

    async def commit_jobs(self, jobs):
        playing = any((job.news or "").startswith("entry") for job in jobs)
        reached(playing and "before the commit")
        await commit(self, jobs)
        reached(playing and "after the commit")

    def send_frame(self, frame):
        reached(frame.startswith(b'{"type":"receipt","id":"play-') and "before the reply")
        send(self, frame)

    GroupCommit._commit_jobs, Sender.send = commit_jobs, send_frame


if __name__ == "__main__":
    moment, _, nth = os.environ.get("ESTOC_CRASH", "never 0").rpartition(" ")
    arm(moment, int(nth))
    main()
