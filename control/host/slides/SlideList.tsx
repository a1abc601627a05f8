import { useEffect, useRef } from 'preact/hooks';
import { KIND_NAMES, type Slide } from '../../../show/wire/production.ts';
import { useFeed } from '../../ui/hooks.ts';
import { Problem } from '../../ui/parts.tsx';
import { KeyCap } from '../KeyCap.tsx';
import { type MaterialProps, useOrders } from './material.ts';

function lengthOf(seconds: number): string {
  const whole = Math.round(seconds);
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, '0')}`;
}

function describe(slide: Slide): string {
  const kind = KIND_NAMES[slide.kind];
  if (slide.kind === 'video') return `${kind}, ${lengthOf(slide.seconds)}`;
  return slide.kind === 'interval' ? `${kind}, ${slide.minutes} min` : kind;
}

const lacksFile = (slide: Slide) =>
  (slide.kind === 'video' && !slide.video) || (slide.kind === 'picture' && !slide.picture);

type SlideListProps = MaterialProps & { chosen: string | undefined; choose(id: string): void };

export function SlideList({ link, production: { slides }, chosen, choose }: SlideListProps) {
  const up = useFeed(link, 'slide-up');
  const { problem, order } = useOrders(link);
  const current = useRef<HTMLLIElement>(null);
  const place = slides.findIndex(({ id }) => id === chosen);
  useEffect(() => current.current?.scrollIntoView({ block: 'nearest' }), [chosen, place]);
  return (
    <>
      <Problem text={problem} />
      <ol class="slide-list">
        {slides.map((slide, index) => {
          const { id, name } = slide;
          const isUp = up?.id === id;
          return (
            <li key={id} ref={id === chosen ? current : null} class="material-row">
              <button
                type="button"
                class="slide-name"
                aria-current={id === chosen}
                onClick={() => choose(id)}
              >
                <b>{name}</b>
                {lacksFile(slide) ? (
                  <span class="bad">No file</span>
                ) : (
                  <span class="soft">{describe(slide)}</span>
                )}
                <KeyCap link={link} action={`slide-${index + 1}`} />
              </button>
              <button
                type="button"
                class={isUp ? 'slide-show primary' : 'slide-show'}
                aria-label={`${isUp ? 'Take down' : 'Show'} ${name}`}
                onClick={() =>
                  order(isUp ? { type: 'leave-slide', since: up.since } : { type: 'show-slide', id })
                }
              >
                {isUp ? 'Take down' : 'Show'}
              </button>
            </li>
          );
        })}
      </ol>
    </>
  );
}
