"""A throwaway server, for tests and benchmarks."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from clockmaze.cli.server import open_server


@contextmanager
def serving(directory: Path) -> Iterator[str]:
    """Serve `directory` on a free loopback port, and yield its address."""
    with open_server(directory, port=0) as server:
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield server.address
        finally:
            server.shutdown()
