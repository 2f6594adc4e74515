#!/usr/bin/env bun

throw new Error("not implemented");
