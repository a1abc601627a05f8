import { useLayoutEffect, useRef } from 'preact/hooks';
import { onFontLoaded } from '../../show/client/fonts.ts';
import './fit.css';

/** Below this, a word is easier to read broken over two lines. */
const SMALLEST_UNBROKEN_PX = 11;

function largestSize(box: HTMLElement, text: HTMLElement): number {
  text.style.fontSize = '';
  const fits = () => text.scrollWidth <= box.clientWidth && text.offsetHeight <= box.clientHeight;
  let [low, high] = [4, Number.parseFloat(getComputedStyle(box).fontSize)];
  if (fits()) return high;
  while (high - low > 0.5) {
    const size = (low + high) / 2;
    text.style.fontSize = `${size}px`;
    if (fits()) low = size;
    else high = size;
  }
  text.style.fontSize = `${low}px`;
  return low;
}

function shrink(box: HTMLElement): void {
  const text = box.firstElementChild as HTMLElement;
  text.style.overflowWrap = '';
  const size = largestSize(box, text);
  if (!text.style.fontSize || size >= SMALLEST_UNBROKEN_PX) return;
  text.style.overflowWrap = 'anywhere';
  largestSize(box, text);
}

/** Text at its CSS font size, or as much smaller as it takes to fit the room that its parent gives it. */
export function Fit({ text, class: name = '' }: { text: string; class?: string }) {
  const box = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    const refit = () => box.current && shrink(box.current);
    refit();
    const observer = new ResizeObserver(refit);
    observer.observe(box.current as HTMLElement);
    const stopWatchingFonts = onFontLoaded(refit);
    return () => {
      observer.disconnect();
      stopWatchingFonts();
    };
  }, [text]);
  return (
    <span class={`fit ${name}`} ref={box}>
      <span>{text}</span>
    </span>
  );
}
