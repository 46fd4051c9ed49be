/** The parts of a keyboard event that say which key it was. */
export interface KeyPress {
  key: string;
  code: string;
  ctrlKey: boolean;
  metaKey: boolean;
  shiftKey: boolean;
}

/** The key at a place on the keyboard, as an English layout labels it. */
function nameByPlace({ code, shiftKey }: KeyPress): string {
  return code === "Slash" && shiftKey ? "?" : code.replace(/^(Key|Digit)/, "");
}

/**
 * Letters follow the key's label where that is Latin. Where it isn't, or an input method has taken the key, they
 * follow its place on the keyboard. Digits always do, as AZERTY shifts them.
 */
function nameOf(press: KeyPress): string {
  const label = press.key.normalize("NFKC");
  if (label === "?") return label;
  const isTaken = label === "Process" || label === "Unidentified";
  const isOtherScript = /^\p{L}$/u.test(label) && !/^\p{Script=Latin}$/u.test(label);
  if (isTaken || isOtherScript || press.code.startsWith("Digit")) return nameByPlace(press);
  if (label === " ") return "Space";
  return label.length === 1 ? label.toUpperCase() : label;
}

/** A key press as "R", "?" or "Ctrl+Shift+Z". */
export function chordOf(press: KeyPress): string {
  const name = nameOf(press);
  const control = press.ctrlKey || press.metaKey ? "Ctrl+" : "";
  const shift = press.shiftKey && name !== "?" ? "Shift+" : "";
  return control + shift + name;
}
