"""``python -m judgment_scorer``."""

from judgment_scorer.cli import main

if __name__ == "__main__":
    raise SystemExit(main())
