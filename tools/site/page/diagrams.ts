// What a diagram does when it is clicked. Without a script, its classes are still links.

/** Gives a diagram the whole screen, or takes it back: by default, the one in focus or else the first. */
export function toggleEnlarged(button = buttonInSight()): boolean {
  if (button === undefined) return false;
  button.ariaPressed = String(button.ariaPressed !== 'true');
  const figure = button.closest('figure');
  figure?.scrollTo(
    (figure.scrollWidth - figure.clientWidth) / 2,
    (figure.scrollHeight - figure.clientHeight) / 2,
  );
  return true;
}

export function shrink(): boolean {
  const button = document.querySelector('[data-enlarge][aria-pressed="true"]');
  return button !== null && toggleEnlarged(button);
}

/** Shows a class's code beside the diagram; `''` is the key excerpt. False if the page does not hold it. */
export function showPane(typeId: string): boolean {
  const panes = [...document.querySelectorAll<HTMLElement>('[data-pane]')];
  if (!panes.some(({ dataset }) => dataset.pane === typeId)) return false;
  shrink();
  for (const pane of panes) pane.hidden = pane.dataset.pane !== typeId;
  for (const box of document.querySelectorAll('[data-type]'))
    box.toggleAttribute('data-lit', box.getAttribute('data-type') === typeId);
  return true;
}

function buttonInSight(): Element | undefined {
  const buttons = [...document.querySelectorAll('[data-enlarge]')].filter(
    (button) => !button.closest('[hidden]'),
  );
  return (
    buttons.find(({ ariaPressed }) => ariaPressed === 'true') ??
    buttons.find((button) => button.closest('figure:focus-within')) ??
    buttons[0]
  );
}
