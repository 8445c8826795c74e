problem_format_version: 2025-09
name:
  en: Three Rectangles over All the Ones
  ru: Три прямоугольника на все единицы
keywords: [hard, matrices, enumeration]
limits:
  time_limit: 8
