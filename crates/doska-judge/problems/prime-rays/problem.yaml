problem_format_version: 2025-09
name:
  en: Primes Along the Rays of a Grid
  ru: Простые числа на лучах сетки
keywords: [medium, matrices, enumeration, primes]
limits:
  time_limit: 2
