import { KINDS, MATERIAL, otherSingleKind, SINGLE_KINDS } from '../../../show/games/material.ts';
import type { Concern } from '../../../show/wire/library.ts';
import type { Item } from '../../../show/wire/material.ts';
import { Labelled } from '../../ui/parts.tsx';
import { itemOf, LEVELS } from './draft.ts';
import { kindName, sentenceCase } from './shared.ts';

const CHOICES: Pick<Item, 'kind' | 'alsoKind'>[] = [
  ...KINDS.map((kind) => ({ kind })),
  ...SINGLE_KINDS.slice(0, 1).map((kind) => ({ kind, alsoKind: otherSingleKind(kind) })),
];

const choiceOf = ({ kind, alsoKind }: Pick<Item, 'kind' | 'alsoKind'>) => (alsoKind ? 'either' : kind);

export function ItemFields({
  draft,
  concerns,
  themes,
  onChange,
}: {
  draft: Item;
  concerns: Concern[];
  themes: string[];
  onChange(change: Partial<Item>): void;
}) {
  const { kind } = draft;
  const { hasAnswer, wordCount, wordName, spares } = MATERIAL[kind];
  const { words } = itemOf(draft);
  const box = (field: Concern['field'] | 'also', value: string, change: (text: string) => Partial<Item>) => (
    <input
      class={`words-box ${concerns.some((concern) => concern.field === field) ? 'words-doubt' : ''}`}
      value={value}
      required={field !== 'also' && field !== 'spares'}
      onInput={(event) => onChange(change(event.currentTarget.value))}
    />
  );
  const withWord = (index: number, text: string) =>
    Object.assign([...words, ...draft.words.slice(words.length)], { [index]: text });

  return (
    <div class="words-fields">
      <Labelled label="Kind">
        <select
          value={choiceOf(draft)}
          onChange={(event) =>
            onChange({
              alsoKind: undefined,
              ...CHOICES.find((each) => choiceOf(each) === event.currentTarget.value),
            })
          }
        >
          {CHOICES.map((each) => (
            <option key={choiceOf(each)} value={choiceOf(each)}>
              {sentenceCase(kindName(each))}
            </option>
          ))}
        </select>
      </Labelled>
      <Labelled label="Theme">
        <input
          list="words-themes"
          value={draft.theme ?? ''}
          onInput={(event) => onChange({ theme: event.currentTarget.value })}
        />
      </Labelled>
      <Labelled label="Difficulty">
        <select
          value={draft.difficulty ?? ''}
          onChange={(event) =>
            onChange({ difficulty: LEVELS.find((level) => level === event.currentTarget.value) })
          }
        >
          <option value="">Not set</option>
          {LEVELS.map((level) => (
            <option key={level} value={level}>
              {sentenceCase(level)}
            </option>
          ))}
        </select>
      </Labelled>
      {hasAnswer && (
        <div class="words-wide">
          <Labelled label={wordCount ? 'Answer' : sentenceCase(wordName)}>
            {box('answer', draft.answer, (answer) => ({ answer }))}
          </Labelled>
        </div>
      )}
      {words.map((word, index) => (
        <Labelled key={index} label={`${sentenceCase(wordName)} ${index + 1}`}>
          {box(index, word, (text) => ({ words: withWord(index, text) }))}
        </Labelled>
      ))}
      {hasAnswer && (
        <div class="words-wide">
          <Labelled label="Also accept (a semicolon between each)">
            {box('also', draft.also?.join('; ') ?? '', (text) => ({ also: [text] }))}
          </Labelled>
        </div>
      )}
      {spares && (
        <div class="words-wide">
          <Labelled label="Spares, for when one is spoiled (a semicolon between each)">
            {box('spares', draft.spares?.join('; ') ?? '', (text) => ({ spares: [text] }))}
          </Labelled>
        </div>
      )}
      <datalist id="words-themes">
        {themes.map((theme) => (
          <option key={theme} value={theme} />
        ))}
      </datalist>
    </div>
  );
}
