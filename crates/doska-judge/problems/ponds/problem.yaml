problem_format_version: 2025-09
name:
  en: Draining Enclosed Ponds
  ru: Осушение замкнутых прудов
keywords: [medium, matrices, flood-fill, search-from-the-border]
limits:
  time_limit: 2
