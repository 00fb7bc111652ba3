"""The command line, run in this process."""

import io
import json
import os
from contextlib import redirect_stderr, redirect_stdout
from typing import NamedTuple
from unittest.mock import patch

from estoc.cli import main


class Done(NamedTuple):
    code: int
    out: str
    err: str

    @property
    def json(self):
        assert self.code == 0, self.err
        return json.loads(self.out)

    @property
    def refusal(self):
        assert (self.code, self.out) == (2, "")
        return self.err


def estoc(*arguments, **environment):
    """It speaks English unless told otherwise."""
    out, err = (io.TextIOWrapper(io.BytesIO(), newline="", write_through=True) for _ in range(2))
    with (
        patch.dict(os.environ, {"ESTOC_LANG": "en", **environment}),
        redirect_stdout(out),
        redirect_stderr(err),
    ):
        code = main([str(argument) for argument in arguments])
    return Done(code, out.buffer.getvalue().decode(), err.buffer.getvalue().decode())
