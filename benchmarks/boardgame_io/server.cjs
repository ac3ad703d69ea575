// boardgame.io's own server, with its default store in memory. It prints its port and its
// process, and ends with its input.

const { Server } = require("boardgame.io/server");
const { Reversi } = require("./reversi.cjs");

const server = Server({ games: [Reversi], origins: [] });
const listen = server.app.listen.bind(server.app);
server.app.listen = (_, ready) => listen(0, "127.0.0.1", ready);
server.run(0).then(({ appServer }) => console.log(`${appServer.address().port} ${process.pid}`));
process.stdin.on("end", () => process.exit()).resume();
