export const rival = {
  unnamed: "Rival",
  races: { ahead: "To beat", level: "Level", beaten: "Beaten" },
  remove: (stage: string): string => `Remove the rival from ${stage}`,
  takeOn: (area: number): string => `Try to beat ${area}`,
  about: (stage: string): string =>
    `This board passes. Its area stays on your ${stage} card, as a rival to beat.`,
  replaces: (name: string, area: number): string => `It takes the place of ${name} (${area}).`,
  whose: "Whose is it? (optional)",
  accept: "Make it my rival",
  justPlay: "Just play the stage",
};
