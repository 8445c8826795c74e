problem_format_version: 2025-09
type: scoring
name: Sum
constants: {k: 9}
limits: {validation_time: 5}
