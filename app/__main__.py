"""`python -m app`, for hosts that install the requirements but not the project."""

from app.cli import main

if __name__ == "__main__":
    main()
