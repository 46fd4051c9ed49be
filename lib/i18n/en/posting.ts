import { count } from "./count.ts";

export const making = {
  cancel: "Cancel",
  failed: "The picture could not be made. Check your connection, and try again.",
};

export const animation = {
  working: "Making the animation",
  make: "Make the animation",
  share: "Share the GIF",
  save: "Save the GIF",
};

export const poster = {
  title: "A poster of your best boards",
  working: "Making the poster",
  make: "Make the poster",
  share: "Share the poster",
  save: "Save the poster",
  totalArea: "Total area",
  heading: (first: string, last: string): string => first === last ? first : `From ${first} to ${last}`,
  about: (boards: number): string => `${count(boards, "board")} made of relays, drawn to scale`,
};
