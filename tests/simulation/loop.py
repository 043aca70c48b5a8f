"""Virtual time, and event loops that share it and can be frozen or killed one by one."""

import asyncio
from heapq import heappop, heappush
from itertools import count


class Call:
    __slots__ = ("args", "callback", "context", "process")

    def __init__(self, process, callback, args, context):
        self.process, self.callback, self.args, self.context = process, callback, args, context

    def cancel(self):
        self.callback = self.args = self.context = None


class Time:
    """Runs every process's callbacks in order, and jumps over the waits between them."""

    def __init__(self):
        self.now = 0.0
        self.processes = []
        self._due, self._order = [], count()

    def schedule(self, when, call):
        heappush(self._due, (max(when, self.now), next(self._order), call))
        return call

    def run(self, until, finished=bool):
        """Up to that moment, or sooner if `finished()`. A callback's exception comes out here."""
        due, running = self._due, None
        try:
            while due and due[0][0] <= until and not finished():
                self.now, _, call = heappop(due)
                process = call.process
                if call.callback is None:
                    continue
                if process.frozen:
                    process.held.append(call)
                    continue
                if process is not running:
                    asyncio._set_running_loop(running := process)
                if call.context is None:
                    call.callback(*call.args)
                else:
                    call.context.run(call.callback, *call.args)
        finally:
            asyncio._set_running_loop(None)
        if not finished():
            self.now = until

    def timers(self, process):
        return sum(call.process is process and bool(call.callback) for *_, call in self._due)

    def close(self):
        """End every task now, or the garbage collector would, in the middle of another run."""
        self._due = [each for each in self._due if each[2].context is not None]
        self._due.sort()
        for process in self.processes:
            process.held = [call for call in process.held if call.context is not None]
            process.wake()
        while tasks := [task for each in self.processes for task in asyncio.all_tasks(each)]:
            for task in tasks:
                task.cancel()
            self.run(self.now)


class Process(asyncio.AbstractEventLoop):
    """As much of an event loop as tasks, futures and timeouts need."""

    def __init__(self, time, complain):
        self._time, self._complain = time, complain
        self.frozen = False
        self.held = []  # what fell due while it was frozen
        time.processes.append(self)

    def wake(self):
        held, self.held, self.frozen = self.held, [], False
        for call in held:
            self._time.schedule(0, call)

    def time(self):
        return self._time.now

    def call_soon(self, callback, *args, context=None):
        return self._time.schedule(0, Call(self, callback, args, context))

    def call_later(self, delay, callback, *args, context=None):
        return self._time.schedule(self._time.now + delay, Call(self, callback, args, context))

    def call_at(self, when, callback, *args, context=None):
        return self._time.schedule(when, Call(self, callback, args, context))

    def create_future(self):
        return asyncio.Future(loop=self)

    def create_task(self, coro, *, name=None, context=None):
        return asyncio.Task(coro, loop=self, name=name, context=context)

    def get_debug(self):
        return False

    def call_exception_handler(self, context):
        self._complain(context["message"], context.get("exception"))


class Pipe:
    """Calls into a process, each after a delay, and in the order sent."""

    def __init__(self, process, delay):
        self._process, self._delay, self._last = process, delay, 0

    def send(self, callback, *args, not_before=0):
        self._last = max(self._last, not_before, self._process.time() + self._delay())
        self._process.call_at(self._last, callback, *args)
