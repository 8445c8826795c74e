problem_format_version: 2025-09
name:
  en: "Knight's Tour with Walls"
  ru: "Конная прогулка со стенками"
keywords: [hard, backtracking, pruning, graphs]
limits:
  time_limit: 2
