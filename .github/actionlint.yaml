self-hosted-runner:
  labels: [gfx*]
