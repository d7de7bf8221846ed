-- Record.
CREATE TABLE tickets (
    ticket_id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    position bigint GENERATED ALWAYS AS IDENTITY,
    player_id uuid NOT NULL REFERENCES players ON DELETE CASCADE,
    rules jsonb NOT NULL,
    turn_seconds integer NOT NULL,
    bots_after_seconds integer NOT NULL,
    bots text NOT NULL,
    status text NOT NULL DEFAULT 'waiting' CHECK (status IN ('waiting', 'matched', 'cancelled')),
    game_id uuid REFERENCES games,
    created_at timestamptz NOT NULL,
    CHECK ((status = 'matched') = (game_id IS NOT NULL))
);
CREATE UNIQUE INDEX one_waiting_ticket ON tickets (player_id) WHERE status = 'waiting';
CREATE INDEX ON tickets (player_id, position);
CREATE INDEX ON tickets (created_at);

-- The seats of a rematch are kept for those who had them in the game that points to it.
ALTER TABLE games ADD COLUMN rematch_id uuid REFERENCES games;
CREATE INDEX ON games (rematch_id) WHERE rematch_id IS NOT NULL;

-- The list of open tables starts from whichever of these is the shorter way.
CREATE INDEX open_tables ON summaries (game_id) WHERE status = 'waiting' AND free_seats > 0;
CREATE INDEX public_games ON games (created_at, game_id) WHERE is_public;
