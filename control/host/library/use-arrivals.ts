import { useEffect, useState } from 'preact/hooks';
import { PASTED } from '../../../show/wire/library.ts';

/** Hands over files dropped anywhere on the page, and cells pasted outside any box. True while a file hovers. */
export function useArrivals(onFiles: (files: File[]) => void): boolean {
  const [hovering, setHovering] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    const on = <K extends keyof DocumentEventMap>(type: K, listener: (event: DocumentEventMap[K]) => void) =>
      document.addEventListener(type, listener, { signal: listening.signal });
    on('dragover', (event) => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      setHovering(true);
    });
    on('dragleave', (event) => event.relatedTarget || setHovering(false));
    on('drop', (event) => {
      setHovering(false);
      if (!event.dataTransfer?.files.length) return;
      event.preventDefault();
      onFiles([...event.dataTransfer.files]);
    });
    on('paste', (event) => {
      const typing =
        event.target instanceof Element && event.target.closest('input:not([type=checkbox]), textarea');
      const text = event.clipboardData?.getData('text/plain');
      if (text && !typing && !document.querySelector('dialog[open]')) onFiles([pastedFile(text)]);
    });
    return () => listening.abort();
  }, []);
  return hovering;
}

export const pastedFile = (text: string): File => new File([text], PASTED);
