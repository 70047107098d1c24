#!/usr/bin/env bash
# Rebuild the JupyterLab extension into ../data, which is committed so that installing needs no Node.
# With --check, lint it, change nothing, and fail if the committed files are not what this source builds.
set -euo pipefail
source=$(cd "$(dirname "$0")" && pwd)
built=data/lab
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

cd "$source"
[ node_modules/.package-lock.json -nt package-lock.json ] || npm ci --ignore-scripts --loglevel=error
[ "${1:-}" != --check ] || npm run --silent check
mkdir "$work/extension"
cp -R src package.json tsconfig.json rspack.config.js "$work/extension"
ln -s "$source/node_modules" "$work/extension"
(cd "$work/extension" && npm run --silent build)

if [ "${1:-}" != --check ]; then
  mkdir -p "../$built"
  rm -rf "../${built:?}"/*
  cp -R "$work/$built/." "../$built"
elif ! diff -rq "$work/$built" "../$built"; then
  echo "The built extension does not match its source. Run $0 and commit the result." >&2
  exit 1
fi
