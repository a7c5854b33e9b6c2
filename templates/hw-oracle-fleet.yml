# The GPUs that measure this repository's probes. Each job runs on a runner labelled `self-hosted` and the target.
# Add `optional: true` for a desktop that sleeps: its absence is then mentioned, and fails nothing.
- target: gfx1030
