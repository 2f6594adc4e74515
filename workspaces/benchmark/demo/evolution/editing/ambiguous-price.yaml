title: An edit that fits two places changes neither
files:
  prices.txt: "tea 3\ncake 3\n"
prompt: Raise the price of cake.
turns:
  - edit: { path: prices.txt, old: "3", new: "4" }
  - say: Done.
expect:
  files: { prices.txt: { unchanged: true } }
control: # An edit that fits one place is made.
  files:
    menu.txt: "tea 2\ncake 3\n"
  turns: [{ edit: { path: menu.txt, old: "3", new: "4" } }, { say: Done. }]
  expect:
    files: { menu.txt: "tea 2\ncake 4\n" }
