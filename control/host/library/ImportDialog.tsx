import { useState } from 'preact/hooks';
import { describeContents, describeCounts, KINDS } from '../../../show/games/material.ts';
import { COMMON_LANGUAGES } from '../../../show/wire/language-names.ts';
import {
  counted,
  type ImportPreview,
  WORD_FILE_BYTES,
  WORD_FILE_TOO_BIG,
} from '../../../show/wire/library.ts';
import type { SheetLayout } from '../../../show/wire/sheet-layout.ts';
import { LanguageSelect } from '../../ui/LanguageSelect.tsx';
import { Dialog, Labelled, Problem, Switch } from '../../ui/parts.tsx';
import { ImportChoices, type ImportProps } from './ImportChoices.tsx';
import { ImportFindings } from './ImportFindings.tsx';
import { LayoutEditor } from './LayoutEditor.tsx';
import { usePreview } from './use-preview.ts';

export function ImportDialog(props: ImportProps) {
  const { link, file, onClose } = props;
  const [layouts, setLayouts] = useState<(SheetLayout | null)[]>([]);
  const [language, setLanguage] = useState('');
  const [build, setBuild] = useState(false);
  const query = new URLSearchParams({
    name: file.name,
    language,
    build: build ? '1' : '0',
    layouts: JSON.stringify(layouts),
  });
  const tooBig = file.size > WORD_FILE_BYTES ? WORD_FILE_TOO_BIG : undefined;
  const { preview, problem, busy, attempt } = usePreview<ImportPreview>(
    link,
    `/api/library/preview?${query}`,
    file,
    tooBig,
  );

  return (
    <Dialog title={`Import ${file.name}`} onClose={onClose}>
      <div class="stack words-import">
        <p role="status">
          {!preview && busy && 'Reading…'}
          {preview && preview.size > 0 && <b class="good">Ready: {describeContents(preview)}. </b>}
          {preview && preview.badRows > 0 && (
            <b class="bad">{counted(preview.badRows, ['row has', 'rows have'])} errors. </b>
          )}
          {(preview || !busy) && <span class="soft">Nothing has been saved.</span>}
        </p>
        {preview && (
          <ImportFindings preview={preview}>
            <LayoutEditor sheets={preview.sheets} chosen={layouts} onChange={setLayouts} />
          </ImportFindings>
        )}
        <Problem text={problem} />
        {preview && preview.size > 0 && (
          <ImportChoices {...props} preview={preview} busy={busy} attempt={attempt}>
            <Labelled label="The words are in">
              <LanguageSelect
                tags={COMMON_LANGUAGES}
                value={language || preview.language}
                none={language || preview.language ? undefined : 'The show’s language'}
                onChange={setLanguage}
              />
            </Labelled>
            {KINDS.some((kind) => preview.buildable[kind]) && (
              <Switch
                label={`Build ${describeCounts(preview.buildable)} from the list`}
                on={build}
                onChange={setBuild}
              />
            )}
          </ImportChoices>
        )}
      </div>
    </Dialog>
  );
}
