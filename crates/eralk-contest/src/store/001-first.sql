-- Times are milliseconds since 1970. Blobs are zlib streams. Tokens are kept as SHA-256, in hex.

CREATE TABLE accounts (
    id INTEGER PRIMARY KEY, -- 0 is the organisers' account, and the rest are teams
    name TEXT NOT NULL,
    folded_name TEXT NOT NULL UNIQUE,
    token_hash TEXT NOT NULL UNIQUE
) STRICT;

CREATE TABLE stations (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    token_hash TEXT NOT NULL UNIQUE,
    approved_at INTEGER NOT NULL
) STRICT;

-- The maze itself is kept, and not its seed, so that no change of settings can alter it.
CREATE TABLE inputs (
    id INTEGER PRIMARY KEY,
    team INTEGER NOT NULL REFERENCES accounts,
    problem TEXT NOT NULL,
    class TEXT NOT NULL,
    issued_at INTEGER NOT NULL,
    expires_at INTEGER,
    text BLOB NOT NULL
) STRICT;
CREATE INDEX inputs_by_team ON inputs (team, problem);

CREATE TABLE submissions (
    id INTEGER PRIMARY KEY,
    team INTEGER NOT NULL REFERENCES accounts,
    problem TEXT NOT NULL,
    input INTEGER NOT NULL REFERENCES inputs,
    at INTEGER NOT NULL,
    success INTEGER NOT NULL,
    commands INTEGER NOT NULL,
    reasons TEXT NOT NULL, -- one a line
    program BLOB NOT NULL
) STRICT;
CREATE INDEX submissions_by_team ON submissions (team);

-- One row for each problem that a team has solved, so nothing can score twice.
CREATE TABLE solves (
    team INTEGER NOT NULL REFERENCES accounts,
    problem TEXT NOT NULL,
    at INTEGER NOT NULL,
    shortest INTEGER NOT NULL,
    latest INTEGER NOT NULL REFERENCES submissions,
    PRIMARY KEY (team, problem)
) STRICT, WITHOUT ROWID;

CREATE TABLE dances (
    id INTEGER PRIMARY KEY,
    team INTEGER NOT NULL REFERENCES accounts,
    problem TEXT NOT NULL,
    submission INTEGER NOT NULL REFERENCES submissions,
    at INTEGER NOT NULL,
    song TEXT NOT NULL,
    difficulty TEXT NOT NULL,
    cleared INTEGER NOT NULL,
    notes INTEGER NOT NULL,
    notes_hit INTEGER NOT NULL,
    randomised INTEGER NOT NULL,
    counts INTEGER NOT NULL, -- danced at a station, or confirmed by an organiser
    record BLOB NOT NULL -- JSON: the seed, and each player's hits
) STRICT;
CREATE INDEX dances_by_team ON dances (team);
