/**
 * The second click of a double click would land on whatever the first has put under the pointer.
 * A button that is meant to be clicked in runs says so with `data-repeats`.
 */
export function ignoreDoubleClicks(): void {
  window.addEventListener(
    'click',
    (event) => {
      const button = event.target instanceof Element && event.target.closest('button');
      if (event.detail < 2 || !button || button.hasAttribute('data-repeats')) return;
      event.preventDefault();
      event.stopImmediatePropagation();
    },
    true,
  );
}
