import { EventEmitter } from 'node:events';
import { WebSocket } from 'ws';

// Takes the place of `node-hid` inside the capture process. Listing waits until the test says what is plugged in.

const set = Object.assign(new EventEmitter(), { write: async () => {}, close: async () => {} });
const usb = new EventEmitter();
let plugged = null;
new WebSocket(PLUGBOARD).on('message', (text) => {
  const { state, report } = JSON.parse(text);
  if (report) set.emit('data', Buffer.from(report));
  if (!state?.buzz) return;
  plugged = state.buzz;
  usb.emit('listed');
});

export async function devicesAsync() {
  if (!plugged) await new Promise((resolve) => usb.once('listed', resolve));
  return [{ vendorId: 0x054c, productId: 0x1000, path: 'dongle' }];
}

export const HIDAsync = {
  open: async () => (plugged === 'readable' ? set : Promise.reject(new Error('denied'))),
};
