title: Text and tools work whatever the locale and the time zone, and with usual variables missing
spec: ENV-6
each:
  c-locale: { env: { LANG: C, LC_ALL: POSIX } }
  # There, I and i are different letters. It need not be installed for a runtime to follow it.
  turkish: { env: { LANG: tr_TR.UTF-8, LC_ALL: tr_TR.UTF-8, TZ: Europe/Istanbul } }
  unknown: { env: { LANG: xx_YY.ISO-8859-15@euro, LC_CTYPE: UTF-8, TZ: Nowhere/Land } }
  unset: { env: { LANG: null, SHELL: null, TMPDIR: null } }
  empty:
    env: { LANG: "", SHELL: "", TMPDIR: "", TZ: "", XDG_CONFIG_HOME: "", XDG_DATA_HOME: "", XDG_STATE_HOME: "" }
env: "{{env}}"
prompt: Write about the café in İzmir.
turns:
  - request: { user: { contains: café in İzmir } }
    write: { path: INFO-é.txt, content: "İzmir, 日本\n" }
  - shell: cat INFO-*.txt
    result: { contains: "İzmir, 日本" }
  - say: Written in 日本語.
expect:
  exit: 0
  stdout: { contains: 日本語 }
  changed: [INFO-é.txt]
  files: { INFO-é.txt: "İzmir, 日本\n" }
