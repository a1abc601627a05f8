import type { ComponentChild } from 'preact';
import type { Message, Say } from '../../../show/wire/catalogue.ts';
import { printed } from './messages.ts';
import './paper.css';

/** Width and height in millimetres. What is printed fits both. */
export const PAPERS = { A4: [210, 297], Letter: [215.9, 279.4] } as const;
export type Paper = keyof typeof PAPERS;

interface Props {
  title: Message;
  paper: Paper;
  sheets: ComponentChild[];
  /** The host has hidden the words on their screen. They are still printed. */
  hidden: boolean;
  say: Say;
}

/** The preview is the very pages that are printed. */
export function Sheets({ title, paper, sheets, hidden, say }: Props) {
  const [width, height] = PAPERS[paper];
  const at = Date.now();
  return (
    <section
      class={hidden ? 'sheets sheets-hidden' : 'sheets'}
      style={{ '--paper-width': `${width}mm`, '--paper-height': `${height}mm` }}
      data-paper={paper}
      lang={say.tag}
      aria-label="Preview"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
      tabIndex={0}
    >
      <style>{`@page { size: ${paper}; margin: 0 }`}</style>
      {hidden && <p class="sheets-note warn">You have hidden the words. They will still be printed.</p>}
      {sheets.map((sheet, index) => (
        <div key={`${title.id} ${index}`} class="sheet-frame">
          <div class="sheet">
            <p class="sheet-head">
              <b>{say(printed.head({ title }))}</b>
              <span>{say(printed.dateAndPage({ at, page: index + 1, pages: sheets.length }))}</span>
            </p>
            {sheet}
          </div>
        </div>
      ))}
    </section>
  );
}
