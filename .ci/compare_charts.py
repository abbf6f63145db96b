"""Holds `eralk chart --json` against expected note times, to within 1 ms.

usage: compare_charts.py ERALK FOLDER, where each chart has a NAME.expected.json beside it.
"""

import json
import subprocess
import sys
from pathlib import Path


def agree(found: object, expected: object) -> bool:
    if isinstance(found, dict) and isinstance(expected, dict):
        return found.keys() == expected.keys() and all(
            agree(found[key], expected[key]) for key in found
        )
    if isinstance(found, list) and isinstance(expected, list):
        return len(found) == len(expected) and all(map(agree, found, expected))
    if isinstance(found, float) and isinstance(expected, (int, float)):
        return abs(found - expected) <= 0.001
    return found == expected


def main(eralk: str, folder: str) -> int:
    charts = [path for path in sorted(Path(folder).iterdir()) if path.suffix in (".sm", ".ssc")]
    failed = 0
    for chart in charts:
        found = json.loads(subprocess.check_output([eralk, "chart", chart, "--json"]))
        if not agree(found, json.loads(chart.with_suffix(".expected.json").read_text())):
            print(f"{chart.name} differs")
            failed += 1
    print(f"charts: {len(charts) - failed} passed, {failed} failed")
    return 1 if failed or not charts else 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
