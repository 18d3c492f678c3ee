import { CHECKED } from '@/src/fill/field';
import { all, labelText, squeeze, textOf } from '../text';
import { nextTask, PATIENCE } from '../wait';
const FORMATS = {
  email: 'email',
  tel: 'tel',
  url: 'url',
  number: 'number',
  date: 'day',
  month: 'month',
};
export function textBox(input) {
  if (input.type === 'password') {
    return { traits: { kind: 'password' }, driver: { read: () => (input.value ? ['•'] : []) } };
  }
  const write = async (hand, text) => {
    hand.focus(input);
    hand.type(input, text);
    hand.change(input);
    // Ashby and Workday commit on blur, and what they commit is the state of their last render.
    await nextTask();
    hand.blur(input);
  };
  return {
    traits: {
      kind: input.type === 'textarea' ? 'textarea' : ['date', 'month'].includes(input.type) ? 'date' : 'text',
      format: FORMATS[input.type],
      maxLength: input.maxLength > 0 ? input.maxLength : undefined,
    },
    driver: { read: () => (input.value.trim() ? [input.value] : []), write, clear: (hand) => write(hand, '') },
  };
}
export function checkbox(input) {
  const tick = (hand, checked) => {
    if (input.checked !== checked) hand.click(input);
  };
  return {
    traits: { kind: 'checkbox' },
    driver: { read: () => (input.checked ? [CHECKED] : []), tick, clear: (hand) => tick(hand, false) },
  };
}
const ownLabel = (input) => labelText(input.labels?.[0]) || input.value;
/** Radios, or a group of checkboxes. A click is the only change that React registers. */
export function choices(inputs, labelOf = ownLabel) {
  const options = inputs.map(labelOf);
  const radio = inputs[0]?.type === 'radio';
  const clear = async (hand) => {
    for (const input of inputs) {
      if (!input.checked) continue;
      hand.click(input);
      await nextTask();
    }
  };
  return {
    traits: { kind: radio ? 'radio' : 'multiselect', options },
    driver: {
      read: () => options.filter((_, index) => inputs[index]?.checked),
      list: {
        show: () => options,
        pick(hand, option) {
          const input = inputs[options.indexOf(option)];
          if (input && !input.checked) hand.click(input);
        },
      },
      clear: radio ? undefined : clear,
    },
  };
}
export function nativeSelect(select) {
  const isAnswer = (option) => option.value !== '' && !option.disabled;
  const offered = all(select, 'option').filter(isAnswer);
  const options = offered.map(textOf);
  const chosen = () => offered.filter((option) => option.selected);
  return {
    traits: { kind: select.multiple ? 'multiselect' : 'select', options },
    driver: {
      read: () => chosen().map(textOf),
      list: {
        show: () => options,
        pick(hand, text) {
          const option = offered[options.indexOf(text)];
          if (option) hand.select(select, select.multiple ? [...chosen(), option] : [option]);
        },
      },
      clear: (hand) => hand.select(select, select.multiple ? [] : all(select, 'option[value=""]')),
    },
  };
}
export function upload({ input, names, settled, removeButton }) {
  const clear = async (hand) => {
    const button = removeButton?.();
    if (!button) return;
    hand.click(button);
    await hand.until(() => !names().length);
  };
  return {
    traits: { kind: 'file' },
    driver: {
      read: names,
      async attach(hand, file) {
        if (names().length) await clear(hand);
        const target = input();
        if (!target) return;
        hand.attach(target, file);
        await hand.until(settled ?? (() => names().includes(squeeze(file.name))), PATIENCE.upload);
      },
      clear: removeButton && clear,
    },
  };
}
