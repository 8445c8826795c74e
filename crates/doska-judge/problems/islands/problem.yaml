problem_format_version: 2025-09
name:
  en: Pieces of Land on a Map
  ru: Участки суши на карте
keywords: [medium, matrices, flood-fill, depth-first-search, union-find]
limits:
  time_limit: 2
