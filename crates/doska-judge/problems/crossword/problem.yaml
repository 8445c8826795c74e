problem_format_version: 2025-09
name:
  en: A Word for a Crossword Slot
  ru: Слово в ячейку кроссворда
keywords: [medium, matrices, enumeration, strings]
limits:
  time_limit: 2
