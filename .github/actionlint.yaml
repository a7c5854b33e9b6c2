self-hosted-runner:
  labels: [hw-oracle, gfx*]
