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
