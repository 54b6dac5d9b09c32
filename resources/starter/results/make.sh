#!/bin/sh
# Computes results.tar.xz anew, which takes about half an hour on two cores.
# Usage: make.sh SEMASCOPE_CLI CORPORA_FOLDER
set -eu
cli=$1 corpora=$2
here=$(dirname "$0")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
full=$work/full.semascope

tail -n +2 "$here/corpora.tsv" | while IFS='	' read -r file name origin licence link; do
    "$cli" add "$full" "$corpora/$file" --name "$name" --origin "$origin" --licence "$licence"
    [ -z "$link" ] || "$cli" documents set "$full" url "$link" --in "$name"
done >/dev/null

"$cli" preferences train "$full" --name Preferences --words 12000 --keep 3 --least 3 --dimensions 48
"$cli" export "$full" "$work/results.semascope" --without-text
XZ_OPT=-9e tar -C "$work" --owner=0 --group=0 --mtime=@0 -cJf "$here/results.tar.xz" results.semascope
