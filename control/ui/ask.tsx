import { render } from 'preact';
import { Dialog } from './parts.tsx';

interface Question<Answer extends string> {
  title: string;
  text: string;
  /** Each button's label. The dialog's own Close, and Escape, answer null. */
  answers: Record<Answer, string>;
}

/** Asks in a modal. The keyboard starts on Close, so a stray Enter or Space does no harm. */
export function ask<Answer extends string>({
  title,
  text,
  answers,
}: Question<Answer>): Promise<Answer | null> {
  const holder = document.body.appendChild(document.createElement('div'));
  return new Promise((resolve) => {
    function answer(given: Answer | null): void {
      render(null, holder);
      holder.remove();
      resolve(given);
    }
    render(
      <Dialog title={title} onClose={() => answer(null)}>
        <p>{text}</p>
        <div class="line">
          {(Object.keys(answers) as Answer[]).map((each) => (
            <button key={each} type="button" onClick={() => answer(each)}>
              {answers[each]}
            </button>
          ))}
          <button type="button" onClick={() => answer(null)}>
            Cancel
          </button>
        </div>
      </Dialog>,
      holder,
    );
  });
}

/** Whether the host goes ahead. `action` is the label of the button that does. */
export const confirmed = async (title: string, text: string, action: string) =>
  (await ask({ title, text, answers: { yes: action } })) !== null;
