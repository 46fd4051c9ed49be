import { ComputerPage } from "../islands/computer/ComputerPage.tsx";
import { TEXT } from "../lib/i18n/text.ts";
import { renderPage } from "./Document.tsx";

export default (): string =>
  renderPage({ island: "computer", View: ComputerPage, title: TEXT.en.shell.computer });
