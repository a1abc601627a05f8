import { useFeed } from '../../ui/hooks.ts';
import type { PageProps } from '../page.ts';
import { RaceButtons } from './RaceButtons.tsx';
import { raceWords } from './race-words.ts';
import './strip.css';

/** The buzzers at a glance, on the play page. */
export function BuzzerStrip({ link, view }: PageProps) {
  const panel = useFeed(link, 'buzzers');
  const race = useFeed(link, 'race');
  if (!panel || !race) return null;
  const inUse = panel.players.some(({ buttons, phone }) => buttons.length || phone);
  const racing = panel.state !== 'closed' || panel.job?.job === 'race' || view.interruption.on;
  if (!inUse && !racing && !race.lit) return null;

  const { tone, headline, detail } = raceWords(panel);
  const early = panel.players.filter(({ id }) => race.falseStarts.includes(id)).map(({ name }) => name);
  return (
    <section class="buzzer-strip" aria-label="Buzzers">
      <p class={`race-state race-${tone}`} role="status">
        <strong>{headline}</strong>
        <span title={detail}>{early.length ? `Too early: ${early.join(', ')}` : detail}</span>
      </p>
      <div>
        <RaceButtons panel={panel} send={(command) => link.tell(command)} />
      </div>
    </section>
  );
}
