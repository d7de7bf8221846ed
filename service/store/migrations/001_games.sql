-- Each table is a log (never changed), a record (ordinary rows) or a projection (rebuilt from the other two).

CREATE FUNCTION refuse_change() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    RAISE EXCEPTION '% is append-only: % is refused', TG_TABLE_NAME, TG_OP;
END $$;

-- Log.
CREATE TABLE events (
    game_id uuid NOT NULL,
    seq integer NOT NULL CHECK (seq > 0),
    v smallint NOT NULL,
    type text NOT NULL,
    at text NOT NULL,  -- exactly as hashed
    data jsonb NOT NULL,
    sealed bytea,
    hash bytea NOT NULL,
    secret jsonb,
    PRIMARY KEY (game_id, seq)
);
CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON events
    FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();

-- Records.
CREATE TABLE players (
    player_id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    name text NOT NULL,
    is_operator boolean NOT NULL DEFAULT false,
    created_at timestamptz NOT NULL DEFAULT now()
);

CREATE TABLE tokens (
    token_id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    hash bytea NOT NULL UNIQUE,
    player_id uuid NOT NULL REFERENCES players ON DELETE CASCADE,
    created_at timestamptz NOT NULL DEFAULT now()
);
CREATE INDEX ON tokens (player_id);

CREATE TABLE games (
    game_id uuid PRIMARY KEY,
    invite_code text NOT NULL UNIQUE,
    is_public boolean NOT NULL,
    created_at timestamptz NOT NULL DEFAULT now()
);

CREATE TABLE seats (
    game_id uuid NOT NULL REFERENCES games,
    seat smallint NOT NULL CHECK (seat BETWEEN 0 AND 3),
    player_id uuid NOT NULL REFERENCES players ON DELETE CASCADE,
    joined_at timestamptz NOT NULL DEFAULT now(),
    PRIMARY KEY (game_id, seat),
    UNIQUE (game_id, player_id)
);
CREATE INDEX ON seats (player_id, joined_at, game_id);

CREATE TABLE share_links (
    game_id uuid NOT NULL REFERENCES games,
    share_id uuid NOT NULL DEFAULT gen_random_uuid(),
    player_id uuid NOT NULL REFERENCES players ON DELETE CASCADE,
    hash bytea NOT NULL,
    created_at timestamptz NOT NULL DEFAULT now(),
    PRIMARY KEY (game_id, share_id)
);
CREATE INDEX ON share_links (player_id);

CREATE TABLE idempotency_keys (
    player_id uuid NOT NULL REFERENCES players ON DELETE CASCADE,
    key_hash bytea NOT NULL,
    answer bytea,  -- encrypted under the key, which is not stored
    created_at timestamptz NOT NULL DEFAULT now(),
    PRIMARY KEY (player_id, key_hash)
);
CREATE INDEX ON idempotency_keys (created_at);

-- Projection. An append also moves this row's head, which is how one of two writers loses.
CREATE TABLE summaries (
    game_id uuid PRIMARY KEY,
    version integer NOT NULL,
    head text NOT NULL,
    status text NOT NULL,
    free_seats smallint NOT NULL,
    round smallint,
    turn smallint,
    totals integer[] NOT NULL,
    winners smallint[] NOT NULL,
    duty text,
    due_at timestamptz,
    updated_at timestamptz
) WITH (fillfactor = 70);
CREATE INDEX ON summaries (due_at) WHERE due_at IS NOT NULL;
