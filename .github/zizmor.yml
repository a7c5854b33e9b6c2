rules:
  unpinned-uses:
    config:
      # These two owners' actions are followed by their major tags. Any other must be pinned to a commit.
      policies:
        actions/*: ref-pin
        mamba-org/*: ref-pin
        '*': hash-pin
