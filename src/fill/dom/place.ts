import type { Guards } from '@/src/ats/form-adapter';
import { isDispatching } from './dispatch';

const MOVES = ['wheel', 'touchmove', 'pointerdown', 'keydown'];

/** Sites focus and scroll to a list when it opens. This puts both back afterwards, unless the person has moved on. */
export async function keepingPlace<Value>({ neverFocus }: Guards, work: () => Promise<Value>): Promise<Value> {
  const [left, top] = [scrollX, scrollY];
  let focused = document.activeElement;
  let moved = false;
  const watch = new AbortController();
  const options = { capture: true, passive: true, signal: watch.signal };
  for (const type of MOVES) window.addEventListener(type, (event) => (moved ||= event.isTrusted), options);
  const follow = (event: Event): void => {
    if (event.isTrusted && moved && !isDispatching()) focused = document.activeElement;
  };
  window.addEventListener('focusin', follow, options);
  try {
    return await work();
  } finally {
    watch.abort();
    const active = document.activeElement;
    if (active !== focused && active instanceof HTMLElement) {
      active.blur();
      if (focused instanceof HTMLElement && !(neverFocus && focused.matches(neverFocus)))
        focused.focus({ preventScroll: true });
    }
    if (!moved) scrollTo({ left, top, behavior: 'instant' });
  }
}
