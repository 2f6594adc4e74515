"""What the marks in a check's Python call. Each of them loads this file anew, with LEDGER set."""

import functools
import inspect
import sys


def record(name):
    with open(LEDGER, "a") as ledger:
        ledger.write(name + " ")


def reach(name):
    reached = vars(sys).setdefault("standin_marks", set())
    if name not in reached:
        reached.add(name)
        record(name)


def leaving(name, leave):
    def marked(code=0):
        if code in (0, None):
            reach(name)
        return leave(code)

    return marked


def passing(name):
    def decorate(test):
        def marked(*args, **options):
            result = test(*args, **options)
            record(name)
            return result

        async def marked_async(*args, **options):
            result = await test(*args, **options)
            record(name)
            return result

        if inspect.isgeneratorfunction(test) or inspect.isasyncgenfunction(test):
            return test
        return functools.wraps(test)(marked_async if inspect.iscoroutinefunction(test) else marked)

    return decorate
