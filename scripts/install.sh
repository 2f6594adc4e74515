#!/bin/sh
# Installs the locked dependencies, Bun among them, and says nothing unless that fails: stdout belongs to the command
# that follows.
quietly() {
  output=$("$@" 2>&1) || {
    printf '%s\n' "$output" >&2
    exit 3
  }
}

PATH=$PWD/node_modules/.bin:$PATH
version=$(sed -n 's/^ *"bun": "\([0-9][^"]*\)".*/\1/p' package.json)
if [ "$(bun --version 2>/dev/null)" != "$version" ]; then
  # Bun's package is a stub until its install script has run. npm 12 runs none unasked, and npx would keep the stub.
  first=$(mktemp -d) || exit 3
  trap 'rm -rf "$first"' EXIT
  trap 'exit 130' INT TERM HUP
  quietly npm install --prefix "$first" --ignore-scripts --include=optional --prefer-offline --loglevel=error "bun@$version"
  (cd "$first/node_modules/bun" && quietly node install.js) || exit 3
  PATH=$first/node_modules/.bin:$PATH
  # An `npm install` may have left the stub here too, and Bun would take it as installed.
  rm -rf node_modules/bun node_modules/@oven
fi
quietly bun install --frozen-lockfile
