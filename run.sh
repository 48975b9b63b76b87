#!/bin/sh
# Run the whole course. With arguments, run that linreg-scratch command instead.
set -eu
extras=
. "$(dirname "$0")/scripts/environment.sh"
[ $# -gt 0 ] || set -- lessons all
exec "$venv/bin/linreg-scratch" "$@"
