#!/usr/bin/env bash
# Records each technique in docs/techniques.md, under the rig that the page gives for it, and then
# the split screen and the README's animation. The techniques' movements are in
# playground/scenes/techniques/lessons.c.
#   docs/images/animate.sh JIB FOLDER
set -euo pipefail
jib=$1 folder=$2
page=$(dirname "$0")/../techniques.md
lesson_seconds=5
rig=$(mktemp)
trap 'rm "$rig"' EXIT

skip=0
while read -r name; do
    sed -n "/^### $name\$/,/^\`\`\`\$/p" "$page" | sed '1,/json$/d;$d' >"$rig"
    "$jib" play --scene techniques --rig "$rig" --skip $skip --seconds 4.95 --fps 20 \
        --view 640x360 --size 320x180 --no-hud --gif "$folder/$name.gif"
    skip=$((skip + lesson_seconds))
done < <(sed -n 's/^### //p' "$page")

"$jib" play --scene split --seconds 11.95 --fps 20 --view 640x360 --size 320x180 --no-hud \
    --no-shapes --gif "$folder/split-screen.gif"

# From the last jump in the hills to the boss's first line. One pixel of the art is one of the file.
"$jib" play --skip 28.3 --seconds 12.2 --fps 20 --view 854x480 --size 427x240 --no-hud \
    --no-shapes --gif "$folder/platformer.gif"
gifsicle --batch --optimize=3 --no-warnings "$folder"/*.gif
