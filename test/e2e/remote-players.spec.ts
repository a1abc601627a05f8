import { needs, onlyOnLinux } from '../support/desktop.ts';
import { freePort, hasNginx, startNginx } from '../support/nginx.ts';
import { serve } from '../support/serve.ts';
import { joinAs } from '../support/socket.ts';
import { expect, test } from './fixtures.ts';

test.use({ ignoreHTTPSErrors: true, permissions: ['clipboard-read', 'clipboard-write'] });

const stops = [];
test.beforeEach(() => {
  onlyOnLinux();
  needs(hasNginx(), 'nginx and openssl');
});
test.afterEach(() => Promise.all(stops.splice(0).map((stop) => stop())));

async function behindNginx({ passHost, named }) {
  const port = await freePort();
  const origin = `https://127.0.0.1:${port}`;
  const show = await serve({ args: ['--guest-port', '0', ...(named ? ['--public-url', `${origin}/`] : [])] });
  stops.push(show.stop);
  const { ca, stop } = await startNginx({ port, guestUrl: show.guestUrl, passHost });
  stops.push(stop);
  return { show, origin, ca };
}

test('a player is sent a link, and plays a seat through nginx, which hides the Host', async ({
  page,
  context,
}) => {
  const { show, origin } = await behindNginx({ passHost: false, named: true });
  await page.goto(`${show.screens.host}#phones`);
  await page.getByRole('button', { name: 'Show code' }).nth(1).click();
  await page.getByRole('button', { name: 'Copy the link' }).click();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  expect(link).toContain(`${origin}/p2?token=`);

  const seat = await context.newPage();
  const faults = [];
  seat.on('console', (line) => line.type() === 'error' && faults.push(line.text()));
  await seat.goto(link);
  await expect(page.getByText('✓ Connected')).toBeVisible();
  await show.send({ type: 'start', format: 'password-plus-1981', first: 'a' });
  await expect(seat.locator('.word')).toHaveText((await show.settle()).word);
  await seat.getByRole('button', { name: 'Pass' }).click();
  await expect.poll(async () => (await show.state()).turn.giver).toBe('p4');
  expect(faults).toEqual([]);

  expect((await seat.goto(`${origin}/host?token=${show.key}`)).status()).toBe(404);
});

test("the manual's block passes the guests' sockets, and no others, with no public URL", async ({
  request,
}) => {
  const { show, origin, ca } = await behindNginx({ passHost: true, named: false });
  const join = (screen, from = origin) =>
    joinAs(show.screens[screen].replace(show.url, origin), { ca, origin: from });
  for (const screen of ['p1', 'waiting', 'crowd', 'presenter']) (await join(screen)).close();
  await expect(join('host')).rejects.toThrow('closed with 4401');
  await expect(join('p1', 'https://other.example')).rejects.toThrow('403');
  const headers = { Authorization: `Bearer ${show.key}` };
  expect((await request.get(`${origin}/api/state`, { headers })).status()).toBe(404);
});
