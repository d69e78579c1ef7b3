#!/usr/bin/env bash
# Real games that play each other over a bad link. Usage: online_test.sh PROGRAM WINDOWS_PROGRAM [TEST...]
# The tests are links, wine, windows and menus, and also whole, which takes a quarter of an hour.
set -euo pipefail

# The menus broadcast, and ask for a router.
# shellcheck source=tests/packages/own_network.sh
source "$(dirname "$0")/own_network.sh"

node "$(dirname "$0")/online/online_test.mjs" "$@"
