import { once } from 'node:events';
import type { Server as HttpServer } from 'node:http';
import { type AddressInfo, Server as NetServer, type Socket } from 'node:net';
import { isLoopback } from './origin.ts';

const USUAL_PORT = 7277;
/** A whole audience may connect in the same second. */
const BACKLOG = 4096;

export interface Ports {
  main: Listener;
  guests: Listener | undefined;
}

/** A port. It answers this computer alone until it is opened to the local network. */
export class Listener {
  port = 0;
  private lan = false;
  private changing = Promise.resolve();
  private readonly sockets = new Set<Socket>();

  constructor(readonly server: HttpServer) {
    server.on('connection', (socket: Socket) => {
      this.sockets.add(socket);
      socket.once('close', () => this.sockets.delete(socket));
    });
  }

  /** Returns the port that was wanted, if it was taken and another had to do. */
  async open(asked: number | undefined, lastUsed: number | null): Promise<number | null> {
    const wanted = asked ?? lastUsed ?? USUAL_PORT;
    // With a free choice, the last port still keeps the phones' addresses alive.
    for (const port of wanted ? [wanted, 0] : [lastUsed ?? 0, 0]) {
      try {
        await this.listen(port);
        break;
      } catch (error) {
        if (!port) throw error;
      }
    }
    return wanted && wanted !== this.port ? wanted : null;
  }

  /** A proxy is set up for the guest port, so no other will do. */
  async openForGuests(port: number): Promise<void> {
    try {
      await this.listen(port);
    } catch (error) {
      const { code, message } = error as NodeJS.ErrnoException;
      const why = code === 'EADDRINUSE' ? 'is in use' : `cannot be opened (${message})`;
      throw new Error(`The guest port ${port} ${why}. Free it, or give --guest-port another number.`);
    }
  }

  openToLan(lan: boolean): Promise<void> {
    this.changing = this.changing.catch(() => {}).then(() => this.rebind(lan));
    return this.changing;
  }

  close(): void {
    this.server.close();
    for (const socket of this.sockets) socket.destroy();
  }

  private async rebind(lan: boolean): Promise<void> {
    if (lan === this.lan) return;
    // An HTTP server's own `close` would also drop idle connections, just as a remote control reuses one.
    NetServer.prototype.close.call(this.server);
    this.lan = lan;
    try {
      await this.listen(this.port);
    } catch (error) {
      this.lan = false;
      await this.listen(this.port);
      throw error;
    }
    if (!lan) for (const socket of this.sockets) if (!isLoopback(socket.remoteAddress)) socket.destroy();
  }

  private async listen(port: number): Promise<void> {
    await once(this.server.listen(port, this.lan ? '0.0.0.0' : '127.0.0.1', BACKLOG), 'listening');
    this.port = (this.server.address() as AddressInfo).port;
  }
}
