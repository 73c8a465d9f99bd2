/** Whether a key belongs to an input method, which uses Enter and the arrows to choose its characters. */
export const isComposing = (event: KeyboardEvent): boolean => event.isComposing || event.keyCode === 229;
