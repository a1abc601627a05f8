import { fixture } from '../library/support.ts';
import { plainImage } from '../stage/stage-page.ts';
import { openServer } from '../support/server.ts';
import { joinAs } from '../support/socket.ts';

export const video = (name) => fixture(`videos/${name}`);
export const picture = (red) => plainImage(8, 8, [red, 0, 0]);

/** A server, with a host's page joined to it. */
export async function openStudio(options = {}) {
  const show = await openServer(options);
  const host = await joinAs(show.screens.host);
  async function upload(route, body) {
    const response = await show.request(`/api/production/${route}`, { method: 'POST', body });
    return { status: response.status, ...(await response.json()) };
  }
  return {
    ...show,
    host,
    upload,
    add: (slide) => show.parts.send({ type: 'add-slide', ...slide }).id,
    material: () => show.get('/api/production'),
    refusal: async (command) => (await (await show.post(command)).json()).error,
    /** The host's feeds, once all that has been sent has come. */
    feeds: () => host.send({ type: 'dismiss', id: '' }).then(() => host.feeds),
  };
}
