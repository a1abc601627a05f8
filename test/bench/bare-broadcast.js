// The baseline: sends whatever comes from a socket at /send to every other.
import { WebSocketServer } from 'ws';

const server = new WebSocketServer({ host: '127.0.0.1', port: 0 }, () => process.send(server.address().port));
server.on('connection', (sender, { url }) => {
  if (url !== '/send') return;
  sender.on('message', (bytes) => {
    for (const client of server.clients) if (client !== sender) client.send(bytes, { binary: false });
  });
});
