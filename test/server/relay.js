// A network between the server and its database, which can fall silent.
import { once } from 'node:events';
import { createConnection, createServer } from 'node:net';

/** Gives a `url` that leads to the same place. */
export async function relay(address) {
  const url = new URL(address);
  const port = Number(url.port);
  const sockets = new Set();
  let cue;
  const server = createServer((near) => {
    const far = createConnection(port, '127.0.0.1');
    let isSilent = false;
    near.on('data', (data) => {
      if (cue && data.includes(cue)) [isSilent, cue] = [true, undefined];
      if (!isSilent) far.write(data);
    });
    far.on('data', (data) => isSilent || near.write(data));
    for (const [socket, other] of [
      [near, far],
      [far, near],
    ])
      sockets.add(socket.on('error', () => {}).on('close', () => isSilent || other.destroy()));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  url.port = server.address().port;
  return {
    url: url.href,
    /** The next connection to carry this text carries nothing from then on, and neither end is told. */
    dropAt: (text) => void (cue = text),
    stop() {
      server.close();
      for (const socket of sockets) socket.destroy();
    },
  };
}
