# Sourced by run.sh and test.sh: make .venv if need be, and install the package with $extras.
root=$(cd "$(dirname "$0")" && pwd)
venv=$root/.venv
stamp=$venv/installed$extras
if ! cmp -s "$root/setup.cfg" "$stamp"; then
    echo "Setting up $venv" >&2
    [ -x "$venv/bin/pip" ] || "${PYTHON:-python3}" -m venv "$venv"
    "$venv/bin/python" -m pip install --quiet --editable "$root$extras" >&2
    cp "$root/setup.cfg" "$stamp"
fi
