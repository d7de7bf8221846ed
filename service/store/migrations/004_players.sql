-- Record.
CREATE TABLE recovery_codes (
    player_id uuid PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    hash bytea NOT NULL UNIQUE
);

-- Log. It speaks of seats: only `seats` says whose they were, and that can forget.
CREATE TABLE rating_changes (
    game_id uuid NOT NULL,
    seat smallint NOT NULL CHECK (seat BETWEEN 0 AND 3),
    position bigint GENERATED ALWAYS AS IDENTITY,  -- drawn under the players' locks, so in order for each
    place smallint NOT NULL,
    mu_before double precision NOT NULL,
    sigma_before double precision NOT NULL,
    mu_after double precision NOT NULL,
    sigma_after double precision NOT NULL,
    at timestamptz NOT NULL,
    PRIMARY KEY (game_id, seat)
);
CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON rating_changes
    FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();

-- Projection: each rated player's last change, as it is shown.
CREATE TABLE ratings (
    player_id uuid PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    rating integer NOT NULL,
    rated_games integer NOT NULL
);
CREATE INDEX leaderboard ON ratings (rating, player_id);

-- Projection: how each seat of a finished game did.
CREATE TABLE figures (
    game_id uuid NOT NULL REFERENCES games,
    seat smallint NOT NULL,
    rounds smallint NOT NULL,
    exact_rounds smallint NOT NULL,
    calls smallint NOT NULL,
    calls_made smallint NOT NULL,
    dashes smallint NOT NULL,
    dashes_made smallint NOT NULL,
    PRIMARY KEY (game_id, seat)
);
