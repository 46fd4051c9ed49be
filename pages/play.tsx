import { PlayPage } from "../islands/play/PlayPage.tsx";
import { renderPage } from "./Document.tsx";

export default (): string => renderPage({ island: "play", View: PlayPage });
