"""Run a submission in this very process, as a browser must. Nothing confines it or stops it."""

import json
import time

from .child.worker import Worker
from .interpreter import Handler, Message, Setting


class Direct:
    """An Interpreter that calls the Worker. Messages still pass as JSON, so nothing is shared."""

    def __init__(self, setting: Setting) -> None:
        self._worker = Worker(self._tell, setting.opened)

    def _tell(self, message: Message) -> Message | None:
        with self._worker.tripwires.toggled():  # The grader's own code is not being graded.
            return self._handle(json.loads(json.dumps(message)))

    def run(self, request: Message, handle: Handler) -> None:
        self._handle = handle
        self._worker.serve(json.loads(json.dumps(request)))

    def allow(self, seconds: float) -> None:
        pass

    def used(self) -> float:
        return time.process_time()

    def close(self) -> None:
        pass
