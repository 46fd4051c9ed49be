import { StandingsPage } from "../islands/standings/StandingsPage.tsx";
import { TEXT } from "../lib/i18n/text.ts";
import { renderPage } from "./Document.tsx";

export default (): string =>
  renderPage({ island: "standings", View: StandingsPage, title: TEXT.en.shell.standings });
