import { useRef, useState } from 'preact/hooks';
import type { Command } from '../../../show/wire/commands.ts';
import type { Selection } from '../../../show/wire/library.ts';
import { useFeed } from '../../ui/hooks.ts';
import type { LibraryProps } from './shared.ts';

/** The library, with choices that are still on their way laid over it, so that a quick second tick keeps the first. */
export function useLibrary(link: LibraryProps['link'], attempt: LibraryProps['attempt']) {
  const stored = useFeed(link, 'library');
  const [choices, setChoices] = useState<object[]>([]);
  /** Anything but a choice is sent one at a time, so that a second press repeats nothing. */
  const underWay = useRef(new Set<string>()).current;

  async function send(command: Command): Promise<boolean> {
    const { type, ...choice } = command;
    if (type === 'choose-words') setChoices((others) => [...others, choice]);
    else if (underWay.has(type)) return false;
    underWay.add(type);
    const done = await attempt(() => link.send(command));
    underWay.delete(type);
    setChoices((all) => all.filter((other) => other !== choice));
    return done;
  }

  const selection: Selection = Object.assign({}, stored?.selection, ...choices);
  return { library: stored && { ...stored, selection }, send };
}
