ALTER TABLE dances ADD device TEXT; -- 'pad' or 'keyboard', as the page reported it

-- Each time that an organiser confirmed a dance or struck it out.
CREATE TABLE rulings (
    id INTEGER PRIMARY KEY,
    dance INTEGER NOT NULL REFERENCES dances,
    at INTEGER NOT NULL,
    counted_before INTEGER NOT NULL
) STRICT;
CREATE INDEX rulings_by_dance ON rulings (dance);

ALTER TABLE accounts ADD is_withdrawn INTEGER NOT NULL DEFAULT 0;

ALTER TABLE state ADD revealed INTEGER; -- the freeze, as contest.toml gave it, that has been lifted

-- The mazes and the course that state.settings names.
CREATE TABLE settings_files (
    path TEXT PRIMARY KEY,
    content BLOB NOT NULL
) STRICT;

-- Tokens that were printed on slips. Each works beside the team's first, until that is replaced.
CREATE TABLE slips (
    id INTEGER PRIMARY KEY,
    token_hash TEXT NOT NULL UNIQUE,
    team INTEGER NOT NULL REFERENCES accounts
) STRICT;

ALTER TABLE inputs ADD is_shared INTEGER NOT NULL DEFAULT 0;
ALTER TABLE inputs ADD fingerprint TEXT NOT NULL DEFAULT ''; -- of its text
CREATE INDEX inputs_by_maze ON inputs (problem, fingerprint);

-- Each submission that was a team's shortest so far. From these, any earlier scoreboard can be made.
CREATE TABLE records (
    team INTEGER NOT NULL REFERENCES accounts,
    problem TEXT NOT NULL,
    commands INTEGER NOT NULL,
    at INTEGER NOT NULL,
    PRIMARY KEY (team, problem, commands)
) STRICT, WITHOUT ROWID;
INSERT INTO records SELECT team, problem, commands, at FROM (
    SELECT team, problem, commands, at, min(commands) OVER (
        PARTITION BY team, problem ORDER BY at, id ROWS BETWEEN UNBOUNDED PRECEDING AND 1 PRECEDING
    ) AS before FROM submissions WHERE success
) WHERE before IS NULL OR commands < before;

-- A count of submissions, which spares the organisers' grid from reading them all.
CREATE TABLE attempts (
    team INTEGER NOT NULL REFERENCES accounts,
    problem TEXT NOT NULL,
    count INTEGER NOT NULL,
    last_at INTEGER NOT NULL,
    PRIMARY KEY (team, problem)
) STRICT, WITHOUT ROWID;
INSERT INTO attempts SELECT team, problem, count(*), max(at) FROM submissions GROUP BY team, problem;

-- What a team is working on: a problem's program, or a solver.
CREATE TABLE drafts (
    team INTEGER NOT NULL REFERENCES accounts,
    name TEXT NOT NULL,
    current TEXT NOT NULL, -- the id of its text
    at INTEGER NOT NULL,
    input INTEGER, -- the one that was open when it was written
    bytes INTEGER NOT NULL, -- of its history and its texts
    summary TEXT NOT NULL, -- JSON: how it does on a lesson's maze
    PRIMARY KEY (team, name)
) STRICT, WITHOUT ROWID;

CREATE TABLE draft_histories (
    team INTEGER NOT NULL REFERENCES accounts,
    name TEXT NOT NULL,
    history TEXT NOT NULL, -- JSON, as in a play folder
    PRIMARY KEY (team, name)
) STRICT;

CREATE TABLE draft_texts (
    team INTEGER NOT NULL REFERENCES accounts,
    name TEXT NOT NULL,
    id TEXT NOT NULL,
    text BLOB NOT NULL,
    PRIMARY KEY (team, name, id)
) STRICT;

-- The ids of these two come from the page, so that a request which is sent again adds nothing.
CREATE TABLE announcements (
    id TEXT PRIMARY KEY,
    at INTEGER NOT NULL,
    text TEXT NOT NULL
) STRICT;

CREATE TABLE bonuses (
    id TEXT PRIMARY KEY,
    team INTEGER NOT NULL REFERENCES accounts,
    at INTEGER NOT NULL,
    points INTEGER NOT NULL,
    reason TEXT NOT NULL
) STRICT;

CREATE TABLE pars (
    fingerprint TEXT PRIMARY KEY, -- of a lesson's maze
    commands INTEGER,
    summary TEXT NOT NULL
) STRICT;
