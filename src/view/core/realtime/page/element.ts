/** A new element. Children that are strings stay text, whatever they hold. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className = '',
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

/** A page is one script, so each view brings its own style sheet. */
export function addStyle(css: string): void {
  document.head.append(element('style', '', css));
}

export function button(
  className: string,
  content: (Node | string)[],
  press: () => unknown,
): HTMLButtonElement {
  const made = element('button', className, ...content);
  made.addEventListener('click', press);
  return made;
}

// Writing the same value again, at each frame, would make the browser lay the page out for nothing.

export function setText(target: HTMLElement, text: string): void {
  if (target.textContent !== text) target.textContent = text;
}

export function setPressed(target: HTMLElement, isPressed: boolean): void {
  if (target.ariaPressed !== String(isPressed)) target.ariaPressed = String(isPressed);
}

/** A clicked button must not keep the focus, or Enter would press it again instead of reaching the game. */
export function refuseFocus(buttons: HTMLElement): void {
  buttons.addEventListener('mousedown', (event) => {
    event.preventDefault();
  });
}
