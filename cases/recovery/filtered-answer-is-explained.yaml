title: When the provider's filter stops an answer, the user is told why
spec: REC-15
level: should # The words are the harness's own.
source: https://github.com/earendil-works/pi/pull/5666
prompt: Can we sail?
turns:
  - { say: The tide turns at, finish: filtered, times: forever }
expect:
  output: { matches: "[Ff]ilter|[Rr]efus|[Bb]locked|[Ww]ithh[eo]ld|[Dd]eclin|[Ff]lagged|[Ss]afe(ty|guard)|SAFETY|[Pp]olicy" }
