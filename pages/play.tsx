import { Play } from "../islands/play/Play.tsx";
import { renderPage } from "./Document.tsx";

export default (): string => renderPage({ island: "play", View: Play });
