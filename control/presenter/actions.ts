import type { Action } from '../../show/wire/keys.ts';
import type { PresenterView } from '../../show/wire/presenter.ts';
import { ILLEGAL_BUTTONS } from '../../show/wire/terms.ts';

const ON_THE_PAD = ['right', 'wrong', 'next', 'undo'];
const ILLEGAL = ILLEGAL_BUTTONS.map(({ action }): Action => action);
const PUTTING_RIGHT = ['redo', 'spare', 'spare-all', 'pause', 'holding'];

/** Offers whose own labels would be unclear away from the desk. */
const RELABELLED: Record<string, string> = {
  'Hide words': 'Hide words on the laptop',
  'Show words': 'Show words on the laptop',
  Arm: 'Arm the buzzers',
  Clear: 'Clear the buzzers',
};

export function labelOf({ buttons, offers }: PresenterView, action: Action): string {
  const label = offers[action]?.label ?? buttons.find((button) => button.action === action)?.label ?? action;
  return RELABELLED[label] ?? label.charAt(0).toUpperCase() + label.slice(1);
}

/** The giver is choosing one of the rows. */
export const isPicking = ({ rows, offers }: PresenterView) =>
  rows.some(({ action }) => action && offers[action]);

/** What the present moment calls for, beside the pad. A round's buttons keep their places while they cannot be used. */
export function inSight(view: PresenterView): Action[] {
  const { buttons, offers, tallies, cover } = view;
  if (cover) return [];
  if (tallies) return ['arm', 'clear'];
  if (isPicking(view)) return [];
  const own = buttons.map(({ action }) => action).filter((action) => !ILLEGAL.includes(action));
  const rulings = ['close', 'illegal'].filter((action) => offers[action]);
  return own.some((action) => offers[action]) ? [...own, ...rulings] : rulings;
}

/** Every other offer, in groups. One that this page has never heard of goes in the last. */
export function underMore(view: PresenterView): [title: string, actions: Action[]][] {
  const shown = [...ON_THE_PAD, ...inSight(view), ...view.rows.map(({ action }) => action)];
  const rest = Object.keys(view.offers).filter((action) => !shown.includes(action));
  const known = [...ILLEGAL, ...PUTTING_RIGHT];
  const groups: [string, Action[]][] = [
    ['Illegal clue', ILLEGAL.filter((action) => rest.includes(action))],
    ['Put right', PUTTING_RIGHT.filter((action) => rest.includes(action))],
    ['The show', rest.filter((action) => !known.includes(action))],
  ];
  return groups.filter(([, actions]) => actions.length);
}
