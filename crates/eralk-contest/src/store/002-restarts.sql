-- One row, of what a restart goes on from.
CREATE TABLE state (
    contest_id TEXT NOT NULL, -- the same in every backup
    is_upgraded INTEGER NOT NULL, -- from version 1, whose drafts in browsers name no contest
    settings TEXT, -- the last contest.toml that a server had in force
    contest_time INTEGER NOT NULL, -- the last reading of the contest's clock
    machine_time INTEGER NOT NULL -- and of the machine's, at the same moment
) STRICT;

-- Each start or end that has come, as contest.toml gave it, and the contest's time then.
CREATE TABLE passed_moments (
    written INTEGER PRIMARY KEY,
    at INTEGER NOT NULL
) STRICT;

-- All that is needed to judge a dance when its hits arrive, even if its song is gone by then.
CREATE TABLE begun_dances (
    id INTEGER PRIMARY KEY,
    ticket TEXT NOT NULL UNIQUE, -- random, so that none is used again after a backup is restored
    team INTEGER NOT NULL REFERENCES accounts,
    problem TEXT NOT NULL,
    submission INTEGER NOT NULL REFERENCES submissions,
    at INTEGER NOT NULL,
    seed INTEGER NOT NULL,
    song TEXT NOT NULL,
    difficulty TEXT NOT NULL,
    length INTEGER NOT NULL, -- milliseconds to the last note
    first_notes INTEGER NOT NULL,
    second_notes INTEGER, -- null with one player
    stored_as INTEGER REFERENCES dances, -- these two are the receipt, once it is finished
    counted INTEGER
) STRICT;
CREATE INDEX unfinished_dances ON begun_dances (team) WHERE stored_as IS NULL;
