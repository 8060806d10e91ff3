"""The licence notices of everything that the site bundles."""

import json
from collections.abc import Iterable
from pathlib import Path

from tools.environment import ROOT, SetupError

RULE = "=" * 78
# Pyodide's npm package carries no licence files, so copies are kept here.
KEPT = ROOT / "tools" / "licences"


def _section(title: str, text: Path) -> str:
    return f"{RULE}\n{title}\n{RULE}\n\n{text.read_text(encoding='utf-8').strip()}\n"


def _package_section(name: str) -> str:
    folder = ROOT / "node_modules" / name
    about = json.loads((folder / "package.json").read_bytes())
    texts = [path for path in sorted(folder.iterdir()) if path.name.lower().startswith("licen")]
    if not texts:
        raise SetupError(f"The package {name} has no licence file to put in NOTICES.txt.")
    return _section(f"{name} {about['version']} ({about['license']})", texts[0])


def notices(packages: Iterable[str]) -> str:
    """`packages` names the npm packages whose code is in the bundles."""
    sections = [_section("Clockmaze (MIT)", ROOT / "LICENSE")]
    sections += [_section(path.stem, path) for path in sorted(KEPT.glob("*.txt"))]
    sections += [_package_section(name) for name in sorted(packages)]
    return "\n".join(sections)
