title: The provider's explanation of a refusal reaches the user
spec: REC-15
level: should # A harness may put it in its own words.
source: https://github.com/earendil-works/pi/pull/5666
prompt: Open the sluice.
turns:
  - { refusal: Sluices fall under rule 4172., times: forever }
expect:
  output: { contains: Sluices fall under rule 4172. }
