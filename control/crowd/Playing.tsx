import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import type { Link } from '../../show/client/link.ts';
import type { Say } from '../../show/wire/catalogue.ts';
import { CROWD_LIMITS, type CrowdMe, type CrowdView } from '../../show/wire/crowd.ts';
import { messages as m } from './messages.ts';
import { Notice } from './Notice.tsx';
import { useSending } from './use-sending.ts';

interface Props {
  link: Link;
  say: Say;
  view: CrowdView;
  me: CrowdMe;
}

export function Playing({ link, say, view, me }: Props) {
  const [draft, setDraft] = useState('');
  const { problem, send, forget } = useSending(link, say);
  // What is half typed outlasts a new hint, but not the answer.
  useEffect(() => {
    if (view.answer !== null) setDraft('');
  }, [view.answer]);
  useLayoutEffect(forget, [view.open]);

  if (me.seat === 'playing') return <Notice headline={say(m.playing())} detail={say(m.playingHint())} />;
  const made = me.guesses.find(({ on }) => on === view.open);
  const earlier = me.guesses.filter((guess) => guess !== made).map(({ text }) => text);
  return (
    <>
      {me.seat === 'next' && <p class="outcome won">{say(m.upNext())}</p>}
      <Notice headline={view.headline} detail={view.detail} />
      {view.answer !== null && (
        <p class="answer" dir="auto">
          {view.answer}
        </p>
      )}
      {view.answer !== null && me.earned !== null && me.guesses.length > 0 && (
        <p class={me.earned ? 'outcome won' : 'outcome'} role="status">
          {say(me.earned ? m.earned({ points: me.earned }) : m.missed())}
        </p>
      )}
      {view.hints.length > 0 && (
        <ol class="hints">
          {view.hints.map((hint, place) => (
            <li key={place}>{hint}</li>
          ))}
        </ol>
      )}
      {view.open !== null && made && (
        <p class="outcome" role="status">
          {say(m.sent({ text: made.text }))}
        </p>
      )}
      {view.open !== null && !made && (
        <form
          class="guess"
          onSubmit={async (event) => {
            event.preventDefault();
            if (await send({ type: 'crowd-answer', text: draft, on: view.open })) setDraft('');
          }}
        >
          <input
            aria-label={say(m.yourGuess())}
            placeholder={say(m.yourGuess())}
            dir="auto"
            autocomplete="off"
            enterkeyhint="send"
            maxLength={CROWD_LIMITS.guess}
            value={draft}
            onInput={(event) => setDraft(event.currentTarget.value)}
          />
          <button type="submit" class="primary" disabled={!draft.trim()}>
            {say(m.send())}
          </button>
        </form>
      )}
      {problem && !made && (
        <p class="problem" role="alert">
          {problem}
        </p>
      )}
      {earlier.length > 0 && (view.hints.length > 0 || view.open !== null || view.answer !== null) && (
        <p class="soft">{say(m.earlier({ guesses: earlier.join(' · ') }))}</p>
      )}
    </>
  );
}
