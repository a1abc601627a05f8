import { useEffect, useRef, useState } from 'preact/hooks';
import { download } from '../../ui/download.ts';
import { Card, Dialog, Labelled, Switch } from '../../ui/parts.tsx';
import type { LibraryProps } from './shared.ts';
import { pastedFile } from './use-arrivals.ts';

type OnFiles = (files: File[]) => void;

export function FilesPanel({ link, attempt, onFiles }: LibraryProps & { onFiles: OnFiles }) {
  const [pasting, setPasting] = useState(false);
  const [withBooks, setWithBooks] = useState(true);
  const template = (format: string) =>
    attempt(() => download(link, `/api/library/template?format=${format}`, `Watchword template.${format}`));
  const today = new Date().toLocaleDateString('sv');
  const saveShow = () =>
    attempt(() => download(link, `/api/show-file?books=${withBooks ? 1 : 0}`, `Show ${today}.watchword`));

  return (
    <>
      <Card title="Spreadsheets">
        <div class="words-pair words-small">
          <FileButton label="Import a file" accept=".csv,.tsv,.tab,.txt,.xlsx,.xlsm" onFiles={onFiles} />
          <button type="button" onClick={() => setPasting(true)}>
            Paste cells
          </button>
          <button type="button" class="quiet" onClick={() => template('xlsx')}>
            XLSX template
          </button>
          <button type="button" class="quiet" onClick={() => template('csv')}>
            CSV template
          </button>
        </div>
        <p class="soft words-small">Or drop a file anywhere on this page.</p>
      </Card>
      <Card title="Show file">
        <p class="soft words-small">Packs, rules, branding and sounds, for a backup or the spare laptop.</p>
        <Switch label="With pots, champions and what is played" on={withBooks} onChange={setWithBooks} />
        <div class="words-pair words-small">
          <button type="button" onClick={saveShow}>
            Save show file
          </button>
          <FileButton label="Open show file" accept=".watchword" onFiles={onFiles} />
        </div>
      </Card>
      {pasting && <PasteDialog onFiles={onFiles} onClose={() => setPasting(false)} />}
    </>
  );
}

function FileButton({ label, accept, onFiles }: { label: string; accept: string; onFiles: OnFiles }) {
  const picker = useRef<HTMLInputElement>(null);
  return (
    <>
      <button type="button" onClick={() => picker.current?.click()}>
        {label}
      </button>
      <input
        ref={picker}
        type="file"
        hidden
        accept={accept}
        onChange={({ currentTarget }) => {
          onFiles([...(currentTarget.files ?? [])]);
          // Otherwise the same file, corrected, could not be chosen again.
          currentTarget.value = '';
        }}
      />
    </>
  );
}

function PasteDialog({ onFiles, onClose }: { onFiles: OnFiles; onClose(): void }) {
  const box = useRef<HTMLTextAreaElement>(null);
  useEffect(() => box.current?.focus(), []);
  function preview(event: Event) {
    event.preventDefault();
    onFiles([pastedFile(box.current?.value ?? '')]);
    onClose();
  }
  return (
    <Dialog title="Paste cells" onClose={onClose}>
      <form class="stack" onSubmit={preview}>
        <Labelled label="Copy the cells in your spreadsheet, with or without their header, and paste them here">
          <textarea ref={box} rows={10} wrap="off" required />
        </Labelled>
        <div class="words-buttons">
          <button type="submit" class="primary">
            Preview
          </button>
        </div>
      </form>
    </Dialog>
  );
}
