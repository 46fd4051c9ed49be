import { Missing } from "../islands/missing/Missing.tsx";
import { TEXT } from "../lib/i18n/text.ts";
import { renderPage } from "./Document.tsx";

export default (): string =>
  renderPage({ island: "missing", View: Missing, title: TEXT.en.shell.missing.title });
