// Builds elements. A string child is always text, never markup.

type Attributes = Record<string, string | number>;
export type Child = Node | string;

function fill<E extends Element>(element: E, attributes: Attributes, children: Child[]): E {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

export function html<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  return fill(document.createElement(tag), attributes, children);
}

export function svg(tag: string, attributes: Attributes = {}, ...children: Child[]): SVGElement {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

export function byId(id: string): HTMLElement {
  const element = document.getElementById(id);
  if (!element) throw new Error(`the page has no #${id}`);
  return element;
}

/** Leaves the same words alone, so that a screen reader does not repeat them. */
export function say(id: string, words: string): void {
  if (byId(id).textContent !== words) byId(id).textContent = words;
}

/** Unlike `disabled`, this lets a button keep the focus. */
export function enable(id: string, enabled: boolean): void {
  byId(id).ariaDisabled = String(!enabled);
}

export function onPress(id: string, act: () => void): void {
  byId(id).addEventListener("click", () => {
    if (byId(id).ariaDisabled !== "true") act();
  });
}

/** Checks the radio button with this value in a group. */
export function pick(id: string, value: string): void {
  for (const input of byId(id).querySelectorAll("input")) input.checked = input.value === value;
}

export function onInput(id: string, act: (value: string) => void): void {
  byId(id).addEventListener("input", (event) => {
    act((event.target as HTMLInputElement).value);
  });
}
