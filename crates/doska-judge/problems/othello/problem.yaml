problem_format_version: 2025-09
name:
  en: "A Move That Captures a Line"
  ru: "Ход с захватом линии"
keywords: [medium, matrices, simulation]
limits:
  time_limit: 2
