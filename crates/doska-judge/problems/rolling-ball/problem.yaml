problem_format_version: 2025-09
name:
  en: Will the Ball Stop on the Target?
  ru: Остановится ли шарик в цели
keywords: [medium, matrices, breadth-first-search, state-graphs]
limits:
  time_limit: 2
