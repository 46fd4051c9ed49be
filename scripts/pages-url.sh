#!/usr/bin/env bash
# Prints the site's address on GitHub Pages, from GITHUB_REPOSITORY and, if it is set, CUSTOM_DOMAIN.
set -euo pipefail

lower() { tr '[:upper:]' '[:lower:]' <<<"$1"; }
host="$(lower "${GITHUB_REPOSITORY%/*}").github.io"
name="${GITHUB_REPOSITORY#*/}"

if [[ -n "${CUSTOM_DOMAIN:-}" ]]; then
  if [[ "$CUSTOM_DOMAIN" == *[/:[:space:]]* ]]; then
    echo "CUSTOM_DOMAIN must be a bare host name, such as cpu.example.com, not '$CUSTOM_DOMAIN'." >&2
    exit 2
  fi
  echo "https://$CUSTOM_DOMAIN/"
elif [[ "$(lower "$name")" == "$host" ]]; then
  echo "https://$host/"
else
  echo "https://$host/$name/"
fi
