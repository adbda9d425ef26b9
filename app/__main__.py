"""`python -m app`, for hosts that install the requirements but not the project."""

import sys
from pathlib import Path

if __name__ == "__main__":
    # Python puts the current folder first, where its files would hide the standard library's.
    if not sys.flags.safe_path:
        current = sys.path.pop(0)
        if Path(current, "app", "__main__.py") == Path(__file__):
            sys.path.append(current)

    from app.server.cli import main

    main()
