problem_format_version: 2025-09
name:
  en: Rain That Reaches Both Seas
  ru: Дождь стекает в оба моря
keywords: [medium, matrices, flood-fill, search-from-the-border]
limits:
  time_limit: 2
