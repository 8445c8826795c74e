problem_format_version: 2025-09
name:
  en: Steps to the Nearest Exit
  ru: Шаги до ближайшего выхода
keywords: [medium, matrices, breadth-first-search, graphs]
limits:
  time_limit: 2
