import { listDisplays } from '../../electron/shell/display-list.ts';

/** A display as Electron reports it. */
export function display(id, x, { label = '', internal = false, width = 1920, height = 1080 } = {}) {
  const bounds = { x, y: 0, width, height };
  return { id, label, internal, bounds, workArea: bounds, scaleFactor: 1 };
}

export const LAPTOP = display(1, 0, { label: 'Built-in', internal: true });
export const PROJECTOR = display(2, 1920, { label: 'Projector' });
export const MONITOR = display(3, 3840, { label: 'Monitor' });
export const HOUSE = display(4, 5760, { label: 'Hall' });

/** The first is the primary display. */
export const plugged = (...displays) => listDisplays(displays, displays[0].id);

export const labels = ({ borrowed: _, ...assignment }) =>
  Object.fromEntries(Object.entries(assignment).map(([role, { label, id }]) => [role, label || id]));
