import { useEffect, useRef } from 'preact/hooks';
import { useAttempt } from '../../ui/hooks.ts';
import { Dialog, Labelled, Problem } from '../../ui/parts.tsx';
import { useOnce } from './use-once.ts';

export function NameDialog(props: {
  title: string;
  name: string;
  onSave(name: string): Promise<unknown>;
  onClose(): void;
}) {
  const box = useRef<HTMLInputElement>(null);
  const { problem, attempt } = useAttempt();
  const { busy, once } = useOnce(attempt);
  useEffect(() => {
    box.current?.focus();
    box.current?.select();
  }, []);
  async function save(event: Event) {
    event.preventDefault();
    if (await once(() => props.onSave(box.current?.value ?? ''))) props.onClose();
  }
  return (
    <Dialog title={props.title} onClose={props.onClose}>
      <form class="stack words-ask" onSubmit={save}>
        <Labelled label="Name">
          <input ref={box} defaultValue={props.name.slice(0, 80)} maxLength={80} required />
        </Labelled>
        <Problem text={problem} />
        <div class="words-buttons">
          <button type="submit" class="primary" disabled={busy}>
            Save
          </button>
        </div>
      </form>
    </Dialog>
  );
}
