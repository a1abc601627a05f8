import { useState } from 'preact/hooks';
import { counted, type PackSummary, STARTER_PACK } from '../../../show/wire/library.ts';
import { Card } from '../../ui/parts.tsx';
import { NameDialog } from './NameDialog.tsx';
import { isLaunched, type LibraryProps, toggled } from './shared.ts';

const sizeOf = (packs: PackSummary[]) =>
  counted(
    packs.reduce((sum, { size }) => sum + size, 0),
    ['item', 'items'],
  );

/** The host's own packs come before the word lists that ship, which would push them out of sight. */
const rank = ({ id, origin }: PackSummary) => Number(origin === 'starter' && id !== STARTER_PACK);

export function PackList({
  link,
  library,
  send,
  open,
  onOpen,
}: LibraryProps & { open?: PackSummary; onOpen(id: string): void }) {
  const [naming, setNaming] = useState(false);
  const drawn = library.selection.packs;
  const add = async (name: string) =>
    onOpen((await link.send<{ pack: string }>({ type: 'add-pack', name })).pack);
  return (
    <Card
      title="Packs"
      aside={
        <button type="button" onClick={() => setNaming(true)}>
          New pack
        </button>
      }
    >
      <p class="soft words-small">The show draws on the ticked ones.</p>
      <ul class="words-packs">
        {library.packs
          .toSorted((a, b) => rank(a) - rank(b))
          .map((pack) => (
            <li key={pack.id}>
              <input
                type="checkbox"
                aria-label={`Draw on ${pack.name}`}
                checked={drawn.includes(pack.id)}
                disabled={isLaunched(library)}
                onChange={() => send({ type: 'choose-words', packs: toggled(drawn, pack.id) })}
              />
              <button type="button" aria-current={pack === open} onClick={() => onOpen(pack.id)}>
                {pack.name}
                <small>{sizeOf([pack])}</small>
              </button>
            </li>
          ))}
        {library.packs.length > 1 && (
          <li>
            <button type="button" aria-current={!open} onClick={() => onOpen('')}>
              Every pack
              <small>{sizeOf(library.packs)}</small>
            </button>
          </li>
        )}
      </ul>
      {naming && (
        <NameDialog title="New pack" name="My words" onSave={add} onClose={() => setNaming(false)} />
      )}
    </Card>
  );
}
