#!/usr/bin/env bash
# `jib play` as a user runs it, on a machine with no display.
set -euo pipefail
trap 'echo "failed at line $LINENO" >&2' ERR
jib=$1
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
cd "$folder"
export SDL_VIDEO_DRIVER=dummy

# refuses WORDS ARGUMENT...: fails, says WORDS, and leaves no file behind.
refuses() {
    local before message
    before=$(ls)
    if message=$("$jib" play "${@:2}" 2>&1); then false; fi
    grep -qF -- "$1" <<<"$message"
    [ "$before" = "$(ls)" ]
}

message=$("$jib" play --size 320x180 2>&1)
grep -q 'no display' <<<"$message"
grep -q jib-play.png <<<"$message"
[ "$(head -c 4 jib-play.png | tail -c 3)" = PNG ]

"$jib" play --demo --players 2 --size 320x180 --seconds 2 --fps 30 --record run.csv --screenshot two.png
[ "$("$jib" run run.csv | wc -l)" = 62 ]
grep -q platformer run.csv
[ "$("$jib" run run-2.csv | wc -l)" = 62 ]
[ "$("$jib" run run-2.csv)" != "$("$jib" run run.csv)" ]

# A second run keeps the first, and one that is killed keeps its rows so far.
cp run.csv first.csv
"$jib" play --demo --size 320x180 --seconds 3600 --fps 1000 --record run.csv --screenshot killed.png &
until [ -e run.1.csv ] && [ -s run.csv ] && [ "$(wc -l <run.csv)" -gt 100 ]; do sleep 0.05; done
kill -STOP $!
refuses 'another camera' --record run.csv --screenshot never.png
kill -KILL $!
wait $! 2>/dev/null || true
cmp first.csv run.1.csv
[ "$("$jib" run run.csv | wc -l)" -gt 90 ]
refuses 'not a recording' --record two.png --screenshot never.png

# The disk fills, and the game goes on.
if message=$(trap '' XFSZ && ulimit -f 24 &&
    "$jib" play --size 64x36 --seconds 20 --record full.csv --screenshot full.png 2>&1); then false; fi
grep -q 'full.csv: cannot write' <<<"$message"
[ -s full.png ]
[ -z "$(tail -c 1 full.csv)" ]
[ "$("$jib" run full.csv | wc -l)" -gt 30 ]

printf 't,x,y\n0,0,0\n1,200,0\n' >line.csv
"$jib" play --replay line.csv --rig leash --rig smooth --size 320x120 --no-hud --gif line.gif
[ "$(head -c 6 line.gif)" = GIF89a ]
[ "$(wc -c <line.gif)" -lt 60000 ]

echo '{"ease": {"sharpnes": 3}}' >typo.json
refuses sharpness --rig typo.json --gif never.gif
refuses platformer --scene platformr
refuses --players --players 3
refuses --fps --fps 60 --gif never.gif
refuses --size --size 100000x100
refuses --record --replay line.csv --record never.csv
refuses missing/a.png --screenshot missing/a.png --record never.csv
