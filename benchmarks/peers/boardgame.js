// `node boardgame.js PORT`: boardgame.io on bgio-postgres, with a game that only takes turns playing cards.
//
// Its own transport, socket.io, sends a move's result before storing it and acknowledges nothing. So a route
// on its own Koa server hands the move to the same Master, and answers once that has stored it.
const { INVALID_MOVE } = require("boardgame.io/core");
const { ProcessGameConfig } = require("boardgame.io/internal");
const { Master } = require("boardgame.io/master");
const { Server } = require("boardgame.io/server");
const { PostgresStore } = require("bgio-postgres");
const { json } = require("node:stream/consumers");

const game = ProcessGameConfig({
  name: "cards",
  disableUndo: true,
  setup: () => ({ played: 0, last: null }),
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    play: ({ G }, card) => {
      if (typeof card !== "string") return INVALID_MOVE;
      G.played += 1;
      G.last = card;
    },
  },
});

const db = new PostgresStore(process.env.DATABASE_URL, {
  logging: false,
  pool: { max: Number(process.env.POOL_SIZE) },
});
const server = Server({ games: [game], db, origins: [] });

server.router.get("/readyz", (ctx) => {
  ctx.body = {};
});

server.router.post("/moves", async (ctx) => {
  const { matchID, playerID, credentials, stateID, card } = await json(ctx.req);
  let state;
  const transport = { send() {}, sendAll: ({ args }) => (state = args[1]) };
  const action = { type: "MAKE_MOVE", payload: { type: "play", args: [card], playerID, credentials } };
  await new Master(game, db, transport, server.auth).onUpdate(action, stateID, matchID, playerID);
  ctx.status = state?._stateID === stateID + 1 ? 200 : 409;
  ctx.body = { G: state?.G, ctx: state?.ctx };
});

// `run` would listen on every address.
const listen = server.app.listen.bind(server.app);
server.app.listen = (port, ready) => listen(port, "127.0.0.1", ready);
server.run(Number(process.argv[2]));
