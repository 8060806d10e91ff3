"""Packs the C and C++ compiler for the browser, once for each version of it."""

import gzip
import hashlib
import io
import os
import re
import shutil
import sys
import tarfile
import tempfile
import zipfile
from collections.abc import Callable, Sequence
from pathlib import Path

from tools.environment import CACHE, ROOT, digest

PACKAGE = ROOT / "node_modules" / "@yowasp" / "clang"
OUR_HEADERS = ROOT / "web" / "tester" / "languages" / "cpp" / "include"
SETTING = "CLOCKMAZE_COMPILER"
# Headers for other processors, and for modes that are never asked for.
UNUSED = re.compile(
    r"share/|include/c\+\+/v1/__cxx03/|include/(?!c\+\+/|wasm32-wasip1/)[^/]+/"
    r"|include/(?!(__)?(std|float)|inttypes|iso646|limits|tgmath)[^/]+$"
)
# libc++ says only that an index is out of bounds. Our macro tells the index and the size too.
INDEX_CHECK = re.compile(
    rb"_LIBCPP_ASSERT_VALID_ELEMENT_ACCESS\(((__\w+) <=? (size\(\)|_Size)), "
    rb'"[^"]*?(vector|string|array|deque|bitset)\b[^"]*"\)'
)


def _clang() -> bytes:
    # Compressed here, since some hosts refuse a file over 25 MiB.
    packed = io.BytesIO()
    with gzip.GzipFile(fileobj=packed, mode="wb", compresslevel=5, mtime=0) as file:
        file.write((PACKAGE / "gen" / "llvm.core.wasm").read_bytes())
    return packed.getvalue()


def _our_headers() -> list[Path]:
    return sorted(path for path in OUR_HEADERS.rglob("*") if path.is_file())


def _index_check(check: re.Match[bytes]) -> bytes:
    room = b"capacity()" if check[4] in (b"vector", b"string") else check[3]
    return b'__JUDGE_INDEX(%b, %b, %b, %b, "%b")' % (*check.group(1, 2, 3), room, check[4])


def _sysroot() -> bytes:
    files = {
        f"judge/{path.relative_to(OUR_HEADERS).as_posix()}": path.read_bytes()
        for path in _our_headers()
    }
    with tarfile.open(PACKAGE / "gen" / "llvm-resources.tar") as tar:
        for member in tar:
            if not UNUSED.match(member.name) and (file := tar.extractfile(member)):
                files[f"usr/{member.name}"] = INDEX_CHECK.sub(_index_check, file.read())
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name in sorted(files):
            archive.writestr(zipfile.ZipInfo(name), files[name], zipfile.ZIP_DEFLATED)
    return packed.getvalue()


def _packed(name: str, pack: Callable[[], bytes], sources: Sequence[Path] = ()) -> Path:
    """The file that `pack` makes, named after its content."""
    version = digest([Path(__file__), PACKAGE / "package.json", *sources])
    folder = CACHE / "compiler" / name / version
    if not folder.exists():
        print(f"Packing the C++ compiler ({name})...", file=sys.stderr)
        data = pack()
        for old in folder.parent.glob("*"):
            if old != folder:
                shutil.rmtree(old, ignore_errors=True)
        folder.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=CACHE) as scratch:
            work = Path(scratch, "work")
            work.mkdir()
            # Not .gz, which some hosts would have the browser unpack on the way.
            (work / f"{name}-{hashlib.sha256(data).hexdigest()[:10]}.bin").write_bytes(data)
            # Another build may have finished the same folder meanwhile.
            if not folder.exists():
                work.rename(folder)
    return next(folder.iterdir())


def gather_compiler() -> dict[str, Path]:
    """The compiler's files, by the names that "built:compiler" gives them, unless left out."""
    if os.environ.get(SETTING) == "0":
        return {}
    return {
        "clang": _packed("clang", _clang),
        "sysroot": _packed("sysroot", _sysroot, _our_headers()),
    }
