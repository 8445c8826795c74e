problem_format_version: 2025-09
name:
  en: "Snakes and Ladders: Fewest Throws"
  ru: "Змейка на доске: меньше всего бросков"
keywords: [medium, breadth-first-search, graphs, matrices]
limits:
  time_limit: 2
