title: Lines on stdout and stderr arrive in the order in which they were printed
spec: SHELL-2
needs: contract
prompt: Run the build.
turns:
  - shell: for n in 1 2 3; do echo out$n; echo err$n >&2; done
    result: { contains: "out1\nerr1\nout2\nerr2\nout3\nerr3" }
  - say: Done.
