import { useState } from 'preact/hooks';
import type { PageProps } from '../page.ts';
import { FixDialog } from './FixDialog.tsx';
import { KeyButton } from './KeyButton.tsx';

export function Toolbar(props: PageProps) {
  const { desk, hold, hidden } = props.view;
  const [fixing, setFixing] = useState(false);
  return (
    <section class="toolbar" aria-label="When things go wrong">
      <KeyButton {...props} action="undo" class="key-undo">
        Undo
      </KeyButton>
      <KeyButton {...props} action="redo">
        Redo
      </KeyButton>
      <KeyButton {...props} action="pause">
        {hold ? 'Resume' : 'Pause'}
      </KeyButton>
      <KeyButton {...props} action="holding">
        Holding
      </KeyButton>
      <KeyButton {...props} action="hide">
        {hidden ? 'Show words' : 'Hide words'}
      </KeyButton>
      <KeyButton {...props} action="spare">
        Spare word
      </KeyButton>
      <KeyButton {...props} action="spare-all">
        {desk.spareAll}
      </KeyButton>
      <button type="button" class="key" onClick={() => setFixing(true)}>
        Fix, more…
      </button>
      {fixing && <FixDialog {...props} onClose={() => setFixing(false)} />}
    </section>
  );
}
