import { type Action, SLIDE_KEYS } from '../../show/wire/keys.ts';
import type { PresenterView } from '../../show/wire/presenter.ts';
import { ILLEGAL_BUTTONS } from '../../show/wire/terms.ts';

const ON_THE_PAD = ['right', 'wrong', 'next', 'undo'];
const ILLEGAL = ILLEGAL_BUTTONS.map(({ action }): Action => action);

type Group = [title: string, actions: Action[]];
const GROUPS: Group[] = [
  ['Illegal clue', ILLEGAL],
  ['Running order', ['skip', 'no-show-a', 'no-show-b']],
  ['Put right', ['redo', 'spare', 'spare-all', 'pause']],
  ['On the stage', ['holding', 'board', 'crowd-top', 'crowd-code', ...Object.keys(SLIDE_KEYS)]],
];

/** For labels that would be unclear away from the desk. */
const ENDINGS: Record<Action, string> = {
  hide: ' on the laptop',
  arm: ' the buzzers',
  clear: ' the buzzers',
};

export function labelOf({ buttons, offers }: PresenterView, action: Action): string {
  const label = offers[action]?.label ?? buttons.find((button) => button.action === action)?.label ?? action;
  return label === action ? label.charAt(0).toUpperCase() + label.slice(1) : label + (ENDINGS[action] ?? '');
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
export function underMore(view: PresenterView): Group[] {
  const shown = [...ON_THE_PAD, ...inSight(view), ...view.rows.map(({ action }) => action)];
  const rest = Object.keys(view.offers).filter((action) => !shown.includes(action));
  const known = GROUPS.flatMap(([, actions]) => actions);
  const groups: Group[] = [
    ...GROUPS.map(([title, actions]): Group => [title, actions.filter((action) => rest.includes(action))]),
    ['The rest', rest.filter((action) => !known.includes(action))],
  ];
  return groups.filter(([, actions]) => actions.length);
}
