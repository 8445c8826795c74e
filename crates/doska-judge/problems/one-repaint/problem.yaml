problem_format_version: 2025-09
name:
  en: A One-Colour Square in One Repaint
  ru: Одноцветный квадрат за одну перекраску
keywords: [easy, matrices, enumeration]
limits:
  time_limit: 2
