import { HowToPlay } from "../islands/how/HowToPlay.tsx";
import { TEXT } from "../lib/i18n/text.ts";
import { renderPage } from "./Document.tsx";

export default (): string => renderPage({ island: "how", View: HowToPlay, title: TEXT.en.shell.howToPlay });
