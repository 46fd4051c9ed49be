import assert from "node:assert/strict";
import { chordOf } from "./keys.ts";

Deno.test("shortcuts follow the label on Latin keyboards, and the place on others", () => {
  const chord = (key, code, more = {}) =>
    chordOf({ key, code, ctrlKey: false, metaKey: false, shiftKey: false, ...more });
  assert.equal(chord("w", "KeyZ"), "W"); // AZERTY
  assert.equal(chord("&", "Digit1"), "1");
  assert.equal(chord(",", "KeyM"), ",");
  assert.equal(chord("?", "KeyM", { shiftKey: true }), "?");
  assert.equal(chord("z", "KeyY", { ctrlKey: true }), "Ctrl+Z"); // QWERTZ
  assert.equal(chord("к", "KeyR"), "R"); // Cyrillic
  assert.equal(chord("?", "Digit7", { shiftKey: true }), "?");
  assert.equal(chord("Я", "KeyZ", { metaKey: true, shiftKey: true }), "Ctrl+Shift+Z");
  assert.equal(chord("Process", "KeyF"), "F"); // Japanese IME
  assert.equal(chord("ｒ", "KeyR"), "R");
  assert.equal(chord("Process", "Slash", { shiftKey: true }), "?");
});
