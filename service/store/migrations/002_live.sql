-- Record: one row, kept fresh by the API processes. A gap in it is an outage, which stops the turn clocks.
CREATE TABLE uptime (
    single boolean PRIMARY KEY DEFAULT true CHECK (single),
    up_since timestamptz NOT NULL,
    seen_at timestamptz NOT NULL
);

-- Record: open streams and long polls. Their processes renew them, so nothing is lost with the table.
CREATE UNLOGGED TABLE listeners (
    game_id uuid NOT NULL,
    listener_id uuid NOT NULL,
    player_id uuid NOT NULL,
    is_open boolean NOT NULL DEFAULT true,
    expires_at timestamptz NOT NULL,
    PRIMARY KEY (game_id, listener_id)
);
CREATE INDEX ON listeners (player_id);
