keywords: []
limits:
  memory: 256
  time_limit: 1.0
name:
  ru: Sum
problem_format_version: 2025-09
