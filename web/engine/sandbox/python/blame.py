"""Tells a program's own errors from those that a judge's Python would not have raised."""

import errno
import sys
from traceback import StackSummary
from types import ModuleType

# What judges offer, or people install for puzzles. Any other missing module is missing there too.
PACKAGES = """
    advent_of_code aocd atcoder attr attrs bitarray blist cffi colorama Cython cython dotenv
    frozendict funcy gmpy2 graphviz heapdict icecream igraph lark llvmlite loguru matplotlib
    more_itertools mpmath networkx numba numpy ortools pandas parse PIL pulp __pypy__ pydantic
    pyperclip pyrsistent pytest regex requests rich scipy shapely six sklearn sortedcontainers sympy
    termcolor toolz torch tqdm typing_extensions z3
"""
# In Python 3.11, and since removed.
REMOVED = """
    aifc asynchat asyncore audioop cgi cgitb chunk crypt distutils imghdr imp lib2to3 mailcap nis
    nntplib ossaudiodev pipes smtpd sndhdr spwd sunau telnetlib uu xdrlib
"""
PROCESS_MODULES = ("/multiprocessing/", "/concurrent/futures/process.", "/subprocess.")
NO_PROCESSES = "The browser has no processes or other services of an operating system."
NARROW = "In the browser's Python a C long, a size and an index have 32 bits; a judge's have 64."
NARROW_SIGNS = ("C ssize_t", "C long", "C unsigned long", "unsigned long is greater")
NARROW_FORMATS = tuple(f"'{code}' format requires" for code in "lLnN")


def wants_memory(error: BaseException) -> bool:
    """A list of 2**31 items fails on its length here, before any memory is asked for."""
    too_long = isinstance(error, OverflowError) and "index-sized" in str(error)
    return too_long or isinstance(error, MemoryError)


def browser_limit(error: BaseException, frames: StackSummary) -> str | None:
    """Why the browser is to blame for an error, if it is."""
    if frames and any(module in frames[-1].filename for module in PROCESS_MODULES):
        return NO_PROCESSES
    match error:
        case ModuleNotFoundError(name=str(name)):
            return _missing(name)
        case AttributeError(obj=ModuleType(__name__="resource" | "signal" as module)):
            return f"The browser's Python has no {module}.{error.name}."
        case RecursionError() if "Stack overflow" in str(error):
            return "The browser's stack ran out, which is far smaller than a judge's."
        case RuntimeError() if "new thread" in str(error):
            return "The browser has no threads for a pool to use."
        case OSError(errno=errno.ENOSYS | errno.ENOTSUP):
            return NO_PROCESSES
        case OverflowError() if any(sign in str(error) for sign in NARROW_SIGNS):
            return NARROW
        case _ if type(error).__module__ == "struct" and str(error).startswith(NARROW_FORMATS):
            return NARROW
    return None


def _missing(name: str) -> str | None:
    if name in sys.stdlib_module_names or name in REMOVED.split():
        return f"The module {name} is not available in the browser's Python."
    if name in PACKAGES.split():
        return f"The package {name} is not available: the page has the standard library alone."
    return None
