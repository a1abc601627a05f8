import { Switch } from '../../ui/parts.tsx';
import type { PageProps } from '../page.ts';

/** Nobody can play without a phone, so turning it on lets them join. */
export function NoHostSwitch({ link, view }: PageProps) {
  function change(on: boolean): void {
    link.tell({ type: 'no-host', on });
    if (on) link.tell({ type: 'phones', on });
  }
  return <Switch label="No host" on={view.noHost} onChange={change} />;
}
