#!/bin/bash
# Install from a wheel or a git URL and use the package away from the checkout; then build the
# Gradescope zip and really run its two scripts. Usage: check_install.sh PYTHON wheel|git
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
export LINREG_SCRATCH_OFFLINE=1 PIP_QUIET=1
"$1" -m venv env
if [ "$2" = wheel ]; then
    git clone --quiet "$root" clone
    env/bin/pip wheel --no-deps --wheel-dir dist ./clone
    env/bin/pip install dist/*.whl
else
    env/bin/pip install "git+file://$root"
fi
PATH=$work/env/bin:$PATH

linreg-scratch fit auto_mpg "mpg ~ weight * C(origin)" | grep "R-squared .* 0.7063"
linreg-scratch lessons all | grep -c " ran " | grep -x "2[7-9]\|30"
PYTHONPATH=$root/tests python -B -c "import corpus; print(corpus.solution())" > right.py
linreg-scratch check right.py | grep "300 / 300"

linreg-scratch start ready --homework mixed
linreg-scratch start class/one --assignment ready/assignment.toml
linreg-scratch grade class --assignment ready/assignment.toml | grep "why_it_helps.html"

linreg-scratch start . --instructor
linreg-scratch gradescope --assignment assignment.toml
mkdir -p autograder/submission
python -m zipfile -e autograder.zip autograder/source
cp autograder/source/run_autograder autograder/
cp right.py autograder/submission/
bash autograder/source/setup.sh
(cd autograder && ulimit -v $((768 * 1024)) && bash run_autograder)
grep -o '^{"score": 300' autograder/results/results.json
echo "The $2 install works on $(python --version)."
