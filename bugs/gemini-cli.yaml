- bug: A stop hook that has objected is never told so, and is not asked again
  source: https://github.com/google-gemini/gemini-cli/issues/20426
  has: 0.30.0
  lacks: 0.34.0
  case: extensions/stop-hook-sends-the-model-back
  shows: hook.log
  missed: true
- bug: A write turns the backslash escapes in its content into control characters
  source: https://github.com/google-gemini/gemini-cli/issues/19802
  has: 0.30.0
  lacks: 0.72.0
  case: files/write-unescapes-nothing
  shows: samples.txt differs
