"""Every benchmark in turn, each in a fresh process: python -m tests.benchmarks [NAME ...]"""

import subprocess
import sys

NAMES = [
    "features",
    "commands",
    "endurance",
    "odds",
    "rogue_trader",
    "simulator",
    "improvements",
    "files",
    "clicks",
    "seats",
    "first_picture",
    "lessons",
    "web_page",
]

failed = []
for name in sys.argv[1:] or NAMES:
    print(f"\n== {name}", flush=True)
    if subprocess.run([sys.executable, "-m", f"tests.benchmarks.{name}"]).returncode:
        failed.append(name)
sys.exit(f"Failed: {', '.join(failed)}" if failed else 0)
