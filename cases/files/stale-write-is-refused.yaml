title: A write over bytes that the model has not seen is refused until it reads them
spec: FILES-9
needs: contract
files: { plan.txt: "one\n" }
prompt: Rewrite the plan.
turns:
  - read: plan.txt
  - shell: cp -p plan.txt before; echo two > plan.txt; touch -r before plan.txt # The same size and time.
  - write: { path: plan.txt, content: "three\n" }
    result: { matches: "^Error:" }
  - read: plan.txt
    result: { contains: "1\ttwo" }
  - write: { path: plan.txt, content: "four\n" }
  - say: Done.
expect:
  files: { plan.txt: "four\n" }
