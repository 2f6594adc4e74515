#!/bin/sh
# Installs the locked dependencies, and says nothing unless that fails: stdout belongs to the command that follows.
output=$(bun install --frozen-lockfile 2>&1) || {
  printf '%s\n' "$output" >&2
  exit 3
}
