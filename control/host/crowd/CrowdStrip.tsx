import type { CrowdCount, CrowdDesk } from '../../../show/wire/crowd.ts';
import { useFeed } from '../../ui/hooks.ts';
import type { PageProps } from '../page.ts';
import { KeyButton } from '../play/KeyButton.tsx';
import { sendOrHint } from '../send-or-hint.ts';
import { Guesses } from './Guesses.tsx';
import './strip.css';

function inWords({ players, barred }: CrowdDesk, count: CrowdCount | null | undefined): string {
  if (barred) return `${players}, who have seen this answer`;
  if (!count) return `${players} playing`;
  return 'guesses' in count
    ? `${count.guesses} of ${players} have guessed`
    : `${count.had} of ${count.of} had it`;
}

/** The audience at a glance, on the Play page. It is absent unless they are playing. */
export function CrowdStrip(props: PageProps) {
  const { link, view } = props;
  const desk = useFeed(link, 'crowdDesk');
  const count = useFeed(link, 'crowdCount');
  if (!desk?.on) return null;
  const key = (action: string, label: string) => (
    <KeyButton
      {...props}
      action={action}
      class={view.offers[action]?.command.board === null ? 'primary' : ''}
    >
      {label}
    </KeyButton>
  );
  return (
    <section class="crowd-strip" aria-label="Audience">
      <p>
        <a href="#audience">Audience</a> {inWords(desk, count)}
      </p>
      {key('crowd-top', 'Top ten')}
      {key('crowd-code', 'Code')}
      {desk.guesses.length > 0 && count && 'had' in count && (
        <details>
          <summary>Put a guess on stage</summary>
          <Guesses desk={desk} send={(command) => sendOrHint(link, command)} />
        </details>
      )}
    </section>
  );
}
