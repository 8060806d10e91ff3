"""The licence notices of everything that the site bundles."""

import json
from collections.abc import Iterable
from pathlib import Path

from tools.environment import ROOT, SetupError

RULE = "=" * 78
PACKAGES = ROOT / "node_modules"
# The npm packages of Pyodide and Clang carry no licence files, so copies are kept here.
KEPT = ROOT / "tools" / "licences"


def _section(title: str, text: Path) -> str:
    return f"{RULE}\n{title}\n{RULE}\n\n{text.read_text(encoding='utf-8').strip()}\n"


def _label(name: str) -> str:
    about = json.loads((PACKAGES / name / "package.json").read_bytes())
    return f"{name} {about['version']} ({about['license']})"


def _package_section(name: str) -> str:
    folder = PACKAGES / name
    texts = [path for path in sorted(folder.iterdir()) if path.name.lower().startswith("licen")]
    if not texts:
        raise SetupError(f"The package {name} has no licence file to put in NOTICES.txt.")
    return _section(_label(name), texts[0])


def notices(packages: Iterable[str]) -> str:
    """`packages` names the npm packages whose code is in the bundles."""
    opening = (
        f"Clockmaze runs on {_label('pyodide')}, and compiles C and C++ with\n"
        f"{_label('@yowasp/clang')}. It bundles the software below.\n"
    )
    # Windows sorts paths without regard to case, so names are sorted instead.
    kept = sorted(KEPT.glob("*.txt"), key=lambda path: path.name)
    sections = [opening, _section("Clockmaze (MIT)", ROOT / "LICENSE")]
    sections += [_section(path.stem, path) for path in kept]
    sections += [_package_section(name) for name in sorted(packages)]
    return "\n".join(sections)
