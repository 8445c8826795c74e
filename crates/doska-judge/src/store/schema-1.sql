-- Version 1. A released schema never changes: a later one is a new file, applied on top.

-- The machine's owner is learner 0, and has no row here.
CREATE TABLE learners (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL UNIQUE,
    secret TEXT NOT NULL
) STRICT;

CREATE TABLE sessions (
    token TEXT PRIMARY KEY,
    learner INTEGER NOT NULL
) STRICT;

CREATE TABLE submissions (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    learner INTEGER NOT NULL,
    problem TEXT NOT NULL,
    time INTEGER NOT NULL, -- seconds since 1970, UTC
    language TEXT NOT NULL,
    verdict TEXT NOT NULL,
    passed INTEGER NOT NULL,
    total INTEGER NOT NULL,
    source TEXT NOT NULL,
    report TEXT NOT NULL -- JSON
) STRICT;

CREATE INDEX submissions_by_learner ON submissions (learner, problem, verdict);
CREATE INDEX submissions_by_problem ON submissions (problem, verdict, learner);

-- "Met this in a real interview?"
CREATE TABLE votes (
    problem TEXT NOT NULL,
    learner INTEGER NOT NULL,
    yes INTEGER NOT NULL,
    PRIMARY KEY (problem, learner)
) STRICT;

CREATE TABLE settings (
    key TEXT PRIMARY KEY,
    value TEXT NOT NULL
) STRICT;
