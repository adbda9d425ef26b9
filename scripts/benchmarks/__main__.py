import argparse
import importlib
import os

BENCHMARKS = (
    "solver",
    "thumbs",
    "moves",
    "network",
    "load",
    "flood",
    "classroom",
    "free_host",
    "live",
    "joined",
    "memory",
    "review",
    "players",
    "tournament",
    "grades",
    "estimates",
    "accuracy",
)

parser = argparse.ArgumentParser(prog="scripts/bench")
parser.add_argument("names", nargs="*", metavar="NAME", help=f"any of: {', '.join(BENCHMARKS)}")
names = parser.parse_args().names or BENCHMARKS
if unknown := set(names) - set(BENCHMARKS):
    parser.error(f"no such benchmark: {', '.join(sorted(unknown))}")

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # As in the server. NumPy is not yet imported.
for name in names:
    module = importlib.import_module(f"scripts.benchmarks.{name}")
    print(f"\n{module.__doc__}\n", flush=True)
    module.main()
