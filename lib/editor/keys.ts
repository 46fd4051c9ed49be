/** The parts of a keyboard event that say which key it was. */
export interface KeyPress {
  key: string;
  code: string;
  ctrlKey: boolean;
  metaKey: boolean;
  shiftKey: boolean;
}

/**
 * A key press as "R", "?" or "Ctrl+Shift+Z". Letters follow the key's label where that is Latin. Where it isn't, or
 * an input method has taken the key, they follow its place on the keyboard. Digits always do, as AZERTY shifts them.
 */
export function chordOf({ key, code, ctrlKey, metaKey, shiftKey }: KeyPress): string {
  const label = key.normalize("NFKC");
  const isHidden = label === "Process" || label === "Unidentified" ||
    (/^\p{L}$/u.test(label) && !/^\p{Script=Latin}$/u.test(label));
  const byPlace = code === "Slash" && shiftKey
    ? "?"
    : code === "Space"
    ? " "
    : code.replace(/^(Key|Digit)/, "");
  const name = label === "?"
    ? label
    : isHidden || code.startsWith("Digit")
    ? byPlace
    : label.length === 1
    ? label.toUpperCase()
    : label;
  return (ctrlKey || metaKey ? "Ctrl+" : "") + (shiftKey && name !== "?" ? "Shift+" : "") +
    (name === " " ? "Space" : name);
}
