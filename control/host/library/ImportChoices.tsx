import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { byKind, listKinds, materialFor } from '../../../show/games/material.ts';
import { playable } from '../../../show/games/playable.ts';
import { languageName } from '../../../show/wire/language-names.ts';
import { baseOf } from '../../../show/wire/letters.ts';
import { counted, type ImportPreview, type LibraryFeed, PASTED } from '../../../show/wire/library.ts';
import { useFeed } from '../../ui/hooks.ts';
import { Labelled, Switch } from '../../ui/parts.tsx';
import { ImportChanges } from './ImportChanges.tsx';
import { ImportGames } from './ImportGames.tsx';
import { keep } from './kept.ts';
import { isLaunched, type LibraryProps } from './shared.ts';

export type ImportProps = LibraryProps & { file: File; onImported(pack: string): void; onClose(): void };

const PLAY = {
  only: 'Play only this pack, in its order',
  shuffled: 'Play only this pack, shuffled',
  too: 'Play it next, then the ticked packs',
  later: 'Keep it for later',
};

const REPLACE = 'replace ';

function usualPlay(library: LibraryFeed, replacing: string | undefined, foreign: boolean): keyof typeof PLAY {
  const { packs, selection } = library;
  // A pack that plays alone goes on doing so, in the order that may have been printed.
  if (isLaunched(library) || selection.packs.join() === replacing) return 'later';
  // A first pack would be lost among the starter's hundreds, and two languages do not mix.
  return foreign || !packs.some(({ origin }) => origin === 'own') ? 'only' : 'too';
}

/** Where a previewed file goes and what is played then. Until the user chooses, each choice follows the preview. */
export function ImportChoices(
  props: ImportProps & { preview: ImportPreview; busy: boolean; children: ComponentChildren },
) {
  const { link, library, file, preview, busy, attempt, onImported, onClose } = props;
  const [setup, showLanguage = 'en', offered] = [
    useFeed(link, 'setup'),
    useFeed(link, 'language')?.tag,
    useFeed(link, 'languages'),
  ];
  const [name, setName] = useState(file.name.replace(/\.\w+$/, '').slice(0, 80));
  const [chosen, setChosen] = useState<{
    target?: string;
    play?: keyof typeof PLAY;
    format?: string;
    translate?: boolean;
  }>({});
  const choose = (change: typeof chosen) => setChosen({ ...chosen, ...change });

  const own = library.packs.filter(({ origin }) => origin === 'own');
  const nameOf = (id: string) => own.find((pack) => pack.id === id)?.name ?? '';
  const likely = preview.earlier.find((each) => each.likely);
  const targets = ['', ...preview.earlier.map(({ pack }) => REPLACE + pack), ...own.map(({ id }) => id)];
  const target = targets.find((each) => each === chosen.target) ?? (likely ? REPLACE + likely.pack : '');
  const replacing = preview.earlier.find(({ pack }) => REPLACE + pack === target);
  const into = own.find(({ id }) => id === target);

  const language = baseOf(preview.language ?? showLanguage);
  const ticked = library.packs.filter(({ id }) => library.selection.packs.includes(id));
  const foreign = !ticked.some((pack) => baseOf(pack.language ?? showLanguage) === language);
  const play = chosen.play ?? usualPlay(library, replacing?.pack, foreign);
  const [plays, alone] = [play !== 'later', play === 'only' || play === 'shuffled'];

  const games = setup ? playable(preview.counts, setup) : [];
  const fitting = games.filter(({ kind, lacking }) => !lacking.includes(kind));
  const next =
    fitting.find(({ format }) => format === setup?.format) ??
    fitting.find((game) => game.games) ??
    (alone ? fitting[0] : undefined);
  const format = chosen.format ?? (setup && materialFor(setup.format) && next ? next.format : setup?.format);
  const held = byKind((kind) => preview.counts[kind] + (into?.counts[kind] ?? 0));
  const lacking = (setup && playable(held, setup).find((game) => game.format === format)?.lacking) ?? [];

  const otherLanguage =
    language !== baseOf(showLanguage) && offered?.find(({ tag }) => tag === language)?.tag;
  const translate = chosen.translate ?? alone;

  function save(event: Event) {
    event.preventDefault();
    if (busy) return;
    void attempt(async () => {
      const place = replacing ? { replace: replacing.pack } : into ? { into: into.id } : { name };
      const { pack } = await link.send<{ pack: string }>({
        type: 'import-words',
        preview: preview.id,
        play,
        skipErrors: true,
        ...place,
      });
      if (plays && otherLanguage && translate) await link.send({ type: 'language', language: otherLanguage });
      if (plays && format !== setup?.format) await link.send({ type: 'lineup', format });
      if (file.name === PASTED && !preview.badRows) keep(PASTED, undefined);
      onImported(pack);
      onClose();
    });
  }

  return (
    <form class="stack" onSubmit={save}>
      <div class="words-outlook">
        <ImportGames games={games} />
        {replacing && <ImportChanges earlier={replacing} name={nameOf(replacing.pack)} />}
      </div>
      <div class="words-buttons in-view">
        <div class="words-buttons words-choices">
          {props.children}
          {plays && otherLanguage && (
            <Switch
              label={`Give the show in ${languageName(otherLanguage)}`}
              on={translate}
              onChange={(on) => choose({ translate: on })}
            />
          )}
        </div>
        {alone && lacking.length > 0 && (
          <p class="warn words-small words-stand-ins">
            In this game the starter library supplies the {listKinds(lacking)}, since the pack has none.
          </p>
        )}
        <Labelled label="Save in">
          <select value={target} onChange={(event) => choose({ target: event.currentTarget.value })}>
            <option value="">A new pack</option>
            {preview.earlier.map(({ pack }) => (
              <option key={pack} value={REPLACE + pack}>
                Replace {nameOf(pack)}
              </option>
            ))}
            {own.map((pack) => (
              <option key={pack.id} value={pack.id}>
                Add to {pack.name}
              </option>
            ))}
          </select>
        </Labelled>
        {!target && (
          <Labelled label="Name">
            <input
              value={name}
              maxLength={80}
              required
              onInput={(event) => setName(event.currentTarget.value)}
            />
          </Labelled>
        )}
        {!isLaunched(library) && (
          <Labelled label="Then">
            <select
              value={play}
              onChange={(event) => choose({ play: event.currentTarget.value as keyof typeof PLAY })}
            >
              {Object.entries(target ? { ...PLAY, later: 'Leave the order as it is' } : PLAY).map(
                ([value, label]) => (
                  <option key={value} value={value}>
                    {label}
                  </option>
                ),
              )}
            </select>
          </Labelled>
        )}
        {plays && setup && (
          <Labelled label="Next game">
            <select value={format} onChange={(event) => choose({ format: event.currentTarget.value })}>
              {!materialFor(setup.format) && (
                <option value={setup.format}>{setup.ruleSets[setup.format]?.name}</option>
              )}
              {games.map((game) => (
                <option key={game.format} value={game.format}>
                  {game.name}
                </option>
              ))}
            </select>
          </Labelled>
        )}
        <button type="submit" class="primary" disabled={busy}>
          Import {counted(preview.size, preview.badRows ? ['good row', 'good rows'] : ['item', 'items'])}
        </button>
      </div>
    </form>
  );
}
