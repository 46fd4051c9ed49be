import { PacksPage } from "../islands/packs/PacksPage.tsx";
import { TEXT } from "../lib/i18n/text.ts";
import { renderPage } from "./Document.tsx";

export default (): string => renderPage({ island: "packs", View: PacksPage, title: TEXT.en.shell.packs });
