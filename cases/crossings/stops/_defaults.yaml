files:
  # A hook that takes long over one call, and would then block it. The first pause is for a harness that saves late.
  slow-guard.sh: |
    if grep -q frozen; then sleep 1; touch started; sleep 317; exit 2; fi
