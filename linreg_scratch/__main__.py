"""`python -m linreg_scratch`."""

from .cli import main

raise SystemExit(main())
