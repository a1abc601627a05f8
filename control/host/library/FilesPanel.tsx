import { useEffect, useRef, useState } from 'preact/hooks';
import { PASTED } from '../../../show/wire/library.ts';
import { download } from '../../ui/download.ts';
import { FileButton } from '../../ui/FileButton.tsx';
import { Card, Dialog, Labelled, Switch } from '../../ui/parts.tsx';
import { keep, kept } from './kept.ts';
import type { LibraryProps } from './shared.ts';
import { pastedFile } from './use-arrivals.ts';
import { useOnce } from './use-once.ts';

type OnFiles = (files: File[]) => void;

export function FilesPanel({ link, attempt, onFiles }: LibraryProps & { onFiles: OnFiles }) {
  const [pasting, setPasting] = useState(false);
  const [withBooks, setWithBooks] = useState(true);
  const [templates, showFiles] = [useOnce(attempt), useOnce(attempt)];
  const template = (format: string) =>
    templates.once(() =>
      download(link, `/api/library/template?format=${format}`, `Watchword template.${format}`),
    );
  const today = new Date().toLocaleDateString('sv');
  const saveShow = () =>
    showFiles.once(() =>
      download(link, `/api/show-file?books=${withBooks ? 1 : 0}`, `Show ${today}.watchword`),
    );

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
        <p class="soft words-small">
          Words, rules, look, slides and the evening, for a backup or spare laptop.
        </p>
        <Switch label="With pots, champions and what is played" on={withBooks} onChange={setWithBooks} />
        <div class="words-pair words-small">
          <button type="button" disabled={showFiles.busy} onClick={saveShow}>
            Save show file
          </button>
          <FileButton label="Open show file" accept=".watchword" onFiles={onFiles} />
        </div>
      </Card>
      {pasting && <PasteDialog onFiles={onFiles} onClose={() => setPasting(false)} />}
    </>
  );
}

/** The text stays until it is imported, so that an error in it can be put right here. */
function PasteDialog({ onFiles, onClose }: { onFiles: OnFiles; onClose(): void }) {
  const box = useRef<HTMLTextAreaElement>(null);
  const [text, setText] = useState(() => kept<string>(PASTED) ?? '');
  useEffect(() => {
    box.current?.focus();
    box.current?.select();
  }, []);
  function change(typed: string) {
    setText(typed);
    keep(PASTED, typed);
  }
  function preview(event: Event) {
    event.preventDefault();
    onFiles([pastedFile(text)]);
    onClose();
  }
  return (
    <Dialog title="Paste cells" onClose={onClose}>
      <form class="stack" onSubmit={preview}>
        <Labelled label="Paste a list of words, or cells from a spreadsheet with or without their header">
          <textarea
            ref={box}
            rows={10}
            wrap="off"
            required
            value={text}
            onInput={(event) => change(event.currentTarget.value)}
          />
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
