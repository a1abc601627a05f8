import { useState } from 'preact/hooks';
import { nameKey } from '../../../show/wire/names.ts';
import { LIMITS, profileOf } from '../../../show/wire/production.ts';
import { messageOf } from '../../../show/wire/refusal.ts';
import { FileButton } from '../../ui/FileButton.tsx';
import { useFeed } from '../../ui/hooks.ts';
import { Card, Problem } from '../../ui/parts.tsx';
import { AddByName } from './AddByName.tsx';
import { Field } from './Field.tsx';
import { type MaterialProps, useOrders } from './material.ts';
import { PictureChoice } from './PictureChoice.tsx';
import { PICTURE_FILES, upload } from './upload.ts';

/** "ana_diaz.jpg" is a photo of Ana Díaz. */
const lettersOf = (name: string) =>
  name
    .normalize('NFD')
    .replace(/[^\p{L}\p{N}]/gu, '')
    .toLowerCase();

function PlayerRow({ link, production, name, playing }: MaterialProps & { name: string; playing: boolean }) {
  const { problem, attempt, order } = useOrders(link);
  const profile = profileOf(production, name);
  return (
    <fieldset class="stack material-group" aria-label={name}>
      <div class="material-row">
        <PictureChoice
          link={link}
          what={`the photo of ${name}`}
          empty="Photo…"
          path={profile?.photo ?? null}
          choose={(file) => attempt(() => upload(link, 'photo', file, { player: name }))}
          remove={() => order({ type: 'set-profile', name, photo: null })}
        />
        <Field
          label={playing ? name : `${name} (not playing)`}
          placeholder="A line about them"
          value={profile?.line ?? ''}
          limit={LIMITS.line}
          save={(line) => link.send({ type: 'set-profile', name, line })}
        />
        <button
          type="button"
          class="quiet"
          disabled={!profile}
          onClick={() => order({ type: 'remove-profile', name })}
        >
          Remove
        </button>
      </div>
      <Problem text={problem} />
    </fieldset>
  );
}

export function PlayersCard(props: MaterialProps) {
  const { link, production } = props;
  const { problem, attempt, order } = useOrders(link);
  const [adding, setAdding] = useState('');
  const lineup = Object.values(useFeed(link, 'setup')?.players ?? {});
  const playing = useFeed(link, 'evening')?.people.map(({ name }) => name) ?? lineup;
  const known = [...playing, ...production.profiles.map(({ name }) => name)];
  const names = known.filter((name, i) => known.findIndex((other) => nameKey(other) === nameKey(name)) === i);

  async function addPhoto(file: File) {
    const letters = lettersOf(file.name.replace(/\.\w+$/, ''));
    const [player, another] = names.filter((name) => lettersOf(name) === letters);
    if (!player || another)
      throw new Error(
        `"${file.name}" is not named after one of these players. Press Photo… beside their name.`,
      );
    setAdding(`Adding the photo of ${player}…`);
    await upload(link, 'photo', file, { player });
  }
  const addPhotos = (files: File[]) =>
    attempt(async () => {
      const refusals: string[] = [];
      for (const file of files) await addPhoto(file).catch((error) => refusals.push(messageOf(error)));
      setAdding('');
      if (refusals.length) throw new Error(refusals.join('\n'));
    });

  return (
    <Card
      title="Introducing the players"
      aside={<FileButton label="Photos, by name…" accept={PICTURE_FILES} multiple onFiles={addPhotos} />}
    >
      {adding && <p role="status">{adding}</p>}
      <Problem text={problem} />
      {names.map((name) => (
        <PlayerRow key={nameKey(name)} {...props} name={name} playing={playing.includes(name)} />
      ))}
      <AddByName label="Another player's name" add={(name) => order({ type: 'set-profile', name })} />
    </Card>
  );
}
