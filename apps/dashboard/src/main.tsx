import "./no-eval.js";
import "@fontsource/inter/latin-400.css";
import "@fontsource/inter/latin-600.css";
import "@fontsource/source-serif-4/latin-400.css";
import "./styles/shell.css";
import "./styles/forms.css";
import "./styles/results.css";
import "./styles/start.css";
import "./styles/trial.css";
import { createRoot } from "react-dom/client";
import { App } from "./shell/app.js";
import { guardWork } from "./shell/guards.js";
import { warmUp } from "./work/workers.js";

warmUp();
guardWork();
createRoot(document.getElementById("app") as HTMLElement).render(<App />);
