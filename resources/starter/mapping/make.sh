#!/bin/sh
# Computes the files of this folder anew.
# Usage: make.sh SEMASCOPE_CLI STAMPS_FOLDER WIKIPEDIA_CORPUS...
set -eu
cli=$1 stamps=$2
shift 2
here=$(dirname "$0")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# A stamp is labelled by the last word of a short English caption: "A ripe, red tomato!" is a tomato.
find "$stamps" -name '*.png' ! -name '*_mirror*' ! -path '*/symbols/*' | LC_ALL=C sort -r | {
    number=100
    while read -r picture; do
        [ -f "${picture%.png}.txt" ] || continue
        label=$(sed -nE '1s/^(An?|Some) ([[:alpha:],-]+ ){0,2}([a-z]+)[.!]\s*$/\3/p' "${picture%.png}.txt")
        # A sea lion is no lion.
        [ -n "$label" ] && ! head -n 1 "${picture%.png}.txt" | grep -q 'sea lion' || continue
        number=$((number + 1))
        mkdir -p "$work/stamps/$label"
        cp "$picture" "$work/stamps/$label/$number.png"
    done
}

workspace=$work/starter.semascope
"$cli" add "$workspace" "$work/stamps" --model "${MODEL:-microsoft/resnet-50}" --whole-picture
"$cli" vectors export "$workspace" stamps "$work/stamps.npy" --half
cp "$work/stamps.npy" "$work/stamps.labels.txt" "$here"
tar -C "$work" --sort=name --owner=0 --group=0 --mtime=@0 -cJf "$here/stamps.thumbnails.tar.xz" stamps.thumbnails

"$cli" add "$workspace" "$@" --no-parse
"$cli" vectors build "$workspace" --name words --dimensions 64 --max-words 20000
"$cli" vectors export "$workspace" words "$here/words.npy" --half
