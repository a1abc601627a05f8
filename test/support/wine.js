import { Socket } from 'node:net';

// Wine 8 cannot set a socket's keep-alive time, which fails every `fetch`. Watchword itself never sets one.
Socket.prototype.setKeepAlive = function () {
  return this;
};

// So that the programs that a test starts can fetch too.
process.env.NODE_OPTIONS = `--import=${import.meta.url}`;
