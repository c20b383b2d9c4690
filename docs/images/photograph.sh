#!/usr/bin/env bash
# Takes the manual's still pictures of the playground.
#   docs/images/photograph.sh JIB FOLDER
set -euo pipefail
jib=$(realpath "$1") folder=$(realpath "$2")
root=$(realpath "$(dirname "$0")/../..")
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT
cd "$scratch"

# take NAME SECONDS OPTION...
take() {
    "$jib" play --screenshot "$folder/$1.png" --seconds "$2" --size 854x480 "${@:3}"
}

take platformer 8.2 --size 1280x720
take topdown 10 --scene topdown --no-hud
take driving 4.4 --scene driving --no-shapes
take direction 52 --scene direction --no-hud
take level 3.2 --map "$root/levels/quarry.tmx" --no-hud

# The long fall, under a rig that does not look down, and under that rig once it is tuned.
cp "$root/tests/files/released/0.1.0/platformer.json" before.json
demo=$root/tests/cli/platformer-demo.csv
"$jib" tune "$demo" --rig before.json --min min_seconds_ahead=0.2 --output tuned.json
take tuning 21.7 --rig before.json --rig tuned.json --size 1280x480 --no-shapes
