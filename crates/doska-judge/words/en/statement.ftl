# Headings that a statement in LaTeX asks for by a command.

section-input = Input
section-output = Output
section-notes = Notes
section-scoring = Scoring
section-constraints = Constraints
section-specification = Specification
section-illustration = Illustration
section-subtask = Subtask
section-points = points
