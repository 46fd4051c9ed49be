#!/usr/bin/env bash
# Changes one share of origin's gh-pages branch and leaves the rest as it is.
set -euo pipefail

case "${1:-} $#" in
  "site 2") folder=$2 prefix="" message="Deploy the site" ;;
  "preview 3") folder=$3 prefix="pr-preview/$2/" message="Preview pull request $2" ;;
  "remove-preview 2") folder="" prefix="pr-preview/$2/" message="Remove the preview of pull request $2" ;;
  *) echo "Usage: $0 site FOLDER | preview NUMBER FOLDER | remove-preview NUMBER" >&2; exit 2 ;;
esac
if [[ -n "$prefix" && ! "$2" =~ ^[0-9]+$ ]]; then
  echo "'$2' is not the number of a pull request." >&2
  exit 2
fi
if [[ "$1" != remove-preview && ! -f "$folder/index.html" ]]; then
  echo "'$folder' holds no built site." >&2
  exit 2
fi

# Commits are made in an index of their own, so the checkout is never touched.
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
export GIT_INDEX_FILE="$scratch/index"
export GIT_AUTHOR_NAME="github-actions[bot]"
export GIT_AUTHOR_EMAIL="41898282+github-actions[bot]@users.noreply.github.com"
export GIT_COMMITTER_NAME=$GIT_AUTHOR_NAME GIT_COMMITTER_EMAIL=$GIT_AUTHOR_EMAIL

add_file() { git update-index --add --cacheinfo "100644,$(git hash-object -w --stdin),$1"; }

if [[ -n "$folder" ]]; then
  git --work-tree="$folder" add --all --force
  built=$(git write-tree)
fi

# A push is never forced. One that loses a race starts again from the winner's commit.
for attempt in 1 2 3 4 5 6 7 8; do
  parent=""
  git read-tree --empty
  branch=$(git ls-remote origin refs/heads/gh-pages)
  if [[ -n "$branch" ]]; then
    git fetch --quiet origin refs/heads/gh-pages
    parent=$(git rev-parse FETCH_HEAD)
    git read-tree "$parent"
  elif [[ -z "$folder" ]]; then
    exit 0
  fi

  git ls-files -z -- "${prefix:-:(exclude)pr-preview/}" | git update-index -z --force-remove --stdin
  if [[ -n "$folder" ]]; then git read-tree -i --prefix="$prefix" "$built"; fi
  add_file .nojekyll </dev/null
  if [[ -z "$prefix" && -n "${CUSTOM_DOMAIN:-}" ]]; then add_file CNAME <<<"$CUSTOM_DOMAIN"; fi

  tree=$(git write-tree)
  if [[ -n "$parent" && "$tree" == "$(git rev-parse "$parent^{tree}")" ]]; then exit 0; fi
  commit=$(git commit-tree "$tree" ${parent:+-p "$parent"} -m "$message")
  if git push --quiet origin "$commit:refs/heads/gh-pages"; then exit 0; fi
  sleep $((RANDOM % (attempt + 1)))
done
echo "Could not push to gh-pages." >&2
exit 1
