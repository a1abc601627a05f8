const listeners = new Set<() => void>();
let watching = false;

/**
 * Calls back whenever a font arrives, as one does when its alphabet is first used. Safari never fires
 * `loadingdone`, so each face's own promise is awaited. Returns the function that stops listening.
 */
export function onFontLoaded(listener: () => void): () => void {
  const tell = () => {
    for (const each of listeners) each();
  };
  if (!watching) {
    document.fonts.forEach((face) => {
      if (face.status !== 'loaded') face.loaded.then(tell, () => {});
    });
  }
  watching = true;
  listeners.add(listener);
  return () => listeners.delete(listener);
}
