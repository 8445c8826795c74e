-- Version 2: a submission is kept before it has a verdict, and belongs to a problem by its key.

ALTER TABLE submissions RENAME TO submissions_1;

CREATE TABLE submissions (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    learner INTEGER NOT NULL,
    problem TEXT NOT NULL, -- what it was called at the time
    key TEXT NOT NULL,
    time INTEGER NOT NULL, -- seconds since 1970, UTC
    language TEXT NOT NULL,
    due INTEGER NOT NULL, -- whether it is to be judged, for the first time or again
    fault TEXT, -- why the last try gave no verdict: JSON, by language
    -- From here to `mistake`, copies of what the report says.
    verdict TEXT,
    passed INTEGER,
    total INTEGER,
    score TEXT, -- JSON
    mistake TEXT,
    source TEXT NOT NULL,
    report TEXT -- JSON
) STRICT;

-- Every problem that version 1 could know has its name for a key.
INSERT INTO submissions
    (id, learner, problem, key, time, language, due, verdict, passed, total, mistake, source, report)
SELECT id, learner, problem, problem, time, language, FALSE, verdict, passed, total,
    iif(json_valid(report), report ->> '$.mistake.id', NULL), source, report
FROM submissions_1;

DROP TABLE submissions_1;

CREATE INDEX submissions_by_learner ON submissions (learner, key, verdict, score);
CREATE INDEX submissions_by_key ON submissions (key, verdict, learner);
CREATE INDEX submissions_due ON submissions (key) WHERE due;
CREATE INDEX submissions_with_faults ON submissions (key) WHERE fault NOT NULL;
CREATE INDEX submissions_with_mistakes ON submissions (key, mistake, learner) WHERE mistake NOT NULL;

ALTER TABLE votes RENAME COLUMN problem TO key;

-- Browsers keep a learner's drafts under their badge, so it outlives a new name or a merge.
ALTER TABLE learners ADD COLUMN badge TEXT NOT NULL DEFAULT '';
UPDATE learners SET badge = id || ' ' || name;
ALTER TABLE sessions ADD COLUMN badge TEXT NOT NULL DEFAULT '';
UPDATE sessions SET badge = learners.badge FROM learners WHERE id = learner;

ALTER TABLE learners ADD COLUMN knows_code INTEGER NOT NULL DEFAULT TRUE;
-- The form that began the session, which a double click sends twice.
ALTER TABLE sessions ADD COLUMN form TEXT;

-- Problems that the class does not see.
CREATE TABLE hidden (key TEXT PRIMARY KEY) STRICT;
