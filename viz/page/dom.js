// Making elements. Strings become text nodes, never markup.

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
