import { useState } from 'preact/hooks';

/** The name stays in the box if `add` resolves to false. */
export function AddByName({ label, add }: { label: string; add(name: string): Promise<boolean> }) {
  const [name, setName] = useState('');
  async function submit(event: Event) {
    event.preventDefault();
    if (!name.trim()) return;
    setName('');
    if (!(await add(name))) setName(name);
  }
  return (
    <form class="material-row" onSubmit={submit}>
      <input
        class="material-grow"
        aria-label={label}
        placeholder={label}
        value={name}
        onInput={(event) => setName(event.currentTarget.value)}
      />
      <button type="submit" disabled={!name.trim()}>
        Add
      </button>
    </form>
  );
}
