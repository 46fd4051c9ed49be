/** Whether play-narrow.css applies, which shows one small panel at a time. */
export const isNarrow = (): boolean => matchMedia("(max-width: 860px)").matches;
