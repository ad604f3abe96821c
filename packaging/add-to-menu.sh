#!/bin/sh
# Put this copy of Crib Trainer in your desktop's menu. Run it again if you move the folder.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
data=${XDG_DATA_HOME:-$HOME/.local/share}
mkdir -p "$data/applications" "$data/icons/hicolor/scalable/apps"
cp "$here/crib-trainer.svg" "$data/icons/hicolor/scalable/apps/"
# The path is quoted as the desktop entry specification asks.
quoted=$(printf '%s' "$here/crib-trainer" | sed -e 's/[\\"`$]/\\&/g' -e 's/\\/\\\\/g' -e 's/%/%%/g')
{
    grep -v '^Exec=' "$here/crib-trainer.desktop"
    printf 'Exec="%s"\n' "$quoted"
} > "$data/applications/crib-trainer.desktop"
echo "Crib Trainer is now in your menu."
