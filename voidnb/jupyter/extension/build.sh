#!/usr/bin/env bash
# Rebuild the JupyterLab extension into ../data, which is committed so that installing needs no Node.
# With --check, change nothing, and fail if the committed files are not what this source builds.
set -euo pipefail
source=$(cd "$(dirname "$0")" && pwd)
built=data/share/jupyter/labextensions/voidnb
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

cp -R "$source" "$work/extension"
(cd "$work/extension" && npm ci --ignore-scripts --loglevel=error && npm run --silent build)

if [ "${1:-}" != --check ]; then
  mkdir -p "$source/../$built"
  rm -rf "${source:?}/../$built"/*
  cp -R "$work/$built/." "$source/../$built"
elif ! diff -rq "$work/$built" "$source/../$built"; then
  echo "The built extension does not match its source. Run $0 and commit the result." >&2
  exit 1
fi
