/** Notes what a page fetches. The function that it returns gives the kilobytes sent and unpacked, and all the text. */
export function weigh(page) {
  const requests = [];
  page.on('requestfinished', (request) => requests.push(request));
  return async () => {
    await page.evaluate(() => document.fonts.ready);
    await page.waitForLoadState('networkidle');
    const sizes = await Promise.all(requests.map((request) => request.sizes()));
    const bodies = Buffer.concat(
      await Promise.all(requests.map(async (request) => (await request.response()).body())),
    );
    const sent = sizes.reduce((sum, size) => sum + size.responseBodySize + size.responseHeadersSize, 0);
    return { sent: sent / 1000, unpacked: bodies.length / 1000, text: bodies.toString() };
  };
}
