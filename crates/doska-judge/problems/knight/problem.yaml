problem_format_version: 2025-09
name:
  en: "Knight's Tour"
  ru: "Конная прогулка"
keywords: [hard, backtracking, greedy-algorithms, graphs]
limits:
  # Room for dozens of attempts on 100 × 100 in Python, so that bad luck fails nobody.
  time_limit: 5
