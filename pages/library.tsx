import { LibraryPage } from "../islands/library/LibraryPage.tsx";
import { TEXT } from "../lib/i18n/text.ts";
import { renderPage } from "./Document.tsx";

export default (): string =>
  renderPage({ island: "library", View: LibraryPage, title: TEXT.en.shell.library });
