import { useState } from 'preact/hooks';
import { useAttempt } from '../../ui/hooks.ts';
import { Problem } from '../../ui/parts.tsx';
import type { PageProps } from '../page.ts';
import { DrawPanel } from './DrawPanel.tsx';
import { FilesPanel } from './FilesPanel.tsx';
import { ImportDialog } from './ImportDialog.tsx';
import { ItemDialog, unfinishedItem } from './ItemDialog.tsx';
import { ItemList } from './ItemList.tsx';
import { OpenShowDialog } from './OpenShowDialog.tsx';
import { PackHeader } from './PackHeader.tsx';
import { PackList } from './PackList.tsx';
import type { LibraryProps } from './shared.ts';
import { useArrivals } from './use-arrivals.ts';
import { useLibrary } from './use-library.ts';
import './words.css';
import './dialogs.css';
import './import.css';

/** A held Enter would open a dialog, save it and open it again. */
function ignoreHeldEnter(event: KeyboardEvent): void {
  if (event.key === 'Enter' && event.repeat && !(event.target instanceof HTMLTextAreaElement))
    event.preventDefault();
}

export function WordsPage({ link }: PageProps) {
  const { problem, attempt } = useAttempt();
  const { library, send } = useLibrary(link, attempt);
  const [openId, setOpenId] = useState<string>();
  const [editing, setEditing] = useState(unfinishedItem);
  /** Files that have arrived together are previewed one after another. */
  const [waiting, setWaiting] = useState<{ file: File; key: number }[]>([]);
  const receive = (files: File[]) => setWaiting(files.map((file) => ({ file, key: Math.random() })));
  const hovering = useArrivals(receive);
  if (!library) return null;

  const shared: LibraryProps = { link, library, attempt, send };
  const pack = library.packs.find(({ id }) => id === (openId ?? library.selection.packs[0]));
  const [arrival] = waiting;
  const goOn = () => setWaiting((files) => files.filter((file) => file !== arrival));

  return (
    <div class="words" onKeyDownCapture={ignoreHeldEnter}>
      <div class="words-side">
        <PackList {...shared} open={pack} onOpen={setOpenId} />
        <FilesPanel {...shared} onFiles={receive} />
      </div>
      <section class="card words-list" aria-labelledby="words-title">
        <PackHeader {...shared} pack={pack} onOpen={setOpenId} />
        <Problem text={problem} />
        <ItemList key={pack?.id} {...shared} pack={pack} onEdit={setEditing} />
      </section>
      <DrawPanel {...shared} />
      {editing && (
        <ItemDialog
          {...shared}
          editing={editing}
          onSaved={(id) => pack && setOpenId(id)}
          onClose={() => setEditing(undefined)}
        />
      )}
      {arrival &&
        (/\.watchword$/i.test(arrival.file.name) ? (
          <OpenShowDialog key={arrival.key} link={link} file={arrival.file} onClose={goOn} />
        ) : (
          <ImportDialog
            key={arrival.key}
            {...shared}
            file={arrival.file}
            onImported={setOpenId}
            onClose={goOn}
          />
        ))}
      {hovering && (
        <p class="words-drop">Drop it anywhere. You see what it holds before anything is saved.</p>
      )}
    </div>
  );
}
