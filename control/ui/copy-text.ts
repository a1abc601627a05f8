/**
 * Puts plain text on the clipboard, from a key press or a click, and says whether it could.
 * `navigator.clipboard` is missing from a page that is opened over the Wi-Fi.
 */
export function copyText(text: string): boolean {
  let copied = false;
  const fill = (event: ClipboardEvent) => {
    event.clipboardData?.setData('text/plain', text);
    event.preventDefault();
    copied = true;
  };
  document.addEventListener('copy', fill);
  document.execCommand('copy');
  document.removeEventListener('copy', fill);
  return copied;
}
