import { EventEmitter } from 'node:events';

/** A stand-in for the `midi` package. Change `names` to plug and unplug, and `busy` to make a port refuse. */
export function fakeMidi(names = []) {
  const world = { names, busy: [], open: new Set(), made: 0, destroyed: 0, sent: [] };
  class Port extends EventEmitter {
    static getPortNames() {
      if (!world.names) throw new Error('Failed to initialise RtMidi');
      return [...world.names];
    }
    constructor() {
      super();
      world.made++;
    }
    openPort(index) {
      const taken = world.exclusive && [...world.open].some(({ name }) => name === world.names[index]);
      if (taken || world.busy.includes(world.names[index])) throw new Error('Internal RtMidi error');
      this.name = world.names[index];
      world.open.add(this);
    }
    isPortOpen() {
      return world.open.has(this);
    }
    sendMessage(bytes) {
      world.sent.push({ port: this.name, bytes: hex(bytes) });
    }
    destroy() {
      world.destroyed++;
      world.open.delete(this);
    }
  }
  class Input extends Port {}
  class Output extends Port {}

  function play(name, bytes, deltaMs = 0) {
    for (const port of world.open) if (port.name === name) port.emit('message', deltaMs / 1000, bytes);
  }
  return Object.assign(world, { Input, Output, play });
}

export const hex = (bytes) =>
  [...bytes].map((byte) => byte.toString(16).padStart(2, '0').toUpperCase()).join(' ');
