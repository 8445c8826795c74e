problem_format_version: 2025-09
name:
  en: Columns That Cover Rows
  ru: Столбцы, закрывающие строки
keywords: [medium, matrices, enumeration, bitmasks]
limits:
  time_limit: 2
