#!/usr/bin/env bash
# Rebuild the front end into voidnb/static, which is committed so that installing needs no Node.
# With --check, lint it, check its types, and fail if the committed files are not what this source builds.
set -euo pipefail
cd "$(dirname "$0")"
[ node_modules/.package-lock.json -nt package-lock.json ] || npm ci --ignore-scripts --loglevel=error

if [ "${1:-}" != --check ]; then
  exec node build.mjs
fi
npm run --silent check
built=$(mktemp -d)
trap 'rm -rf "$built"' EXIT
node build.mjs "$built"
if ! diff -rq "$built" ../voidnb/static; then
  echo "The built front end does not match its source. Run $0 and commit the result." >&2
  exit 1
fi
