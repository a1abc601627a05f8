/** A keyboard takes more of the screen than a browser's own bars ever do. */
const KEYBOARD_SHARE = 0.2;

/** A phone's keyboard covers the page without resizing it. This tells the styles what is left in view. */
export function followKeyboard(): void {
  const { visualViewport: visible } = window;
  const root = document.documentElement;
  if (!visible) return;
  const follow = () => {
    root.classList.toggle(
      'keyboard',
      visible.height * visible.scale < root.clientHeight * (1 - KEYBOARD_SHARE),
    );
    root.style.setProperty('--visible-top', `${visible.offsetTop}px`);
    root.style.setProperty('--visible-height', `${visible.height}px`);
  };
  visible.addEventListener('resize', follow);
  visible.addEventListener('scroll', follow);
}
