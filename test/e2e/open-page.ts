const TABS = { Words: 'Prepare', Print: 'Prepare', Screens: 'Room', Phones: 'Room', Buzzers: 'Room' };

/** Clicks its way to one of the host's pages. */
export async function openPage(host, name) {
  const link = (within, name) => host.getByRole('navigation', { name: within }).getByRole('link', { name });
  await link('Tabs', TABS[name] ?? name).click();
  if (TABS[name]) await link('Pages', name).click();
}
