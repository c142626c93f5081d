#!/bin/sh
# Stands in for docker or podman. `run` starts the container's command as a plain subprocess, with its paths put back.
here=$(dirname "$0")
echo "$*" >>"$here/calls"
env >>"$here/environment"
[ ! -e "$here/fail-$1" ] || { echo "no luck with $1" >&2; exit 125; }
[ "$1" = run ] || exit 0
while [ "$1" != node ]; do
  case $1 in
    *:/work:*) cd "${1%%:*}" || exit ;;
    *:/legwork:*) kit=${1%%:*} ;;
  esac
  shift
done
porter=$kit/$(basename "$2")
shift 3
mkdir -p "$here/run"
rm -f "$here/run/world.sock"
node "$porter" "$here/run" "$@"
exit
