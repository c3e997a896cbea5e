/** assemble.py defines it. The fingerprint differs whenever a page does. */
declare const RELEASE: {fingerprint: string, pages: string[]};
