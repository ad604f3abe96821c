"""Time the product on fresh random inputs: python -m tests.benchmarks [NAME ...]"""

import argparse
import subprocess
import sys
from pathlib import Path

NAMES = sorted(
    path.stem.removeprefix("bench_") for path in Path(__file__).parent.glob("bench_*.py")
)

parser = argparse.ArgumentParser(prog="python -m tests.benchmarks")
parser.add_argument("names", nargs="*", metavar="NAME", help=f"any of {', '.join(NAMES)}")
# A process each, so that none finds its caches warmed by another.
runs = [
    subprocess.run([sys.executable, "-m", f"tests.benchmarks.bench_{name}"])
    for name in parser.parse_args().names or NAMES
]
sys.exit(any(run.returncode for run in runs))
