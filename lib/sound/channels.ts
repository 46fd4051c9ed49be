/** Each channel plays one sound at a time, never louder than this. Together they stay under 1, so nothing can clip. */
export const CEILINGS = { relays: 0.5, edits: 0.2, bell: 0.2 };

export type Channel = keyof typeof CEILINGS;
