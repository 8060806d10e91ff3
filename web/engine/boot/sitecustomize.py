"""Shortens the boot of the solvers' Pyodide. Python runs a module of this name as it starts.

Pyodide imports an event loop and a package installer, and with them half of what it loads.
Our calls are synchronous and install nothing, so these get only what the boot itself reads.
Visitors' programs run in another Pyodide, which does not have this file.
"""

import gc
import sys


class _Folder:
    def __str__(self) -> str:
        return "/lib"


def _stand_in(name: str, **attributes: object) -> None:
    module = sys.modules[name] = type(sys)(name)
    vars(module).update(attributes)


def _put_off(module: str) -> None:
    def from_the_real_one(name: str) -> object:
        if "__file__" not in vars(sys.modules[module]):
            del sys.modules[module]
        return getattr(__import__(module), name)

    _stand_in(module, __getattr__=from_the_real_one)


# These are slow to import, and only wanted once there is a traceback to write.
for _module in ("_colorize", "ast", "tokenize"):
    _put_off(_module)
_stand_in("_pyodide.docstring", get_cmeth_docstring=lambda _: "")
_stand_in("asyncio")
_stand_in("pyodide.webloop", _initialize_event_loop=lambda: None)
_stand_in(
    "pyodide._package_loader",
    SITE_PACKAGES=_Folder(),
    DSO_DIR=_Folder(),
    init_loaded_packages=lambda: None,
)
# Imports make many objects and little garbage, so frequent collections would find nothing.
gc.set_threshold(100_000)
