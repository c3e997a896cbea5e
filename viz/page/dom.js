// Making and measuring elements. Strings become text nodes, never markup.

/**
 * @param {string} id
 * @returns {HTMLElement}
 */
export function byId(id) {
   return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * @param {string} tag
 * @param {string} className
 * @param {(Node | string)[]} children
 * @returns {HTMLElement}
 */
export function element(tag, className, ...children) {
   const made = Object.assign(document.createElement(tag), {className});
   made.append(...children);
   return made;
}

/**
 * @param {Element} target
 * @param {Record<string, string | number | boolean>} attributes
 */
export function setAttributes(target, attributes) {
   for (const [name, value] of Object.entries(attributes)) {
      target.setAttribute(name, `${value}`);
   }
}

/** @type {(id: string, text: string | number) => void} */
export function write(id, text) {
   byId(id).textContent = `${text}`;
}

/** @type {(className: string, label: string, run: () => void) => HTMLElement} */
export function button(className, label, run) {
   return Object.assign(element("button", className, label), {onclick: run});
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {(Node | string)[]} children
 * @returns {SVGElement}
 */
export function shape(tag, attributes, ...children) {
   const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
   setAttributes(made, attributes);
   made.append(...children);
   return made;
}

/** @type {(a: DOMRect, b: DOMRect) => number} The area that both cover. */
export function overlap(a, b) {
   return Math.max(0, Math.min(a.right, b.right) - Math.max(a.left, b.left)) *
      Math.max(0, Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top));
}
