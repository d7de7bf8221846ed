-- Record: what a player complained of. When the player is deleted the words go, and the dispute stays.
CREATE TABLE disputes (
    game_id uuid NOT NULL REFERENCES games,
    dispute_id uuid NOT NULL DEFAULT gen_random_uuid(),
    round smallint NOT NULL,
    seat smallint NOT NULL,
    player_id uuid REFERENCES players ON DELETE SET NULL,
    reason text,
    note text,  -- the operator's answer, which may speak of the player
    status text NOT NULL DEFAULT 'open' CHECK (status IN ('open', 'upheld', 'rejected')),
    created_at timestamptz NOT NULL DEFAULT now(),
    PRIMARY KEY (game_id, dispute_id)
);
CREATE INDEX ON disputes (dispute_id);
CREATE INDEX ON disputes (player_id);
CREATE INDEX ON disputes (status, created_at, dispute_id);

CREATE FUNCTION forget_dispute_text() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    NEW.reason = NULL;
    NEW.note = NULL;
    RETURN NEW;
END $$;
CREATE TRIGGER forget_text BEFORE UPDATE OF player_id ON disputes
    FOR EACH ROW WHEN (NEW.player_id IS NULL) EXECUTE FUNCTION forget_dispute_text();

-- Log: who settled a dispute. The operator's id is no foreign key, so that it outlives the account.
CREATE TABLE resolutions (
    game_id uuid NOT NULL,
    dispute_id uuid NOT NULL,
    outcome text NOT NULL,
    operator_id uuid NOT NULL,
    corrections jsonb NOT NULL,  -- each with the seq of its event
    resolved_at timestamptz NOT NULL DEFAULT now(),
    PRIMARY KEY (game_id, dispute_id),
    FOREIGN KEY (game_id, dispute_id) REFERENCES disputes
);
CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON resolutions
    FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();

-- Log: every public key that has signed an export or a receipt.
CREATE TABLE signing_keys (
    public_key text PRIMARY KEY,
    created_at timestamptz NOT NULL DEFAULT now()
);
CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON signing_keys
    FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();

-- Projection: a row that is deleted is worked out again when it is next asked for.
CREATE TABLE reviews (
    game_id uuid NOT NULL,
    round smallint NOT NULL,
    seat smallint NOT NULL,
    review json NOT NULL,
    PRIMARY KEY (game_id, round, seat)
);
