-- A database as release 1.0 wrote it. Every later release must open it whole, so this file never changes.
PRAGMA application_id = 1396920912;
PRAGMA user_version = 1;
CREATE TABLE rounds (
    id INTEGER PRIMARY KEY,
    ended_at INTEGER NOT NULL,
    room INTEGER NOT NULL,
    map TEXT NOT NULL,
    mode TEXT NOT NULL,
    seconds INTEGER NOT NULL,
    first_team_score INTEGER NOT NULL,
    second_team_score INTEGER NOT NULL
);
CREATE TABLE standings (
    round INTEGER NOT NULL REFERENCES rounds (id) ON DELETE CASCADE,
    place INTEGER NOT NULL,
    key TEXT,
    name TEXT NOT NULL,
    team INTEGER NOT NULL,
    score INTEGER NOT NULL,
    PRIMARY KEY (round, place)
) WITHOUT ROWID;
CREATE TABLE leaderboard (
    key TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    rounds INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    score INTEGER NOT NULL,
    best_score INTEGER NOT NULL
) WITHOUT ROWID;
CREATE INDEX leaderboard_by_rank ON leaderboard (score DESC, wins DESC, key);
CREATE TABLE bans (
    target TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    reason TEXT NOT NULL,
    banned_at INTEGER NOT NULL
) WITHOUT ROWID;
INSERT INTO rounds VALUES (1, 1700000000, 0, 'orchard', 'free-for-all', 180, 0, 0);
INSERT INTO standings VALUES (1, 1, 'aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa', 'Ash', 0, 7);
INSERT INTO standings VALUES (1, 2, NULL, 'Bot', 0, 3);
INSERT INTO leaderboard VALUES ('aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa', 'Ash', 1, 1, 7, 7);
INSERT INTO bans VALUES ('192.0.2.7', 'Crow', 'spam', 1700000000);
