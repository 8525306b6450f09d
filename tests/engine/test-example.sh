#!/bin/sh
# Builds the example as an outsider would, from the pkg-config file alone, and runs it.
# Usage: test-example.sh SOURCE LIBRARY CC [FLAG...]
set -eu
source=$1
library_dir=$(dirname "$2")
shift 2
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# shellcheck disable=SC2046
"$@" -Wall -Wextra -Werror "$source" $(pkg-config --cflags --libs minoscope) -o "$scratch/example"
answer=$(LD_LIBRARY_PATH=$library_dir "$scratch/example")
echo 1..1
case $answer in
  *V:\ [IOTLJSZ]\ clears\ *) echo "ok 1 /example/answers" ;;
  *) echo "not ok 1 /example/answers: $answer" ;;
esac
