import { useMemo, useState } from 'preact/hooks';
import { byKind, MATERIAL } from '../../../show/games/material.ts';
import { ENGLISH, speaking } from '../../../show/wire/catalogue.ts';
import type { Counts } from '../../../show/wire/library.ts';
import type { Kind, Queues } from '../../../show/wire/material.ts';
import { MOST_TO_PRINT } from '../../../show/wire/print.ts';
import { Card, Labelled, Problem } from '../../ui/parts.tsx';
import { useApi } from '../../ui/use-api.ts';
import { sentenceCase } from '../library/shared.ts';
import type { PageProps } from '../page.ts';
import { useCurrentOrNextGame } from '../use-current-or-next-game.ts';
import { DOCUMENTS, RUNNING_ORDER } from './documents.tsx';
import { PAPERS, type Paper, Sheets } from './Sheets.tsx';
import './print.css';

const LETTER_COUNTRIES = /-(US|CA|MX|PH)$/;

const say = speaking(ENGLISH);
const nameOf = (kind: Kind) => sentenceCase(MATERIAL[kind].names[1]);

export function PrintPage({ link, view }: PageProps) {
  const { format } = useCurrentOrNextGame({ link, view });
  const [printable, setPrintable] = useState(RUNNING_ORDER);
  const [paper, setPaper] = useState<Paper>(LETTER_COUNTRIES.test(navigator.language) ? 'Letter' : 'A4');
  const [asked, setAsked] = useState<Partial<Counts>>({});
  const { value: upcoming, problem } = useApi<Queues>(
    link,
    `/api/upcoming?count=${MOST_TO_PRINT}`,
    view.state.revision,
  );

  const counts = { ...printable.usualCounts(format), ...asked };
  const sheets = useMemo(() => {
    if (!upcoming) return [];
    const taken = byKind((kind) => upcoming[kind].slice(0, counts[kind]));
    return printable.sheets(taken, say);
  }, [upcoming, printable, JSON.stringify(counts)]);
  const short = printable.kinds.filter((kind) => upcoming && upcoming[kind].length < counts[kind]);

  function ask(kind: Kind, typed: number) {
    if (!Number.isNaN(typed))
      setAsked({ ...asked, [kind]: Math.min(MOST_TO_PRINT, Math.max(0, Math.floor(typed))) });
  }

  return (
    <div class="print-page">
      <Card title="Print">
        <div class="print-choices">
          {DOCUMENTS.map((choice) => (
            <button
              key={choice.name.id}
              type="button"
              aria-pressed={choice === printable}
              onClick={() => setPrintable(choice)}
            >
              {say(choice.name)}
            </button>
          ))}
        </div>
        <p class="soft">{printable.about}</p>
        <div class="print-counts">
          {printable.kinds.map((kind) => (
            <Labelled key={kind} label={nameOf(kind)}>
              <input
                type="number"
                min={0}
                max={MOST_TO_PRINT}
                value={counts[kind]}
                onInput={(event) => ask(kind, event.currentTarget.valueAsNumber)}
              />
            </Labelled>
          ))}
          <Labelled label="Paper">
            <select value={paper} onChange={(event) => setPaper(event.currentTarget.value as Paper)}>
              {Object.keys(PAPERS).map((name) => (
                <option key={name}>{name}</option>
              ))}
            </select>
          </Labelled>
        </div>
        {short.map((kind) => (
          <p key={kind} class="warn">
            {nameOf(kind)}: this show has only {upcoming?.[kind].length}.
          </p>
        ))}
        {view.state.rehearsal && (
          <p class="warn">This is the rehearsal’s order. End it to print for the real show.</p>
        )}
        <Problem text={problem} />
        <button type="button" class="primary" disabled={!sheets.length} onClick={() => window.print()}>
          Print or save as PDF ({sheets.length} {sheets.length === 1 ? 'page' : 'pages'})
        </button>
        <p class="soft">
          Print on one side, after the last real game and the last change on the Words page: either changes
          what is dealt next.
        </p>
      </Card>
      <Sheets title={printable.name} paper={paper} sheets={sheets} hidden={view.hidden} say={say} />
    </div>
  );
}
