// What the lab takes from outside its modules.

declare module "*.txt" {
   const text: string;
   export default text;
}
declare module "*.map" {
   const text: string;
   export default text;
}

/** See viz/trace/player/player.js. */
declare function mountPlayer(
   host: HTMLElement, story: unknown,
   state: {step: number, tab: string, quiz: boolean},
   onChange: (state: {step: number, tab: string, quiz: boolean}) => void,
): {remove(): void, state: {step: number, tab: string, quiz: boolean}};
