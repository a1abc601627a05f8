import { labelOf, REPLACEABLE } from '../../../media/audio/catalogue.ts';
import type { Link } from '../../../show/client/link.ts';
import { useAttempt, useFeed } from '../../ui/hooks.ts';
import { Card, Problem } from '../../ui/parts.tsx';

/** The producer's files that were replaced or taken out of use. */
export function EarlierSounds({ link }: { link: Link<'host'> }) {
  const { problem, attempt } = useAttempt();
  const earlier = useFeed(link, 'earlier-sounds');
  const files = REPLACEABLE.flatMap((sound) => (earlier?.[sound] ?? []).map((file) => ({ sound, ...file })));
  if (!files.length) return null;
  return (
    <Card title="Earlier sounds">
      <Problem text={problem} />
      <ul class="sound-earlier">
        {files.map(({ sound, fileName, digest }) => (
          <li key={`${sound} ${digest}`}>
            <span>
              <b>{labelOf(sound)}</b> <span class="soft">{fileName}</span>
            </span>
            <button
              type="button"
              aria-label={`Bring back ${fileName} for ${labelOf(sound)}`}
              onClick={() => attempt(() => link.send({ type: 'sound-use', sound, digest }))}
            >
              Bring back
            </button>
          </li>
        ))}
      </ul>
    </Card>
  );
}
