import { useMemo, useRef, useState } from 'preact/hooks';
import { byKind, MATERIAL } from '../../../show/games/material.ts';

import type { Counts } from '../../../show/wire/library.ts';
import type { Kind } from '../../../show/wire/material.ts';
import { MOST_TO_PRINT, type ToPrint } from '../../../show/wire/print.ts';
import { confirmed } from '../../ui/ask.tsx';
import { useAttempt, useFeed } from '../../ui/hooks.ts';
import { Card, Labelled, Problem } from '../../ui/parts.tsx';
import { useApi } from '../../ui/use-api.ts';
import { useSay } from '../../ui/use-say.ts';
import { sentenceCase } from '../library/shared.ts';
import type { PageProps } from '../page.ts';
import { useCurrentOrNextGame } from '../use-current-or-next-game.ts';
import { DOCUMENTS, RUNNING_ORDER } from './documents.tsx';
import { eveningOrder } from './evening-order.tsx';
import { PAPERS, type Paper, Sheets } from './Sheets.tsx';
import './print.css';

const LETTER_COUNTRIES = /-(US|CA|MX|PH)$/;

const nameOf = (kind: Kind) => sentenceCase(MATERIAL[kind].names[1]);

export function PrintPage({ link, view }: PageProps) {
  const { format } = useCurrentOrNextGame({ link, view });
  const say = useSay(link);
  const evening = useFeed(link, 'evening');
  const documents = useMemo(() => (evening ? [...DOCUMENTS, eveningOrder(evening)] : DOCUMENTS), [evening]);
  const [chosen, setChosen] = useState('');
  const printable = documents.find(({ name }) => name.id === chosen) ?? RUNNING_ORDER;
  const [paper, setPaper] = useState<Paper>(LETTER_COUNTRIES.test(navigator.language) ? 'Letter' : 'A4');
  const [asked, setAsked] = useState<Partial<Counts>>({});
  const [renumberings, setRenumberings] = useState(0);
  const renumbering = useAttempt();
  const stamp = useFeed(link, 'library')?.stamp;

  const needs = Object.entries(evening?.needs ?? {});
  const forEvening = needs.some(([, count]) => count);
  const planned = needs.map(([kind, count]) => [kind, Math.min(count, MOST_TO_PRINT)]);
  const counts: Counts = {
    ...printable.usualCounts(format),
    ...(forEvening && Object.fromEntries(planned)),
    ...asked,
  };
  // No more than is printed, because an item keeps the number that it is given here.
  const most = Math.max(1, ...printable.kinds.map((kind) => counts[kind]));
  const { value, problem } = useApi<ToPrint>(
    link,
    `/api/print?count=${most}`,
    `${view.state.revision} ${stamp} ${renumberings}`,
  );
  // The preview stays up while a new count is fetched.
  const latest = useRef(value);
  latest.current = value ?? latest.current;
  const upcoming = latest.current;
  const sheets = useMemo(() => {
    if (!upcoming) return [];
    const taken = byKind((kind) => upcoming[kind].slice(0, counts[kind]));
    return printable.sheets(taken, say);
  }, [upcoming, printable, say, JSON.stringify(counts)]);
  const short = printable.kinds.filter((kind) => value && value[kind].length < counts[kind]);
  const fromOne = printable.kinds.every((kind) =>
    (upcoming?.[kind] ?? []).slice(0, counts[kind]).every(({ number }, index) => number === index + 1),
  );

  async function renumber() {
    const text =
      'Cards that you have already printed will no longer match the Play page. Print them all again.';
    if (!(await confirmed('Number from 1?', text, 'Number from 1'))) return;
    await renumbering.attempt(() => link.send({ type: 'renumber' }));
    setRenumberings((count) => count + 1);
  }

  function ask(kind: Kind, typed: number) {
    if (!Number.isNaN(typed))
      setAsked({ ...asked, [kind]: Math.min(MOST_TO_PRINT, Math.max(0, Math.floor(typed))) });
  }

  return (
    <div class="print-page">
      <Card title="Print">
        <div class="print-choices">
          {documents.map((choice) => (
            <button
              key={choice.name.id}
              type="button"
              aria-pressed={choice === printable}
              onClick={() => setChosen(choice.name.id)}
            >
              {choice.name.english}
            </button>
          ))}
        </div>
        <p class="soft">
          {printable.about}{' '}
          {forEvening &&
            printable.kinds.length > 0 &&
            'The counts cover the rest of the evening, with spares.'}
        </p>
        {needs.some(([, count]) => count > MOST_TO_PRINT) && (
          <p class="warn">
            The evening may take more than the {MOST_TO_PRINT} of a kind that print at once. Print again at an
            interval.
          </p>
        )}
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
          <p class="warn">These are the rehearsal’s practice words. End it to print for the real show.</p>
        )}
        <Problem text={problem ?? renumbering.problem} />
        <button
          type="button"
          class="primary"
          disabled={!value || !sheets.length}
          onClick={() => window.print()}
        >
          Print or save as PDF ({sheets.length} {sheets.length === 1 ? 'page' : 'pages'})
        </button>
        <p class="soft">
          Print on one side. Each item keeps its number through games, corrections and restarts, and the Play
          page shows it. A new shuffle starts again from 1.
        </p>
        {!fromOne && view.state.awaiting === 'start' && (
          <button type="button" onClick={renumber}>
            Number from 1…
          </button>
        )}
      </Card>
      <Sheets title={printable.name} paper={paper} sheets={sheets} hidden={view.hidden} say={say} />
    </div>
  );
}
