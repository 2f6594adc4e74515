- bug: A call that the provider sends twice under one id is run twice
  source: https://github.com/QwenLM/qwen-code/issues/5014
  has: 0.15.10
  lacks: 0.24.4
  case: findings/replayed-command-runs-once
  shows: log.txt differs
- bug: A write whose arguments were cut off is mended, and half a file is written
  source: https://github.com/QwenLM/qwen-code/pull/2021
  has: 0.10.1
  lacks: 0.24.4
  case: recovery/cut-arguments-are-never-mended#length
  shows: log.txt exists
- bug: New calls are taken for repeats if the provider numbers each reply's calls from zero
  source: https://github.com/QwenLM/qwen-code/pull/9436
  has: 0.21.2
  lacks: 0.24.4
  case: loop/id-reused-in-later-turns
  shows: log.txt differs
