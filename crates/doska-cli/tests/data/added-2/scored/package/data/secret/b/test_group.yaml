max_score: 70
require_pass: secret/a
full_feedback: true
